// Which signals the page plots over time, and their lines.
import type { Scenario } from '../config/types.js';
import type { Run, Series } from '../log/run.js';
import { requireValues } from '../metric/absent.js';
import { measureWith } from '../metric/evaluate.js';
import { membersOf } from '../metric/keys.js';
import { parseExpression } from '../metric/parse.js';
import type { Expression } from '../metric/types.js';
import type { ScenarioResult } from '../result/types.js';
import { keysOf } from '../guardrails/kinds.js';
import { traceOf, withGaps } from './thin.js';
import type { Trace } from '../score/types.js';
import { SIDES } from './blocks.js';
import { clip } from './escape.js';
import type { Figure, Role, Source } from './figures.js';
import { THINNED, momentsOf, rounded, type Overlay } from './overlays.js';

/** What assets/plots.js draws. In JSON a value that is not finite becomes null, which leaves a gap. */
export interface Plot {
  lines: { role: Role; x: number[]; y: number[] }[];
  /** Names for the values 0, 1, 2 and so on; null if the signal is a number. */
  states: string[] | null;
  bounds: Overlay['bounds'];
  /** With the change's value at the worst moment, if the line has it. */
  faults: (Overlay['faults'][number] & { y: number | null })[];
}

/** The `key` of a derived signal is the canonical text of its expression. */
export type Signal = Scenario['signals'][number] & { derived?: Expression };
/** A scenario whose derived signals are among its `signals`. */
export type PlottedRules = Omit<Scenario, 'signals'> & { signals: Signal[] };
type Drawn = Pick<Trace, 'times' | 'values' | 'thinned'> & { role: Role; labels: string[] | null };

const MOST_UNNAMED_KEYS = 6;
const MOST_MEMBERS = 8;
/** Text with more values than this is a message, not a state. */
const MOST_STATES = 40;
const LONGEST_STATE = 200;
const THINNED_EARLIER = { text: 'Thinned, keeping extremes and gaps.', tone: null };

/** The config's signals, the other keys that its rules read, then the keys that differ most. */
export function signalsOf(scenario: ScenarioResult, rules: PlottedRules | null): Signal[] {
  const { traces, behaviour } = scenario;
  const named: Signal[] = [...(rules?.signals ?? []), ...traces.head, ...traces.base];
  const read = [...(rules?.objective?.expression.keys ?? []), ...(rules?.guardrails ?? []).flatMap(keysOf)];
  const known = new Set([...named.map(({ key }) => key), ...read, ...keysAtFault(scenario)]);
  const differing = (behaviour?.keys ?? []).map(({ key }) => key).filter((key) => !known.has(key));
  return [...known, ...differing.slice(0, MOST_UNNAMED_KEYS)].map((key) => ({
    key,
    derived: named.find((signal) => signal.key === key)?.derived,
    name: named.find((signal) => signal.key === key && signal.name !== key)?.name ?? nameOf(key),
  }));
}

/** Those that have a value in each frame. */
export function derivedSignalsOf(scenario: Scenario): Signal[] {
  return scenario.derived.flatMap(({ name, is }) => {
    const derived = parseExpression(is, scenario.signals, scenario);
    return derived.shape === 'frames' ? { name, key: derived.canonical, derived } : [];
  });
}

/** Each family as its first few members, and those at fault. */
export function withMembers(signals: Signal[], scenario: ScenarioResult, run: Run | undefined): Signal[] {
  const atFault = keysAtFault(scenario);
  const all = signals.flatMap((signal) => {
    const members = run && !signal.derived && membersOf(signal.key, run);
    if (!members) return signal;
    return [...members]
      .filter(([, key], index) => index < MOST_MEMBERS || atFault.includes(key))
      .map(([match, key]) => ({ name: `${signal.name} ${match}`, key }));
  });
  return all.filter(({ key }, index) => all.findIndex((other) => other.key === key) === index);
}

function keysAtFault({ shown, head }: ScenarioResult): string[] {
  return (shown ?? head)?.guardrails.flatMap(({ status, keys = [] }) => (status === 'holds' ? [] : keys)) ?? [];
}

/** The end of a key: "Slide/power" for RealOutputs/Slide/power. */
function nameOf(key: string): string {
  return key.split('/').slice(1).slice(-2).join('/') || key;
}

