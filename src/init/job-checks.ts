// Without these guardrails, the quickest way to the goal would be to leave a step out, or to aim lower.
import type { Run } from '../log/run.js';
import type { KeySummary, LogSummary } from '../log/summary.js';
import { evaluate } from '../metric/evaluate.js';
import { parseExpression } from '../metric/parse.js';
import { formatNumber } from '../shared/numbers.js';
import { counted } from '../shared/words.js';
import type { JobSignals, PoseSignals } from './job-keys.js';
import { LEAST_MARGIN, comesToRest, widened, wrapsRound, type Limits, type ProposedGuardrail } from './limits.js';
import { mentions } from './names.js';
import { isArrival, isUnderWay, quantityOf, type NumberKey, type ProposedSignal } from './signals.js';
import { tripsOf } from './trips.js';

/** A number of the run, and what it must stay within. */
export interface JobCheck {
  name: string;
  expression: string;
  min?: number;
  max?: number;
  /** Whether the expression is itself how far the run is off. */
  isDistance?: true;
  why: string;
}

/** A good run. */
export interface SeenRun {
  run: Run;
  summary: LogSummary;
  signals: ProposedSignal[];
  /** When the robot sets off. Before that, its pose may not have been set. */
  from: number;
  /** If so, a mechanism that is still moving at the end is where it should be all the same. */
  stopsWhenDone: boolean;
  /** How far from its place the robot may end, if the unit is known. */
  poseMargin: number | null;
}

/** As a share of the way that a signal goes. */
const MARGIN = 0.075;
const HEADING_MARGIN_DEGREES = 10;
const MOST_TREMBLE = 0.25;
/** A signal that moves evenly from the start to the end drifts by 0.025. */
const MOST_DRIFT = 0.015;
const MOST_LEVELS = 3;

const isTally = mentions('scored?|count|pieces|points|samples|shots|cycles');

export function jobChecks({ pose, mechanisms }: JobSignals, seen: SeenRun): JobCheck[] {
  const checks = mechanisms.flatMap(({ name, key }) => {
    const each = seen.summary.keys.find((it) => it.key === key);
    return each && !seen.run.series.get(key)?.absent ? mechanismChecks(name, each, seen) : [];
  });
  return [...(pose ? poseChecks(pose, seen) : []), ...checks].filter((check) => holds(check, seen));
}

export function guardrailOf({ name, expression, min, max, why }: JobCheck): ProposedGuardrail {
  return {
    name,
    rule: { bound: expression, ...(min !== undefined && { min }), ...(max !== undefined && { max }) },
    why,
  };
}

/** NaN if it has none. */
export function valueIn({ run, signals }: Pick<SeenRun, 'run' | 'signals'>, expression: string): number {
  const reading = evaluate(parseExpression(expression, signals), run);
  return reading.kind === 'number' ? reading.value : NaN;
}

/** As in `x - 2` or `x + 2`. */
export function minus(expression: string, value: number): string {
  return value === 0 ? expression : `${expression} ${value < 0 ? '+' : '-'} ${Math.abs(value)}`;
}

function holds({ expression, min = -Infinity, max = Infinity }: JobCheck, seen: SeenRun): boolean {
  const value = valueIn(seen, expression);
  return value >= min && value <= max;
}

function mechanismChecks(name: string, each: KeySummary, seen: SeenRun): JobCheck[] {
  if (each.kind === 'string') {
    const states = each.values.map(({ text }) => text).filter((text) => !isUnderWay(text) && !isArrival(text));
    return states.flatMap((state) =>
      state === each.first ? [] : switchChecks(`${name}-${state}`, `${name} == "${state}"`, seen),
    );
  }
  if (each.kind === 'boolean' && each.changes > 0) return switchChecks(name, each.first ? `!${name}` : name, seen);
  if (each.kind !== 'number' || each.min === each.max) return [];
  return [...endCheck(name, each, seen), ...tripChecks(name, each, each.max - each.min, seen)];
}

/** It must be switched as often, and be left as it was. */
function switchChecks(name: string, condition: string, seen: SeenRun): JobCheck[] {
  const [times, final] = [valueIn(seen, `count(${condition})`), valueIn(seen, `final(${condition})`)];
  const ends = {
    name: `${name}-ends`,
    expression: `final(${condition})`,
    min: final,
    max: final,
    why: 'as in the log',
  };
  const why = `${counted(times, 'time')} in the log`;
  return times === 1 && final === 1
    ? [ends]
    : [ends, { name: `${name}-count`, expression: `count(${condition})`, min: times, why }];
}

