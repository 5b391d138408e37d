import type { Run } from '../log/run.js';
import { formatPair } from '../shared/numbers.js';
import { mentions } from './names.js';
import { quantityOf, type NumberKey } from './signals.js';

export interface ProposedGuardrail {
  name: string;
  /** As it stands in simgate.yml. */
  rule: Record<string, string | number>;
  why: string;
}

export interface Limits {
  min: number;
  max: number;
}

/** As a share of the range that the log shows. */
const MARGIN = 0.15;
/** As a share of its size, for a signal that only trembles. */
export const LEAST_MARGIN = 0.02;
/** A robot that is still under way when the time is up gets further once it is faster. */
const FURTHER = 0.5;
/** For speeds and efforts, as a multiple of their peak. */
const HEADROOM = 2;

const isAngle = mentions('heading|rotation|yaw|angle|turn|deg|degrees|rad|radians');
const isVolts = mentions('volts|voltage');

/** Limits around what the log shows. Null where the signal could never reach them, so that they would always hold. */
function rangeOf({ key, min, max, final }: NumberKey, isUnderWay: boolean, noise: number): Limits | null {
  const quantity = quantityOf(key);
  const peak = Math.max(-min, max);
  if (quantity === 'rate' || quantity === 'effort') {
    const limit = widened({ min: -peak, max: peak }, (HEADROOM - 1) * peak);
    return quantity === 'effort' && limit.max >= fullEffort(key, peak) ? null : limit;
  }
  const further = isUnderWay ? FURTHER * (max - min) : 0;
  const reach = { min: final === min ? min - further : min, max: final === max ? max + further : max };
  const range = widened(reach, Math.max((MARGIN + noise) * (max - min), LEAST_MARGIN * peak));
  return wrapsRound(key, peak, range) ? null : range;
}

function fullEffort(key: string, peak: number): number {
  if (isVolts(key)) return 12;
  return peak <= 1 ? 1 : Infinity;
}

/** An angle that wraps round stays within one turn, whatever the robot does. */
export function wrapsRound(key: string, peak: number, { min, max }: Limits): boolean {
  const turn = peak <= 2 * Math.PI ? 2 * Math.PI : 360;
  return isAngle(key) && peak <= turn && max - min >= turn;
}

/** `noise` is a share of the signal's range. */
export function rangeBound(name: string, seen: NumberKey, isUnderWay: boolean, noise = 0): ProposedGuardrail[] {
  const range = rangeOf(seen, isUnderWay, noise);
  const why = `the log has ${formatPair(seen.min, seen.max).join(' to ')}`;
  return range ? [{ name: `${name}-range`, rule: { bound: name, ...range }, why }] : [];
}

/** Whether it stands still in the last tenth of the run. */
export function comesToRest({ key, min, max, final }: NumberKey, run: Run): boolean {
  const series = run.series.get(key);
  if (!series) return false;
  const lastTenth = run.end - (run.end - run.start) / 10;
  const held = series.steps.findLastIndex((step) => (run.times[step] ?? Infinity) <= lastTenth);
  return series.values.subarray(Math.max(0, held)).every((value) => Math.abs(value - final) <= 0.01 * (max - min));
}

/** Wider by at least `margin` on each side, and rounded outwards to numbers that a person would write. */
export function widened({ min, max }: Limits, margin: number): Limits {
  const unit = 10 ** Math.floor(Math.log10(margin / 2));
  const tidy = (units: number): number => Number((units * unit).toPrecision(12)) + 0;
  return { min: tidy(Math.floor((min - margin) / unit + 1e-9)), max: tidy(Math.ceil((max + margin) / unit - 1e-9)) };
}
