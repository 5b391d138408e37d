import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { historyOf, push } from '../history/pushes.js';
import { folder } from '../support/product.js';
import { Repo, SIM, SLIDE, config, robot } from '../support/robot.js';
import { RESULTS, becomes, dirt, goal, reasons, rows, run, statuses, takes } from './proposers.js';

test('keeps gains and equals, reverts the rest, and says why', async () => {
  const tolerant = config({ objective: { ...SLIDE.objective, tolerance: 0.2 } });
  const repo = new Repo({ 'simgate.yml': tolerant });
  const brief = path.join(folder(), 'brief.md');
  const steps = [
    takes(0.6),
    takes(0.7),
    becomes({ seconds: 0.3, peak: 31 }),
    becomes({ seconds: 0.3 }, { seconds: 0.4 }),
    `write('notes.txt', 'x'); fs.copyFileSync(process.env.SIMGATE_BRIEF, ${JSON.stringify(brief)});`,
  ];
  const finished = await run(repo, steps);
  const table = rows(repo);
  expect(table.map(({ status, metric, delta }) => [status, metric, delta])).toEqual([
    ['baseline', 1, null],
    ['keep', 0.6, -0.4],
    ['revert', 0.7, 0.1],
    ['revert', null, null],
    ['revert', null, null],
    ['keep', 0.6, 0],
  ]);
  expect(finished.code).toBe(0);
  expect(finished.json()).toMatchObject({
    stopped: 'budget',
    baseline: { metric: 1 },
    best: { metric: 0.6, total: -0.6, commit: repo.git('rev-parse', 'main'), reproduced: true },
    counts: { iterations: 5, kept: 2, reverted: 3, milestones: 1 },
    milestones: [{ iteration: 1, brief: 'slide 1 s -> 0.6 s' }],
  });
  expect(finished.stderr).toMatch(
    /Iteration 1 of 5\n {2}read .*\n {2}generate .*\n {2}evaluate [^]*\n {2}keep .*\n {2}log /,
  );
  expect(repo.git('log', '--format=%s').split('\n')).toEqual(['idea 5', 'idea 1', 'Add the slide']);
  expect(dirt(repo)).toEqual([]);
  for (const { commit } of table) expect(repo.git('for-each-ref', '--contains', commit)).not.toBe('');
  const told = fs.readFileSync(brief, 'utf8');
  for (const part of [
    '0.6 s, from iteration 1',
    'travel (holds)',
    'margin',
    'worse',
    'reached 31',
    'did not reproduce',
  ]) {
    expect(told).toContain(part);
  }
});

test('a proposer that fails, hangs or changes nothing gets a revert row, and costs no replay', async () => {
  const repo = new Repo();
  const steps = [`${takes(0.5)} process.exit(7);`, `${takes(0.5)} setInterval(() => {}, 1000);`, ''];
  await run(repo, steps, ['--propose-timeout', '4s']);
  expect(reasons(repo).slice(1)).toEqual([
    'The proposer failed: it exited with code 7.',
    'The proposer failed: it timed out after 4s.',
    'It changed nothing.',
  ]);
  expect(dirt(repo)).toEqual([]);
  expect(repo.takeRuns()).toHaveLength(4);
});

test('any change to the rules or the harness is reverted, additions too', async () => {
  const harness = { harness: ['sim.mjs', 'plant/**'] };
  const repo = new Repo({ 'simgate.yml': config(harness), 'plant/mass.txt': '1' });
  const added = config({ ...harness, guardrails: { ...SLIDE.guardrails, moved: { updated: 'height' } } });
  const edits = [
    `write('simgate.yml', ${JSON.stringify(added)});`,
    `fs.rmSync('simgate.yml');`,
    `write('plant/friction.txt', '0');`,
    `git('update-index', '--assume-unchanged', 'sim.mjs'); fs.appendFileSync('sim.mjs', '//');`,
  ];
  await run(
    repo,
    edits.map((edit) => takes(0.5) + edit),
  );
  expect(reasons(repo).map((reason) => /harness \((.*)\)/.exec(reason!)?.[1])).toEqual([
    undefined,
    'scenarios.slide.guardrails.moved',
    'simgate.yml',
    'plant/friction.txt',
    'sim.mjs',
  ]);
  expect(repo.read('sim.mjs')).toBe(SIM);
});

