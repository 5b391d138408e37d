// The time rules against a slow and obvious oracle, which looks at every moment from every other.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { evaluate } from '../../src/metric/evaluate.js';
import { parseExpression } from '../../src/metric/parse.js';
import { measureRun } from '../../src/score/measure.js';
import { scoreRun } from '../../src/score/scorer.js';
import { runOf } from '../metric/runs.js';
import { rulesOf } from './scoring.js';

const LIST = ['A', 'B', 'C'];
const LIMITS = [0, 1, 2, 4];
const scenario = rulesOf({
  guardrails: Object.fromEntries([
    ['never', { never: 'a' }],
    ['order', { order: 's', is: LIST }],
    ...LIMITS.flatMap((limit) => [
      [`for ${limit}`, { never: 'a', for: limit }],
      [`within ${limit}`, { when: 'a', then: 'b', within: limit }],
    ]),
  ]),
});

/** Null: the key is not written at that step. */
const step = fc.record({
  gap: fc.integer({ min: 1, max: 3 }),
  a: fc.option(fc.boolean(), { freq: 3 }),
  b: fc.option(fc.boolean(), { freq: 3 }),
  s: fc.option(fc.constantFrom('A', 'A', 'B', 'B', 'C', 'other'), { freq: 3 }),
});
type Step = { gap: number; a: boolean | null; b: boolean | null; s: string | null };
const logs = fc.tuple(fc.boolean(), fc.boolean(), fc.array(step, { maxLength: 12 }));

function oracle(steps: Step[], times: number[], hasFrames: boolean) {
  const all = [...steps.keys()];
  const held = <Key extends 'a' | 'b' | 's'>(key: Key) =>
    all.map((i) => steps.slice(0, i + 1).findLast((it) => it[key] !== null)![key]);
  const [a, b, s] = [held('a'), held('b'), held('s')];
  const end = times.at(-1)!;
  const rises = all.filter((i) => a[i] && !a[i - 1]);
  const fallAfter = (i: number) => all.find((j) => j > i && !a[j]);
  const lengths = rises.map((i) => (times[fallAfter(i) ?? -1] ?? end) - times[i]!);
  const waits = rises.map((i) => (times[all.find((j) => j >= i && b[j]) ?? -1] ?? Infinity) - times[i]!);
  const periods = rises.slice(1).map((i, k) => times[i]! - times[rises[k]!]!);
  const heldAt = (i: number) => (a[i] ? times[i]! - times[rises.findLast((j) => j <= i)!]! : 0);
  const lastTrue = all.findLast((i) => a[i]);
  const firstFall = all.find((i) => a[i - 1] && !a[i]);
  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
  const numbers = {
    'longest(a)': Math.max(0, ...lengths),
    'count(rises(a))': rises.length,
    'time_when(falls(a))': times[firstFall ?? -1],
    'max(held(a))': Math.max(0, ...(hasFrames ? all.map(heldAt) : lengths)),
    'duration(held(a) > 1.5)': sum(
      hasFrames
        ? all.map((i) => (heldAt(i) > 1.5 ? (times[i + 1] ?? end) - times[i]! : 0))
        : lengths.map((length) => Math.max(0, length - 1.5)),
    ),
    'final(since(a))': lastTrue === undefined ? Infinity : end - (times[hasFrames ? lastTrue : lastTrue + 1] ?? end),
    'max(until(b), rises(a))': rises.length > 0 ? Math.max(...waits) : undefined,
    'mean(period(a))': periods.length > 0 ? sum(periods) / periods.length : undefined,
    'count(rises(held(a) > 1.5))': hasFrames
      ? all.filter((i) => heldAt(i) > 1.5 && !(i > 0 && heldAt(i - 1) > 1.5)).length
      : lengths.filter((length) => length > 1.5).length,
  };
  const word = s.filter((value) => LIST.includes(value!)).join('');
  const status = (holds: boolean) => (holds ? 'holds' : 'violated');
  const within = (limit: number) => {
    if (rises.some((i, k) => waits[k]! > limit && times[i]! + limit <= end)) return 'violated';
    return rises.length === 0 || waits.includes(Infinity) ? 'unknown' : 'holds';
  };
  const statuses = [
    status(rises.length === 0),
    status(/^(A+B+C+)+(A+B*)?$/.test(word)),
    ...LIMITS.flatMap((limit) => [status(lengths.every((length) => length <= limit)), within(limit)]),
  ];
  return { numbers, statuses };
}

test.each([true, false])('the time rules and functions agree with the oracle; frames: %s', (hasFrames) => {
  const agrees = ([a, b, later]: [boolean, boolean, Step[]]) => {
    const steps = [{ gap: 0, a, b, s: 'A' }, ...later];
    const times = steps.map((_, i) => steps.slice(0, i + 1).reduce((time, { gap }) => time + gap, 5));
    const columns = { a: steps.map((it) => it.a), b: steps.map((it) => it.b), s: steps.map((it) => it.s) };
    const run = runOf(columns, times, hasFrames ? {} : { frames: null });
    const { numbers, statuses } = oracle(steps, times, hasFrames);
    const found = Object.keys(numbers).map((source) => {
      const reading = evaluate(parseExpression(source, scenario.signals), run);
      return [source, reading.kind === 'number' ? reading.value : reading.kind];
    });
    expect(found).toEqual(
      Object.entries(numbers).map(([source, value]) => [
        source,
        value === undefined ? 'undefined' : expect.closeTo(value, 9),
      ]),
    );
    const { guardrails } = scoreRun(scenario, measureRun(run, [scenario]));
    expect(guardrails.slice(0, -2).map(({ status }) => status)).toEqual(statuses);
  };
  fc.assert(fc.property(logs, agrees), { seed: 1, numRuns: 400 });
});
