import type { Run } from '../log/run.js';
import { entryOf } from '../shared/maps.js';
import { gapIn, requireValues, stepsWithValues, whyLost, withoutGaps } from './absent.js';
import { typeOf } from './check.js';
import { hintOnCondition } from './explain.js';
import { followClock, movesWithClock } from './follow-clock.js';
import { BINARY, PREFIX, combineValues, compareTimes, mapValues, type StepValues } from './operators.js';
import { rangeOf } from './range.js';
import { evenedOut, sampledStepsOf, sparseNumbersIn } from './rate.js';
import type { Reducer } from './reducers.js';
import { alongStretches, stretchesOf, type Stretch } from './stretches.js';
import {
  ONE_LOOP,
  hold,
  placeOf,
  sparseTimeline,
  timelineOf,
  withStandIn,
  type Samples,
  type Timeline,
} from './timeline.js';
import {
  argumentOf,
  childrenOf,
  definitionOf,
  firstArgumentOf,
  functionOf,
  isComparison,
  keysIn,
  onlyAtOf,
  parameterOf,
  partsOf,
  replaced,
  sourcesOf,
  spell,
  takesFamily,
} from './tree.js';
import type { FramesReading, NumberReading, ValueType, Call, Tree } from './types.js';

/** For the parts of an expression that lie outside every reducer, and so read no frame. */
const NO_STEPS: Timeline = { steps: new Uint32Array(), times: new Float64Array(), end: 0, hasFrames: false };

/** A part has no value, so the whole has none. */
export class Undefined extends Error {}

function spread(values: StepValues, { steps }: Timeline): Float64Array {
  return typeof values === 'number' ? new Float64Array(steps.length).fill(values) : values;
}

function readsClock(tree: Tree): boolean {
  return partsOf(tree).some((part) => part.kind === 'time' || functionOf(part)?.gives === 'time');
}

/** One expression on one run. Text is carried as numbers, the same for the same text, so `==` needs no second form. */
export class Evaluation {
  private readonly texts = new Map<string, number>();
  /** The text that each number stands for. */
  readonly labels: string[] = [];
  private readonly samples = new Map<Tree, Samples>();
  private readonly reductions = new Map<Tree, NumberReading>();
  private readonly stretches = new Map<Tree, Stretch[]>();

  constructor(readonly run: Run) {}

  /** A UserError if a part of the tree has the wrong type in this run. */
  typeOf(tree: Tree): ValueType {
    return typeOf(tree, this.run.series);
  }

  isText(tree: Tree): boolean {
    return this.typeOf(tree) === 'string';
  }

  /** The stretches in which a tree keeps one value. */
  stretchesOf(tree: Tree, need?: 'condition'): Stretch[] {
    if (need) typeOf(tree, this.run.series, need);
    return entryOf(this.stretches, tree, () => {
      requireValues(tree, this.run);
      const { values, timeline } = this.over(tree);
      return stretchesOf(values, timeline);
    });
  }

  number(tree: Tree): NumberReading {
    const definition = functionOf(tree);
    if (definition?.shape === 'reducer') {
      return entryOf(this.reductions, tree, () => this.reduce(tree as Call, definition.reduce));
    }
    // The size of a number from one frame still comes from that frame.
    const at =
      tree.kind === 'call' && tree.args.length === 1 && !takesFamily(tree)
        ? this.number(firstArgumentOf(tree)).at
        : null;
    return { kind: 'number', value: this.valuesOf(tree, NO_STEPS) as number, at };
  }

  frames(tree: Tree): FramesReading {
    const timeline = withoutGaps(tree, this.run, this.stepsOf(tree, null));
    const range = rangeOf(this.arrayOf(tree, timeline), timeline);
    const gap = gapIn(tree, this.run);
    return gap === null ? range : { ...range, gap };
  }

  /** A tree's value at each step at which it has one. */
  over(tree: Tree): { values: Float64Array; timeline: Timeline } {
    const timeline = this.stepsOf(tree, null);
    return { values: this.arrayOf(tree, timeline), timeline };
  }

  /** The steps at which a tree has a value, and so has the condition by which the reducer around it picks frames. */
  protected stepsOf(tree: Tree, reducer: Call | null): Timeline {
    const picker = reducer && argumentOf(reducer, 'picker');
    const trees: [Tree, ...Tree[]] = picker ? [tree, picker] : [tree];
    const followed = followClock(this.sampledSteps(trees), trees, (part, steps) => this.arrayOf(part, steps));
    return this.whereDefined(trees, followed);
  }

