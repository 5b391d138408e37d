import { readRun } from '../log/read.js';
import type { Run } from '../log/run.js';
import type { LogSummary } from '../log/summary.js';
import { evaluate } from '../metric/evaluate.js';
import { parseExpression } from '../metric/parse.js';
import { formatNumber, formatPair, median } from '../shared/numbers.js';
import { mentions } from './names.js';
import { findGoal, pickNumbers, quantityOf, robotKeys, signalName, wallClockKeys } from './signals.js';
import type { Goal, NumberKey } from './signals.js';

const OP_MODE_START = 'OPMODE_PRE_START';
const CRASH = 'a robot that crashes can still exit 0';

export interface Signal {
  name: string;
  key: string;
}

type NamedNumber = NumberKey & Signal;

export interface ProposedGuardrail {
  name: string;
  /** As it stands in simgate.yml. */
  rule: Record<string, string | number>;
  why: string;
}

/** An expression, and its value in the log. */
export interface Timing {
  expression: string;
  seconds: number;
}

/** What one log suggests. It passes all of it. */
export interface Rules {
  signals: Signal[];
  /** To be minimised. */
  objective: Timing | null;
  guardrails: ProposedGuardrail[];
  /** How to tell a whole run from a crashed one: by its `frames` if its length is fixed, else by the end conditions. */
  frames: number | null;
  looksFixedLength: boolean;
  endConditions: ProposedGuardrail[];
  /** For a run on the wall clock, by how much its totals may differ. */
  within: number | null;
  volatile: string[];
  nonFinite: string[];
}

export function proposeRules(file: string, summary: LogSummary): Rules {
  const keys = robotKeys(summary);
  // A replay is open loop: when the robot got somewhere is set by the recording, not by the code.
  const goal = summary.isReplay ? null : findGoal(keys);
  const signals: Signal[] = [];
  const named = <T extends { key: string }>(item: T): T & Signal => {
    const name = signalName(item.key, new Set(signals.map((signal) => signal.name)));
    signals.push({ name, key: item.key });
    return { ...item, name };
  };
  const namedGoal = goal && named(goal);
  const candidates = pickNumbers(keys).map(named);
  // Road Runner's clock starts when the op mode is chosen, and its init lasts as long as the drivers like.
  const start = summary.keys.find(({ key }) => summary.format === 'roadrunner' && key === OP_MODE_START);
  if (start) signals.push({ name: 'started', key: OP_MODE_START });

  const run = readRun(file, { keys: signals.map(({ key }) => key), scanFinite: true });
  // An element of an array that shrinks has no range that holds throughout.
  const isLasting = ({ key }: Signal): boolean => run.series.get(key)?.absent === undefined;
  const numbers = candidates.filter(isLasting);
  const zero: Timing = start
    ? { expression: 'time_when(started != 0)', seconds: run.times[run.series.get(OP_MODE_START)?.steps[0] ?? 0] ?? 0 }
    : { expression: 'first(t)', seconds: run.start };
  const step = clockStep(run);
  const repeatable = step !== null || summary.isReplay;
  const reached = namedGoal && goalTime(namedGoal, run);
  // A clock that does not start at 0 may start elsewhere in the next run.
  const fromStart = !start && repeatable && Math.abs(run.start) <= 1;
  const timed =
    reached &&
    (fromStart
      ? reached
      : { expression: `${reached.expression} - ${zero.expression}`, seconds: reached.seconds - zero.seconds });
  const objective = timed && timed.seconds > 0 ? timed : null;
  const fixed = looksFixedLength(run, step, reached?.seconds ?? null);
  const ranges = numbers.flatMap((each) => rangeBound(each, fixed && !comesToRest(each, run)));
  const resting = repeatable ? numbers.flatMap((each) => restingBound(each, run)) : [];
  return {
    signals: signals.filter((each) => each.key === goal?.key || isLasting(each)),
    objective,
    guardrails: [...ranges, ...numbers.slice(0, 1).map(mustMove), ...resting.slice(0, 1)],
    frames: run.frames,
    looksFixedLength: fixed,
    endConditions: objective && reached ? goalConditions(objective, reached, run) : lengthCondition(zero, run),
    within: repeatable ? null : Number(formatNumber((objective?.seconds ?? 0) / 10, 1)),
    volatile: repeatable ? wallClockKeys(summary) : [],
    nonFinite: run.nonFinite.map(({ key }) => key),
  };
}

function goalTime({ name, key, state, canBeLeft }: Goal & Signal, run: Run): Timing | null {
  const expression = `${canBeLeft ? 'settle_time' : 'time_when'}(${name}${state === null ? '' : ` == "${state}"`})`;
  const reading = evaluate(parseExpression(expression, [{ name, key }]), run);
  return reading.kind === 'number' ? { expression, seconds: reading.value } : null;
}

function rangeBound(seen: NamedNumber, isUnderWay: boolean): ProposedGuardrail[] {
  const { name } = seen;
  const range = rangeOf(seen, isUnderWay);
  const why = `the log has ${formatPair(seen.min, seen.max).join(' to ')}`;
  return range ? [{ name: `${name}-range`, rule: { bound: name, ...range }, why }] : [];
}

/** Ranges alone would pass a robot that stands still. */
function mustMove({ name }: NamedNumber): ProposedGuardrail {
  return { name: `${name}-moves`, rule: { updated: name }, why: 'it must not stand still' };
}

/** Without it, the quickest way to the goal would be to aim lower. */
function restingBound(seen: NamedNumber, run: Run): ProposedGuardrail[] {
  const { name } = seen;
  const range = restingRange(seen, run);
  const why = `it comes to rest at ${formatNumber(seen.final)}`;
  return range ? [{ name: `${name}-rests`, rule: { bound: `final(${name})`, ...range }, why }] : [];
}

