import { field } from '../yaml/section.js';
import { toleranceAt, toleranceOf, writtenTolerance, type Tolerance } from '../shared/tolerance.js';
import type { Expression } from '../metric/types.js';
import { formatNumber } from '../shared/numbers.js';
import type { GuardrailOutcome } from './outcome.js';
import { against, atTime, checkRange, notOneNumber, oneNumber, outcome, TOLERANCE, unknown } from './kind.js';
import type { BaseReadings, Extreme, GuardrailKind } from './kind.js';

type NoWorse = { expression: Expression; tolerance: Tolerance };

const options = { tolerance: TOLERANCE };

/** `no-higher` and `no-lower`. */
export function noWorse(way: 'higher' | 'lower'): GuardrailKind<NoWorse, typeof options> {
  const key = `no-${way}`;
  return {
    keys: { [key]: field.expression(`A number that must be no ${way} than on the base.`), ...options },
    read(section, readExpression) {
      const [tolerance, expression] = [toleranceOf(section.get('tolerance')), readExpression(key, oneNumber)];
      return expression && { expression, tolerance };
    },
    written: ({ expression, tolerance }, spell) => ({
      [key]: spell(expression),
      tolerance: writtenTolerance(tolerance),
    }),
    expressions: ({ expression }) => [expression],
    comparesWith: 'base-readings',
    check: (rule, reading, base) =>
      checkRange(rule.expression, reading, (low, high) =>
        compare(rule, way === 'higher', way === 'higher' ? high : low, base),
      ),
  };
}

function compare(rule: NoWorse, isCeiling: boolean, own: Extreme, base: BaseReadings): GuardrailOutcome {
  const stated = `is ${formatNumber(own.value)}`;
  const starts = (why: string): GuardrailOutcome =>
    outcome('holds', `${stated}${atTime(own.time)}; ${why}`, { brief: stated, worst: own.value, time: own.time });
  const doubt = (why: string): GuardrailOutcome => ({ ...unknown(why), worst: own.value });
  if (base.kind !== 'readings') return base.kind === 'none' ? starts(base.reason) : doubt(base.reason);

  const values: number[] = [];
  for (const reading of base.readings) {
    if (reading.kind === 'unknown') return doubt(`on the base, ${reading.reason}`);
    if (reading.kind === 'text' || reading.kind === 'frames')
      return doubt(`on the base, ${notOneNumber(rule.expression, reading)}`);
    if (reading.kind === 'number' && !Number.isNaN(reading.value)) values.push(reading.value);
  }
  if (values.length === 0) return starts('the base has no value to compare it with');
  const loosest = isCeiling ? Math.max(...values) : Math.min(...values);
  const tolerance = toleranceAt(rule.tolerance, loosest);
  const note =
    tolerance === 0
      ? " (the base's)"
      : ` (the base's ${formatNumber(loosest)}, tolerance ${writtenTolerance(rule.tolerance)})`;
  return isCeiling ? against(own, 'max', loosest + tolerance, note) : against(own, 'min', loosest - tolerance, note);
}
