// An expression starts once all its keys have a value, and stops where another log that it reads ends. What the other
// keys show outside that time must not be lost on a guardrail, so it is judged a second time, on the whole run.
import { arraysAround } from '../log/keys.js';
import type { Run } from '../log/run.js';
import { formatNumber } from '../shared/numbers.js';
import { Evaluation } from './evaluation.js';
import { JUST_AFTER, type StepValues } from './operators.js';
import { ONE_LOOP, indexesOf, stepsAt, withStandIn, type Timeline } from './timeline.js';
import { argumentOf, childrenOf, isReducer, keysIn, partsOf, sourcesOf, spell, takesFamily } from './tree.js';
import type { Call, Tree } from './types.js';

/** Which part of the run these trees leave out, with the fix; null if none. It reads on from "is unknown: ". */
export function whatIsUnseen(trees: Tree[], run: Run): string | null {
  for (const parent of trees.flatMap((tree) => partsOf(tree))) {
    const late = childrenOf(parent).find((part) => startsAfter(part, parent, run));
    if (late && (run.frames !== null || !startsTogether(late, parent, run))) {
      const step = firstKeyStep(late, run);
      const key = partsOf(late).find((part) => part.kind === 'key' && firstKeyStep(part, run) === step) ?? late;
      return `${spell(key)} has no value until ${formatNumber(run.times[step] ?? NaN, 6)} s. Log it from the start`;
    }
    const [finished] = finishedKeysOf(parent, run);
    if (finished !== undefined) return `the entry of ${finished} is finished before the log ends. Log it to the end`;
  }
  return null;
}

/**
 * Takes in the steps that an Evaluation leaves out. There a condition without a value leaves the answer to the other
 * side of its && or ||, and a number takes the nearest value that it has.
 *
 * Two gaps are nobody's fault: the one loop that it takes to write every key, and the time that another log does not
 * cover. A part is NaN there, and the step counts only if the other parts settle the answer.
 */
export class WholeRunEvaluation extends Evaluation {
  protected override firstStepOfAll([tree]: [Tree, ...Tree[]]): number {
    return this.firstStepOf(tree);
  }

  protected override firstStepOf(tree: Tree): number {
    const parts = childrenOf(tree).filter((part) => sourcesOf(part).length > 0);
    if (parts.length === 0 || takesFamily(tree) || isReducer(tree) || sourcesOf(tree)[0] === tree) {
      return super.firstStepOf(tree);
    }
    return Math.min(...parts.map((part) => this.firstStepOf(part)));
  }

  protected override valuesOfPart(part: Tree, parent: Tree, timeline: Timeline): StepValues {
    const values = super.valuesOfPart(part, parent, timeline);
    if (typeof values === 'number' || !startsAfter(part, parent, this.run)) return values;
    const standIn = startsTogether(part, parent, this.run) ? NaN : standInFor(part, parent);
    return standIn === null ? values : withStandIn(values, timeline, firstKeyStep(part, this.run), standIn);
  }

  protected override stepsOf(tree: Tree, call: Call | null): Timeline {
    const timeline = super.stepsOf(tree, call);
    const picks = call && this.picksOf(call, timeline);
    const isSettled = (value: number, i: number): boolean => picks?.[i] === 0 || !isNaN(value * (picks?.[i] ?? 1));
    const settled = indexesOf(this.arrayOf(tree, timeline).map((value, i) => Number(isSettled(value, i))));
    const last = settled.at(-1);
    if (last === undefined || settled.length === timeline.steps.length) return timeline;
    const kept = stepsAt(timeline, settled);
    const firstLeftOut = timeline.times[last + 1];
    if (firstLeftOut === undefined) return kept;
    return { ...kept, end: timeline.hasFrames ? (timeline.times[last] ?? NaN) : firstLeftOut - JUST_AFTER };
  }

  protected override presenceIn(call: Call, timeline: Timeline): Float64Array | null {
    return finishedKeysOf(call, this.run).length > 0 ? null : super.presenceIn(call, timeline);
  }
}

/** What a condition without a value counts as, so that the other parts decide. Null for a number. */
function standInFor(part: Tree, parent: Tree): number | null {
  if (parent.kind === 'infix' && parent.operator === '&&') return 1;
  if (parent.kind === 'infix' && parent.operator === '||') return 0;
  if (parent.kind !== 'call') return null;
  if (part === argumentOf(parent, 'picker')) return 1;
  const [condition, whereTrue] = parent.args;
  if (parent.name !== 'if' || part !== condition || !whereTrue) return null;
  return sourcesOf(whereTrue).length > 0 ? 1 : 0;
}

/** A reducer skips the time after one of its keys is finished, and so what its other keys show then. */
function finishedKeysOf(tree: Tree, run: Run): string[] {
  const keys = isReducer(tree) ? [...new Set(childrenOf(tree).flatMap((part) => keysIn(part, isReducer)))] : [];
  return keys.length < 2 ? [] : keys.filter((key) => run.series.get(key)?.absent && arraysAround(key).length === 0);
}

/** The first step at which any key of a tree, or the clock, has a value. Infinite for a tree that is one number. */
function firstKeyStep(tree: Tree, run: Run): number {
  if (tree.kind === 'time') return 0;
  if (tree.kind === 'key') return run.series.get(tree.key)?.steps[0] ?? Infinity;
  return isReducer(tree) ? Infinity : Math.min(...childrenOf(tree).map((part) => firstKeyStep(part, run)));
}

/** A reducer starts with what it reduces, whatever picks its frames. */
function startOf(parent: Tree, run: Run): number {
  const [reduced] = isReducer(parent) ? childrenOf(parent) : [];
  return firstKeyStep(reduced ?? parent, run);
}

/** A family does not wait for a late member in the first place. */
function startsAfter(part: Tree, parent: Tree, run: Run): boolean {
  if (takesFamily(parent)) return false;
  const step = firstKeyStep(part, run);
  return step < Infinity && step > startOf(parent, run);
}

/** A robot's first loop often logs only its inputs, and the next one its outputs. */
function startsTogether(part: Tree, parent: Tree, run: Run): boolean {
  const [first, step] = [startOf(parent, run), firstKeyStep(part, run)];
  const seconds = (run.times[step] ?? Infinity) - (run.times[first] ?? 0);
  return run.frames === null ? seconds < 2 * ONE_LOOP : step === first + 1 || seconds < ONE_LOOP;
}
