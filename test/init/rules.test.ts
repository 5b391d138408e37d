import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { requireValid } from '../../src/config/load.js';
import { configText } from '../../src/init/config-text.js';
import { proposeRules } from '../../src/init/rules.js';
import { firstDivergence } from '../../src/log/diff.js';
import { summarizeLog } from '../../src/log/summary.js';
import { measureLog } from '../../src/score/measure.js';
import { scoreRun } from '../../src/score/scorer.js';
import {
  dataLog,
  frames,
  logFile,
  nanos,
  rlog,
  roadRunnerLog,
  wpilog,
  type Frame,
  type Message,
} from '../support/log-writers.js';
import { lift } from './made-up.js';

// What init proposes must pass the next good run and fail the next bad one.

function proposed(log: Buffer | string) {
  const file = logFile(log, typeof log === 'string' ? 'run.csv' : undefined);
  const rules = proposeRules(file, summarizeLog(file));
  const command = {
    run: 'sim',
    setup: null,
    log: 'out',
    harness: [],
    fixedLength: false,
    tests: null,
    runsAllCases: false,
    todo: [],
  };
  const text = configText({
    scenario: 'sim',
    command,
    rules,
    fixedLength: rules.looksFixedLength,
    carry: [],
    seeds: null,
  });
  const scenario = requireValid(text, 'simgate.yml').scenarios[0]!;
  const score = (other = file) => scoreRun(scenario, measureLog(other, [scenario]).measurement);
  expect(score().status).toBe('scored');
  const failing = (other: Buffer) =>
    score(logFile(other)).guardrails.flatMap(({ name, status }) => (status === 'holds' ? [] : [name]));
  return { file, scenario, failing, keys: scenario.signals.map(({ key }) => key) };
}

const jittered = (list: Frame[], from = 0) =>
  list.map(({ time, values }, frame) => ({ time: from + time + ((frame * frame) % 7) / 3000, values }));

test('a faster robot passes; one that overshoots, aims lower, stands still or crashes does not', () => {
  const { scenario, failing } = proposed(rlog(lift()));
  expect(scenario).toMatchObject({
    frames: 150,
    objective: { expression: { source: 'time_when(step == "FINISHED")' } },
  });
  expect(failing(rlog(lift({ arrives: 20 })))).toEqual([]);
  expect(failing(rlog(lift({ top: 31 })))).toContain('heightInches-range');
  expect(failing(rlog(lift({ top: 20 })))).toEqual(['heightInches-ends']);
  expect(failing(rlog(lift({ top: 0 })))).toContain('heightInches-moves');
  expect(failing(rlog(lift({ frames: 90 })))).toEqual(['complete']);
});

test.each([
  ['at once', 100, 99],
  ['a little later', 113, 63],
])('a run that stops %s when it is done gets an end condition, not frames', (_when, count, arrives) => {
  const { scenario, failing } = proposed(rlog(lift({ frames: count, arrives })));
  expect(scenario.frames).toBeNull();
  expect(failing(rlog(lift({ frames: count - 20, arrives: arrives - 20 })))).toEqual([]);
  expect(failing(rlog(lift({ frames: 40, arrives })))).toContain('finishes');
});

test('without frames, a crash is caught before the goal and after it', () => {
  const { scenario, failing } = proposed(dataLog(lift()));
  expect(scenario).toMatchObject({ frames: null, reproduce: { kind: 'exact' } });
  expect(failing(dataLog(lift({ frames: 30 })))).toContain('finishes');
  expect(failing(dataLog(lift({ frames: 60 })))).toEqual(['runs-to-the-end']);
});

test('a run on the wall clock is noisy, and timed from its own start', () => {
  const { scenario, failing } = proposed(wpilog(jittered(lift(), 220)));
  expect(scenario).toMatchObject({ frames: null, reproduce: { kind: 'noisy', runs: 3, within: 0.1 } });
  expect(failing(wpilog(jittered(lift({ frames: 147 }), 3955)))).toEqual([]);
});

test('a replay is judged by its own outputs only, exactly, and not by time', () => {
  const recorded = lift();
  const { scenario, keys } = proposed(
    wpilog(jittered(lift({ more: (frame) => ({ ...recorded[frame]!.values, 'Drive/x': frame }) }, 'ReplayOutputs/'))),
  );
  expect(keys).toEqual(['ReplayOutputs/Slide/heightInches', 'ReplayOutputs/Slide/power']);
  expect(scenario).toMatchObject({ objective: null, reproduce: { kind: 'exact' } });
});

test("a team's own loop time is volatile, and no signal", () => {
  const run = (seed: number) => rlog(lift({ more: (frame) => ({ 'RealOutputs/loopTimeMs': (frame * seed) % 11 }) }));
  const { scenario, file, keys } = proposed(run(3));
  expect(keys).not.toContain('RealOutputs/loopTimeMs');
  expect(firstDivergence(file, logFile(run(5)), scenario.volatile)).toBeNull();
});

