import type { LogSource } from '../log/source.js';
import { readRun } from '../log/read.js';
import type { Run } from '../log/run.js';
import type { LogSummary } from '../log/summary.js';
import { formatNumber, median } from '../shared/numbers.js';
import { guardrailOf, jobChecks, valueIn } from './job-checks.js';
import { addJobSignals, jobKeys } from './job-keys.js';
import { comesToRest, rangeBound, widened, type ProposedGuardrail } from './limits.js';
import { addSignal, findGoal, movingNumbers, pickNumbers, robotKeys, splitOffPose, wallClockKeys } from './signals.js';
import type { Goal, ProposedSignal } from './signals.js';

const OP_MODE_START = 'OPMODE_PRE_START';
export const CRASH = 'a robot that crashes can still exit 0';

/** An expression, and its value in the log. */
export interface Timing {
  expression: string;
  seconds: number;
}

/** What one log suggests. It passes all of it. */
export interface ProposedRules {
  signals: ProposedSignal[];
  /** To be minimised. */
  objective: (Timing & { orElse?: number }) | null;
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

export function proposeRules(log: LogSource, summary: LogSummary): ProposedRules {
  const keys = robotKeys(summary);
  // A replay is open loop: when the robot got somewhere is set by the recording, not by the code.
  const goal = summary.isReplay ? null : findGoal(keys);
  const signals: ProposedSignal[] = [];
  if (goal) addSignal(signals, goal.key);
  const { pose, others } = splitOffPose(
    keys.filter(({ key }) => key !== goal?.key),
    summary.keys,
  );
  const job = addJobSignals(signals, pose, jobKeys(others, pose !== null));
  const place = keys.filter(({ key }) => pose?.members.slice(0, 2).includes(key));
  const candidates = [...movingNumbers(place), ...pickNumbers(others)];
  for (const { key } of candidates) addSignal(signals, key);
  // Road Runner's clock starts when the op mode is chosen, and its init lasts as long as the drivers like.
  const start = summary.keys.find(({ key }) => summary.format === 'roadrunner' && key === OP_MODE_START);
  if (start) signals.push({ name: 'started', key: OP_MODE_START });

  const run = readRun(log, { keys: signals.map(({ key }) => key), scanFinite: true });
  // An element of an array that shrinks has no range that holds throughout.
  const isLasting = ({ key }: { key: string }): boolean => run.series.get(key)?.absent === undefined;
  const numbers = candidates.filter(isLasting);
  const zero: Timing = start
    ? { expression: 'time_when(started != 0)', seconds: run.times[run.series.get(OP_MODE_START)?.steps[0] ?? 0] ?? 0 }
    : { expression: 'first(t)', seconds: run.start };
  const step = clockStep(run);
  const repeatable = step !== null || summary.isReplay;
  const reached = goal && goalTime(goal, signals, run);
  // A clock that does not start at 0 may start elsewhere in the next run.
  const fromStart = !start && repeatable && Math.abs(run.start) <= 1;
  const timed =
    reached &&
    (fromStart
      ? reached
      : { expression: `${reached.expression} - ${zero.expression}`, seconds: reached.seconds - zero.seconds });
  const objective = timed && timed.seconds > 0 ? timed : null;
  const fixed = looksFixedLength(run, step, reached?.seconds ?? null);
  const ranges = numbers.flatMap((each) =>
    rangeBound(addSignal(signals, each.key), each, fixed && !comesToRest(each, run)),
  );
  const moves = numbers.slice(0, 1).map(({ key }) => mustMove(addSignal(signals, key)));
  const stopsWhenDone = !fixed && reached !== null && run.end - reached.seconds < (run.end - run.start) / 10;
  const checks = jobChecks(job, { run, summary, signals, from: run.start, stopsWhenDone, poseMargin: null });
  return {
    signals: signals.filter((each) => each.key === goal?.key || isLasting(each)),
    objective,
    guardrails: [...ranges, ...moves, ...checks.map(guardrailOf)],
    frames: run.frames,
    looksFixedLength: fixed,
    endConditions: objective && reached ? goalConditions(objective, reached, run) : lengthCondition(zero, run),
    within: repeatable ? null : Number(formatNumber((objective?.seconds ?? 0) / 10, 1)),
    volatile: repeatable ? wallClockKeys(summary) : [],
    nonFinite: run.nonFinite.map(({ key }) => key),
  };
}

function goalTime({ key, state, canBeLeft }: Goal, signals: ProposedSignal[], run: Run): Timing | null {
  const name = addSignal(signals, key);
  const expression = `${canBeLeft ? 'settle_time' : 'time_when'}(${name}${state === null ? '' : ` == "${state}"`})`;
  const seconds = valueIn({ run, signals }, expression);
  return Number.isNaN(seconds) ? null : { expression, seconds };
}

/** Ranges alone would pass a robot that stands still. */
function mustMove(name: string): ProposedGuardrail {
  return { name: `${name}-moves`, rule: { updated: name }, why: 'it must not stand still' };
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
