import type { Result, ScenarioResult, SideResult } from '../result/types.js';
import { describeGains } from '../result/wording/phrases.js';
import { difference, formatAmount, formatChange, formatNumber, formatPair, withUnit } from '../shared/numbers.js';
import { counted, listed, shortSha } from '../shared/words.js';
import { SIDES, VERDICT_TONES, table, text, type Block, type Cell, type Section } from './blocks.js';
import { describeReliability } from './reliability.js';
import { byVerdict, scenariosInDetail } from './title.js';

/** The best score of a scenario's present series in the default branch's history. */
export interface BestOnRecord {
  scenario: string;
  metric: number;
  commit: string;
}

const USE_SAMPLED =
  'A few runs cannot tell a small loss from noise. In place of runs and within, give the scenario seeds and reproduce: sampled.';

/** A row for each scenario, the worst first. Nothing, if none was replayed. */
export function scoreTable({ scenarios }: Result): Block[] {
  if (scenarios.every(({ head }) => head === null)) return [];
  const rows = byVerdict(scenarios).map((scenario) => rowOf(scenario, scenarios.length > 1));
  return table(['Scenario', 'Base', 'Head', 'Change', 'Reliability', 'Verdict'], rows);
}

/** What the numbers mean. The table of several scenarios is at the top of the report instead. */
export function scoreSection(result: Result, record: BestOnRecord[]): Section {
  const scenarios = scenariosInDetail(result);
  const several = result.scenarios.length > 1;
  const note = (label: string, say: (scenario: ScenarioResult) => string | null): Block[] =>
    scenarios.flatMap((scenario) => {
      const words = say(scenario);
      return words ? text(words, several ? `${label}, ${scenario.name}` : label) : [];
    });
  const blocks = [
    ...(several ? [] : scoreTable(result)),
    ...note('Objective', ({ objective }) => objective && `${objective.direction} ${objective.expression}`),
    ...note('Total', totalsOf),
    ...note('Seeds', seedsOf),
    ...note('Spread', spreadOf),
    ...note('Tip', ({ reproduce }) => (reproduce.kind === 'noisy' ? USE_SAMPLED : null)),
    ...note('Best on record', (scenario) => againstRecord(scenario, record)),
  ];
  return { title: 'Scores', folded: false, blocks: scenarios.some(({ head }) => head) ? blocks : [] };
}

/** The scores of a robot that behaves as on the base, in a phrase. */
export function unchangedScores({ scenarios }: Result, record: BestOnRecord[]): string {
  const scores = scenarios.flatMap(({ name, head, objective }) => {
    if (typeof head?.metric !== 'number') return [];
    const best = record.find(({ scenario }) => scenario === name);
    const [own, other] = formatPair(head.metric, best?.metric ?? head.metric);
    const unit = objective?.unit ?? null;
    const onRecord = own === other ? 'the best on record' : `best on record ${withUnit(other, unit)}`;
    return `${name} ${withUnit(own, unit)}${best ? ` (${onRecord})` : ''}`;
  });
  return scores.length > 0 ? `Still ${listed(scores)}` : '';
}

function rowOf(scenario: ScenarioResult, several: boolean): Cell[] {
  const { name, verdict, base, head, objective } = scenario;
  const numbers = formatPair(base?.metric ?? NaN, head?.metric ?? NaN);
  const cells = [base, head].map((side, index) =>
    typeof side?.metric === 'number' ? withUnit(numbers[index] ?? '', objective?.unit ?? null) : withoutScore(side),
  );
  if (!several) return [name, ...cells, changeOf(scenario), '', ''];
  const reliability = describeReliability(scenario, 'cell');
  return [name, ...cells, changeOf(scenario), reliability, { text: verdict, tone: VERDICT_TONES[verdict] }];
}

/** Why a side has no number. */
export function withoutScore(side: SideResult | null): string {
  if (side === null) return 'not replayed';
  if (side.problem !== null) return side.guardrails.length > 0 ? 'command failed' : 'no log';
  if (side.reproduced === false) return 'did not reproduce';
  if (side.guardrails.some(({ status }) => status === 'violated')) return 'guardrail violated';
  if (side.objective.status === 'undefined') return 'objective undefined';
  return side.objective.status === 'none' && side.total !== null ? 'no objective' : 'unknown';
}

function changeOf({ base, head, improvement, interval, objective }: ScenarioResult): string {
  if (improvement === null || !Number.isFinite(improvement)) return 'not compared';
  const way = improvement > 0 ? 'better' : 'worse';
  const moved = difference(head?.metric ?? 0, base?.metric ?? 0);
  const amount = formatChange(moved, objective?.unit ?? null);
  if (improvement === 0) return moved === 0 ? 'none' : `${amount}, the same total`;
  if (interval && interval[0] <= 0 && interval[1] >= 0) return `${amount}, within the noise`;
  if (!hasPenalty(base) && !hasPenalty(head)) return `${amount}, ${way}`;
  return `${moved === 0 ? '' : `${amount}, `}total ${formatNumber(Math.abs(improvement))} ${way}`;
}

