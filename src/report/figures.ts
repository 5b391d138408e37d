import type { GuardrailRule, Scenario } from '../config/types.js';
import type { Side } from '../gate/evidence.js';
import type { ScenarioResult } from '../result/types.js';
import { readRun } from '../log/read.js';
import type { Run, Series } from '../log/run.js';
import { parseExpression } from '../metric/parse.js';
import { keysOf } from '../score/guardrails/kinds.js';
import { traceOf } from '../score/trace.js';
import type { GuardrailResult, Trace } from '../score/types.js';
import { UserError } from '../shared/errors.js';
import { SIDES, type Tone } from './blocks.js';
import { clip } from './escape.js';
import type { Plot } from './html-page.js';
import { membersOf, pathOf, posesIn, type Field } from './poses.js';

export interface Figure {
  name: string;
  key: string;
  notes: Overlay['notes'];
  drawing: Plot | Field;
}

type Signal = Scenario['signals'][number];

/** All that the page needs of one side's log. */
interface SideData {
  role: Side;
  traces: (Trace & { labels: string[] | null; thinned: boolean })[];
  paths: Map<string, Field['paths'][number]['points']>;
}

const MOST_POSES = 3;
const MOST_UNNAMED_KEYS = 6;
const MOST_POINTS = 4000;
/** Text with more values than this is a message, not a state. */
const MOST_STATES = 40;
const LONGEST_STATE = 60;

/** A scenario's figures, those with a fault first, and how many there would be with all the room. */
export function figuresOf(
  scenario: ScenarioResult,
  rules: Scenario | null,
  logs: Record<Side, string | null>,
  room: { figures: number; points: number },
): { figures: Figure[]; wanted: number } {
  const guardrails = scenario.head?.guardrails ?? [];
  const all = signalsOf(scenario, rules)
    .map((signal) => ({ ...signal, overlay: overlayOf(signal.key, rules, guardrails) }))
    .sort((a, b) => Number(b.overlay.notes.length > 0) - Number(a.overlay.notes.length > 0));
  const signals = all.slice(0, room.figures);
  // A point of a path has twice the numbers of a point of a plot.
  const points = Math.floor(Math.min(MOST_POINTS, room.points / SIDES.length / (signals.length + 2 * MOST_POSES)));
  const sides = SIDES.map(
    (role) =>
      dataFromLog(role, logs[role], signals, Math.max(points, 8)) ?? dataFromTraces(role, scenario.traces[role]),
  );
  const figures = [...signals.flatMap((signal) => plotOf(signal, signal.overlay, sides)), ...fieldsOf(sides)];
  return { figures, wanted: figures.length + all.length - signals.length };
}

/** The config's signals, the other keys that its expressions read, then the keys that differ most. */
function signalsOf({ traces, behaviour }: ScenarioResult, rules: Scenario | null): Signal[] {
  const named = [...(rules?.signals ?? []), ...traces.head, ...traces.base];
  const read = [...(rules?.objective?.expression.keys ?? []), ...(rules?.guardrails ?? []).flatMap(keysOf)];
  const known = new Set([...named.map(({ key }) => key), ...read]);
  const differing = (behaviour?.keys ?? []).map(({ key }) => key).filter((key) => !known.has(key));
  return [...known, ...differing.slice(0, MOST_UNNAMED_KEYS)].map((key) => ({
    key,
    name: named.find((signal) => signal.key === key && signal.name !== key)?.name ?? nameOf(key),
  }));
}

/** The end of a key: "Slide/power" for RealOutputs/Slide/power. */
function nameOf(key: string): string {
  return key.split('/').slice(1).slice(-2).join('/') || key;
}

function dataFromLog(role: Side, file: string | null, signals: Signal[], points: number): SideData | null {
  if (file === null) return null;
  try {
    const run = readRun(file, { keys: signals.map(({ key }) => key), scanFinite: false });
    const traces = signals.flatMap((signal) => signalTrace(run, signal, points));
    const poses = posesIn(run.keys()).slice(0, MOST_POSES);
    const posed = poses.length > 0 ? readRun(file, { keys: poses.flatMap(membersOf), scanFinite: false }) : run;
    return { role, traces, paths: new Map(poses.map((pose) => [pose, pathOf(posed, pose, points)])) };
  } catch (error) {
    // The verdict already says that the log is unreadable.
    if (error instanceof UserError) return null;
    throw error;
  }
}

function signalTrace(run: Run, { name, key }: Signal, points: number): SideData['traces'] {
  const series = run.series.get(key);
  if (!series || series.labels.length > MOST_STATES) return [];
  const labels = { number: null, boolean: ['false', 'true'], string: series.labels }[series.kind];
  const whole = changesOf(run, series, points);
  // States are thinned as the numbers that stand for them.
  const trace =
    whole ?? traceOf({ ...run, series: new Map([[key, { ...series, kind: 'number' }]]) }, name, key, points);
  return trace ? [{ ...trace, name, key, labels, thinned: whole === null }] : [];
}

/** Every change of a value, and the value at the end; null if there are more than `most`. */
function changesOf(run: Run, series: Series, most: number): Pick<Trace, 'times' | 'values'> | null {
  const times: number[] = [];
  const values: number[] = [];
  for (const [index, value] of series.values.entries()) {
    if (Object.is(value, values.at(-1))) continue;
    if (values.push(value) >= most) return null;
    times.push(run.times[series.steps[index] ?? 0] ?? run.start);
  }
  return { times: [...times, run.end], values: [...values, values.at(-1) ?? NaN] };
}

