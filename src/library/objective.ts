import type { ObjectiveRule } from '../config/types.js';
import { UserError } from '../shared/errors.js';
import { isPlain, requireCall, scenarioOf, type Signals } from './arguments.js';

/** An objective as simgate.yml has it, with the name of its scenario and the signals that it uses. */
export type ObjectiveOptions = ({ minimize: string } | { maximize: string }) & {
  scenario: string;
  signals?: Signals;
  unit?: string;
  /** A loss up to this much still passes a Gate, but never a LoopDriver. */
  tolerance?: number;
  /** A gain of at least this is a milestone; by default, any gain above the tolerance. */
  milestone?: number;
};

/** What "better" means in one scenario. */
export class Objective {
  readonly scenario: string;
  readonly direction: 'minimize' | 'maximize';
  readonly expression: string;
  readonly unit: string | null;
  /** @internal */
  readonly rule: ObjectiveRule;
  /** @internal Without one, a noisy simulation's tolerance is its `within`. */
  readonly hasTolerance: boolean;

  constructor(options: ObjectiveOptions) {
    requireCall(
      isPlain(options) && Object.values(options).every((value) => typeof value !== 'function'),
      `new Objective({ scenario: 'auto', minimize: 'final(key("RealOutputs/x"))' })`,
    );
    const { scenario, signals, ...objective } = options;
    if (!scenario) throw new UserError('An objective needs the name of its scenario, as in { scenario: "auto" }.');
    this.rule = scenarioOf({ signals, objective: { ...objective, tolerance: objective.tolerance ?? 0 } }).objective!;
    this.hasTolerance = objective.tolerance !== undefined;
    this.scenario = scenario;
    this.direction = this.rule.direction;
    this.expression = this.rule.expression.source;
    this.unit = this.rule.unit;
  }
}