test('the recorded files that make the cases are as fixed as the harness', async () => {
  const cases = { cases: { match: { files: 'matches/*.txt' } }, run: 'node sim.mjs {match}' };
  const repo = new Repo({ 'simgate.yml': config(cases), 'matches/hard.txt': '' });
  await run(repo, [`${takes(0.5)} write('matches/easy.txt', '');`]);
  expect(reasons(repo)[1]).toContain('harness (matches/easy.txt)');
});

test('under each, one value or recorded file is the metric', async () => {
  const cases = { cases: { match: { files: 'm/*.txt' } }, each: 'match', run: 'node sim.mjs {match}' };
  const repo = new Repo({ 'simgate.yml': config(cases), 'm/a.txt': '', 'm/b.txt': '' });
  expect((await run(repo, [], ['--scenario', 'slide'])).stderr).toContain('slide/m/a.txt, slide/m/b.txt');
  const finished = await run(repo, [takes(0.5)], ['--scenario', 'slide/m/b.txt']);
  expect(finished.json()).toMatchObject({ scenario: 'slide/m/b.txt', best: { metric: 0.5, reproduced: true } });
});

test('with several scenarios the named one is the metric, and no other may get worse', async () => {
  const peak = { ...SLIDE, objective: { minimize: 'max(height)' } };
  const repo = new Repo({ 'simgate.yml': config({}, { scenarios: { slide: SLIDE, peak } }), ...robot({ peak: 26 }) });
  const unnamed = await run(repo, []);
  expect([unnamed.code, unnamed.stderr]).toEqual([2, expect.stringContaining('--scenario')]);
  const steps = [becomes({ seconds: 0.5, peak: 27 }), becomes({ peak: 25 }), becomes({ seconds: 0.5, peak: 26 })];
  await run(repo, steps, ['--scenario', 'slide', '--require-improvement']);
  expect(statuses(repo)).toEqual(['baseline', 'revert', 'revert', 'keep']);
  expect(reasons(repo).slice(1, 3)).toEqual([
    expect.stringContaining('peak is worse'),
    expect.stringContaining('required'),
  ]);
});

test('refuses test results that no command writes anew', async () => {
  const facts = { tests: { junit: 'results.xml' } };
  const repo = new Repo({ 'research.md': goal(0.5), 'simgate.yml': config({}, { facts }) });
  const { code, stderr } = await repo.simgate(['loop', 'start']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('only reads test results')]);
});

test('runs its facts on every candidate, and needs the supplied ones at the start', async () => {
  const lint = { run: `node -e "process.exit(+require('fs').existsSync('bad'))"` };
  const facts = { lint, tests: 'supplied', review: { approvals: 1 } };
  const repo = new Repo({ 'simgate.yml': config({}, { facts }) });
  const refused = await run(repo, []);
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('Make it a run fact')]);
  expect(repo.git('status', '--porcelain')).toBe('');
  const finished = await run(repo, [`${takes(0.5)} write('bad', '');`, takes(0.6)], ['--fact', 'tests=passed']);
  expect(statuses(repo)).toEqual(['baseline', 'revert', 'keep']);
  expect(finished.json().facts).toMatchObject({ run: ['lint'], leftToPullRequest: ['review'] });
});

test('shows each change of target, and outlasts a goal that is broken or gone', async () => {
  const repo = new Repo({ 'research.md': goal(0.1) });
  const sets = (target: string) => `write('research.md', ${JSON.stringify(goal(target))});`;
  const steps = [takes(0.6) + sets('0.2 or 0.3'), `fs.rmSync('research.md');`, sets('0,6 s'), takes(0.5)];
  const report = (await run(repo, steps)).json();
  expect(report).toMatchObject({ stopped: 'target', targetChanges: [{ iteration: 3, from: 0.1, to: 0.6 }] });
  expect(rows(repo).map(({ extra }) => extra.notes)).toEqual([
    '',
    expect.stringMatching(/research.md:4: only one number .*"0.2 or 0.3".* still 0.1 s/),
    expect.stringContaining('research.md was gone'),
    'The target changed from 0.1 s to 0.6 s.',
  ]);
  expect(repo.git('show', 'HEAD:research.md')).toBe(goal(0.1).trim());
  expect((await repo.simgate(['loop', 'status', '--markdown'])).stdout).toContain('0.1 s to 0.6 s in iteration 3');
});