/** A side whose log is missing is drawn from the Result's own traces. Nothing, if neither side has the signal. */
export function plotOf(
  { name, key, derived }: Signal,
  overlay: Overlay,
  sources: Source[],
  traces: ScenarioResult['traces'],
  points: number,
): Figure[] {
  const stored = SIDES.filter((side) => !sources.some(({ role }) => role === side)).flatMap((role) =>
    traces[role].filter((trace) => trace.key === key).map((trace): Drawn => ({ ...trace, role, labels: null })),
  );
  const logged = derived ? sources.flatMap((source) => withDerived(source, derived, sources)) : sources;
  const found = [...logged.flatMap((source) => drawnFrom(source, key, points, momentsOf(overlay))), ...stored];
  const own = found.find(({ role }) => role === 'head') ?? found.find(({ role }) => role === 'base');
  if (!own) return [];
  // A key that is text on one side and a number on the other has no common axis.
  const drawn = found.filter(({ labels }) => (labels === null) === (own.labels === null));
  const states = [...new Set(drawn.flatMap(({ labels }) => labels ?? []))];
  const lines = drawn.map(({ role, times, values, labels }) => ({
    role,
    x: times.map(rounded),
    y: values.map((value) => (labels && value in labels ? states.indexOf(labels[value]!) : shortened(value))),
  }));
  const head = lines.find(({ role }) => role === 'head');
  const valueAt = (time: number): number | null => {
    const index = head?.x.findLastIndex((x) => x <= rounded(time)) ?? -1;
    // A stored trace was thinned before anyone knew which moment would matter.
    const isLost = own.thinned && stored.includes(own) && head?.x[index] !== rounded(time);
    return isLost ? null : (head?.y[index] ?? null);
  };
  const drawing: Plot = {
    lines,
    states: own.labels && states.map((state) => clip(state, LONGEST_STATE)),
    bounds: overlay.bounds,
    faults: overlay.faults.map((fault) => ({ ...fault, y: valueAt(fault.time) })),
  };
  const thinned = drawn.some((line) => line.thinned) ? [stored.length > 0 ? THINNED_EARLIER : THINNED] : [];
  return [{ name, key: derived?.source ?? key, notes: [...overlay.notes, ...thinned], drawing }];
}

/** The source with the derived signal as its one key. Nothing, if it has no value there, or one for each of a family. */
function withDerived(source: Source, derived: Expression, sources: Source[]): Source[] {
  const runOf = (wanted: Role): Run | undefined => sources.find(({ role }) => role === wanted)?.run;
  const base = source.role === 'head' ? runOf('base') : undefined;
  const others = {
    base: base && (() => base),
    reference: source.role === 'reference' ? undefined : () => runOf('reference'),
  };
  const measured = measureWith([derived], source.run, others, (evaluation, tree) => {
    // A line must not cross a time in which a key has no value.
    requireValues(tree, source.run);
    const { values, timeline } = evaluation.over(tree);
    const kind = evaluation.isText(tree) ? 'string' : derived.type === 'boolean' ? 'boolean' : 'number';
    const series: Series = { kind, steps: Uint32Array.from(values.keys()), values, labels: evaluation.labels };
    return { ...source.run, times: timeline.times, end: timeline.end, series: new Map([[derived.canonical, series]]) };
  });
  return 'series' in measured ? [{ ...source, run: measured }] : [];
}

function shortened(value: number): number {
  return Number(value.toPrecision(7));
}

function drawnFrom({ role, run, shift }: Source, key: string, points: number, moments: number[]): Drawn[] {
  const series = run.series.get(key);
  if (!series || series.labels.length > MOST_STATES) return [];
  const labels = { number: null, boolean: ['false', 'true'], string: series.labels }[series.kind];
  // States are thinned as the numbers that stand for them.
  const asNumbers = { ...run, series: new Map<string, Series>([[key, { ...series, kind: 'number' }]]) };
  const ownMoments = moments.map((time) => time + shift);
  const trace = changesOf(run, series, points) ?? traceOf(asNumbers, key, key, points, ownMoments);
  return trace ? [{ ...trace, times: trace.times.map((time) => time - shift), role, labels }] : [];
}

/** Every change of a value, and the value at the end; null if there are more than `most`. */
function changesOf(run: Run, series: Series, most: number): Pick<Trace, 'times' | 'values'> | null {
  const times: number[] = [];
  const values: number[] = [];
  for (const [index, value] of withGaps(series).values.entries()) {
    if (Object.is(value, values.at(-1))) continue;
    if (values.push(value) >= most) return null;
    times.push(run.times[series.steps[index] ?? 0] ?? run.start);
  }
  return { times: [...times, run.end], values: [...values, values.at(-1) ?? NaN] };
}
