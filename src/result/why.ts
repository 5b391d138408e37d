// What a Result says besides the verdict: why the robot fails, where its time goes, and the runs that a report shows.
import { measurementsOf, scoreOfCase, type CaseState } from '../gate/case-state.js';
import type { ScenarioEvidence, ShownRun } from '../gate/evidence.js';
import { isCounted } from '../gate/seeds/sampling.js';
import type { ScenarioDecision } from '../gate/scenario.js';
import { withoutNumbers } from '../score/failed-runs.js';
import { CAUSE_RISK, failuresOf, timeInStatesOf, type ExplainedRun } from '../score/why.js';
import type { ScenarioResult, ShownResult } from './types.js';

type Explanation = Pick<ScenarioResult, 'axes' | 'failures' | 'timeInStates' | 'shown' | 'alsoShown'>;

/** `scenarioCount` is how many scenarios share the report, and so its risk of naming a cause for noise. */
export function explanationOf(
  { rules, sides }: ScenarioDecision,
  measured: ScenarioEvidence | undefined,
  scenarioCount: number,
): Explanation {
  const cases = sides?.head.cases ?? [];
  const [head, base] = [explainedRunsOf(cases), explainedRunsOf([...(sides?.baseByHeadRules.values() ?? [])])];
  // The time in each state adds up to a score, which is not reported unless it reproduced.
  const isReproduced = sides?.head.kind !== 'unreproduced';
  const counted = head.filter((run) => isCounted(run.case, sides?.sampling ?? null));
  return {
    axes: rules.strict.grid.map(({ name }) => name),
    failures: failuresOf(rules.strict, head, CAUSE_RISK / scenarioCount),
    timeInStates: isReproduced ? timeInStatesOf(rules.strict, counted, base) : [],
    shown: measured?.shown ? shownResultOf(measured.shown, cases) : null,
    alsoShown: measured?.alsoShown?.map((shown) => shownResultOf(shown, cases)) ?? [],
  };
}

/** Of each case that has a log, the run that stands for it. */
export function explainedRunsOf(cases: CaseState[]): ExplainedRun[] {
  return cases.flatMap((state) => {
    const score = scoreOfCase(state);
    if (!score) return [];
    const measurements = measurementsOf(state.runs);
    const measurement = measurements[state.scores.indexOf(score)] ?? measurements[0];
    return { case: state.case, score, states: measurement?.states ?? [] };
  });
}

/** A side's guardrails are the worst of all its runs, so a plot of one run needs that run's own. */
function shownResultOf(shown: ShownRun, cases: CaseState[]): ShownResult {
  const state = cases.find((it) => it.case.id === shown.case);
  const measured = state?.runs.filter(({ outcome }) => outcome.kind === 'measured') ?? [];
  const logged = state?.kind === 'failed' && state.logged ? withoutNumbers(state.logged, '') : undefined;
  const score = logged ?? state?.scores[measured.findIndex(({ repeat }) => repeat === shown.repeat)];
  return { ...shown, guardrails: score?.guardrails ?? [], objective: score?.objective ?? { status: 'none' } };
}