  private sampledSteps(trees: [Tree, ...Tree[]]): Timeline {
    const sources = trees.flatMap(sourcesOf);
    const sampled = sources.flatMap((source) => (source.kind === 'time' ? [] : [this.samplesOf(source)]));
    const timeline = timelineOf(this.run, sampled, sources.some(movesWithClock), this.firstStepOfAll(trees));
    if (timeline.steps.length === 0) throw new Undefined(`${spell(trees[0])} has a value in no frame`);
    return timeline;
  }

  protected firstStepOfAll(trees: [Tree, ...Tree[]]): number {
    return Math.max(...trees.map((tree) => this.firstStepOf(tree)));
  }

  /** A tree has a value once all its parts have. A family does not wait for a late member, which would hide the others. */
  protected firstStepOf(tree: Tree): number {
    const [source] = sourcesOf(tree);
    if (!source || tree.kind === 'time') return 0;
    if (source === tree) return this.samplesOf(tree).steps[0] ?? Infinity;
    const firsts = childrenOf(tree).map((part) => this.firstStepOf(part));
    if (!takesFamily(tree)) return Math.max(...firsts);
    const { times, frames } = this.run;
    const first = Math.min(...firsts);
    return Math.max(first, ...firsts.filter((step) => frames === null && times[step]! - times[first]! < ONE_LOOP));
  }

  /** Leaves out the steps at which a function such as `period` has no value. */
  private whereDefined(trees: Tree[], whole: Timeline): Timeline {
    return trees.flatMap(sourcesOf).reduce((timeline, source) => {
      const onlyAt = onlyAtOf(source);
      if (!onlyAt) return timeline;
      const keeps = alongStretches(this.stretchesOf(firstArgumentOf(source)), timeline, onlyAt);
      const sparse = sparseTimeline(timeline, keeps);
      if (sparse.steps.length === 0)
        throw this.never(source, 'has no value, since its condition does not become true twice');
      return sparse;
    }, whole);
  }

  private codeOf(text: string): number {
    return entryOf(this.texts, text, () => this.labels.push(text) - 1);
  }

  private samplesOf(source: Tree): Samples {
    return entryOf(this.samples, source, () => {
      if (source.kind === 'key') {
        const { kind, steps, values, labels } = this.run.series.get(source.key)!;
        const codes = labels.map((label) => this.codeOf(label));
        return { steps, values: kind === 'string' ? values.map((label) => codes[label]!) : values };
      }
      const definition = functionOf(source);
      const argument = firstArgumentOf(source);
      const sampled = this.sampledSteps([argument]);
      // Of a timing function only the steps count. Its values are worked out for the very moments that are asked for.
      if (definition?.shape !== 'series') return { steps: sampled.steps, values: NO_STEPS.times };
      const timeline = sampledStepsOf(source, this.run, this.whereDefined([argument], sampled));
      return definition.derive(this.arrayOf(this.withoutStaleValues(argument, timeline), timeline), timeline);
    });
  }

  /** A copy of a tree, whose sparse numbers move evenly between their samples. */
  private withoutStaleValues(tree: Tree, timeline: Timeline): Tree {
    const sparse = sparseNumbersIn(tree, this.run);
    if (sparse.length === 0) return tree;
    return replaced(tree, (part) => {
      if (!sparse.includes(part)) return undefined;
      const copy = { ...part };
      this.samples.set(copy, evenedOut(this.samplesOf(part), timeline));
      return copy;
    });
  }

  protected arrayOf(tree: Tree, timeline: Timeline): Float64Array {
    return spread(this.valuesOf(tree, timeline), timeline);
  }

  protected valuesOfPart(part: Tree, _parent: Tree, timeline: Timeline): StepValues {
    return this.valuesOf(part, timeline);
  }

  /** Null if the reducer takes every frame. */
  protected picksOf(reducer: Call, timeline: Timeline): Float64Array | null {
    const picker = argumentOf(reducer, 'picker');
    return picker ? spread(this.valuesOfPart(picker, reducer, timeline), timeline) : null;
  }

