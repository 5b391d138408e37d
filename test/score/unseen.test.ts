// No rule passes on a part of the run that it did not see, and none fails for a part that shows nothing wrong.
import { describe, expect, test } from '@jest/globals';
import { WpilogWriter, dataLog, logFile, nanos, rlog, roadRunnerLog } from '../support/log-writers.js';
import type { Frame, Message, Values } from '../support/log-writers.js';
import { resultOf } from './scoring.js';

function table(frames: Frame[]) {
  const keys = [...new Set(frames.flatMap(({ values }) => Object.keys(values)))];
  const rows = frames.map(({ time, values }) => [time, ...keys.map((key) => values[key] ?? '')]);
  return [['time', ...keys], ...rows, ''].join('\n');
}

describe.each([rlog, dataLog, table])('%p', (write) => {
  const logOf = (steps: Values[], step = 0.1) => logFile(write(steps.map((values, i) => ({ time: i * step, values }))));
  const xs = (...x: number[]) => x.map((x) => ({ x }));
  const lastOnly = (peak: number) => logOf([...xs(10, peak, peak, 10), { x: 10, a: false, b: true, y: 0, s: 'UP' }]);

  test.each([
    { never: 'x > 80 || a' },
    { never: 'x > 80 && a' },
    { never: '!(x < 80 && !a)', for: 0.1 },
    { never: 'x > 80 + y' },
    { never: 'held(x > 80 || a) > 0.05' },
    { never: 'rises(x > 80) || a' },
    { always: 'x < 80 && !a' },
    { always: 's != "DOWN" || x < 80' },
    { bound: 'x + y', max: 80 },
    { bound: 'hypot(x, y)', max: 80, penalty: 1 },
    { bound: 'if(a, x, 0)', max: 80 },
    { bound: 'max(x + y)', max: 80 },
    { bound: 'max(x, b)', max: 80 },
    { bound: 'duration(x > 80 || a)', max: 0.1 },
    { bound: 'longest(x > 80 || a)', max: 0.1 },
    { bound: 'count(x > 80 || a)', max: 0 },
    { bound: 'integral(x + y)', max: 10 },
    { bound: 'rate(x) + y', max: 100 },
  ])('%j does not hold if x peaks before the other key is logged, and holds if it does not', (rule) => {
    expect(resultOf(rule, lastOnly(200))).toMatchObject({
      status: 'unknown',
      reason: expect.stringMatching(/[abys] has no value until 0.4 s. Log it from the start/),
    });
    expect(resultOf(rule, lastOnly(10)).status).toBe('holds');
  });

  test('a request counts before the other key of its condition is logged', () => {
    const found = resultOf({ when: 'x > 80 || a', then: 'x < 20', within: 0.1 }, lastOnly(200));
    expect([found.status, found.notTriggered]).toEqual(['unknown', undefined]);
  });

  test('no-higher compares the early frames of both sides', () => {
    const statusOf = (peak: number) =>
      resultOf({ 'no-higher': 'max(x + y)' }, lastOnly(peak), { base: lastOnly(50) }).status;
    expect([statusOf(50), statusOf(51)]).toEqual(['holds', 'unknown']);
  });

  test('a rule can leave the early frames out by itself', () => {
    expect(resultOf({ never: 't > 0.35 && x > 80 && b' }, lastOnly(200)).status).toBe('holds');
    expect(resultOf({ bound: 'max(x + y, t > 0.35)', max: 80 }, lastOnly(200)).status).toBe('holds');
  });

  test('outputs may start one loop after inputs', () => {
    const log = logOf([{ a: false }, { a: true, x: 1 }, { x: 1 }], 0.02);
    expect(resultOf({ never: '!a && x > 0' }, log).status).toBe('holds');
    expect(resultOf({ never: '!a && rate(x) > 0' }, log).status).toBe('holds');
  });

  const still = (length: number, ...later: number[]) => logOf(xs(...Array<number>(length).fill(1), ...later));

  test.each([
    { bound: 'abs(x - base(x))', max: 1 },
    { always: 'x == base(x)' },
    { never: 'x > base(x)', for: 1 },
    { bound: 'final(x) - base(final(x))', max: 1 },
  ])('%j needs half of the longer run', (rule) => {
    const statusOf = (own: number, base: number) => resultOf(rule, still(own), { base: still(base) }).status;
    expect([statusOf(5, 11), statusOf(11, 5), statusOf(6, 11), statusOf(11, 6)]).toEqual([
      'unknown',
      'unknown',
      'holds',
      'holds',
    ]);
  });

  test.each([
    [{ never: 'x > 80 || abs(x - base(x)) > 1' }, 'unknown'],
    [{ bound: 'max(x) + max(x - base(x))', max: 80 }, 'unknown'],
    [{ never: 'x > 80 && abs(x - base(x)) > 1' }, 'holds'],
    [{ bound: 'integral(abs(x - base(x)) + 1)', max: 0.5 }, 'holds'],
  ])("%j is %s if x peaks after the base's run has ended", (rule, status) => {
    expect(resultOf(rule, still(7, 200, 1), { base: still(6) }).status).toBe(status);
  });

  test('base(x) does not skip what comes before the change logs x', () => {
    const log = logOf([{ y: 0 }, { y: 0 }, { y: 0 }, { x: 9 }]);
    expect(resultOf({ bound: 'abs(x - base(x))', max: 1 }, log, { base: logOf(xs(0, 3, 6, 9)) }).status).toBe(
      'unknown',
    );
  });

  test('unchanged is violated by a run that ends one loop early', () => {
    expect(resultOf({ unchanged: '**' }, still(99), { base: still(100) })).toMatchObject({
      status: 'violated',
      reason: expect.stringContaining("ended before the base's run: at 9.8 s, and not at 9.9 s"),
    });
  });
});

