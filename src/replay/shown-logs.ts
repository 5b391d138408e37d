// The runs of a scenario that a report shows, and what it shows of their logs.
import type { Scenario } from '../config/types.js';
import type { CaseState } from '../gate/case-state.js';
import type { Behaviour, RunRecord, ScenarioEvidence, ShownRun, Side } from '../gate/evidence.js';
import { decisiveFirst, type Finding } from '../gate/findings.js';
import type { ScenarioDecision } from '../gate/scenario.js';
import { diffRuns } from '../log/diff.js';
import { readRun } from '../log/read.js';
import type { Run } from '../log/run.js';
import { explainedRunsOf } from '../result/why.js';
import { tracesOf } from '../score/trace.js';
import { failingRunsOf, typicalOf } from '../score/why.js';
import { UserError } from '../shared/errors.js';
import { difference } from '../shared/numbers.js';
import type { RecordedRuns } from './recorded-runs.js';
import { areTwins, type LogFile } from './scenario-logs.js';

const MOST_KEYS_SHOWN = 10;
const MOST_FAILURES_SHOWN = 5;

/** Each side's log in the `shown` run, and in each of `alsoShown`. */
export type ShownFiles = Record<Side, string | null> & { alsoShown?: Record<Side, string | null>[] };

export type Shown = Pick<ScenarioEvidence, 'shown' | 'alsoShown' | 'behaviour' | 'traces'> & { files: ShownFiles };

type Choice = Pick<ShownRun, 'hasFault' | 'isTypical'> & { state: CaseState };

/** Each side's logs in the cases that a report shows, and how the two differ in the one that decided the verdict. */
export function showLogs(recorded: RecordedRuns<LogFile>, decision: ScenarioDecision | undefined): Shown {
  const hasLog = (state: CaseState): boolean => recorded.logOf(decidingRun(state)) !== undefined;
  const all = (decision ? choicesOf(decision, hasLog) : []).map(({ state, ...why }) => {
    const { id } = state.case;
    const [baseRun, headRun] = [decidingRun(decision?.sides?.baseByHeadRules.get(id)), decidingRun(state)];
    const shown = { case: id, repeat: headRun?.repeat ?? 1, baseRepeat: baseRun?.repeat, ...why };
    return { shown, base: recorded.logOf(baseRun), head: recorded.logOf(headRun) };
  });
  const [first, ...others] = all;
  if (!decision || !first)
    return { behaviour: null, traces: { base: [], head: [] }, files: { base: null, head: null } };
  const { strict } = decision.rules;
  return {
    shown: first.shown,
    ...(others.length > 0 && { alsoShown: others.map(({ shown }) => shown) }),
    behaviour: first.base && first.head ? behaviourOf(first.base, first.head, strict.volatile) : null,
    traces: tracesOfBoth(first.base, first.head, strict),
    files: { ...filesOf(first), alsoShown: others.map(filesOf) },
  };
}

function filesOf({ base, head }: Record<Side, LogFile | undefined>): Record<Side, string | null> {
  return { base: base?.file ?? null, head: head?.file ?? null };
}

/** The case that a failing finding names, or else the one that moved most; the worst of each failure; a typical one. */
function choicesOf(decision: ScenarioDecision, hasLog: (state: CaseState) => boolean): Choice[] {
  const cases = decision.sides?.head.cases.filter(({ runs }) => runs.length > 0) ?? [];
  const logged = new Map(cases.filter(hasLog).map((state) => [state.case.id, state]));
  const failures = failingRunsOf(explainedRunsOf(cases)).map((runs) => runs.map((run) => run.case.id));
  const failing = new Set(failures.flat());
  const passing = cases.filter((state) => !failing.has(state.case.id));
  // The logs that are kept lean to the extremes, so it is the one nearest to the middle of all cases.
  const middle = totalOf(typicalOf(passing, totalOf));
  const gapOf = (state: CaseState): number => Math.abs(totalOf(state) - middle);
  const [typical] = passing.filter(hasLog).sort((a, b) => gapOf(a) - gapOf(b) || 0);

  const id = namedCaseOf(decision.findings);
  // A case whose log was dropped has nothing to show.
  const named = cases.find((state) => state.case.id === id && (state.scores.length === 0 || logged.has(id)));
  const worst = failures.map((ids) => logged.get(ids.find((one) => logged.has(one)) ?? ''));
  const wanted = [
    { state: named ?? mostMovedOf([...logged.values()], decision), hasFault: named !== undefined },
    ...worst.slice(0, MOST_FAILURES_SHOWN).map((state) => ({ state, hasFault: false })),
    { state: typical, hasFault: false, ...(cases.length > 1 && { isTypical: true }) },
  ].filter((choice): choice is Choice => choice.state !== undefined);
  if (wanted.length === 0) return cases.slice(0, 1).map((state) => ({ state, hasFault: false }));
  return wanted.filter(({ state }, index) => wanted.findIndex((other) => other.state === state) === index);
}

function namedCaseOf(findings: Finding[]): string | undefined {
  const ids = decisiveFirst(findings).map((finding) => {
    if (finding.verdict === 'keep') return undefined;
    if ('guardrail' in finding && finding.guardrail.case !== undefined) return finding.guardrail.case;
    if ('mismatch' in finding) return finding.mismatch.case.id;
    return 'where' in finding ? finding.where?.case.id : undefined;
  });
  return ids.find((id) => id !== undefined);
}

/** The case that moved furthest in the direction of the whole; none if no case did. */
function mostMovedOf(cases: CaseState[], { sides, comparison }: ScenarioDecision): CaseState | undefined {
  const sign = (comparison?.improvement ?? 0) < 0 ? -1 : 1;
  const moves = cases.map((state) => {
    const before = totalOf(sides?.baseByHeadRules.get(state.case.id));
    return { state, move: sign * difference(totalOf(state), before) };
  });
  return moves.filter(({ move }) => move > 0).sort((a, b) => b.move - a.move)[0]?.state;
}

function totalOf(state: CaseState | undefined): number {
  return state?.scores[0]?.total ?? NaN;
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
