import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Gate, Guardrail, Objective, RunResult, Scorer } from '../../src/index.js';
import { SLIDE, config } from '../support/robot.js';
import { THREE, checkAuto, noisy, type Robot, type Run } from './auto.js';
import { check, fileOf } from './check.js';

const opened: RunResult[] = [];
afterAll(() => opened.forEach((run) => run.close()));
const read = (act) => opened[opened.push(RunResult.fromLog('run', fileOf(act), 30)) - 1];

const behaviour = fc.record({
  seconds: fc.constantFrom(1, 1, 0.8, 1.1, 1.4, null),
  peak: fc.constantFrom(24, 24, 24, 26, 31),
  frames: fc.constantFrom(30, 30, 30, 30, 29),
});
/** Two runs of one side, which mostly agree. */
const twice = fc.oneof({ weight: 2, arbitrary: behaviour.map((it) => [it, it]) }, fc.tuple(behaviour, behaviour));
const rules = fc.record({
  tolerance: fc.constantFrom(undefined, 0, 0.2),
  within: fc.constantFrom(undefined, 0.3),
  extra: fc.constantFrom({ 'no-higher': 'max(height)' }, { bound: 'max(height)', max: 25, penalty: 0.1 }),
  requireImprovement: fc.boolean(),
});

function libraryGate({ tolerance, within, extra, requireImprovement }) {
  const { signals } = SLIDE;
  const objective = new Objective({ scenario: 'slide', signals, ...SLIDE.objective, tolerance });
  const guardrails = Object.entries({ ...SLIDE.guardrails, extra }).map(
    ([name, it]) => new Guardrail(name, it, signals),
  );
  return new Gate(new Scorer(objective, guardrails, { within }), { requireImprovement });
}

test("the library gives the command's verdict on the runs that the command made", () => {
  const seen = new Set();
  const property = fc.property(twice, twice, rules, (base, head, given) => {
    const { tolerance, within, extra, requireImprovement } = given;
    const text = config({
      objective: { ...SLIDE.objective, tolerance },
      guardrails: { ...SLIDE.guardrails, extra },
      reproduce: within && { runs: 2, within },
    });
    const { verdict, runs, scenario } = check({ base, head, rules: text, options: { requireImprovement } });
    const [[first, baseRerun], [own, rerun]] = [base.slice(0, runs.base).map(read), head.slice(0, runs.head).map(read)];
    const judgement = libraryGate(given).judge({ base: first, baseRerun, head: own, rerun });
    expect([judgement.verdict, judgement.improvement]).toEqual([verdict, scenario.improvement]);
    seen.add(verdict);
  });
  fc.assert(property, { seed: 11, numRuns: Number(process.env.SIMGATE_PROPERTY_RUNS ?? 80) });
  expect(seen.size).toBe(3);
});

test("the library gives the command's verdict, interval and seeds over cases", () => {
  const robot = fc.record({
    time: fc.constantFrom(12, 12, 11.5, 12.1, 13),
    stream: fc.constantFrom(0, 1),
    flaw: fc.constantFrom<Run>({}, {}, {}, { scored: 2 }, { peak: 30 }, { frames: 2 }, { fails: 'no-log' }),
  });
  const cases = fc.record({
    seeds: fc.constantFrom(undefined, 5, 5),
    over: fc.constantFrom('mean' as const, 'worst' as const),
    limit: fc.constantFrom(undefined, 12.05),
    share: fc.constantFrom(undefined, 0.7),
  });
  const runOf = ({ time = 12, scored = 3, peak = 20, frames = 3, fails }: Run) =>
    fails
      ? null
      : RunResult.fromLog(
          'run',
          fileOf(`Timestamp,time,scored,peak\n${`0,${time},${scored},${peak}\n`.repeat(frames)}`),
          3,
        );
  const seen = new Set();
  const property = fc.property(robot, robot, cases, (before, after, { seeds, over, limit, share }) => {
    const robots = (): Record<'base' | 'head', Robot> => {
      // The two draw different fresh seeds, so a seed's luck follows from its place in the order.
      const places = new Map<number, number>();
      const [base, head] = [before, after].map(({ time, stream, flaw }): Robot => {
        const run = noisy(time, stream, ({ alliance, seed = 2 }) => (alliance === 'red' && seed === 2 ? flaw : {}));
        return (values, repeat) => {
          if (!places.has(values.seed)) places.set(values.seed, places.size + 1);
          return run({ ...values, seed: values.seed && places.get(values.seed) }, repeat);
        };
      });
      return { base, head };
    };
    const goal = { minimize: 'final(key("time"))', tolerance: '1%' as const, over, limit };
    const guardrails = { three: { ...THREE, share }, peak: { 'no-higher': 'final(key("peak"))', tolerance: 2 } };
    const [grid, maxSeeds] = [{ alliance: ['red', 'blue'] }, seeds && 10];
    const command = checkAuto({
      ...robots(),
      rules: { cases: grid, seeds, 'max-seeds': maxSeeds, objective: goal, guardrails },
    });
    const own = Object.entries(guardrails).map(([name, spec]) => new Guardrail(name, spec));
    const scorer = new Scorer(new Objective({ scenario: 'auto', ...goal }), own, { cases: grid, seeds, maxSeeds });
    const inLibrary = robots();
    const library = new Gate(scorer).check(({ side, case: { values }, repeat }) =>
      runOf(inLibrary[side](values, repeat)),
    );
    const outcomeOf = ({ verdict, improvement, interval, seeds }) => ({ verdict, improvement, interval, seeds });
    expect(outcomeOf(library)).toEqual(outcomeOf(command));
    seen.add(library.verdict);
  });
  fc.assert(property, { seed: 13, numRuns: Number(process.env.SIMGATE_PROPERTY_RUNS ?? 25) });
  expect(seen.size).toBe(3);
});

test.each([
  ['a far worse change over a base that dropped a frame', { frames: 29 }, [{ seconds: 2.9 }], {}, 'blocked'],
  ['a noisy rerun that is higher', {}, [{}, { peak: 29 }], { within: 0.5 }, 'revert'],
  ['a noisy loss at tolerance 0', {}, [{ seconds: 1.1 }], { within: 0.5, tolerance: 0 }, 'revert'],
])('the library does not keep %s', (_name, base, [head, rerun = head], given, verdict) => {
  const gate = libraryGate({ extra: { 'no-higher': 'max(height)' }, ...given });
  const baseRerun = 'within' in given ? read(base) : undefined;
  expect(gate.judge({ base: read(base), baseRerun, head: read(head), rerun: read(rerun) }).verdict).toBe(verdict);
});

test('a check with a cache never keeps what one without would not', () => {
  const property = fc.property(behaviour, behaviour, behaviour, rules, (cached, base, head, { tolerance, extra }) => {
    const text = config({ objective: { ...SLIDE.objective, tolerance }, guardrails: { ...SLIDE.guardrails, extra } });
    // A change that reproduces the cached run to the last value confirms it, as the base would.
    fc.pre(fileOf(cached) === fileOf(base) || fileOf(head) !== fileOf(cached));
    const [cold, warm] = [undefined, cached].map((it) =>
      check({ cached: it, base: [base], head: [head], rules: text }),
    );
    expect(warm.verdict === 'keep').toBe(cold.verdict === 'keep');
    expect(warm.scenario.milestone).toEqual(cold.scenario.milestone);
    if (cold.verdict === 'revert') expect(warm.verdict).toBe('revert');
  });
  fc.assert(property, { seed: 12, numRuns: Number(process.env.SIMGATE_PROPERTY_RUNS ?? 150) });
});