function dataFromTraces(role: Side, traces: Trace[]): SideData {
  return { role, traces: traces.map((trace) => ({ ...trace, labels: null, thinned: false })), paths: new Map() };
}

function plotOf({ name, key }: Signal, { bounds, marks, notes }: Overlay, sides: SideData[]): Figure[] {
  const found = sides.flatMap(({ role, traces }) =>
    traces.filter((it) => it.key === key).map((it) => ({ ...it, role })),
  );
  const last = found.at(-1);
  if (!last) return [];
  // A key that is text on one side and a number on the other has no common axis.
  const traces = found.filter(({ labels }) => (labels === null) === (last.labels === null));
  const states = [...new Set(traces.flatMap(({ labels }) => labels ?? []))];
  const lines = traces.map(({ role, times, values, labels }) => ({
    label: role,
    role,
    x: times.map(rounded),
    y: values.map((value) => (labels ? states.indexOf(labels[value] ?? '') : Number(value.toPrecision(7)))),
  }));
  const head = lines.find(({ role }) => role === 'head');
  const valueAt = (time: number): number | null => head?.y[head.x.findLastIndex((x) => x <= time)] ?? null;
  const drawing: Plot = {
    lines,
    xNames: null,
    yNames: last.labels && states.map((state) => clip(state, LONGEST_STATE)),
    bounds,
    marks: marks.map((mark) => ({ ...mark, x: rounded(mark.x), y: valueAt(rounded(mark.x)) })),
  };
  const thinned = traces.some((trace) => trace.thinned) ? [{ text: 'Thinned, keeping the extremes.', tone: null }] : [];
  return [{ name, key, notes: [...notes, ...thinned], drawing }];
}

function fieldsOf(sides: SideData[]): Figure[] {
  const poses = new Set(sides.toReversed().flatMap(({ paths }) => [...paths.keys()]));
  return [...poses].slice(0, MOST_POSES).flatMap((key) => {
    const paths = sides.flatMap(({ role, paths: all }): Field['paths'] => {
      const points = all.get(key) ?? [];
      const short = points.map((point) => point.map(rounded) as typeof point);
      return points.length > 0 ? [{ role, points: short }] : [];
    });
    const notes = [{ text: "From above, in the log's units. The dot is the start.", tone: null }];
    return paths.length > 0 ? { name: 'Path on the field', key, notes, drawing: { paths } } : [];
  });
}

/** To a millionth, which is the finest step of a log's clock. */
function rounded(value: number): number {
  return Number(value.toFixed(6));
}

/** What the guardrails add to the plot of one key. */
export interface Overlay extends Pick<Plot, 'bounds' | 'marks'> {
  notes: { text: string; tone: Tone | null }[];
}

/** The expressions whose bounds also bound the signal `x` at every moment: by min, by max, or by max on both sides. */
const FORMS = {
  x: ['min', 'max'],
  'min(x)': ['min'],
  'max(x)': ['max'],
  'abs(x)': ['max', '-max'],
  'max(abs(x))': ['max', '-max'],
} as const;

const LONGEST_LABEL = 30;
const MOST_GUARDRAILS = 8;

function overlayOf(key: string, rules: Scenario | null, results: GuardrailResult[]): Overlay {
  const overlay: Overlay = { bounds: [], marks: [], notes: [] };
  const about = results.flatMap((result) => {
    const rule = rules?.guardrails.find(({ name, kind }) => name === result.name && kind === result.kind);
    // A built-in guardrail has no expression, but `finite` names the key at fault.
    const reads =
      (rule && keysOf(rule).includes(key)) ?? (result.status === 'violated' && result.reason.includes(` ${key} `));
    return reads ? { result, rule } : [];
  });
  about.sort((a, b) => Number(a.result.status === 'holds') - Number(b.result.status === 'holds'));
  for (const { result, rule } of about.slice(0, MOST_GUARDRAILS)) {
    const { name, status, reason, time } = result;
    const label = clip(name, LONGEST_LABEL);
    if (rule) overlay.bounds.push(...boundsOf(rule, key).map(({ y, sign }) => ({ y, label: `${label} ${sign} ${y}` })));
    if (status === 'holds') continue;
    const tone = status === 'violated' ? 'bad' : 'warning';
    overlay.notes.push({ text: `${name} ${reason}`, tone });
    if (time !== null) overlay.marks.push({ x: time, y: null, label, tone });
  }
  return overlay;
}

function boundsOf(rule: GuardrailRule, key: string): { y: number; sign: string }[] {
  if (rule.kind !== 'bound' || rule.expression.keys.length !== 1) return [];
  const isRule = (form: string): boolean =>
    parseExpression(form, [{ name: 'x', key }]).canonical === rule.expression.canonical;
  const [, ends = []] = Object.entries(FORMS).find(([form]) => isRule(form)) ?? [];
  const limits = { min: rule.min, max: rule.max, '-max': rule.max ? -rule.max : null };
  return ends.flatMap((end) => (limits[end] === null ? [] : { y: limits[end], sign: end === 'max' ? '≤' : '≥' }));
}
