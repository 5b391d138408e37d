// The runs of a scenario that a report shows, and what it shows of their logs.
import type { Scenario } from '../config/types.js';
import type { CaseState } from '../gate/case-state.js';
import type { Behaviour, RunRecord, ScenarioEvidence, Side } from '../gate/evidence.js';
import { decisiveFirst } from '../gate/findings.js';
import type { ScenarioDecision } from '../gate/scenario.js';
import { diffRuns } from '../log/diff.js';
import { readRun } from '../log/read.js';
import type { Run } from '../log/run.js';
import { tracesOf } from '../score/trace.js';
import { UserError } from '../shared/errors.js';
import type { RecordedRuns } from './recorded-runs.js';
import { areTwins, type LogFile } from './scenario-logs.js';

const MOST_KEYS_SHOWN = 10;

export type Shown = Pick<ScenarioEvidence, 'shown' | 'behaviour' | 'traces'> & { files: Record<Side, string | null> };

/** Each side's log in the case that decided the verdict, and how the two differ. */
export function showLogs(recorded: RecordedRuns<LogFile>, decision: ScenarioDecision | undefined): Shown {
  const own = decision && decidingCase(decision);
  if (!own) return { behaviour: null, traces: { base: [], head: [] }, files: { base: null, head: null } };
  const { strict } = decision.rules;
  const [baseRun, headRun] = [
    decidingRun(decision.sides?.baseByHeadRules.get(own.state.case.id)),
    decidingRun(own.state),
  ];
  const [base, head] = [recorded.logOf(baseRun), recorded.logOf(headRun)];
  return {
    shown: {
      case: own.state.case.id,
      repeat: headRun?.repeat ?? 1,
      baseRepeat: baseRun?.repeat,
      hasFault: own.hasFault,
    },
    behaviour: base && head ? behaviourOf(base, head, strict.volatile) : null,
    traces: tracesOfBoth(base, head, strict),
    files: { base: base?.file ?? null, head: head?.file ?? null },
  };
}

/** The case that a failing finding names; else the one that moved furthest in the direction of the whole. */
function decidingCase({
  findings,
  sides,
  comparison,
}: ScenarioDecision): { state: CaseState; hasFault: boolean } | undefined {
  const cases = sides?.head.cases.filter(({ runs }) => runs.length > 0) ?? [];
  const [id] = decisiveFirst(findings).flatMap((it) => {
    if (it.verdict === 'keep') return [];
    return (
      ('where' in it ? it.where?.case.id : 'mismatch' in it ? it.mismatch.case.id : undefined) ??
      ('guardrail' in it ? (it.guardrail.case ?? []) : [])
    );
  });
  const named = cases.find((state) => state.case.id === id);
  if (named) return { state: named, hasFault: true };
  const sign = (comparison?.improvement ?? 0) < 0 ? -1 : 1;
  const moveOf = ({ case: it, scores }: CaseState): number =>
    sign * ((scores[0]?.total ?? NaN) - (sides?.baseByHeadRules.get(it.id)?.scores[0]?.total ?? NaN)) || 0;
  const [state] = cases.toSorted((a, b) => moveOf(b) - moveOf(a));
  return state && { state, hasFault: false };
}

/** The run that has the fault; else the one whose total is the score's. */
function decidingRun(state: CaseState | undefined): RunRecord | undefined {
  if (!state) return undefined;
  const faulty = state.kind === 'unreproduced' ? state.mismatch : state;
  if ('repeat' in faulty) return state.runs.find(({ repeat }) => repeat === faulty.repeat);
  const gapOf = (index: number): number =>
    state.kind === 'scored' ? Math.abs(state.scores[index]!.total! - state.total) : 0;
  return state.runs[[...state.runs.keys()].sort((a, b) => gapOf(a) - gapOf(b))[0] ?? 0];
}

function tracesOfBoth(base: LogFile | undefined, head: LogFile | undefined, scenario: Scenario): Shown['traces'] {
  const keys = scenario.signals.map(({ key }) => key);
  const read = (log?: LogFile): Run | null =>
    log && keys.length > 0 ? readRun(log, { keys, scanFinite: false }) : null;
  const headRun = read(head);
  const baseRun = base && head && areTwins(base, head) ? headRun : read(base);
  const [ofBase = [], ofHead = []] = tracesOf([baseRun, headRun], scenario);
  return { base: ofBase, head: ofHead };
}

/** It only explains a verdict, so logs with too many keys to compare do not cost one. */
function behaviourOf(base: LogFile, head: LogFile, volatile: string[]): Behaviour | null {
  if (areTwins(base, head) || (base.digest && base.digest === head.digest))
    return { divergence: null, keys: [], keyCount: 0 };
  try {
    const { divergence, keys } = diffRuns(base, head, volatile);
    const largest = keys.toSorted((a, b) => b.share - a.share).slice(0, MOST_KEYS_SHOWN);
    return { divergence, keys: largest, keyCount: keys.length };
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}
