import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { loadConfig } from '../../src/config/load.js';
import { findRobot, harnessFiles } from '../../src/init/frc/harness.js';
import { findProject } from '../../src/init/project.js';
import { dataLog } from '../support/log-writers.js';
import { cleanEnv, root } from '../support/product.js';
import { lift, project } from './made-up.js';

const CODE = 'src/main/java/org/team';
const FILES = {
  '.gitignore': 'build/\nlogs/\n',
  'build.gradle': 'plugins { id "edu.wpi.first.GradleRIO" version "2026.2.1" }',
  gradlew: '#!/bin/sh\nexec node gradlew.cjs "$@"\n',
  'gradlew.bat': '@node gradlew.cjs %*\r\n',
  'gradlew.cjs': fs.readFileSync(path.join(root, 'test/init/frc-gradlew.cjs')),
  [`${CODE}/Main.java`]:
    'package org.team;\n// startRobot(Old::new)\nclass Main { { RobotBase.startRobot(Bot::new); } }',
  [`${CODE}/Bot.java`]:
    'package org.team;\nimport edu.wpi.first.wpilibj2.command.Command;\nclass Bot extends TimedRobot {}',
};
const COMMAND = './gradlew --init-script simgate/simgate.gradle simulateAutos';
const SCORE = [
  ['x', 5, 20],
  ['lift', 1.2, 10],
  ['lift', 0, 10],
  ['x', 3, 20],
];
const PARK = [['x', 4, 20]];

function team(robot: object, files: Record<string, string | Buffer> = {}) {
  const made = project({ ...FILES, 'robot.json': JSON.stringify(robot), ...files });
  fs.chmodSync(path.join(made.cwd, 'gradlew'), 0o755);
  const git = (...args: string[]) => execFileSync('git', args, { cwd: made.cwd, env: cleanEnv, encoding: 'utf8' });
  return {
    ...made,
    git,
    commit: () => [git('add', '-A'), git('commit', '-qm', 'Work')],
    become: (other: object) => fs.writeFileSync(path.join(made.cwd, 'robot.json'), JSON.stringify(other)),
    async init(...flags: string[]) {
      const told = await made.simgate('init', '--no-workflow', '--tests', 'node -v', ...flags);
      if (told.code === 0 && !flags.includes('--dry-run')) loadConfig(path.join(made.cwd, 'simgate.yml'));
      return told;
    },
  };
}

test('an FRC robot gets a simulation and rules: a faster auto is a milestone, and one that skips a step is not', async () => {
  const autos = { None: [], 'Score "L4"': SCORE, Park: PARK, 'Drive SysId (Dynamic)': PARK };
  // A log from the simulator's window cannot be made again, so it is no start.
  const robot = team({ autos }, { 'logs/FRC_20260301_101010.wpilog': dataLog(lift()) });
  robot.commit();
  const { code, all } = await robot.init();
  expect([code, all]).toEqual([0, expect.stringMatching(/Wrote simgate.Match.java[^]*Left out.*None, Drive SysId/)]);
  expect(robot.git('status', '--porcelain')).toBe('?? simgate.schema.json\n?? simgate.yml\n?? simgate/\n');
  expect(robot.read('simgate/simgate.gradle')).toMatch(/robotClass = 'org.team.Bot'\ndef autoSeconds = 20/);
  expect(robot.scenario()).toMatchObject({
    run: COMMAND,
    cases: { auto: ['Score "L4"', 'Park'], alliance: ['blue', 'red'] },
    each: 'auto',
    harness: ['simgate/**'],
    signals: { x: 'NT:/SmartDashboard/Field/Robot/0', heading: 'NT:/SmartDashboard/Field/Robot/2' },
    objective: { minimize: 'time_when(autoEnded) - time_when(autoStarted)' },
  });
  expect([robot.scenario().seeds, robot.scenario().reproduce]).toEqual([undefined, undefined]);

  for (const skipped of SCORE) {
    robot.become({ autos: { ...autos, 'Score "L4"': SCORE.filter((step) => step !== skipped) } });
    expect([skipped, (await robot.simgate('run')).code]).toEqual([skipped, 1]);
  }
  robot.become({ autos: { ...autos, Park: [['x', 2, 1], ['end'], ...PARK] } });
  expect(await robot.simgate('run')).toMatchObject({ code: 1, stdout: expect.stringContaining('stops-when-done') });
  robot.become({ autos });
  robot.commit();
  robot.become({ autos: { ...autos, Park: [['x', 4, 14]] } });
  expect((await robot.simgate('check', '--json')).json()).toMatchObject({
    verdict: 'keep',
    scenarios: [{ milestone: null }, { name: 'autos/Park', milestone: { kind: 'gain' } }],
  });
}, 120_000);

