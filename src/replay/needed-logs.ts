// Which logs of a scenario must stay on the disk once they are measured, so that thousands of seeds do not fill it.
import type { Scenario } from '../config/types.js';
import type { PlannedRun } from '../gate/batches.js';
import type { Plan, RunRecord } from '../gate/evidence.js';
import { isFresh } from '../gate/plan.js';
import { needsBaseLog } from '../score/measure.js';
import { rulesForOneCase, scoreOfOneCase } from '../score/one-case.js';
import { guardrailAt, worstFirst } from '../score/over-cases.js';
import type { GuardrailResult, RunScore } from '../score/types.js';
import { entryOf } from '../shared/maps.js';
import type { RecordedRuns } from './recorded-runs.js';
import type { LogFile } from './scenario-logs.js';

/** The extremes of the change's runs so far. With seeds drawn at random, n runs set about ln(n) new ones. */
interface Extremes {
  forOneCase: Scenario;
  /** The worst result of each guardrail. */
  guardrails: GuardrailResult[];
  /** The lowest and the highest value of the objective, and of each guardrail. */
  ranges: { lowest: number; highest: number }[];
}

export class NeededLogs {
  private readonly extremes = new Map<Scenario, Extremes>();

  /**
   * To be called with each run once it is recorded. A case keeps its logs if it may be cached or run again, or if a
   * report may show it: it has a fault, or it is an extreme.
   */
  dropUnneeded(recorded: RecordedRuns<LogFile>, run: PlannedRun): void {
    const { rules, side } = run;
    const { plan } = recorded.runSetOf(rules);
    if (run.repeat > 1 || mayBeRunAgain(run, plan)) return;
    const { runs } = recorded.caseOf(rules, run.case.id);
    const [head, base] = [runs.find((it) => it.side === 'head'), runs.find((it) => it.side === 'base')];
    if (!head) return;
    // A rule that reads the base's log is measured only once both are there.
    const decidingSide = rules.base && needsBaseLog(rules.strict) ? 'base' : 'head';
    if (side === decidingSide && !this.mayBeShown(run, head)) recorded.drop(head);
    if (base && !recorded.logOf(head) && this.scoreOf(run, base)?.status === 'scored') recorded.drop(base);
  }

  private mayBeShown(run: PlannedRun, record: RunRecord): boolean {
    const score = this.scoreOf(run, record);
    if (!score || score.status === 'violated') return true;
    const { guardrails, ranges } = this.extremesOf(run);
    let isExtreme = false;
    for (const index of score.guardrails.keys()) {
      const [result, worst] = [guardrailAt(score, index), guardrails[index]];
      if (worst && worstFirst(result, worst) >= 0) continue;
      guardrails[index] = result;
      isExtreme = true;
    }
    for (const [index, value] of [score.total, ...score.guardrails.map(({ worst }) => worst)].entries()) {
      const { lowest, highest } = ranges[index] ?? { lowest: Infinity, highest: -Infinity };
      if (value === null || (value >= lowest && value <= highest)) continue;
      ranges[index] = { lowest: Math.min(lowest, value), highest: Math.max(highest, value) };
      isExtreme = true;
    }
    return isExtreme;
  }

  private scoreOf(run: PlannedRun, { outcome }: RunRecord): RunScore | undefined {
    if (outcome.kind !== 'measured') return undefined;
    const { strict, scoreRun } = run.rules;
    return scoreOfOneCase(strict, scoreRun(this.extremesOf(run).forOneCase, outcome.measurement));
  }

  private extremesOf({ rules: { strict } }: PlannedRun): Extremes {
    return entryOf(this.extremes, strict, () => ({ forOneCase: rulesForOneCase(strict), guardrails: [], ranges: [] }));
  }
}

/** The gate picks the cases to run again among those of its first batch, and the cache takes the known seeds. */
function mayBeRunAgain({ rules: { strict }, case: it }: PlannedRun, plan: Plan): boolean {
  if (!isFresh(it, plan)) return true;
  if (strict.reproduce.kind === 'sampled') return false;
  if (plan.end === 'one-batch') return true;
  return plan.knownSeeds === 0 && plan.freshSeeds.indexOf(it.seed ?? 0) < (strict.seeds ?? 0);
}
