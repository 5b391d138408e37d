import type { Signals, ToleranceSpec } from '../config/specs.js';
import type { ObjectiveRule } from '../config/types.js';
import type { Reading } from '../metric/types.js';
import { UserError } from '../shared/errors.js';
import { entryOf } from '../shared/maps.js';
import { isPlain, requireCall, scenarioOf, type Names } from './arguments.js';
import { MetricNotFoundError, type RunResult } from './run-result.js';

/** Null is undefined, as the time of what never happens is. If it throws MetricNotFoundError, the objective is unknown. */
export type ObjectiveFunction = (run: RunResult) => number | null;

type Metric = string | ObjectiveFunction;

/** An objective as simgate.yml has it, with the name of its scenario and the names that it uses. */
export type ObjectiveOptions = ({ minimize: Metric } | { maximize: Metric }) &
  Names & {
    scenario: string;
    signals?: Signals;
    unit?: string;
    /** A loss up to this much still passes a Gate, but never a LoopDriver. */
    tolerance?: ToleranceSpec;
    /** A gain of at least this is a milestone; by default, any gain above the tolerance. */
    milestone?: number;
    over?: 'mean' | 'worst';
    'or-else'?: number;
    limit?: number;
  };

/** Two functions are the same objective only if they are one function. */
const functionIds = new WeakMap<ObjectiveFunction, string>();
let functionCount = 0;

/** What "better" means in one scenario. */
export class Objective {
  readonly scenario: string;
  readonly direction: 'minimize' | 'maximize';
  /** For a function, its name. */
  readonly expression: string;
  readonly unit: string | null;
  /** @internal */
  readonly rule: ObjectiveRule;
  /** @internal Without one, a noisy simulation's tolerance is its `within`. */
  readonly hasTolerance: boolean;
  /** @internal */
  readonly compute: ObjectiveFunction | null;

  constructor(options: ObjectiveOptions) {
    const functions = isPlain(options)
      ? Object.entries(options).filter(([, value]) => typeof value === 'function')
      : [];
    requireCall(
      isPlain(options) && functions.every(([key]) => key === 'minimize' || key === 'maximize'),
      `new Objective({ scenario: 'auto', minimize: 'final(key("RealOutputs/x"))' })`,
    );
    const { scenario, signals, zones, reference, ...keys } = options;
    if (!scenario) throw new UserError('An objective needs the name of its scenario, as in { scenario: "auto" }.');
    // The other keys of a function are checked beside an expression that reads nothing.
    const standIns = Object.fromEntries(functions.map(([key]) => [key, 'final(t)']));
    const objective = { ...keys, ...standIns, tolerance: keys.tolerance ?? 0 };
    this.rule = scenarioOf({ signals, zones, reference, objective }).objective!;
    this.compute = (functions[0]?.[1] as ObjectiveFunction | undefined) ?? null;
    if (this.compute) {
      const canonical = entryOf(functionIds, this.compute, () => `function ${++functionCount}`);
      // A function that is written in place takes the name of its key.
      const source = ['', this.rule.direction].includes(this.compute.name)
        ? "the objective's function"
        : this.compute.name;
      this.rule.expression = { ...this.rule.expression, source, canonical };
    }
    this.hasTolerance = keys.tolerance !== undefined;
    this.scenario = scenario;
    this.direction = this.rule.direction;
    this.expression = this.rule.expression.source;
    this.unit = this.rule.unit;
  }
}

/** @internal */
export function readingOf(compute: ObjectiveFunction, run: RunResult): Reading {
  let value: unknown;
  try {
    value = compute(run);
  } catch (error) {
    if (error instanceof MetricNotFoundError) return { kind: 'unknown', reason: error.message };
    throw error;
  }
  if (typeof value === 'number') return { kind: 'number', value, at: null };
  if (value === null) return { kind: 'undefined', reason: "the objective's function gave null" };
  throw new UserError("An objective's function must return a number or null, and must not be async.");
}