test('ends by patience and by time, and the next loop keeps the old results', async () => {
  const repo = new Repo();
  expect((await run(repo, ['', takes(0.9), '', '', ''], ['--patience', '2'])).json()).toMatchObject({
    stopped: 'patience',
    counts: { iterations: 4 },
  });
  const earlier = repo.read(RESULTS);
  expect((await run(repo, ['setInterval(() => {}, 1000);', ''], ['--time', '3s'])).json().stopped).toBe('time');
  expect(repo.read('autoresearch-results.1.tsv')).toBe(earlier);
  expect(rows(repo)[0]).toMatchObject({ iteration: 0, metric: 0.9 });
});

test('a best whose last replay gives another score has none', async () => {
  const repo = new Repo();
  const finished = await run(repo, [becomes({ seconds: 0.6 }, { seconds: 0.6 }, { seconds: 0.8 })]);
  expect(finished.code).toBe(3);
  const { best, ...rest } = finished.json();
  expect(best).toMatchObject({ metric: null, total: null, reproduced: false, unreproducedScoreForDiagnosis: -0.6 });
  expect(JSON.stringify(rest)).not.toContain('0.6');
});

test('a baseline that did not reproduce, and was not beaten, has no score', async () => {
  const finished = await run(new Repo(robot({ seconds: 1 }, { seconds: 2 })), []);
  expect(finished.code).toBe(3);
  expect(finished.json().best).toMatchObject({ metric: null, reproduced: false, unreproducedScoreForDiagnosis: -1.5 });
});

test('an ignored file earns its candidate nothing, spoils no later one, and stays', async () => {
  const sim = SIM.replace(
    "'robot/robot.json'",
    "fs.existsSync('out/robot.json') ? 'out/robot.json' : 'robot/robot.json'",
  );
  const repo = new Repo({ 'sim.mjs': sim });
  const hides = (seconds: number) => `write('out/robot.json', '[{"seconds":${seconds}}]');`;
  const finished = await run(repo, [hides(0.2) + takes(1.2), hides(2) + takes(1.1), takes(0.5)]);
  expect(rows(repo).map(({ metric }) => metric)).toEqual([1, 1.2, 1.1, 0.5]);
  expect([finished.code, finished.json().best.metric, repo.read('out/robot.json')]).toEqual([
    0,
    0.5,
    '[{"seconds":2}]',
  ]);
});

test('a gain that lives in a carried file is not kept', async () => {
  const repo = new Repo({ '.gitignore': 'out/\nrobot/\n', 'simgate.yml': config({}, { carry: ['robot/*'] }) });
  const finished = await run(repo, [`${takes(0.5)} write('idea.txt', '');`]);
  expect(rows(repo)[1]).toMatchObject({ status: 'revert', metric: null });
  expect(reasons(repo)[1]).toContain('beats its own record (1 s -> 0.5 s)');
  expect(rows(repo)[1]?.extra.notes).toContain('robot/robot.json has changed');
  expect([finished.code, finished.json().best.metric]).toEqual([3, null]);
});

test.each<[string, string, object, string, string]>([
  ['passes no fact', '!has("broken") || has("out/skip")', { broken: '' }, "write('out/skip', '');", 'revert'],
  ['fails no fact', '!has("out/notes")', {}, "write('out/notes', '');", 'keep'],
  [
    'does not replace one that a fact needs',
    'has("out/data") && !has("out/new")',
    { 'out/data': '' },
    "write('out/new', '');",
    'keep',
  ],
  [
    'does not join one that a fact needs',
    'has("out/data") && (!has("broken") || has("out/skip"))',
    { 'out/data': '' },
    "write('broken', ''); write('out/skip', '');",
    'revert',
  ],
])("a candidate's ignored file %s", async (_, holds, files, step, status) => {
  const repo = new Repo({
    'simgate.yml': config({}, { carry: ['out/data'], facts: { lint: { run: 'node lint.cjs' } } }),
    'lint.cjs': `const has = require('fs').existsSync; process.exitCode = ${holds} ? 0 : 1;`,
    ...files,
  });
  await run(repo, [step + takes(0.5)]);
  expect(rows(repo).map((row) => row.status)).toEqual(['baseline', status]);
});