test('the first frame counts where its own keys settle the rule', () => {
  expect(resultOf({ never: 'x > 80 || a' }, logFile('time,x,a\n0,200,\n0.02,10,false\n')).status).toBe('unknown');
});

describe('an entry that is finished', () => {
  const logOf = (finishedAt: number, peak = 1) =>
    logFile(
      new WpilogWriter()
        .values(0, { y: 24, x: 1 })
        .finish(1, finishedAt)
        .values(4.95, { x: peak })
        .values(5, { x: 1 })
        .bytes(),
    );

  test('hides no other key from a reducer, and is a change to unchanged', () => {
    const rule = { bound: 'max(x + y)', max: 80 };
    expect([logOf(1, 200), logOf(1)].map((log) => resultOf(rule, log).status)).toEqual(['unknown', 'holds']);
    const statusOf = (own: number, base: number) =>
      resultOf({ unchanged: '**' }, logOf(own), { base: logOf(base) }).status;
    expect([statusOf(1, 4.9), statusOf(1, 1), statusOf(4.8, 4.9)]).toEqual(['violated', 'holds', 'holds']);
  });

  test.each(['settle_time(y == 24)', 'final(y)', 'y'])(
    'leaves %s its value at teardown, and is named before',
    (bound) => {
      expect(resultOf({ bound, max: 99 }, logOf(4.9)).status).toBe('holds');
      expect(resultOf({ bound, max: 99 }, logOf(1)).reason).toContain('y has no value at 1 s: its entry is finished');
    },
  );
});

describe.each<[string, Buffer | string]>([
  [
    'a flight log that never writes the time',
    roadRunnerLog([
      ['OPMODE_PRE_START', nanos(0)],
      ...[5, 95, 95, 5].map((x): [string, Message] => ['x', x]),
      ['OPMODE_POST_STOP', nanos(3)],
    ]),
  ],
  ['an RLOG without a time source', rlog([{ x: 5 }, { x: 95 }, {}, { x: 5 }].map((values) => ({ time: 0, values })))],
  ['a table in whole seconds', 'time,x\n0,5\n0,95\n0,95\n0,5\n1,5\n1,5\n'],
])('%s', (_name, log) => {
  test.each([
    { never: 'x > 80', for: 0.25 },
    { when: 'x > 80', then: 'x < 80', within: 0.25 },
    ...['longest(x > 80)', 'max(held(x > 80))', 'integral(x)', 'max(rate(x))'].map((bound) => ({ bound, max: 1e9 })),
  ])('cannot show %j', (rule) => {
    expect(resultOf(rule, logFile(log))).toMatchObject({
      status: 'unknown',
      reason: expect.stringMatching(/the clock stands still.*timestamp/i),
    });
  });

  test('still shows what needs no clock', () => {
    const rules = [{ never: 'x > 80' }, { never: 'x > 99', for: 1 }, { bound: 'x', max: 99 }];
    expect(rules.map((rule) => resultOf(rule, logFile(log)).status)).toEqual(['violated', 'holds', 'holds']);
  });
});

describe.each([table, dataLog])('the rate of keys that are sampled at different paces, %p', (write) => {
  /** x has a sample in each tenth row, and moves at 1 for each second. */
  const logOf = (yAt: (time: number) => number | undefined) =>
    logFile(
      write(
        Array.from({ length: 56 }, (_, i) => {
          const [time, y] = [i / 50, yAt(i / 50)];
          return { time, values: { ...(i % 10 === 0 && { x: time }), ...(y !== undefined && { y }) } };
        }),
      ),
    );
  const rangeOf = (rate: string, log: string, base?: string) =>
    ['min', 'max'].map((end) => resultOf({ bound: `${end}(${rate})`, max: 1e9 }, log, { base }).worst);

  test.each<[string, (time: number) => number | undefined, number, number]>([
    ['constant', () => 5, 1, 1],
    ['written once', (time) => (time === 0 ? 5 : undefined), 1, 1],
    ['moving', (time) => 3 * time, -2, -2],
    ['moving, in each seventh row', (time) => (Math.round(50 * time) % 7 === 0 ? 3 * time : undefined), -2, -2],
    ['jumping between two samples of x', (time) => Number(time === 0.1), -49, 51],
  ])('is right with y %s', (_how, yAt, low, high) => {
    expect(rangeOf('rate(x - y)', logOf(yAt))).toEqual([expect.closeTo(low, 6), expect.closeTo(high, 6)]);
  });

  test('is 0 against the same log', () => {
    const log = logOf(() => 5);
    expect(rangeOf('rate(x - base(x))', log, log)).toEqual([0, 0]);
  });
});
