import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { requireValid } from '../../src/config/load.js';
import { configText } from '../../src/init/config-text.js';
import { detect, propose, todoList, type Choices } from '../../src/init/plan.js';
import { dataLog, rlog, roadRunnerLog, wpilog } from '../support/log-writers.js';
import { cleanEnv, folder, root, simgate } from '../support/product.js';
import { LOG, lift, project } from './made-up.js';

const wrapper = (version: string) => ({
  gradlew: '',
  '.gitignore': 'build/\nlogs/\n',
  'gradle/wrapper/gradle-wrapper.properties': `distributionUrl=https\\://example.invalid/gradle-${version}-bin.zip\r\n`,
});
const TESTS = 'TeamCode/src/test/java/org/team';
const SIMLOOP = {
  ...wrapper('8.9'),
  'TeamCode/build.gradle': 'apply from: "$rootDir/simloop-starter/simloop.gradle"',
  'TeamCode/src/main/java/org/team/Slide.java': 'class Slide {}',
  [`${TESTS}/AutoSimTest.java`]: `package org.team;\r\n// Unlike ArmPlant:\r\nclass AutoSimTest { @Test void auto() {
    ScenarioRunner.run(new RobotSim(), new Slide(), Paths.get("build", "sim", "auto.rlog")); } }`,
  [`${TESTS}/RobotSim.java`]: 'class RobotSim { SlidePlant plant; Slide slide; }',
  [`${TESTS}/SlidePlant.java`]: 'class SlidePlant {}',
  [`${TESTS}/ArmPlant.java`]: 'class ArmPlant {}',
  [`${TESTS}/ArmSimTest.java`]:
    'class ArmSimTest { @Test void arm() { ScenarioRunner.run(new ArmPlant(), "arm.rlog"); } }',
  [`${TESTS}/RedSimTest.java`]: 'class RedSimTest { @Test void red() { ScenarioRunner.run("red-auto.rlog"); } }',
  'TeamCode/build/sim/arm.rlog': LOG,
  'TeamCode/build/sim/auto.rlog': rlog(lift({ frames: 137 })),
};
const WPILIB = { ...wrapper('8.11'), 'build.gradle': 'plugins { id "edu.wpi.first.GradleRIO" }' };
const AKIT = { ...WPILIB, 'vendordeps/AdvantageKit.json': '{ "name": "AdvantageKit" }' };
const REPLAY = { 'logs/q 12.wpilog': wpilog(lift()), 'logs/q 12_sim.wpilog': wpilog(lift({}, 'ReplayOutputs/')) };

test('SimLoop: the newest log, the test that wrote it, and only its own plant', async () => {
  const team = project(SIMLOOP, 'master');
  fs.utimesSync(path.join(team.cwd, 'TeamCode/build/sim/arm.rlog'), 1, 1);
  const told = (await simgate(['init', '--json'], { cwd: path.join(team.cwd, 'TeamCode') })).json();
  expect(told).toMatchObject({ project: 'simloop', todo: [expect.stringContaining('replace OWNER/simgate@v1')] });
  expect(parse(team.read('simgate.yml'))).toMatchObject({
    carry: ['local.properties'],
    facts: { tests: { run: './gradlew :TeamCode:testDebugUnitTest', junit: '**/build/test-results/**/*.xml' } },
  });
  expect(team.scenario()).toMatchObject({
    run: './gradlew :TeamCode:testDebugUnitTest --rerun --tests org.team.AutoSimTest',
    log: 'TeamCode/build/sim/auto.rlog',
    frames: 137,
    harness: ['AutoSimTest', 'RobotSim', 'SlidePlant'].map((name) => `${TESTS}/${name}.java`),
  });
  expect((await team.simgate('score', 'TeamCode/build/sim/auto.rlog')).code).toBe(0);

  const { on, jobs } = team.workflow();
  expect(on).toMatchObject({
    push: { branches: ['master'] },
    pull_request: { types: expect.arrayContaining(['labeled']) },
  });
  expect(jobs.replay.steps).toMatchObject([
    { with: { 'persist-credentials': false } },
    { with: { 'java-version': 17 } },
    { uses: expect.stringContaining('setup-gradle') },
    { run: 'chmod +x gradlew' },
    { uses: 'OWNER/simgate@v1', if: '${{ !cancelled() }}' },
  ]);
});

