import { field } from '../../config/section.js';
import { toleranceAt, toleranceOf, writtenTolerance, type Tolerance } from '../../config/tolerance.js';
import type { Expression } from '../../metric/types.js';
import { formatNumber } from '../../shared/numbers.js';
import type { Baseline, GuardrailOutcome } from '../types.js';
import { against, atTime, checkRange, numberOf, oneNumber, outcome, unknown } from './kind.js';
import type { Extreme, GuardrailKind } from './kind.js';

type NoWorse = { expression: Expression; tolerance: Tolerance };

const options = { tolerance: field.tolerance("How far from the base's value it may go: a number or a percentage.") };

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
    comparesWithBase: true,
    check: (rule, measurement, baseline) =>
      checkRange(rule.expression, measurement, (low, high) =>
        compare(rule, way === 'higher', way === 'higher' ? high : low, baseline),
      ),
  };
}

function compare(rule: NoWorse, isCeiling: boolean, own: Extreme, baseline?: Baseline): GuardrailOutcome {
  const stated = `is ${formatNumber(own.value)}`;
  const starts = (why: string): GuardrailOutcome =>
    outcome('holds', `${stated}${atTime(own.time)}; ${why}`, { brief: stated, worst: own.value, time: own.time });
  const doubt = (why: string): GuardrailOutcome => ({ ...unknown(why), worst: own.value });
  if (!baseline) return starts('there is no base to compare it with');
  if (baseline.relative.kind === 'anew') return starts('the comparison starts anew from here');
  if (baseline.relative.kind === 'unknown') return doubt(baseline.relative.reason);
  if (baseline.runs.length === 0) return doubt('the base has no run to compare with');

  const values: number[] = [];
  for (const run of baseline.runs) {
    const reading = numberOf(rule.expression, run);
    if (reading.kind === 'unknown') return doubt(`on the base, ${reading.reason}`);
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
