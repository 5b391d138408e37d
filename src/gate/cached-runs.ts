// The toolchain may have moved since a run was cached, or a download may have been down when it was made.
import type { Case } from '../config/cases.js';
import { comparesWithBase } from '../guardrails/kinds.js';
import { numbersOf, scoreOfOneCase } from '../score/one-case.js';
import type { Measurement, RunScore } from '../score/types.js';
import { difference } from '../shared/numbers.js';
import { countedRuns, divergenceOf, measurementsOf, stateOfCase } from './case-state.js';
import type { CaseRuns, RunRecord, RunSet, Side } from './evidence.js';
import { isFresh, plannedCases } from './plan.js';
import type { ScenarioRules } from './rules.js';

/** Cached runs count once a run of either side has reproduced one. They are dropped if a run of the base fails to. */
export type CacheStatus = 'counts' | 'unconfirmed' | 'dropped';

export function cacheStatusOf(rules: ScenarioRules, { cases, trustsCache }: RunSet): CacheStatus {
  const withCached = cases.filter(({ runs }) => runs.some(({ cached }) => cached));
  let confirmed = withCached.length === 0 || trustsCache === true;
  for (const evidence of withCached) {
    for (const run of countedRuns(evidence, false)) {
      if (confirmed && run.side === 'head') continue;
      if (evidence.runs.some((other) => other.cached && reproduces(rules, evidence, run, other))) confirmed = true;
      else if (run.side === 'base') return 'dropped';
    }
  }
  return confirmed ? 'counts' : 'unconfirmed';
}

/** A side's run of each known case that is worth keeping. Null if the cache has nothing to learn. */
export function cacheableRuns(rules: ScenarioRules, runSet: RunSet, side: Side): [Case, RunRecord][] | null {
  const scenario = rules[side]?.scenario;
  if (!scenario) return null;
  const status = cacheStatusOf(rules, runSet);
  const score = (measurement: Measurement): RunScore => scoreOfOneCase(scenario, rules.scoreRun(scenario, measurement));
  const byId = new Map(runSet.cases.map((evidence) => [evidence.id, evidence]));
  const sound: [Case, RunRecord][] = [];
  for (const it of plannedCases(runSet.plan, rules, rules.strict)[side]) {
    const evidence = byId.get(it.id);
    if (!evidence || isFresh(it, runSet.plan)) continue;
    // One run vouches for its whole entry, so unconfirmed runs must not be stored beside new ones.
    const counted = countedRuns(evidence, status === 'counts');
    const { kind, runs } = stateOfCase(side, { case: it, evidence, counted, rules: scenario, score });
    if (runs[0] && (kind === 'scored' || kind === 'violated')) sound.push([it, runs[0]]);
  }
  return (status === 'dropped' && side === 'base') || sound.some(([, run]) => !run.cached) ? sound : null;
}

/** Equal values can be logged at other times, so the numbers that the change is held to must be equal too. */
function reproduces(rules: ScenarioRules, evidence: CaseRuns, one: RunRecord, other: RunRecord): boolean {
  if (divergenceOf(evidence, one, other) !== null) return false;
  const { strict, scoreRun } = rules;
  const [a = [], b = []] = measurementsOf([one, other]).map((measurement) => {
    const score = scoreRun(strict, measurement);
    const { total, guardrails } = score;
    return [
      total,
      numbersOf(strict, score).total,
      ...strict.guardrails.map((rule, index) => (comparesWithBase(rule) ? guardrails[index]?.worst : null)),
    ];
  });
  return a.every((value, index) => Object.is(value, b[index]) || difference(value ?? NaN, b[index] ?? NaN) === 0);
}
