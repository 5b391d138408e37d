// What can be plotted over time: a signal, an expression, or the quantity behind one number of a run.
import { isReducer, partsOf, replaced, sourcesOf, spell, argumentOf } from '../../metric/tree.js';
import type { Call, Tree } from '../../metric/types.js';
import type { Line } from '../../score/trace.js';
import { lineOfTree, type LabelledLine, type Source } from './sources.js';

export interface Quantity {
  /** The same for two that have the same line. */
  id: string;
  name: string;
  /** Its key, or what a derived signal stands for. */
  detail: string;
  lineIn(source: Source): LabelledLine | null;
}

export interface Span {
  from: number;
  to: number;
}

/** How a limit on an expression bears on the quantity that is drawn for it. */
export type Reach =
  /** Each moment past this end of the limit breaks it. */
  | 'both'
  | 'min'
  | 'max'
  /** It is a running total, which breaks an upper limit from when it last passes it. */
  | 'total'
  /** The limit is a time by which the quantity must be true. */
  | 'time'
  /** No single moment breaks it. */
  | 'none';

/** The reducers whose number is in the units of their argument. */
const IN_SAME_UNITS = ['first', 'final', 'min', 'max', 'mean', 'rms', 'percentile'];
const NOT_A_NUMBER: Tree = { kind: 'literal', value: NaN };
const ZERO: Tree = { kind: 'literal', value: 0 };

export function quantityOf(tree: Tree, name = spell(tree)): Quantity {
  const written = tree.kind === 'key' ? tree.key : spell({ ...tree, signal: undefined });
  const lineIn: Quantity['lineIn'] = (source) => lineOfTree(tree, source);
  return { id: spell(tree, 'keys'), name, detail: written === name ? '' : written, lineIn };
}

/** What a limit on this expression is about. One number that several parts of a run make up is a level line. */
export function quantityBehind(tree: Tree): { quantity: Quantity; reach: Reach } {
  if (sourcesOf(tree).length > 0) return { quantity: quantityOf(tree), reach: 'both' };
  const [call, another] = outermostReducersOf(tree);
  const [argument] = call?.args ?? [];
  if (!call || !argument || another) return { quantity: quantityOf(tree), reach: 'none' };
  const picker = argumentOf(call, 'picker');
  if (IN_SAME_UNITS.includes(call.name)) {
    const each = tree === call ? argument : replaced({ ...tree, signal: undefined }, swap(call, argument));
    const quantity = picker
      ? { ...quantityOf(only(each, picker, NOT_A_NUMBER), spell(each)), detail: `while ${spell(picker)}` }
      : quantityOf(each);
    const { name } = call;
    return { quantity, reach: tree === call && (name === 'min' || name === 'max') ? name : 'none' };
  }
  if (tree !== call) return { quantity: quantityOf(tree), reach: 'none' };
  switch (call.name) {
    case 'longest':
      return { quantity: lengthsOf(argument), reach: 'max' };
    case 'count':
      return { quantity: totalOf(call, argument, countSoFar), reach: 'total' };
    case 'duration':
    case 'integral':
      return { quantity: totalOf(call, picker ? only(argument, picker, ZERO) : argument, sumSoFar), reach: 'total' };
    case 'time_when':
    case 'settle_time':
      return { quantity: quantityOf(argument), reach: 'time' };
    default:
      return { quantity: quantityOf(tree), reach: 'none' };
  }
}

/** Each stretch in which a condition is true, as a bar whose height is its seconds. */
export function lengthsOf(condition: Tree): Quantity {
  return {
    id: `lengths of ${spell(condition, 'keys')}`,
    name: spell(condition),
    detail: 'the seconds for which it stays true, each time',
    lineIn(source) {
      const line = lineOfTree(condition, source);
      return line && barsOf(spansWhereTrue(line), line);
    },
  };
}

/** A bar over each span, as high as the span is long, and 0 elsewhere along `whole`. A bar ends where the next begins. */
export function barsOf(spans: Span[], whole: Line): LabelledLine {
  const { from: start, to: end } = extentOf(whole);
  const heights = new Map([[start, 0]]);
  spans.forEach(({ from, to }, index) => {
    heights.set(from, to - from);
    if (to > from && to < (spans[index + 1]?.from ?? end)) heights.set(to, 0);
  });
  if (!heights.has(end)) heights.set(end, [...heights.values()].at(-1) ?? 0);
  return { times: [...heights.keys()], values: [...heights.values()], labels: null };
}

/** Each unbroken stretch in which the value passes the test. It lasts until the next value that does not. */
export function spansWhere({ times, values }: Line, test: (value: number) => boolean): Span[] {
  const spans: Span[] = [];
  let open: Span | null = null;
  for (let i = 0; i < times.length; i++) {
    const time = times[i]!;
    if (open) open.to = time;
    if (!test(values[i]!)) open = null;
    else if (!open) spans.push((open = { from: time, to: time }));
  }
  return spans;
}

export function spansWhereTrue(line: Line): Span[] {
  return spansWhere(line, (value) => value === 1);
}

export function extentOf({ times }: Line): Span {
  return { from: times[0] ?? NaN, to: times[times.length - 1] ?? NaN };
}

function outermostReducersOf(tree: Tree): Call[] {
  const all = partsOf(tree).filter((part): part is Call => isReducer(part));
  return all.filter((call) => !all.some((other) => other !== call && partsOf(other).includes(call)));
}

function swap(old: Tree, now: Tree): (part: Tree) => Tree | undefined {
  return (part) => (part === old ? now : undefined);
}

function only(tree: Tree, condition: Tree, otherwise: Tree): Tree {
  return { kind: 'call', name: 'if', args: [condition, tree, otherwise] };
}

/** `gain` is what the total gains on coming to the sample at an index. */
function totalOf(call: Call, argument: Tree, gain: (line: Line, index: number) => number): Quantity {
  return {
    id: `so far ${spell(call, 'keys')}`,
    name: spell(call),
    detail: 'the total so far',
    lineIn(source) {
      const line = lineOfTree(argument, source);
      if (!line) return null;
      let total = 0;
      const values = Float64Array.from(line.times, (_, index) => (total += gain(line, index)));
      return { times: line.times, values, labels: null };
    },
  };
}

function countSoFar({ values }: Line, index: number): number {
  return Number(values[index] === 1 && values[index - 1] !== 1);
}

function sumSoFar({ times, values }: Line, index: number): number {
  return index === 0 ? 0 : values[index - 1]! * (times[index]! - times[index - 1]!);
}