  protected presenceIn(reducer: Call, timeline: Timeline): Float64Array | null {
    return stepsWithValues(reducer, this.run, timeline);
  }

  private valuesOf(tree: Tree, timeline: Timeline): StepValues {
    const of = (part: Tree): StepValues => this.valuesOfPart(part, tree, timeline);
    switch (tree.kind) {
      case 'literal':
        return typeof tree.value === 'string' ? this.codeOf(tree.value) : Number(tree.value);
      case 'time':
        return timeline.times;
      case 'zone':
      case 'case':
        return NaN;
      case 'key':
        return hold(this.samplesOf(tree), timeline);
      case 'prefix':
        return mapValues(of(tree.of), PREFIX[tree.operator]);
      case 'infix': {
        if (!isComparison(tree) || !readsClock(tree)) {
          return combineValues(of(tree.left), of(tree.right), BINARY[tree.operator]);
        }
        const clock = {
          ...timeline,
          starts: timeline.starts ?? timeline.times,
          times: timeline.comparedTimes ?? timeline.times,
        };
        const [left, right] = [this.valuesOfPart(tree.left, tree, clock), this.valuesOfPart(tree.right, tree, clock)];
        return combineValues(left, right, compareTimes(tree.operator));
      }
      case 'call':
        return this.valuesOfCall(tree, timeline);
    }
  }

  private valuesOfCall(call: Call, timeline: Timeline): StepValues {
    const definition = definitionOf(call);
    const of = (part: Tree): StepValues => this.valuesOfPart(part, call, timeline);
    switch (definition.shape) {
      case 'each': {
        const zone = call.args.find((argument) => argument.kind === 'zone');
        return definition.apply(call.args.map(of), zone?.corners ?? []);
      }
      case 'family': {
        const members = call.args.map((member) =>
          withStandIn(of(member), timeline, this.firstStepOf(member), definition.neutral),
        );
        return members.reduce((a, b) => combineValues(a, b, definition.join));
      }
      case 'timing':
        return alongStretches(this.stretchesOf(firstArgumentOf(call)), timeline, definition.valueAt);
      case 'series':
        return hold(this.samplesOf(call), timeline);
      default:
        return this.number(call).value;
    }
  }

  private reduce(call: Call, reduce: Reducer): NumberReading {
    const of = firstArgumentOf(call);
    const where = argumentOf(call, 'picker');
    const timeline = this.stepsOf(of, call);
    const held = this.arrayOf(of, timeline);
    const picks = this.picksOf(call, timeline);
    const present = this.presenceIn(call, timeline);
    // A condition is not met while its key has no value. Anything else leaves that time out.
    const isCondition = parameterOf(call, 0) === 'condition';
    const values = present && isCondition ? held.map((value, i) => (present[i] ? value : 0)) : held;
    let endsWithValue = true;
    const picked = new Uint32Array(values.length);
    let length = 0;
    for (let i = 0; i < values.length; i++) {
      const pick = picks ? picks[i]! : 1;
      if (pick === 0) continue;
      endsWithValue = isCondition || present?.[i] !== 0;
      if (!endsWithValue) continue;
      if (Number.isNaN(pick * values[i]!)) return { kind: 'number', value: NaN, at: placeOf(timeline, i) };
      picked[length++] = i;
    }
    if (!endsWithValue && (length === 0 || call.name === 'final')) {
      throw new Undefined(`${spell(call)} has no value, since ${whyLost(keysIn(call), this.run)}`);
    }
    if (where && length === 0) throw this.never(where, 'is never true');

    const percent = argumentOf(call, 'percent');
    const input = { values, picked: picked.subarray(0, length), timeline };
    const reduced = reduce({ ...input, percent: percent ? this.number(percent).value : 0 });
    if (!reduced && present?.at(-1) === 0 && held.at(-1) === 1) {
      throw new Undefined(`${spell(of)} is not known at the end, since ${whyLost(keysIn(of), this.run)}`);
    }
    if (!reduced) throw this.never(of, values.includes(1) ? 'is not true at the end' : 'is never true');
    const at = reduced.index === null ? null : placeOf(timeline, reduced.index);
    return { kind: 'number', value: reduced.value, at };
  }

  private never(condition: Tree, how: string): Undefined {
    return new Undefined(`${spell(condition)} ${how}${hintOnCondition(condition, this.run)}`);
  }
}
