// Words for what many cases and seeds show: shares, means, rates of failure, and the seeds that would decide.
import type { Scenario } from '../../config/types.js';
import type { FailureCount, FailureRate } from '../../gate/seeds/failure-rates.js';
import { countedSeeds, type Sampling } from '../../gate/seeds/sampling.js';
import { MOST_SEEDS_ESTIMATED, type SeedsNeeded } from '../../score/statistics.js';
import type { GuardrailResult, RunScore } from '../../score/types.js';
import { formatDuration } from '../../shared/duration.js';
import { formatNumber, formatPair, formatRange } from '../../shared/numbers.js';
import { counted } from '../../shared/words.js';

/** An open question takes more seeds than it has had, whatever the estimate says. */
const FEWEST_MORE = 1.2;

/** To two digits, or as many as it takes not to read as 100 %. */
export function percent(share: number): string {
  return `${formatPair(100 * share, 100, 2)[0]} %`;
}

/** A guardrail over many cases carries the words of its worst case. This gives it those of the whole. */
export function wordedGuardrail(result: GuardrailResult): GuardrailResult {
  const words = shareWords(result) ?? meanWords(result);
  if (!words) return result.case ? { ...result, reason: `${result.reason}, in the case ${result.case}` } : result;
  if (result.status !== 'unknown') return { ...result, ...words };
  return { ...result, brief: 'is in doubt', reason: `${words.reason}, so the seeds leave it in doubt` };
}

export function withWordedGuardrails<T extends Pick<RunScore, 'guardrails'>>(score: T): T {
  return { ...score, guardrails: score.guardrails.map(wordedGuardrail) };
}

type GuardrailWords = Pick<GuardrailResult, 'brief' | 'reason'>;

function shareWords({ counts, limit, interval, point, isTied }: GuardrailResult): GuardrailWords | null {
  if (!counts || limit === null) return null;
  const [seen, wanted] = formatPair((100 * counts.held) / counts.asked, 100 * limit, 3);
  const cases = `holds in ${counts.held} of ${counted(counts.asked, 'case')}${point ? ` at ${point}` : ''}`;
  const brief = `${cases} (${seen} %), and must in ${wanted} %`;
  if (isTied) return { brief, reason: `${brief}; it passes since every case ties with the base's` };
  if (!interval) return { brief, reason: brief };
  const range = formatRange(
    interval.map((end) => 100 * end),
    '%',
    3,
  );
  return { brief, reason: `${brief}; its true share is ${range}` };
}

function meanWords({ means, interval, point, keys }: GuardrailResult): GuardrailWords | null {
  if (!means || !interval) return null;
  const [head, base] = formatPair(means.head, means.base);
  const subject = `${keys ? `(${keys.join(', ')}) ` : ''}is ${head} on average${point ? ` at ${point}` : ''}`;
  const brief = `${subject}, and the base's is ${base}`;
  const change = interval.every(Number.isFinite) ? `a change of ${formatRange(interval, null, 2)} over` : 'over';
  return { brief, reason: `${brief}: ${change} ${means.seeds} seeds, tolerance ${formatNumber(means.tolerance)}` };
}

function rateOf({ failed, cases }: FailureCount): number {
  return cases === 0 ? 0 : failed / cases;
}

/** "unfinished 5 % -> 20 %", "three holds 50 % -> 100 %". */
export function describeRate(
  { guardrail, base, head }: Pick<FailureRate, 'guardrail' | 'base' | 'head'>,
  arrow = '->',
): string {
  const rates = [base ?? head, head].map(rateOf);
  if (guardrail === null) return `unfinished ${rates.map(percent).join(` ${arrow} `)}`;
  return `${guardrail} holds ${rates.map((rate) => percent(1 - rate)).join(` ${arrow} `)}`;
}

/** For a title: ", unfinished 5 % -> 20 %" for each rate that is shown to have risen or fallen. */
export function shownRates(rates: FailureRate[] = []): string {
  return rates.flatMap((rate) => (rate.shown ? `, ${describeRate(rate)}` : [])).join('');
}

/** "On fresh seeds the change fails in 4 of 300 cases, and the base in 6 of 300." */
export function bothRates({ head, base, baseCase }: FailureRate, sampling?: Sampling | null): string {
  const seeds = sampling && sampling.fresh > 0 ? 'On fresh seeds the' : 'The';
  const theirs = base ? `, and the base in ${base.failed} of ${base.cases}` : '';
  const example = baseCase ? ` The base fails in the case ${baseCase}.` : '';
  return `${seeds} change fails in ${head.failed} of ${counted(head.cases, 'case')}${theirs}.${example}`;
}

/** "about 400 seeds". */
export function aboutSeeds(seeds: number): string {
  if (seeds >= MOST_SEEDS_ESTIMATED) return `more than ${MOST_SEEDS_ESTIMATED} seeds`;
  return `about ${Number(seeds.toPrecision(2))} seeds`;
}

function seedsToDecide({ likely }: SeedsNeeded, sampling: Sampling): number {
  return Math.ceil(Math.max(likely, FEWEST_MORE * countedSeeds(sampling)));
}

/** "It would take about 400 seeds (12m) to decide, and the budget of 5m ran out." */
export function whatWouldDecide(needed: SeedsNeeded, sampling: Sampling, scenario: Scenario): string {
  const seeds = seedsToDecide(needed, sampling);
  const { secondsPerSeed, end } = sampling;
  const isTimed = secondsPerSeed !== null && seeds < MOST_SEEDS_ESTIMATED;
  const time = isTimed ? ` (${formatDuration(Number((seeds * secondsPerSeed).toPrecision(2)))})` : '';
  const budget = `the budget of ${formatDuration(scenario.budgetSeconds)}`;
  const ends = {
    'max-seeds': `, and no more than ${sampling.fresh} may be run`,
    budget: `, and ${budget} ran out`,
    'out-of-reach': `, which is far beyond max-seeds (${sampling.most}) or ${budget}`,
    'one-batch': '',
  };
  return `It would take ${aboutSeeds(seeds)}${time} to decide${end ? ends[end] : ''}.`;
}

/** Offers more seeds beside the other way out, unless no config would allow as many as it takes. */
export function moreSeedsOr(otherWay: string, needed: SeedsNeeded, sampling: Sampling): string {
  if (seedsToDecide(needed, sampling) <= sampling.mostPossible) return `${howToGetSeeds(sampling)}, or ${otherWay}`;
  return `No max-seeds or budget allows more than ${sampling.mostPossible} seeds here, so ${otherWay}`;
}

/** How to get more seeds, as the start of a sentence. `budget` is the change's to set, and `max-seeds` is not. */
function howToGetSeeds({ end }: Sampling): string {
  if (end === 'budget') return 'Raise budget or jobs in the config';
  if (end === 'one-batch') return 'Raise seeds in the config';
  if (end === 'out-of-reach') return 'Allow far more seeds and time in the config';
  return 'First merge a change that only raises max-seeds';
}
