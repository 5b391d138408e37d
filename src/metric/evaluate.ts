import { isDeepStrictEqual } from 'node:util';
import type { Run } from '../log/run.js';
import { UserError } from '../shared/errors.js';
import { listed } from '../shared/words.js';
import { withCaseValues } from './case-values.js';
import { typeOf } from './check.js';
import { Evaluation, Undefined } from './evaluation.js';
import { shownStretchOf } from './explain.js';
import { forEachMember, oldRecording, withKeysOf } from './keys.js';
import { BaseError, withOtherRuns, type JoinedRun } from './other-runs.js';
import { needsClock, whyClockStands } from './stopped-clock.js';
import { keysIn, readsOtherRun } from './tree.js';
import type { Expression, ExpressionValue, Measured, NoValue, OtherRuns, Reading, Single, Tree } from './types.js';
import { WholeRunEvaluation, whatIsUnseen } from './unseen.js';

/** What an expression comes to on a run that was read with its keys. A family must be brought to one value. */
export function evaluate(expression: Expression, run: Run, others: OtherRuns = {}): Reading {
  const reading = withoutFamily(measureWith([expression], run, others, readingOf(expression)));
  return reading.kind === 'frames' && reading.gap ? { kind: 'unknown', reason: reading.gap } : reading;
}

export function withoutFamily<Value extends { kind: string }>(measured: Measured<Value>): Single<Value> {
  if (!('members' in measured)) return measured;
  const keys = listed(measured.members.map(({ keys }) => keys[0]!));
  return {
    kind: 'unknown',
    reason: `it has a value for each key of a family (${keys}); bring them to one with sum_of, max_of or min_of`,
  };
}

/** What a rule keeps of an expression. */
export function measureExpression(expression: Expression, run: Run, others: OtherRuns): Measured<ExpressionValue> {
  return measureRule([expression], run, others, readingOf(expression));
}

function readingOf(expression: Expression): SumUp<ExpressionValue> {
  return (evaluation, tree) => {
    const reading = expression.shape === 'number' ? evaluation.number(tree) : evaluation.frames(tree);
    if (evaluation.isText(tree)) {
      const first = evaluation.labels[evaluation.over(tree).values[0]!]!;
      return { kind: 'text', first, changes: reading.kind === 'frames' && reading.changes };
    }
    if (reading.kind !== 'frames' || reading.gap || expression.type !== 'boolean' || reading.min.value !== 0)
      return reading;
    const stretch = evaluation.stretchesOf(tree).find(({ value }) => value === 0)!;
    return { ...reading, whileFalse: shownStretchOf(stretch, tree, evaluation.run) };
  };
}

/** Gets trees of which every key is there and every type is right, with the other logs brought in. */
type SumUp<Value> = (evaluation: Evaluation, ...trees: Tree[]) => Value | NoValue;

/** Sums up some expressions on a run, once for each member if they use a family. */
export function measureWith<Value extends object>(
  expressions: Pick<Expression, 'tree'>[],
  run: Run,
  others: OtherRuns,
  sumUp: SumUp<Value>,
): Measured<Value> {
  return measureEach(expressions, run, others, ({ trees, run }) => sumUp(new Evaluation(run), ...trees));
}

/** As `measureWith`. Where the expressions leave out a part of the run, it also gives what the whole run comes to. */
export function measureRule<Value extends object>(
  expressions: Expression[],
  run: Run,
  others: OtherRuns,
  sumUp: SumUp<Value>,
): Measured<Value> {
  return measureEach(expressions, run, others, ({ trees, run, uncovered }) => {
    const value = sumUp(new Evaluation(run), ...trees);
    const wholeRun = uncovered?.run ?? run;
    const why = whatIsUnseen(trees, wholeRun) ?? uncovered?.why;
    if (why === undefined) return value;
    const reading = orNoValue(() => sumUp(new WholeRunEvaluation(wholeRun), ...trees));
    return isDeepStrictEqual(reading, value) ? value : { ...value, wholeRun: { why, reading } };
  });
}

function measureEach<Value extends object>(
  expressions: Pick<Expression, 'tree'>[],
  run: Run,
  others: OtherRuns,
  measure: (joined: JoinedRun) => Value | NoValue,
): Measured<Value> {
  const measureOne = (written: Tree[]): Single<Value> =>
    orNoValue(() => {
      const why = written.map((tree) => oldRecording(keysIn(tree, readsOtherRun), run)).find(Boolean);
      if (why) throw new UserError(why);
      const joined = withOtherRuns(
        written.map((tree) => withKeysOf(run, tree)),
        run,
        others,
      );
      for (const tree of joined.trees) typeOf(tree, joined.run.series);
      const stopped = whyClockStands(
        joined.trees.filter((tree) => needsClock(tree, run)),
        run,
      );
      if (stopped !== null) throw new UserError(stopped);
      const value = measure(joined);
      return (joined.compared ? { ...value, compared: joined.compared } : value) as Single<Value>;
    });
  return orNoValue((): Measured<Value> => {
    const trees = expressions.map(({ tree }) => withCaseValues(tree, others.caseValues));
    const members = forEachMember(trees, run)?.map(({ keys, trees }) => ({ keys, reading: measureOne(trees) }));
    return members ? { kind: 'family', members } : measureOne(trees);
  });
}

function orNoValue<Value>(measure: () => Value): Value | NoValue {
  try {
    return measure();
  } catch (error) {
    if (error instanceof Undefined) return { kind: 'undefined', reason: error.message };
    if (error instanceof BaseError) return { kind: 'unknown', reason: error.message, ofBase: true };
    if (error instanceof UserError) return { kind: 'unknown', reason: error.message };
    throw error;
  }
}
