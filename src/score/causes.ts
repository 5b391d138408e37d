// What the failing cases have in common: the grid values and stretches of ranges at which failures are shown to be more
// common. The cases of one seed share their luck, so each test here counts seeds, or compares within a seed.
import type { Case } from '../config/cases.js';
import type { CaseRange, CaseValue, Scenario } from '../config/types.js';
import { entryOf } from '../shared/maps.js';
import { roundStepOf } from '../shared/numbers.js';

export interface CaseTrial {
  case: Case;
  fails: boolean;
}

/** One value of a list, or the values of a range from `from` up to just below `to`. Null is the range's own end. */
export type Condition = { name: string } & ({ value: CaseValue } | { from: number | null; to: number | null });

export type Cause = Condition & Record<'inside' | 'outside', { failing: number; cases: number }>;

/**
 * How often noise alone would give something as striking, among all that was tried for this name. It is a logarithm,
 * since the chances that thousands of seeds give are too small for a number.
 */
type Candidate = { condition: Condition; logChance: number };

const MOST_CAUSES = 3;
/** A range is cut at round numbers, into at most so many parts. */
const MOST_PARTS = 30;

/** The clearest first. Failures that have nothing to do with any name get a cause at most `risk` of the time. */
export function causesOf(
  trials: CaseTrial[],
  { grid, ranges }: Pick<Scenario, 'grid' | 'ranges'>,
  risk: number,
): Cause[] {
  const bySeed = new Map<number | null, CaseTrial[]>();
  for (const trial of trials) entryOf(bySeed, trial.case.seed, () => []).push(trial);
  const seeds = [...bySeed.values()];
  const lists = grid.filter(({ name }) => trials.some((it) => it.case.values[name] !== trials[0]?.case.values[name]));
  const candidates = [
    ...lists.flatMap(({ name }) => valuesOfList(name, seeds)),
    ...ranges.flatMap((range) => stretchOfRange(range, seeds)),
  ];
  return candidates
    .filter(({ logChance }) => logChance < Math.log(risk / (lists.length + ranges.length)))
    .sort((a, b) => a.logChance - b.logChance)
    .slice(0, MOST_CAUSES)
    .map(({ condition }) => withCounts(condition, trials));
}

function withCounts(condition: Condition, trials: CaseTrial[]): Cause {
  const count = (isInside: boolean): Cause['inside'] => {
    const own = trials.filter((trial) => meets(trial.case, condition) === isInside);
    return { failing: failuresIn(own), cases: own.length };
  };
  return { ...condition, inside: count(true), outside: count(false) };
}

function meets({ values }: Case, condition: Condition): boolean {
  const value = values[condition.name];
  if ('value' in condition) return value === condition.value;
  return Number(value) >= (condition.from ?? -Infinity) && Number(value) < (condition.to ?? Infinity);
}

function failuresIn(trials: CaseTrial[]): number {
  return trials.filter(({ fails }) => fails).length;
}

/**
 * If the name does not matter, each failure of a seed is as likely at one of its grid points as at another. The
 * binomial tail bounds their sum from one past its mean (Hoeffding, 1956, theorem 4).
 */
function valuesOfList(name: string, seeds: CaseTrial[][]): Candidate[] {
  const tallies = new Map<CaseValue | undefined, { seen: number; expected: number }>();
  let total = 0;
  for (const trials of seeds) {
    const failures = failuresIn(trials);
    // A seed that fails everywhere, or nowhere, does not tell the values apart.
    if (failures === 0 || failures === trials.length) continue;
    total += failures;
    for (const trial of trials) {
      const tally = entryOf(tallies, trial.case.values[name], () => ({ seen: 0, expected: 0 }));
      tally.seen += Number(trial.fails);
      tally.expected += failures / trials.length;
    }
  }
  return [...tallies].flatMap(([value, { seen, expected }]) => {
    if (value === undefined || seen < expected + 1) return [];
    const tail = binomialTail(seen, total, expected / total);
    return { condition: { name, value }, logChance: Math.log(tallies.size) + tail };
  });
}

/** The stretch that stands out most. A seed draws one value, and counts as bad if it fails more than seeds do on average. */
function stretchOfRange(range: CaseRange, seeds: CaseTrial[][]): Candidate[] {
  const { name } = range;
  const all = seeds.flat();
  const average = failuresIn(all) / all.length;
  const drawn = seeds.map((trials) => ({
    value: Number(trials[0]?.case.values[name]),
    isBad: failuresIn(trials) / trials.length > average,
  }));
  const below = (cut: number): { cut: number; seeds: number; bad: number } => {
    const own = drawn.filter(({ value }) => value < cut);
    return { cut, seeds: own.length, bad: own.filter(({ isBad }) => isBad).length };
  };
  const cuts = cutsOf(range);
  const whole = below(Infinity);
  const edges = [below(-Infinity), ...cuts.map(below), whole];
  const candidates = edges.flatMap((low, index) =>
    edges.slice(index + 1).map((high): Candidate => {
      const [from, to] = [low.cut === -Infinity ? null : low.cut, high.cut === Infinity ? null : high.cut];
      // Half of the risk goes to the stretches at an end, which are far fewer than those in the middle.
      const rivals = from === null || to === null ? 2 * cuts.length : (cuts.length * (cuts.length - 1)) / 2;
      const tail = hypergeometricTail(high.bad - low.bad, high.seeds - low.seeds, whole.bad, whole.seeds);
      return { condition: { name, from, to }, logChance: Math.log(2 * rivals) + tail };
    }),
  );
  return candidates.sort((a, b) => a.logChance - b.logChance).slice(0, 1);
}

function cutsOf({ from, to }: CaseRange): number[] {
  const step = roundStepOf((to - from) / MOST_PARTS);
  const first = Math.floor(from / step);
  return Array.from({ length: MOST_PARTS + 1 }, (_, index) => Number(((first + index) * step).toPrecision(12))).filter(
    (cut) => cut > from && cut < to,
  );
}

/** The logarithm of the chance of `least` or more hits in `tries`. */
function binomialTail(least: number, tries: number, rate: number): number {
  return logOfSum(least, tries, (hits) => {
    return logChoose(tries, hits) + hits * Math.log(rate) + (tries - hits) * Math.log(1 - rate);
  });
}

/** Fisher's exact test: the logarithm of the chance that `drawn` of `all` seeds hold `least` or more of the `bad` ones. */
function hypergeometricTail(least: number, drawn: number, bad: number, all: number): number {
  if (least * all <= drawn * bad) return 0;
  return logOfSum(least, Math.min(drawn, bad), (hits) => {
    return logChoose(bad, hits) + logChoose(all - bad, drawn - hits) - logChoose(all, drawn);
  });
}

/** Of terms that are given as logarithms, and of which the first is about the largest. */
function logOfSum(first: number, last: number, logOf: (index: number) => number): number {
  const largest = logOf(first);
  let sum = 0;
  for (let index = first; index <= last; index++) sum += Math.exp(logOf(index) - largest);
  return largest + Math.log(sum);
}

const logFactorials = [0];

function logChoose(n: number, k: number): number {
  for (let next = logFactorials.length; next <= n; next++)
    logFactorials.push(logFactorials[next - 1]! + Math.log(next));
  return logFactorials[n]! - logFactorials[k]! - logFactorials[n - k]!;
}
