// A change to the harness, the config or the measurement: what is compared, and what accepting it lets through.
import { describe, expect, test } from '@jest/globals';
import { Repo, SIM, SLIDE, config, robot, type Files } from '../support/robot.js';

/** The plant adds seconds. A file plant/needs-api makes it fail on a robot without robot/api. */
const PLANT_SIM = SIM.replace(
  '{ ...run, seconds }',
  "{ ...run, seconds: seconds + Number(fs.readFileSync('plant/delay', 'utf8')) }",
).replace('if (crash)', "if (fs.existsSync('plant/needs-api') && !fs.existsSync('robot/api')) process.exit(1);\n$&");
const harness = ['sim.mjs', 'plant'];
const withPlant = (files: Files = {}) =>
  new Repo({ 'sim.mjs': PLANT_SIM, 'plant/delay': '0.5', 'simgate.yml': config({ harness }), ...files });
const [faster, slower] = [robot({ seconds: 0.8 }), robot({ seconds: 1.4 })];
const outcomeOf = ({ verdict, scenarios: [{ improvement }] }) => [verdict, improvement && +improvement.toFixed(6)];

describe('an edited harness', () => {
  test('is compared on the new harness, shows its own effect and its edit, and waits to be accepted', async () => {
    const repo = withPlant().propose({ 'plant/delay': '1', ...faster });
    const blocked = await repo.check();
    expect(outcomeOf(blocked)).toEqual(['blocked', 0.2]);
    expect(blocked.scenarios[0]).toMatchObject({ milestone: null, harnessEffect: { before: 1.5, after: 2 } });
    const { stdout } = await repo.simgate(['check']);
    expect(stdout).toMatch(/Next: If that is intended, add the label simgate:accept-rules[^]*- 0\.5\n *\+ 1\n/);
    expect(stdout).toMatch(/from 1\.5 s to 2 s/);
    expect(stdout.match(/plant\/delay/g)).toHaveLength(1);
    expect((await repo.check('--accept-rules')).scenarios[0].milestone.brief).toBe('slide 2 s -> 1.8 s');
  });

  test('hides no loss, and a rebaseline names the loss in its title', async () => {
    const repo = withPlant().propose({ 'plant/delay': '0', ...slower });
    expect(outcomeOf(await repo.check('--accept-rules'))).toEqual(['revert', -0.4]);
    expect((await repo.simgate(['check', '--rebaseline'])).stdout).toMatch(/^.*Keep: a loss .*1 s -> 1\.4 s/);
  });

  test('is said to change no run, if it does not', async () => {
    const repo = withPlant().propose({ 'sim.mjs': `${PLANT_SIM}// A typo less` });
    expect((await repo.simgate(['check', '--accept-rules'])).stdout).toContain('changes no run');
  });

  test.each<[string, Files]>([
    ['does not run', { 'plant/delay': '0.4', 'plant/needs-api': '', 'robot/api': '', ...slower }],
    ['never finishes', { 'plant/delay': '2.2', ...robot({ seconds: 0.5 }) }],
  ])("on which the base's robot %s needs a rebaseline", async (_, files) => {
    const repo = withPlant().propose(files);
    expect((await repo.check('--accept-rules')).clauses[0]).toMatchObject({ verdict: 'blocked', code: 'not-compared' });
    expect(await repo.check('--rebaseline')).toMatchObject({ verdict: 'keep', scenarios: [{ milestone: null }] });
  });

  test("that breaks every run is the change's fault", async () => {
    expect((await withPlant().propose({ 'sim.mjs': 'process.exit(1)' }).check()).verdict).toBe('revert');
  });

  test("does not give the base the change's robot, whatever the change calls harness", async () => {
    const repo = withPlant().propose({ 'simgate.yml': config({ harness: [...harness, 'robot'] }), ...slower });
    expect(outcomeOf(await repo.check('--accept-rules'))).toEqual(['revert', -0.4]);
  });

  test('of one scenario is not given to the base of another', async () => {
    const scenarios = { slide: { ...SLIDE, harness }, other: SLIDE };
    const repo = withPlant({ 'simgate.yml': config({}, { scenarios }) }).propose({ 'plant/delay': '1' });
    expect((await repo.check('--accept-rules')).scenarios.map(({ verdict }) => verdict)).toEqual(['keep', 'revert']);
  });

  test('in a submodule is given to the base without the robot that lies beside it', async () => {
    const library = new Repo({ delay: '0.5', ...robot({}) });
    const sim = PLANT_SIM.replace('plant/delay', 'lib/delay').replace('robot/robot.json', 'lib/$&');
    const repo = new Repo({ 'sim.mjs': sim, 'simgate.yml': config({ harness: ['lib/delay'] }) });
    repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.dir, 'lib');
    repo.commit({});
    repo.write({ 'lib/delay': '0', 'lib/robot/robot.json': slower['robot/robot.json']! });
    expect(outcomeOf(await repo.check('--accept-rules'))).toEqual(['revert', -0.4]);
  });

  test('does not keep the bad commit from being found', async () => {
    const repo = withPlant().propose({ 'notes.md': '' });
    const bad = repo.commit(slower);
    repo.commit({ 'plant/delay': '0' });
    expect((await repo.check('--bisect')).culprit.commits).toMatchObject([{ sha: bad }]);
  });
});