test('no bound is one that always holds, or one that rounding breaks', () => {
  const more = (frame: number) => ({
    'Drive/heading': Math.atan2(Math.sin(frame / 5), Math.cos(frame / 5)),
    'Arm/angleDegrees': (frame * 7) % 360,
    'Drive/y': frame * 1e-16,
    'Drive/x': 7,
  });
  const { guardrails } = proposed(rlog(lift({ more }))).scenario;
  expect(guardrails.flatMap(({ name }) => name.match(/.*-range/) ?? [])).toEqual(['heightInches-range']);
});

test.each([
  ['state', 'MOVING', 'HOLDING', 'settle_time(state == "HOLDING")'],
  ['state', 'MOVING', 'AT_TARGET', 'settle_time(state == "AT_TARGET")'],
  ['atTarget', false, true, 'settle_time(atTarget)'],
  ['done', false, true, 'time_when(done)'],
  ['state', 'IDLE', 'DRIVING', undefined],
  ['state', 'MOVING', 'TIMED_OUT', undefined],
  ['state', 'MOVING', 'NOT_DONE', undefined],
  ['enabled', false, true, undefined],
  ['done', true, true, undefined],
])('%s going from %s to %s gives the objective %s', (key, from, to, expected) => {
  const { scenario } = proposed(rlog(frames({ [key]: from }, { [key]: from }, { [key]: to })));
  expect(scenario.objective?.expression.source).toBe(expected);
});

test('a NaN is allowed only in the keys that held one', () => {
  const { scenario, failing } = proposed(rlog(lift({ more: (frame) => ({ 'Range [left]': frame ? 1 : NaN }) })));
  expect(scenario.allowNonFinite).toEqual(['Range [left]']);
  expect(failing(rlog(lift({ more: () => ({ 'Range [right]': NaN }) })))).toEqual(['finite']);
});

test('a table needs only a time column', () => {
  expect(proposed('time,x,y\r\n0,0,5\r\n0.5,1,3\r\n1,4,1\r\n').keys).toEqual(['x', 'y']);
});