function hasPenalty(side: SideResult | null): boolean {
  return side?.guardrails.some(({ status, penalty }) => status === 'over-budget' && penalty > 0) ?? false;
}

/** Penalties part the total from the objective, so the sum is spelled out. */
function totalsOf({ base, head }: ScenarioResult): string | null {
  if (!hasPenalty(base) && !hasPenalty(head)) return null;
  const totals = formatPair(base?.total ?? NaN, head?.total ?? NaN);
  const sums = [base, head].flatMap((side, index) =>
    side && Number.isFinite(side.total) ? `${SIDES[index]} ${totals[index]}${breakdownOf(side)}` : [],
  );
  return sums.length > 0 ? `${sums.join('; ')}. Bigger is better.` : null;
}

/** " (objective -0.64, energy -0.2)". */
export function breakdownOf({ breakdown }: SideResult): string {
  const terms = breakdown
    .filter(({ points }) => points !== 0)
    .map(({ name, points }) => `${name} ${formatNumber(points)}`);
  return terms.length > 0 ? ` (${terms.join(', ')})` : '';
}

/** The unit of the improvement: the objective's, unless penalties have a part in it. */
export function unitOfGain({ base, head, objective }: ScenarioResult): string | null {
  return hasPenalty(base) || hasPenalty(head) ? 'points' : (objective?.unit ?? null);
}

/** For the top of a report, since a score that is not the mean would otherwise be taken for it. */
export function worstPointNotes({ scenarios }: Result): string[] {
  const names = scenarios.filter(({ head, objective }) => head && objective?.over === 'worst').map(({ name }) => name);
  if (names.length === 0) return [];
  const whose = names.length < scenarios.length ? ` of ${listed(names)}` : '';
  return [`The score${whose} is that of the worst grid point (over: worst)`];
}

function seedsOf(scenario: ScenarioResult): string | null {
  const { sampling, interval, tolerance, head } = scenario;
  if (!sampling || head === null) return null;
  const { known, fresh, isTied } = sampling;
  if (fresh === 0)
    return isTied ? `Every case ties with the base's, on ${known} known seeds.` : 'Only known seeds were run.';
  const unit = unitOfGain(scenario);
  return [
    `Scores and shares are of ${fresh} fresh seeds${interval ? `: ${describeGains(interval, unit)}` : ''}.`,
    tolerance !== null && `A loss of up to ${formatAmount(tolerance, unit, 3)} passes.`,
    known > 0 && `Failing cases are counted on ${known} known seeds as well.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Of the totals, as `within` is. A side with a violation has runs without one. */
function spreadOf(scenario: ScenarioResult): string | null {
  const { reproduce, objective } = scenario;
  if (reproduce.kind !== 'noisy') return null;
  const unit = unitOfGain(scenario);
  const spans = SIDES.flatMap((name) => {
    const side = scenario[name];
    if (!side?.spread || side.guardrails.some(({ status }) => status === 'violated')) return [];
    const { min, max } = side.spread;
    const [span] = formatPair(difference(max, min), reproduce.within);
    const ends =
      objective?.direction === 'minimize' && unit === objective.unit ? formatPair(-max, -min) : formatPair(min, max);
    // The ends of runs that did not reproduce would read as a score.
    const extent = side.reproduced && min !== max ? ` (${ends.join(' to ')})` : '';
    return `${withUnit(span, unit)} over the ${name}'s ${counted(side.runs, 'run')}${extent}`;
  });
  const allowed = withUnit(String(reproduce.within), unit);
  return spans.length > 0
    ? `${spans.join(', ')}; ${allowed} is allowed. A score is the median of its runs, and a guardrail shows the worst.`
    : null;
}

function againstRecord({ name, head, objective }: ScenarioResult, record: BestOnRecord[]): string | null {
  const best = record.find(({ scenario }) => scenario === name);
  if (!best || !objective) return null;
  const metric = head?.metric ?? null;
  const [number] = formatPair(best.metric, metric ?? best.metric);
  const held = `${withUnit(number, objective.unit)} at ${shortSha(best.commit)}.`;
  if (metric === null) return held;
  const gain = difference(metric, best.metric) * (objective.direction === 'minimize' ? -1 : 1);
  if (gain === 0) return `${held} This change matches it.`;
  const amount = formatAmount(Math.abs(gain), objective.unit);
  return `${held} This change ${gain > 0 ? `beats it by ${amount}` : `is ${amount} behind`}.`;
}