test('a robot with noise gets seeds, and an auto that never ends counts as the whole period', async () => {
  const robot = team({ autos: { Park: PARK, Slow: [['x', 3, 300]] }, noise: 0.01 });
  expect((await robot.init()).stdout).toMatch(/counted as 20 s: Slow/);
  expect(robot.scenario()).toMatchObject({ seeds: 10, objective: { 'or-else': 20, tolerance: '2%' } });
});

test.each([
  ['var noise = new Random();', /Sim.java:2: a random generator has no seed/, COMMAND],
  ['talon.getSimState();', /Sim.java:2: CTRE's simulated devices/, `${COMMAND} -PrealTime`],
])('runs that differ are sampled, and the first key and the cause are named: %s', async (line, cause, run) => {
  const robot = team({ autos: { Park: PARK }, drifts: true }, { [`${CODE}/Sim.java`]: `// new Random()\n${line}` });
  const { stdout } = await robot.init();
  expect(stdout).toMatch(/first in NT:\/SmartDashboard\/Field\/Robot\/0 at 2.1 s/);
  expect(stdout).toMatch(cause);
  expect(robot.scenario()).toMatchObject({ run, seeds: 10, reproduce: 'sampled' });
});

test('an auto that crashes is named and left out; a robot without a chooser has no autos to list', async () => {
  const robot = team({ autos: { Park: PARK, Bad: [...PARK, ['crash']] } });
  expect((await robot.init()).stdout).toMatch(/Mend Bad, which failed[^]*NullPointerException/);
  expect(robot.scenario().cases.auto).toEqual(['Park']);

  const plain = team({ autos: { '': PARK } });
  await plain.init();
  expect([plain.scenario().cases, plain.scenario().each]).toEqual([{ alliance: ['blue', 'red'] }, undefined]);
});

test('forty autos fit into the limits of an expression', async () => {
  const autos = Array.from({ length: 40 }, (_, index) => [`The auto number ${index}`, [['x', 3 + index / 10, 20]]]);
  const robot = team({ autos: Object.fromEntries(autos) });
  expect((await robot.init()).code).toBe(0);
  const ends = Object.entries<any>(robot.scenario().guardrails).filter(([name]) => name.startsWith('ends-in-place'));
  expect(ends.flatMap(([, { bound }]) => bound.match(/hypot/g))).toHaveLength(80);
}, 120_000);

test('a dry run writes and runs nothing; after a failed start, init goes on with the files that are there', async () => {
  const robot = team({ autos: { Park: PARK }, broken: true });
  robot.commit();
  expect((await robot.init('--dry-run')).stdout).toMatch(/Would write simgate.Launcher.java/);
  expect(robot.git('status', '--porcelain', '--ignored')).toBe('');
  expect(await robot.init()).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/Added a simulation[^]*cannot find symbol[^]*no simgate.yml yet/),
  });
  fs.writeFileSync(path.join(robot.cwd, 'simgate/Match.java'), 'mine');
  robot.become({ autos: { Park: PARK } });
  expect((await robot.init()).stdout).toMatch(/Kept simgate.Match.java/);
  expect(robot.read('simgate/Match.java')).toBe('mine');
});

test.each([
  [{ 'build.gradle': 'id "org.wpilib.GradleRIO" version "2027.1.1"' }, [], 'this is 2027'],
  [{ [`${CODE}/Main.java`]: '', [`${CODE}/Bot.java`]: '' }, [], 'Java class'],
  [{}, ['--fixed-length'], 'a log of yours'],
])('what the simulation cannot serve %# gets a message, and nothing is written', async (files, flags, message) => {
  const robot = team({ autos: {} }, files);
  expect(await robot.init(...flags)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(fs.existsSync(path.join(robot.cwd, 'simgate'))).toBe(false);
});

test('a project gets only the files that its libraries can compile', () => {
  const optional = (files: Record<string, string>) => {
    const { cwd } = team({}, files);
    const names = harnessFiles(findRobot(findProject(cwd, cwd, cwd))).map(({ file }) => path.basename(file));
    return names.filter((name) => /AutoCommand|LoggedRobot/.test(name));
  };
  expect(optional({})).toEqual(['AutoCommand.java']);
  const logged = 'package org.team;\nimport org.littletonrobotics.junction.*;\nclass Bot extends LoggedRobot {}';
  expect(optional({ [`${CODE}/Bot.java`]: logged, 'src/main/java/old/Bot.java': 'package old;' })).toEqual([
    'LoggedRobotRecorder.java',
  ]);
});
