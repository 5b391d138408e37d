// The logs of one case, and what an expression comes to in them over time.
import type { Scenario } from '../../config/types.js';
import type { Side } from '../../gate/evidence.js';
import type { NamedClock } from '../../log/clock.js';
import { readRun } from '../../log/read.js';
import type { Run } from '../../log/run.js';
import { requireValues } from '../../metric/absent.js';
import { measureWith } from '../../metric/evaluate.js';
import { referenceShift } from '../../metric/other-runs.js';
import type { CaseValues, OtherRuns, Tree } from '../../metric/types.js';
import { lineOf, untilEnd, type Line } from '../../score/trace.js';
import { UserError } from '../../shared/errors.js';

export type Role = Side | 'reference';
export type CaseLogs = Record<Side, string | null> & { reference?: string | null };

/** `renamed` are the pairs of keys that one signal has in the two configs. */
export type PlottedRules = Scenario & { renamed: [old: string, now: string][] };

/** A log that is drawn. `shift` is taken from its times, to put it on the change's clock. */
export interface Source {
  role: Role;
  run: Run;
  shift: number;
  others: OtherRuns;
}

/** `labels` name the values 0, 1, 2 and so on; they are null for a number. */
export type LabelledLine = Line & { labels: string[] | null };

/** In the order of drawing, so that the change lies on top. */
const ROLES = ['reference', 'base', 'head'] as const;
const TRUTH = ['false', 'true'];

/** Every key of the change's log; without one, of the base's. */
export function keysInLogs({ base, head }: CaseLogs, { clock }: Scenario): string[] {
  return (readLog(head, clock, []) ?? readLog(base, clock, []))?.keys() ?? [];
}

/** A reference that cannot be put on the run's clock is left out. */
export function readSources(logs: CaseLogs, keys: string[], rules: PlottedRules, caseValues: CaseValues): Source[] {
  const align = rules.reference?.align ?? null;
  const wanted = [...keys, ...(align?.keys ?? []), ...rules.renamed.flat()];
  const [reference, base, head] = ROLES.map((role) => {
    const run = readLog(logs[role], role === 'reference' ? rules.reference?.clock : rules.clock, wanted);
    return run && withBothNames(run, rules);
  });
  const own = head ?? base;
  const shift = own && reference && referenceShift(align, own, reference);
  const sources: Source[] = [];
  if (reference && typeof shift === 'number')
    sources.push({ role: 'reference', run: reference, shift, others: { caseValues } });
  const others = { caseValues, reference: () => reference };
  if (base) sources.push({ role: 'base', run: base, shift: 0, others });
  if (head) sources.push({ role: 'head', run: head, shift: 0, others: { ...others, base: base && (() => base) } });
  return sources;
}

/** On the change's clock. Null if the tree has no value in this log, or one for each key of a family. */
export function lineOfTree(tree: Tree, source: Source): LabelledLine | null {
  const line = tree.kind === 'key' ? lineOfKey(tree.key, source.run) : lineOfExpression(tree, source);
  if (!line || source.shift === 0) return line;
  return { ...line, times: Float64Array.from(line.times, (time) => time - source.shift) };
}

/** A key that was renamed is one signal, so each side answers to both of its names. */
function withBothNames(run: Run, { renamed }: PlottedRules): Run {
  const aliases = renamed.flatMap((keys) => {
    const own = run.series.get(keys[0]) ?? run.series.get(keys[1]);
    return own ? keys.map((key) => [key, own] as const) : [];
  });
  return { ...run, series: new Map([...aliases, ...run.series]) };
}

function lineOfKey(key: string, run: Run): LabelledLine | null {
  const series = run.series.get(key);
  if (!series) return null;
  return { ...lineOf(run, key), labels: { number: null, boolean: TRUTH, string: series.labels }[series.kind] };
}

function lineOfExpression(tree: Tree, { run, others }: Source): LabelledLine | null {
  const measured = measureWith([{ tree }], run, others, (evaluation, whole): LabelledLine => {
    // A line must not cross a time in which a key has no value.
    requireValues(whole, run);
    const { values, timeline } = evaluation.over(whole);
    const line = untilEnd({ times: timeline.times, values }, timeline.end);
    if (evaluation.isText(whole)) return { ...line, labels: evaluation.labels };
    return { ...line, labels: evaluation.typeOf(whole) === 'boolean' ? TRUTH : null };
  });
  return 'times' in measured ? measured : null;
}

function readLog(
  file: string | null | undefined,
  clock: NamedClock | null | undefined,
  keys: string[],
): Run | undefined {
  try {
    return file ? readRun({ file, clock }, { keys, scanFinite: false }) : undefined;
  } catch (error) {
    // The verdict already says that the log is unreadable.
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
