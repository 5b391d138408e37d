// The log files of one scenario: how they are read, and what a report shows of them.
import path from 'node:path';
import type { Scenario } from '../config/types.js';
import { countedRuns } from '../gate/case-state.js';
import type { Behaviour, ScenarioEvidence, Side } from '../gate/evidence.js';
import { diffRuns, firstDivergence } from '../log/diff.js';
import { measureLog } from '../score/measure.js';
import type { Trace } from '../score/types.js';
import { UserError } from '../shared/errors.js';
import { RecordedRuns } from './recorded-runs.js';

const MOST_KEYS_SHOWN = 10;

/** A copy of a run's log, and what the run took. */
export interface LogFile {
  file: string;
  seconds: number;
  /** Set once it is measured. */
  traces?: Trace[];
}

/** `scenarios` are one scenario as each config has it; every log is measured for all of them. */
export function recordLogFiles(scenarios: Scenario[]): RecordedRuns<LogFile> {
  return new RecordedRuns({
    measure(log) {
      const { measurement, traces } = withPlainNames([log], () => measureLog(log.file, scenarios));
      log.traces = traces;
      return measurement;
    },
    compare: (a, b, { volatile }) => withPlainNames([a, b], () => firstDivergence(a.file, b.file, volatile)),
  });
}

/** The folder of a copy means nothing to the user. */
function withPlainNames<T>(logs: LogFile[], read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(logs.reduce((text, { file }) => text.replaceAll(file, path.basename(file)), error.message));
  }
}

export type Shown = Pick<ScenarioEvidence, 'behaviour' | 'traces'> & { files: Record<Side, string | null> };

/** Each side's first log among the runs that the verdict rests on, and how the two differ. */
export function showLogs(recorded: RecordedRuns<LogFile>, volatile: string[]): Shown {
  const evidence = recorded.runSets[0]?.cases[0];
  const runs = evidence ? [...countedRuns(evidence, false), ...evidence.runs] : [];
  const [base, head] = ['base', 'head'].map((side) =>
    recorded.logOf(runs.find((run) => run.side === side && recorded.logOf(run))),
  );
  return {
    behaviour: base && head ? behaviourOf(base.file, head.file, volatile) : null,
    traces: { base: base?.traces ?? [], head: head?.traces ?? [] },
    files: { base: base?.file ?? null, head: head?.file ?? null },
  };
}

/** It only explains a verdict, so logs with too many keys to compare do not cost one. */
function behaviourOf(base: string, head: string, volatile: string[]): Behaviour | null {
  try {
    const { divergence, keys } = diffRuns(base, head, volatile);
    const largest = keys.toSorted((a, b) => b.share - a.share).slice(0, MOST_KEYS_SHOWN);
    return { divergence, keys: largest, keyCount: keys.length };
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}