function endCheck(name: string, each: NumberKey, seen: SeenRun): JobCheck[] {
  const { key, min, max, final } = each;
  const { run, stopsWhenDone } = seen;
  const endsAt = (expression: string, value: number): JobCheck & Limits => ({
    name: `${name}-ends`,
    expression,
    why: `it ends at ${formatNumber(value)}`,
    ...widened({ min: value, max: value }, Math.max(MARGIN * (max - min), LEAST_MARGIN * Math.abs(value))),
  });
  const check = endsAt(`final(${name})`, final);
  if (isTally(key) && Number.isInteger(final) && final === max) return [{ ...check, min: final, max: undefined }];
  const isPlace = quantityOf(key) === 'place';
  const isStepped = each.changes <= run.times.length / 10;
  if (comesToRest(each, run) || (stopsWhenDone && (isPlace || isStepped))) return [check];
  const mean = meanAtRest(name, max - min, seen);
  if (mean) return [endsAt(mean, valueIn(seen, mean))];
  // It is still under way, so a faster robot would get further.
  if (isPlace && final === max) return [{ ...check, max: undefined }];
  return isPlace && final === min ? [{ ...check, min: undefined }] : [];
}

/** For a signal that only trembles in the last tenth of the run, as a noisy sensor does, its mean there. */
function meanAtRest(name: string, span: number, seen: SeenRun): string | null {
  const seconds = Number(((seen.run.end - seen.run.start) / 10).toPrecision(1));
  const over = (reducer: string, last = seconds): string => `${reducer}(${name}, t >= final(t) - ${last})`;
  const drift = Math.abs(valueIn(seen, `${over('mean')} - ${over('mean', seconds / 2)}`));
  const spread = valueIn(seen, `${over('max')} - ${over('min')}`);
  return drift < MOST_DRIFT * span && spread < MOST_TREMBLE * span ? over('mean') : null;
}

/** A lift that goes up and comes down again ends where one that never moved does. */
function tripChecks(name: string, each: NumberKey, span: number, seen: SeenRun): JobCheck[] {
  const { key, min, max } = each;
  if (wrapsRound(key, Math.max(-min, max), widened(each, MARGIN * span))) return [];
  return ([1, -1] as const).flatMap((direction) => {
    const [beyond, word] = direction > 0 ? ['>', 'rises'] : ['<', 'falls'];
    const { trips, extremes } = tripsOf(seen.run, key, { from: seen.from, span, direction });
    const levels: number[] = [];
    for (const { start, end, feet, peak } of trips.sort((a, b) => direction * (b.peak - a.peak))) {
      // The median leaves out an overshoot, which a better robot would not have.
      const isHigh = `t >= ${start} && t <= ${end} && ${name} ${beyond} ${(feet[0] + peak) / 2}`;
      const usual = valueIn(seen, `percentile(${name}, 50, ${isHigh})`);
      const around = widened({ min: usual, max: usual }, MARGIN * Math.abs(peak - feet[1]));
      const level = direction > 0 ? around.min : around.max;
      if (Number.isFinite(level) && levels.every((other) => Math.abs(other - level) > 2 * MARGIN * span))
        levels.push(level);
    }
    return levels.slice(0, MOST_LEVELS).map((level, index): JobCheck => {
      const expression = `count(${name} ${beyond} ${level})`;
      const times = Math.min(valueIn(seen, expression), extremes.filter((it) => direction * (it - level) > 0).length);
      const why = `${counted(times, 'time')} in the log`;
      return { name: `${name}-${word}${index > 0 ? `-${index + 1}` : ''}`, expression, min: times, why };
    });
  });
}

function poseChecks({ x, y, heading, inDegrees }: PoseSignals, seen: SeenRun): JobCheck[] {
  const [xs, ys, headings] = [x, y, heading].map(({ key }) => seen.summary.keys.find((each) => each.key === key));
  if (xs?.kind !== 'number' || ys?.kind !== 'number' || headings?.kind !== 'number') return [];
  const spanOf = (name: string): number =>
    valueIn(seen, `max(${name}, t >= ${seen.from}) - min(${name}, t >= ${seen.from})`);
  const span = Math.max(spanOf(x.name), spanOf(y.name));
  const margin = seen.poseMargin ?? widened({ min: 0, max: 0 }, MARGIN * span).max;
  const trips = span > margin ? [...tripChecks(x.name, xs, span, seen), ...tripChecks(y.name, ys, span, seen)] : [];
  // The one that hardly moves is judged by the way that the other goes.
  const isAtRest = [xs, ys].every((each) => comesToRest({ ...each, min: 0, max: span }, seen.run));
  if (!isAtRest && !seen.stopsWhenDone) return [...endCheck(x.name, xs, seen), ...endCheck(y.name, ys, seen), ...trips];

  const from = (name: string, value: number, digits: number): string =>
    minus(`final(${name})`, Number(value.toFixed(digits)));
  const turn = inDegrees
    ? `(${from(heading.name, headings.final, 1)}) * pi / 180`
    : from(heading.name, headings.final, 2);
  return [
    {
      name: 'ends-in-place',
      expression: `hypot(${from(x.name, xs.final, 2)}, ${from(y.name, ys.final, 2)})`,
      max: margin,
      isDistance: true,
      why: 'the distance from where the robot ends in the log',
    },
    {
      name: 'ends-facing',
      expression: `abs(wrap(${turn})) * 180 / pi`,
      max: HEADING_MARGIN_DEGREES,
      isDistance: true,
      why: 'the degrees from its last heading in the log',
    },
    ...trips,
  ];
}