function goalConditions({ expression, seconds }: Timing, reached: Timing, { start, end }: Run): ProposedGuardrail[] {
  const { max } = widened({ min: seconds, max: seconds }, seconds / 2);
  const finishes = { name: 'finishes', rule: { bound: expression, max }, why: CRASH };
  const rest = end - reached.seconds;
  if (rest < (end - start) / 10) return [finishes];
  const { min } = widened({ min: rest, max: rest }, rest / 2);
  const why = `the log goes on for ${formatNumber(rest)} s after that`;
  return [finishes, { name: 'runs-to-the-end', rule: { bound: `final(t) - ${reached.expression}`, min }, why }];
}

function lengthCondition(zero: Timing, { end }: Run): ProposedGuardrail[] {
  const seconds = end - zero.seconds;
  if (!(seconds > 0)) return [];
  const { min } = widened({ min: seconds, max: seconds }, seconds / 5);
  const why = `the log lasts ${formatNumber(seconds)} s; ${CRASH}`;
  return [{ name: 'runs-to-the-end', rule: { bound: `final(t) - ${zero.expression}`, min }, why }];
}

export interface Range {
  min: number;
  max: number;
}

/** As a share of the range that the log shows. */
const MARGIN = 0.15;
/** As a share of its size, for a signal that only trembles. */
const LEAST_MARGIN = 0.02;
/** A robot that is still under way when the time is up gets further once it is faster. */
const FURTHER = 0.5;
/** For speeds and efforts, as a multiple of their peak. */
const HEADROOM = 2;

const isAngle = mentions('heading|rotation|yaw|angle|turn|deg|degrees|rad|radians');
const isVolts = mentions('volts|voltage');

/** Limits around what the log shows. Null where the signal could never reach them, so that they would always hold. */
export function rangeOf({ key, min, max, final }: NumberKey, isUnderWay: boolean): Range | null {
  const quantity = quantityOf(key);
  const peak = Math.max(-min, max);
  if (quantity === 'rate' || quantity === 'effort') {
    const limit = widened({ min: -peak, max: peak }, (HEADROOM - 1) * peak);
    const saturation = isVolts(key) ? 12 : peak <= 1 ? 1 : Infinity;
    return quantity === 'effort' && limit.max >= saturation ? null : limit;
  }
  const further = isUnderWay ? FURTHER * (max - min) : 0;
  const reach = { min: final === min ? min - further : min, max: final === max ? max + further : max };
  const range = widened(reach, Math.max(MARGIN * (max - min), LEAST_MARGIN * peak));
  // An angle that wraps round stays within one turn, whatever the robot does.
  const turn = peak <= 2 * Math.PI ? 2 * Math.PI : 360;
  return isAngle(key) && peak <= turn && range.max - range.min >= turn ? null : range;
}

/** Whether it stands still in the last tenth of the run. */
function comesToRest({ key, min, max, final }: NumberKey, run: Run): boolean {
  const series = run.series.get(key);
  if (!series) return false;
  const lastTenth = run.end - (run.end - run.start) / 10;
  const held = series.steps.findLastIndex((step) => run.times[step]! <= lastTenth);
  return series.values.subarray(Math.max(0, held)).every((value) => Math.abs(value - final) <= 0.01 * (max - min));
}

/** Limits around the place where a mechanism comes to rest, if it does. */
function restingRange(seen: NumberKey, run: Run): Range | null {
  const { key, min, max, final } = seen;
  if (quantityOf(key) !== 'place' || !comesToRest(seen, run)) return null;
  return widened({ min: final, max: final }, Math.max((MARGIN / 2) * (max - min), LEAST_MARGIN * Math.abs(final)));
}

/** Wider by at least `margin` on each side, and rounded outwards to numbers that a person would write. */
function widened({ min, max }: Range, margin: number): Range {
  const unit = 10 ** Math.floor(Math.log10(margin / 2));
  const tidy = (units: number): number => Number((units * unit).toPrecision(12)) + 0;
  return { min: tidy(Math.floor((min - margin) / unit + 1e-9)), max: tidy(Math.ceil((max + margin) / unit - 1e-9)) };
}

/** WPILOG stamps whole microseconds, and a table often has fewer digits still. */
const ROUNDING_SECONDS = 2e-5;
/** Fewer samples than this could be evenly spaced by chance. */
const FEWEST_GAPS = 5;

/** The step of a simulation that keeps its own time. Null for one on the wall clock, whose runs never agree exactly. */
function clockStep({ times, frames }: Run): number | null {
  const gaps = Array.from(times.subarray(1), (time, index) => time - times[index]!).filter(
    (gap) => gap > ROUNDING_SECONDS,
  );
  if (frames === null && gaps.length < FEWEST_GAPS) return null;
  if (gaps.length === 0) return 0;
  const step = median(gaps);
  // A log of changes only has no sample in a step in which nothing changed.
  return gaps.every((gap) => isMultiple(gap, step)) ? step : null;
}

/**
 * Whether the run seems to last a set time, as opposed to stopping when the robot is done. People set round lengths,
 * and the first frame is stamped either 0 or one step.
 */
export function looksFixedLength({ frames, end }: Run, step: number | null, goalTime: number | null): boolean {
  if (frames === null || step === null) return false;
  if (step === 0) return true;
  if (goalTime !== null && end - goalTime < 2.5 * step) return false;
  return [frames, frames - 1].some((steps) => steps > 0 && (steps % 50 === 0 || isMultiple(steps * step, 0.5)));
}

function isMultiple(value: number, step: number): boolean {
  return Math.abs(value - Math.round(value / step) * step) <= ROUNDING_SECONDS;
}
