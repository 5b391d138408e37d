import { hasCases } from '../config/cases.js';
import { toleranceAt } from '../shared/tolerance.js';
import type { GuardrailRule, ObjectiveRule, Scenario } from '../config/types.js';
import { withoutFamily } from '../metric/evaluate.js';
import { difference, exceeds, formatWithLimit } from '../shared/numbers.js';
import { checkComplete, checkFinite } from './built-in.js';
import { checkGuardrail, readingOf } from './check-guardrail.js';
import { atTime, notOneNumber, outcome, unknown, withMargin } from '../guardrails/kind.js';
import { expressionsOf, penaltyBoundOf } from '../guardrails/kinds.js';
import { warningsOf, whyDoubtful } from './idle-rules.js';
import type { Baseline, GuardrailResult, Measurement, ObjectiveResult, RunScore } from './types.js';

/** Scores one run by one scenario's rules. Without a baseline, the rules that compare with the base hold. */
export function scoreRun(scenario: Scenario, measurement: Measurement, baseline?: Baseline): RunScore {
  const warnings = warningsOf(scenario, [measurement, ...(baseline?.runs ?? [])]);
  return { ...scoreOf(scenario, measurement, baseline), warnings };
}

function scoreOf(scenario: Scenario, measurement: Measurement, baseline?: Baseline): RunScore {
  const guardrails: GuardrailResult[] = [
    ...scenario.guardrails.map((rule) => guardrailOf(rule, scenario, measurement, baseline)),
    { name: 'complete', kind: 'complete', ...checkComplete(scenario, measurement) },
    { name: 'finite', kind: 'finite', ...checkFinite(scenario, measurement) },
  ];
  const rule = scenario.objective;
  if (!rule) return tally(scenario, { status: 'none' }, guardrails);

  const score = tally(scenario, objectiveOf(rule, measurement), guardrails);
  if (!baseline || score.objective.status !== 'measured') return score;
  const reason = whyDoubtful([rule.expression], measurement, baseline);
  // A loss stands, renamed state or not: doubt may only take a pass away.
  if (reason === null || baseline.runs.every((run) => loses(rule, score, scoreOf(scenario, run)))) return score;
  return tally(scenario, { status: 'unknown', reason }, guardrails);
}

function guardrailOf(
  rule: GuardrailRule,
  { volatile }: Scenario,
  measurement: Measurement,
  baseline?: Baseline,
): GuardrailResult {
  const found = checkGuardrail(rule, volatile, measurement, baseline);
  const passes = found.status === 'holds' || found.status === 'over-budget' || found.notTriggered;
  const doubt = passes && baseline ? whyDoubtful(expressionsOf(rule), measurement, baseline) : null;
  return { name: rule.name, kind: rule.kind, ...(doubt === null ? found : unknown(doubt)) };
}

function objectiveOf({ expression, orElse }: ObjectiveRule, measurement: Measurement): ObjectiveResult {
  const reading = withoutFamily(readingOf(expression.canonical, measurement));
  if (reading.kind === 'undefined' && orElse !== null)
    return { status: 'measured', value: orElse, orElse: reading.reason };
  if ('reason' in reading) return { status: reading.kind, reason: reading.reason };
  if (reading.kind !== 'number') return { status: 'unknown', reason: notOneNumber(expression, reading) };
  if (Number.isFinite(reading.value)) return { status: 'measured', value: reading.value };
  return { status: 'undefined', reason: `${expression.source} is ${reading.value}${atTime(reading.at?.time ?? null)}` };
}

/** The score of a log that is scored by itself. With cases, the limit is on the metric of them all. */
export function withLimit(scenario: Scenario, { objective, guardrails, warnings }: RunScore): RunScore {
  const limit = hasCases(scenario) ? [] : limitOn(scenario, objective);
  return { ...tally(scenario, objective, [...guardrails, ...limit]), warnings };
}

/** The objective's `limit`, as a hard guardrail on the metric. */
export function limitOn({ objective: rule }: Scenario, objective: ObjectiveResult): GuardrailResult[] {
  if (!rule || rule.limit === null || objective.status !== 'measured') return [];
  const [limit, value] = [rule.limit, objective.value];
  const margin = rule.direction === 'minimize' ? difference(limit, value) : difference(value, limit);
  const [shown, shownLimit] = formatWithLimit(value, limit);
  const brief = `on the metric is ${shownLimit}, and the metric is ${shown}`;
  const reason = brief + withMargin(margin);
  const found = outcome(margin < 0 ? 'violated' : 'holds', reason, { brief, worst: value, limit, margin });
  return [{ name: 'limit', kind: 'limit', ...found }];
}

/** The objective, so that bigger is better. */
function signed(rule: ObjectiveRule | null, value: number): number {
  return rule?.direction === 'minimize' ? 0 - value : value;
}

/** Whether both the objective and the total are worse than the base's, beyond the tolerance. */
function loses(rule: ObjectiveRule, head: RunScore, base: RunScore): boolean {
  const tolerance = toleranceAt(rule.tolerance, base.metric ?? 0);
  const below = (own: number | null, other: number | null): boolean =>
    own !== null && other !== null && exceeds(other, own + tolerance);
  const points = ({ objective }: RunScore): number | null =>
    objective.status === 'measured' ? signed(rule, objective.value) : null;
  return below(points(head), points(base)) && below(head.total, base.total);
}

/** Adds the terms up. `guardrails` begins with the scenario's own, in their order. */
export function tally(scenario: Scenario, objective: ObjectiveResult, guardrails: GuardrailResult[]): RunScore {
  const breakdown = guardrails
    .filter(({ penalty }) => penalty > 0)
    .map(({ name, penalty }) => ({ name, points: -penalty }));
  const metric = objective.status === 'measured' ? objective.value : null;
  if (metric !== null) breakdown.unshift({ name: 'objective', points: signed(scenario.objective, metric) });
  if (objective.status === 'undefined') breakdown.unshift({ name: 'objective', points: -Infinity });

  const parts = { objective, breakdown, guardrails, warnings: [] };
  const sum = breakdown.reduce((total, { points }) => total + points, 0);
  if (sum === -Infinity) return { status: 'violated', metric: null, total: sum, ...parts };
  if (objective.status === 'unknown') return { status: 'unknown', metric, total: null, ...parts };
  const isUnknown = guardrails.map(({ status }) => status === 'unknown');
  const lacksTerm = scenario.guardrails.some((rule, index) => isUnknown[index] && penaltyBoundOf(rule)?.penalty);
  return { status: isUnknown.includes(true) ? 'unknown' : 'scored', metric, total: lacksTerm ? null : sum, ...parts };
}