test("a Gradle test command of the user's gets the flags that it lacks, as its Gradle spells them", async () => {
  const team = project({ ...SIMLOOP, ...wrapper('7.4.2') });
  await team.simgate('init', 'TeamCode/build/sim/arm.rlog', '--run', './gradlew :TeamCode:testDebugUnitTest -i');
  expect(team.scenario().run).toBe('./gradlew :TeamCode:testDebugUnitTest --rerun-tasks --tests ArmSimTest -i');
});

test('where two tests could have written the log, the command is left to the user', async () => {
  const team = project({ ...SIMLOOP, 'TeamCode/build/sim/x1.rlog': LOG });
  const { stdout } = await team.simgate('init', 'TeamCode/build/sim/x1.rlog');
  expect(stdout).toMatch(/Set "run".*--rerun --tests/);
  expect(team.scenario().harness).toBeUndefined();
});

test.each([
  ['', 'AKIT_LOG_PATH="logs/q 12.wpilog" ./gradlew simulateJava'],
  ['findProperty("akit.log.path")', './gradlew simulateJava "-Pakit.log.path=logs/q 12.wpilog"'],
])('AdvantageKit: a replay of the recording, which git must not ignore (%s)', async (script, run) => {
  const team = project({ ...AKIT, ...REPLAY, 'replay.gradle': script });
  const { all } = await team.simgate('init', 'logs/q 12_sim.wpilog');
  expect(all).toMatch(/open loop[^]*Commit logs\/q 12.wpilog, which git ignores[^]*with AdvantageKit/);
  expect(team.scenario()).toMatchObject({
    run,
    log: 'logs/q 12_sim.wpilog',
    frames: 150,
    harness: ['logs/q 12.wpilog'],
  });
});

test.each([
  ['FRC_20250327_171555.wpilog', 'FRC_*.wpilog'],
  ['FRC_TBD_8c1f.wpilog', 'FRC_*.wpilog'],
  ['akit_25-03-27_17-15-55.wpilog', 'akit_*.wpilog'],
  ['auto2 (new).wpilog', 'auto2 ?new?.wpilog'],
])('WPILib in a folder: %s is found again as %s', async (name, pattern) => {
  const files = { ...WPILIB, 'java.gradle': 'JavaVersion.VERSION_21', [`logs/${name}`]: dataLog(lift()) };
  const team = project(Object.fromEntries(Object.entries(files).map(([file, text]) => [`robot/${file}`, text])));
  const { all } = await team.simgate('init', `robot/logs/${name}`);
  expect(all).toMatch(/Set "run".*init without a log[^]*in the folder robot[^]*a WPILib project/);
  expect(team.scenario('robot/simgate.yml').log).toBe(`logs/${pattern}`);
  expect(team.workflow().jobs.replay.steps.slice(1)).toMatchObject([
    { with: { 'java-version': 21 } },
    {},
    { 'working-directory': 'robot' },
    { with: { config: 'robot/simgate.yml' } },
  ]);
});