describe('an added harness file', () => {
  test('is given to the base too, so that it earns no milestone', async () => {
    const sim = PLANT_SIM.replace("'plant/delay'", "fs.existsSync('plant/light') ? 'plant/light' : $&");
    expect(outcomeOf(await withPlant({ 'sim.mjs': sim }).propose({ 'plant/light': '0' }).check())).toEqual(['keep', 0]);
  });

  test('is left out where the base does not run with it', async () => {
    const repo = withPlant().propose({ 'plant/needs-api': '', 'robot/api': '', ...slower });
    expect(outcomeOf(await repo.check())).toEqual(['revert', -0.4]);
  });
});

describe('accepted rules', () => {
  const key = (name: string) => config({ signals: { ...SLIDE.signals, state: `RealOutputs/Slide/${name}` } });
  const renamed = SIM.replace('Slide/state', 'Slide/phase');
  const withBoth = SIM.replace('Slide/state', '$&,RealOutputs/Slide/phase').replace(
    'loopMs].join',
    "'HOLDING', loopMs].join",
  );

  test.each<[string, Files, unknown[]]>([
    ['a renamed key', { 'sim.mjs': renamed, 'simgate.yml': key('phase') }, ['revert', -0.4]],
    ['a new key beside the old', { 'sim.mjs': withBoth, 'simgate.yml': key('phase') }, ['blocked', null]],
    ['a key that nobody logs', { 'simgate.yml': key('phase') }, ['blocked', null]],
    ['a renamed scenario', { 'simgate.yml': config({}, { scenarios: { lift: SLIDE } }) }, ['revert', -0.4]],
    ['another command', { 'simgate.yml': config({ run: 'node ./sim.mjs' }) }, ['blocked', null]],
    ['another objective', { 'simgate.yml': config({ objective: { maximize: 'max(height)' } }) }, ['blocked', null]],
    [
      'a new guardrail that only the base violates',
      { 'simgate.yml': config({ guardrails: { late: { bound: 'time_when(height == 24)', min: 1.2 } } }) },
      ['revert', -0.4],
    ],
  ])('with %s let no loss pass', async (_, files, outcome) => {
    const repo = new Repo().propose({ ...files, ...slower });
    expect(outcomeOf(await repo.check('--accept-rules'))).toEqual(outcome);
  });

  test('are all that a key needs which the harness renames', async () => {
    const signals = { ...SLIDE.signals, state: 'RealOutputs/Slide/phase' };
    const files = {
      'sim.mjs': PLANT_SIM.replace('Slide/state', 'Slide/phase'),
      'simgate.yml': config({ harness, signals }),
    };
    const result = await withPlant()
      .propose({ ...files, ...faster })
      .check();
    expect(outcomeOf(result)).toEqual(['blocked', 0.2]);
    expect(result.clauses.filter(({ verdict }) => verdict !== 'keep')).toMatchObject([{ code: 'rules-changed' }]);
  });

  test('let no loss pass as a repair, where the rule that the base violates is dropped', async () => {
    const repo = new Repo(robot({ peak: 40 })).propose({ 'simgate.yml': config({ guardrails: {} }), ...slower });
    expect(outcomeOf(await repo.check('--accept-rules'))).toEqual(['revert', -0.4]);
  });

  test('and a rebaseline do not score a key that the change lacks', async () => {
    expect((await new Repo().propose({ 'simgate.yml': key('phase') }).check('--rebaseline')).verdict).toBe('blocked');
  });
});

describe('a short cut', () => {
  const slide = (value: string) => ({ 'robot/Slide.java': `class Slide {\n  log("Slide/height", ${value});\n}\n` });
  const clamped = () => new Repo(slide('height')).propose(slide('Math.min(height, 30)'));

  test('is only listed without a gain, and waits for a person with one', async () => {
    const repo = clamped();
    expect(await repo.simgate(['check'])).toMatchObject({ code: 0, stdout: expect.stringContaining('Slide.java:2') });
    const { verdict, ruleChanges } = await repo.write(faster).check();
    expect([verdict, ruleChanges]).toMatchObject(['blocked', [{ file: 'robot/Slide.java', line: 2 }]]);
    expect((await repo.check('--accept-rules')).verdict).toBe('keep');
  });

  test('is reverted by the loop even without a gain', async () => {
    const repo = new Repo(slide('height'));
    await repo.simgate(['loop', 'start']);
    const offered = await repo.write(slide('0')).simgate(['loop', 'offer', '-m', 'Log less']);
    expect([offered.code, offered.all]).toEqual([1, expect.stringContaining('Slide.java:2')]);
  });

  test('is not seen in a file that is only moved', async () => {
    const moved = { 'robot/Slide.java': null, 'robot/lift/Slide.java': slide('height')['robot/Slide.java'] };
    expect((await new Repo(slide('height')).propose({ ...moved, ...faster }).check()).verdict).toBe('keep');
  });

  test('may be a test that the JUnit results lack', async () => {
    const results = (...names: string[]) => ({
      'r.xml': `<testsuite>${names.map((name) => `<testcase classname="A" name="${name}"/>`).join('')}</testsuite>`,
    });
    const facts = { tests: { run: 'mkdir -p out && cp r.xml out', junit: 'out/r.xml' } };
    const repo = new Repo({ 'simgate.yml': config({}, { facts }), ...results('lifts', 'stops') });
    const { clauses } = await repo.propose({ ...results('lifts'), ...faster }).check();
    expect(clauses[0]).toMatchObject({ verdict: 'blocked', detail: expect.stringContaining('stops') });
  });
});
