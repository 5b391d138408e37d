// A quantity over time, on each side, with its limits and where they were broken.
import { MOST_STATES } from '../../score/states.js';
import { alignLines, untilEnd, type AlignedLines, type Line } from '../../score/trace.js';
import { clip } from '../escape.js';
import { shortened, type Figure } from './figure.js';
import { isAtFault, markOf, noteOf, reads, type Mark } from './marks.js';
import { extentOf, type Quantity, type Span } from './quantities.js';
import type { Limit, RuleView } from './rule-views.js';
import type { LabelledLine, Role, Source } from './sources.js';

/** What assets/plots.js draws. */
export interface Plot {
  times: number[];
  lines: { role: Role; values: number[] }[];
  isThinned: boolean;
  /** Names for the values 0, 1, 2 and so on; null if the quantity is a number. */
  states: string[] | null;
  limits: Limit[];
  /** With the change's value at the worst moment. */
  marks: (Mark & { value: number | null })[];
}

const MOST_GUARDRAILS = 8;
const LONGEST_STATE = 200;

/** Null if neither side has the quantity. */
export function plotOf(quantity: Quantity, views: RuleView[], sources: Source[]): Figure | null {
  const found = sources.flatMap((source) => {
    const line = quantity.lineIn(source);
    return line && (line.labels?.length ?? 0) <= MOST_STATES ? { ...line, role: source.role } : [];
  });
  const own = found.findLast(({ role }) => role !== 'reference');
  if (!own) return null;
  // A key that is text on one side and a number on the other has no common axis.
  const drawn = found.filter(({ labels }) => (labels === null) === (own.labels === null));
  const states = own.labels && [...new Set(drawn.flatMap(({ labels }) => labels ?? []))];

  const plotsIn = (view: RuleView): RuleView['plots'] => view.plots.filter((plot) => plot.quantity.id === quantity.id);
  const isJudged = (view: RuleView): boolean => view.plots[0]?.quantity.id === quantity.id;
  const faults = views
    .filter((view) => isAtFault(view) && (plotsIn(view).length > 0 || reads(view, quantity.id)))
    .slice(0, MOST_GUARDRAILS);
  const limits = [...new Set([...faults, ...views])]
    .flatMap((view) => plotsIn(view).flatMap((plot) => plot.limits))
    .slice(0, 2 * MOST_GUARDRAILS);
  const marks = faults.map(markOf);
  const drawingOf = ({ times, columns, isThinned }: AlignedLines): Plot => {
    const lines = drawn.map(({ role }, index) => ({ role, values: (columns[index] ?? []).map(shortened) }));
    const head = lines.find(({ role }) => role === 'head');
    const valueAt = (time: number): number | null => head?.values[times.findLastIndex((at) => at <= time)] ?? null;
    return {
      times,
      lines,
      isThinned,
      states: states && states.map((state) => clip(state, LONGEST_STATE)),
      limits,
      marks: marks.map((mark) => ({ ...mark, value: mark.time === null ? null : valueAt(mark.time) })),
    };
  };
  return {
    kind: 'plot',
    name: quantity.name,
    detail: quantity.detail,
    notes: faults.flatMap((view) => noteOf(view, isJudged(view))),
    limitLabels: limits.map(({ label }) => label),
    marks,
    rank: Math.min(2, ...faults.map((view) => (isJudged(view) ? 0 : 1))),
    lines: alignLines(drawn.map((line) => withoutExcess(line.role, withStates(line, states), sources))),
    drawingOf,
  };
}

/** A recorded match may be far longer than the run, so only what lies beside the runs is kept of the reference. */
export function withoutExcess(role: Role, line: Line, sources: Source[]): Line {
  if (role !== 'reference') return line;
  const runs = sources.filter((source) => source.role !== 'reference').map(({ run }) => run);
  const span: Span = { from: Math.min(...runs.map(({ start }) => start)), to: Math.max(...runs.map(({ end }) => end)) };
  const times = Array.from(line.times);
  if (extentOf(line).to < span.from) return { times: [], values: [] };
  const first = Math.max(
    0,
    times.findLastIndex((time) => time <= span.from),
  );
  const kept = times.slice(first).filter((time) => time <= span.to);
  const values = Array.from(line.values).slice(first, first + kept.length);
  const clipped = { times: kept.map((time) => Math.max(time, span.from)), values };
  return untilEnd(clipped, Math.min(span.to, extentOf(line).to));
}

/** Each side numbers its states in its own order. */
function withStates(line: LabelledLine, states: string[] | null): Line {
  if (!line.labels || !states) return line;
  const codes = line.labels.map((label) => states.indexOf(label));
  return { times: line.times, values: Float64Array.from(line.values, (value) => codes[value] ?? NaN) };
}