test('the example: what init writes passes a check, finds the milestone and reverts a slower slide', async () => {
  const cwd = folder();
  const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd, env: cleanEnv });
  fs.cpSync(path.join(root, 'examples/slide'), cwd, { recursive: true, filter: (file) => !file.endsWith('.yml') });
  const commit = () => [run('git', 'add', '-A'), run('git', 'commit', '-qm', 'Work')];
  const check = async (kP: number) => {
    fs.writeFileSync(path.join(cwd, 'robot/gains.json'), JSON.stringify({ kP, kD: 0.012, kG: 0.1 }));
    return (await simgate(['check', '--json'], { cwd })).json();
  };
  run('git', 'init', '-q', '-b', 'main');
  commit();
  run(process.execPath, 'sim/run.mjs');

  expect((await simgate(['init'], { cwd })).code).toBe(0);
  const { slide } = parse(fs.readFileSync(path.join(cwd, 'simgate.yml'), 'utf8')).scenarios;
  expect(slide).toMatchObject({ run: 'node sim/run.mjs', harness: ['sim/run.mjs', 'sim/plant.mjs'] });
  expect((await check(0.06)).verdict).toBe('keep');
  commit();
  expect(await check(0.08)).toMatchObject({ verdict: 'keep', scenarios: [{ milestone: { kind: 'gain' } }] });
  expect((await check(0.05)).verdict).toBe('revert');
});

/** What init would write, without the command around it. */
async function proposal(files: Record<string, string | Buffer>, given: Partial<Choices> = {}) {
  const [detected, choices] = [await detect(project(files).cwd, undefined), { workflow: false, ...given }];
  const proposed = propose(detected, choices);
  const text = configText(proposed);
  requireValid(text, 'simgate.yml');
  const config = parse(text);
  const todo = (await todoList(detected, proposed, choices)).join('\n');
  return { ...config, scenario: Object.values(config.scenarios)[0], todo };
}

test('a project without tests is not blocked for having run none; 2027 has another task', async () => {
  const gradle = { ...WPILIB, 'build.gradle': 'plugins { id "org.wpilib.GradleRIO" version "2027.1.1" }' };
  const { facts, scenario } = await proposal({ ...gradle, 'logs/a_sim.wpilog': REPLAY['logs/q 12_sim.wpilog'] });
  expect(facts).toEqual({ tests: { run: './gradlew test' } });
  expect(scenario.run).toMatch(/gradlew run$/);
});

test('a Road Runner log is found among other .log files', async () => {
  const files = { 'out/2025_01_02__10_11_12_123__Auto.log': roadRunnerLog([['x', 1]]), 'zz.log': 'BUILD FAILED' };
  expect((await proposal(files)).scenario.log).toBe('out/*.log');
});

test.each<[Record<string, string>, Partial<Choices>, object]>([
  [{}, { run: 'node sim.js {seed}' }, { run: 'node sim.js {seed}', log: 'out/a.rlog', seeds: 30 }],
  [{}, { run: 'node sim.js', seeds: 8 }, { run: 'node sim.js --seed {seed}', log: 'out/a.rlog', seeds: 8 }],
  [{ 'sim.js': 'env.SIMGATE_CASES' }, { run: 'node sim.js', seeds: 8 }, { run: 'node sim.js', log: 'out/{case}.rlog' }],
  [wrapper('8.9'), { seeds: 8 }, { log: 'out/{case}.rlog', seeds: 8 }],
])('seeds %# reach the simulation, and get a tolerance', async (files, choices, expected) => {
  const { scenario } = await proposal({ ...files, 'out/a.rlog': LOG }, choices);
  expect(scenario).toMatchObject({ ...expected, objective: { tolerance: '2%' } });
});

test('commands typed on Windows serve the runner too, or init says why not', async () => {
  const given = { run: '.\\gradlew.bat test', tests: 'test.bat', setup: 'tools\\fetch.sh', log: 'build\\a.rlog' };
  const { scenario, setup, todo } = await proposal({ ...wrapper('8.9'), 'a.rlog': LOG }, given);
  expect([scenario.run, scenario.log, setup]).toEqual([
    './gradlew test --rerun',
    'build/a.rlog',
    'bash tools/fetch.sh',
  ]);
  expect(todo).toMatch(/test.bat runs only on Windows/);
});
