import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { loadConfig } from '../src/config/load.js';
import { POSE_SCHEMAS, frames, logFile, pose, rlog, wpilog } from './support/log-writers.js';
import { root, simgate } from './support/product.js';
import { Repo } from './support/robot.js';

const recipes = path.join(root, 'examples/recipes');
const read = (...parts: string[]) => fs.readFileSync(path.join(recipes, ...parts), 'utf8');
const steps = (count: number, values: (step: number) => object) =>
  frames(...Array.from({ length: count }, (_, step) => ({ ...values(step) })));

test.each(fs.readdirSync(recipes))('%s parses, catches a crash, and is handed each supplied fact', (name) => {
  const { scenarios, facts } = loadConfig(path.join(recipes, name, 'simgate.yml'));
  for (const { frames } of scenarios) expect(frames).not.toBeNull();
  const step = parse(read(name, '.github/workflows/simgate.yml')).jobs.replay.steps.at(-1);
  expect(step.with?.facts.match(/^\w+/gm) ?? []).toEqual(facts.map((fact) => fact.name));
  expect(fs.readFileSync(path.join(root, 'docs/recipes.md'), 'utf8')).toContain(`../examples/recipes/${name}`);
});

/** The keys and times of SimLoop's starter, whose slide stops at 24 inches. */
function starterLog({ top = 18, open = 0.62, doneAt = 111, drift = 0 } = {}) {
  return rlog(
    steps(250, (step) => ({
      'RealOutputs/Auto/step': step < 49 ? 'DRIVING' : step < 88 ? 'LIFTING' : step < doneAt ? 'RELEASING' : 'FINISHED',
      'RealOutputs/Auto/xInches': Math.min(step, 50) * 0.6,
      'RealOutputs/Auto/yInches': drift,
      'RealOutputs/Auto/headingRadians': 0,
      'RealOutputs/Slide/heightInches': Math.min(top, Math.max(0, step - 50) * 0.6),
      'RealOutputs/Claw/commandedPosition': step < 88 ? 0 : open,
      'RealOutputs/Claw/jawsPosition': Math.min(open, Math.max(0, step - 88) * 0.03),
    })),
  );
}

async function score(name: string, log: Buffer, ...flags: string[]) {
  const { metric, guardrails } = (
    await simgate(['score', logFile(log), '--json', ...flags], { cwd: path.join(recipes, name) })
  ).json();
  return { metric, failing: guardrails.flatMap(({ name, status }: any) => (status === 'holds' ? [] : name)) };
}

test("ftc-simloop scores the starter's log, and each of its limits can be violated", async () => {
  expect(await score('ftc-simloop', starterLog())).toEqual({ metric: 2.24, failing: [] });
  const faults = [{ top: 24 }, { top: 6 }, { open: 0 }, { doneAt: 95 }, { drift: 2 }];
  const scores = await Promise.all(faults.map((fault) => score('ftc-simloop', starterLog(fault))));
  expect(scores.flatMap(({ failing }) => failing)).toEqual([
    'slide-travel',
    'slide-lifts',
    'claw-moves',
    'claw-arrives',
    'drives-straight',
  ]);
});

test('ftc-simloop-autos reads the keys that its test logs, and judges each auto by its own job', async () => {
  const logged = [...read('ftc-simloop-autos/AutosSimTest.java').matchAll(/recordOutput\("(.*?)"/g)];
  const [state, x, height, jaws] = logged.map(([, key]) => `RealOutputs/${key}`) as [string, string, string, string];
  const parks = rlog(steps(250, (step) => ({ [state]: step < 99 ? 'drive' : 'done', [x]: 9, [height]: 0, [jaws]: 0 })));
  expect(await score('ftc-simloop-autos', parks, '--scenario', 'autos/park', '--case', 'park-seed1')).toEqual({
    metric: 2,
    failing: [],
  });
  expect(
    (await score('ftc-simloop-autos', parks, '--scenario', 'autos/score', '--case', 'score-seed1')).failing,
  ).toEqual(['slide-lifts', 'claw-opens']);
});

test('frc-replay scores a log of the shape that it describes', async () => {
  const place = (step: number) => ({ ...POSE_SCHEMAS, 'ReplayOutputs/Odometry/Robot': pose(step < 9 ? 1 : 4, 4, 0) });
  expect(await score('frc-replay', wpilog(steps(2412, place)))).toEqual({ metric: 2, failing: [] });
});

test('the CSV recipe finds a milestone, and reverts a slower flywheel', async () => {
  const files = ['simgate.yml', 'flywheel.mjs', 'controller.mjs'].map((name) => [name, read('csv', name)]);
  const repo = new Repo({ '.gitignore': 'build/', ...Object.fromEntries(files) });
  const withKI = (kI: number) =>
    repo.write({ 'controller.mjs': read('csv/controller.mjs').replace('kI = 0.02', `kI = ${kI}`) }).check();
  expect(await withKI(0.04)).toMatchObject({ verdict: 'keep', scenarios: [{ milestone: { kind: 'gain' } }] });
  expect((await withKI(0.015)).verdict).toBe('revert');
});