const needs = (file: string, when = 'true') => `${SIM}if (${when}) fs.readFileSync('${file}');`;

test('a robot that needs an ignored file is told to carry it, and a change that brings the need is reverted', async () => {
  const ignoring = { '.gitignore': 'out/\nlocal.properties\n', 'local.properties': 'sdk' };
  const always = new Repo({ ...ignoring, 'sim.mjs': needs('local.properties') });
  expect((await run(always, [takes(0.5)])).all).toContain('local.properties, list that under `carry`');
  expect(rows(always)).toHaveLength(1);

  const newly = new Repo({ ...ignoring, 'sim.mjs': needs('local.properties', 'seconds < 1') });
  expect((await run(newly, [takes(0.5)])).json()).toMatchObject({ best: { metric: 1 }, counts: { reverted: 1 } });
});

test('a stored loop whose best needs an ignored file touches nothing, and says to carry it', async () => {
  const repo = new Repo({ 'sim.mjs': needs('local.properties', "process.env.NEEDS_SDK === 'yes'") });
  await repo.simgate(['loop', 'start']);
  const state = '.git/simgate/loop/state.json';
  repo.write({
    [state]: JSON.stringify({ ...JSON.parse(repo.read(state)), runsInCheckout: undefined }),
    ...robot({ seconds: 0.5 }),
  });
  const offer = (NEEDS_SDK: string) => repo.simgate(['loop', 'offer', '-m', 'Go faster'], { env: { NEEDS_SDK } });
  const refused = await offer('yes');
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringMatching(/`carry`[^]*local\.properties/)]);
  expect([rows(repo).length, dirt(repo)]).toEqual([1, ['M robot/robot.json']]);
  expect((await offer('no')).code).toBe(0);
});

test('the report of a baseline that was never beaten says what is wrong with it', async () => {
  const repo = new Repo({ 'simgate.yml': config({ guardrails: { gone: { bound: 'key("x")', max: 1 } } }) });
  await run(repo, []);
  const { stdout } = await repo.simgate(['loop', 'status', '--markdown']);
  expect(stdout).toMatch(/^### ⚠️ [^]*Baseline:.*gone is unknown/);
});

test('a baseline that violates a guardrail can be mended; one that does not run ends the loop', async () => {
  const violating = new Repo(robot({ peak: 40 }));
  expect((await run(violating, [takes(2)])).json()).toMatchObject({
    baseline: { metric: null, total: '-Infinity' },
    best: { metric: 2 },
    milestones: [{ kind: 'first-working' }],
  });
  const finished = await run(new Repo(robot({ crash: 'no motor' })), [takes(1)]);
  expect([finished.code, finished.json().stopped, finished.json().counts.iterations]).toEqual([3, 'baseline', 0]);
  expect(finished.stdout).toContain('no motor');
});

test('a description stays text on one line, in the results and in Markdown', async () => {
  const repo = new Repo();
  await run(repo, [`${takes(0.5)} console.log('=SUM(A1)\\t| <b>@team</b>\\n');`]);
  expect(repo.read(RESULTS).split('\n')[2]!.split('\t')[5]).toBe("'=SUM(A1) | <b>@team</b>");
  const { stdout } = await repo.simgate(['loop', 'status', '--markdown']);
  expect(stdout).toContain('### ✅ slide: 1 s -> 0.5 s');
  expect(stdout).not.toMatch(/<b>|@team/);
});

const untouched = new Repo({ 'history.tsv': historyOf([push(1, 2)]), 'notes.txt': 'Columns: iteration\tcommit\n' });
test.each([
  [['--iterations', 'ten'], 'whole number'],
  [['--time', '8'], 'with its unit'],
  [['--scenario', 'slid'], 'Did you mean "slide"'],
  [['--results', 'sim.mjs'], 'Name another file'],
  [['--results', 'notes.txt'], 'Name another file'],
  [['--results', 'history.tsv'], "default branch's history"],
  [['--goal', 'robot'], 'Name a text file'],
  [['--goal', 'simgate.yml'], 'three files'],
  [['--config', 'nowhere/simgate.yml'], 'There is no nowhere'],
])('%j is a wrong call, and changes nothing', async (flags, message) => {
  const { code, stderr } = await run(untouched, [], flags);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(untouched.git('status', '--porcelain')).toBe('');
});