test('whatever the keys are called and hold, the log passes its own rules', () => {
  const awkward = [
    't',
    'max',
    '1',
    'true',
    'null',
    '__proto__',
    'constructor',
    'a: #b',
    'a\nb',
    'Größe °',
    'a/x',
    'b/x',
  ];
  const name = fc.oneof(fc.constantFrom(...awkward, 'power', 'speed', 'pose/x'), fc.stringMatching(/^\w[ -~]{0,9}\w$/));
  const samples = fc.array(fc.double({ min: -1e18, max: 1e18 }), { minLength: 12, maxLength: 12 });
  const columns = fc.uniqueArray(fc.tuple(name, samples), { minLength: 1, maxLength: 5, selector: ([key]) => key });
  const property = fc.property(columns, fc.constantFrom(rlog, dataLog), (keys, write) => {
    const rows = keys[0]![1].map((_, frame) => Object.fromEntries(keys.map(([key, values]) => [key, values[frame]!])));
    proposed(write(frames(...rows)));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('a faster robot may get further before the time is up', () => {
  const drivesOn = (arrives: number) =>
    rlog(lift({ arrives, more: (frame) => ({ 'Drive/x': Math.max(0, frame - arrives) }) }));
  expect(proposed(drivesOn(50)).failing(drivesOn(20))).toEqual([]);
});

test("a Road Runner log is timed from the op mode's start, however long its init took", () => {
  const auto = (init: number, steps = 40) =>
    roadRunnerLog([
      ['OPMODE_PRE_INIT', nanos(0)],
      ['OPMODE_PRE_START', nanos(init)],
      ...Array.from({ length: steps }, (_, step): [string, Message][] => [
        [
          'ESTIMATED_POSE',
          { timestamp: nanos(init + step / 20 + (step % 3) / 700), x: step, y: -step / 2, heading: 0 },
        ],
        ['STATE', step < 39 ? 'DRIVING' : 'PARKED'],
      ]).flat(),
    ]);
  const { scenario, failing, keys } = proposed(auto(10));
  expect(keys).toEqual(['STATE', 'ESTIMATED_POSE/x', 'ESTIMATED_POSE/y', 'ESTIMATED_POSE/heading', 'OPMODE_PRE_START']);
  expect(scenario.objective?.expression.source).toBe('time_when(state == "PARKED") - time_when(started != 0)');
  expect([failing(auto(95)), failing(auto(95, 20))]).toEqual([[], ['ends-in-place', 'finishes']]);
});

test('an element of an array that shrinks gets no bound', () => {
  const { keys } = proposed(rlog(lift({ more: (frame) => ({ 'Vision/x': frame < 100 ? [frame / 7] : [] }) })));
  expect(keys).not.toContain('Vision/x/0');
});

type Step = [name: string, signal: string, to: number | boolean | string];

/** A robot that moves one signal in each step. `pace` is the frames that a step takes. */
function routine(start: Record<string, Step[2]>, steps: Step[], { pace = 20, stops = false, overshoot = 0 } = {}) {
  const now = { ...start };
  const rows: Record<string, Step[2]>[] = [{ 'Auto/step': 'START', ...now }];
  for (const [name, signal, to] of steps) {
    const from = now[signal];
    for (let frame = 1; frame <= pace; frame++) {
      const share = Math.min(1, (2 * frame) / pace) + (frame === pace / 2 + 1 ? overshoot : 0);
      now[signal] = typeof to === 'number' ? Number(from) + (to - Number(from)) * share : to;
      rows.push({ 'Auto/step': name, ...now });
    }
  }
  do rows.push({ 'Auto/step': 'FINISHED', ...now });
  while (!stops && rows.length < 400);
  return rlog(frames(...rows));
}

const cycle = (height: number): Step[] => [
  ['DRIVING', 'Drive/xInches', 40],
  ['LIFTING', 'Slide/heightInches', height],
  ['OPENING', 'Claw/open', true],
  ['CLOSING', 'Claw/open', false],
  ['LOWERING', 'Slide/heightInches', 0],
  ['RETURNING', 'Drive/xInches', 0],
];
const AT_HOME = { 'Drive/xInches': 0, 'Slide/heightInches': 0, 'Claw/open': false };
const ROUTINES: Record<string, [Record<string, Step[2]>, Step[]]> = {
  'one way': [
    { x: 0, lift: 0, claw: 'CLOSED', scored: 0 },
    [
      ['DRIVING', 'x', 30],
      ['LIFTING', 'lift', 18],
      ['OPENING', 'claw', 'OPEN'],
      ['SCORING', 'scored', 20],
    ],
  ],
  'there and back': [AT_HOME, cycle(18)],
  'a roller and a servo': [
    { 'Intake/power': 0, 'Wrist/commandedPosition': 0.2, 'Shooter/rpm': 0 },
    [
      ['TAKING', 'Intake/power', 1],
      ['STOPPING', 'Intake/power', 0],
      ['TURNING', 'Wrist/commandedPosition', 0.7],
      ['SPINNING', 'Shooter/rpm', 3000],
      ['RESTING', 'Shooter/rpm', 0],
    ],
  ],
  'nine mechanisms': [
    Object.fromEntries([...'ABCDEFGHI'].map((name) => [`${name}/position`, 0])),
    [...'ABCDEFGHI'].map((name, index): Step => [name, `${name}/position`, index + 1]),
  ],
};

test.each(Object.keys(ROUTINES).flatMap((name) => [false, true].map((stops) => [name, stops] as const)))(
  '%s (stops when done: %s): a faster robot passes, and one that skips any step does not',
  (name, stops) => {
    const [start, steps] = ROUTINES[name]!;
    const { failing } = proposed(routine(start, steps, { stops }));
    expect(failing(routine(start, steps, { stops, pace: 12 }))).toEqual([]);
    const unnoticed = steps.filter((step) => {
      const others = steps.filter((other) => other !== step);
      return failing(routine(start, others, { stops })).length === 0;
    });
    expect(unnoticed).toEqual([]);
  },
);

test.each([18, 10, 4])('of two cycles, to 18 and to %d inches, neither lift may be left out or cut short', (second) => {
  const { failing } = proposed(routine(AT_HOME, [...cycle(18), ...cycle(second)]));
  const run = (...heights: number[]) => failing(routine(AT_HOME, heights.flatMap(cycle), { pace: 12 }));
  expect(run(18, second)).toEqual([]);
  for (const heights of [[18], [0, second], [18, 0], [14, second], [18, second * 0.7]]) {
    expect([heights, run(...heights)]).not.toEqual([heights, []]);
  }
});

test('a robot that no longer overshoots passes', () => {
  const { failing } = proposed(routine(AT_HOME, cycle(18), { overshoot: 0.2 }));
  expect(failing(routine(AT_HOME, cycle(18)))).toEqual([]);
});

test('a lift with a noisy sensor must still end where it did', () => {
  const noisy = (top: number, seed: number) =>
    rlog(
      lift({
        more: (frame) => ({
          'RealOutputs/Slide/heightInches': top * Math.min(1, frame / 50) + Math.sin(seed * frame ** 2),
        }),
      }),
    );
  const { failing } = proposed(noisy(24, 1));
  expect([failing(noisy(24, 2)), failing(noisy(20, 2))]).toEqual([[], ['heightInches-ends']]);
});

test('a lift that comes only part of the way down must still have gone all the way up', () => {
  const upAndDown = (top: number) =>
    routine({ lift: 0 }, [
      ['UP', 'lift', top],
      ['DOWN', 'lift', 11],
    ]);
  expect(proposed(upAndDown(18)).failing(upAndDown(14))).toEqual(['lift-rises']);
});
