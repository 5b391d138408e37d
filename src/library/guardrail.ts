import type { GuardrailSpec, Signals } from '../config/specs.js';
import type { GuardrailRule } from '../config/types.js';
import { outcome, unknown } from '../guardrails/kind.js';
import { scoreRun } from '../score/scorer.js';
import type { GuardrailOutcome, GuardrailResult } from '../score/types.js';
import { UserError } from '../shared/errors.js';
import { isNames, requireCall, scenarioOf, type Names } from './arguments.js';
import { MetricNotFoundError, type RunResult } from './run-result.js';

/** True holds and false is violated. A reason reads on from the guardrail's name: "reached 31 in". */
export type GuardrailAnswer =
  | boolean
  | { status: 'holds' | 'violated' | 'unknown'; reason: string }
  | { status: 'over-budget'; reason: string; penalty: number };

/** If it throws MetricNotFoundError, the guardrail is unknown. */
export type GuardrailFunction = (run: RunResult) => GuardrailAnswer;

/** What must hold in a run, whatever the objective gains. */
export class Guardrail {
  /** @internal Null for a function, and for the two that are always on. */
  readonly rule: GuardrailRule | null = null;
  /** @internal */
  readonly check: GuardrailFunction | null = null;
  /** @internal */
  readonly hasTolerance: boolean;

  constructor(name: string, check: GuardrailFunction);
  constructor(name: string, spec: GuardrailSpec, signals?: Signals, names?: Names);
  /** One of the two that are always on. */
  constructor(name: 'complete' | 'finite');
  constructor(
    readonly name: string,
    how?: GuardrailFunction | GuardrailSpec,
    signals?: Signals,
    names?: Names,
  ) {
    requireCall(
      typeof name === 'string' && isNames(names),
      'new Guardrail(name, (run) => ...) or new Guardrail(name, { bound, max }, signals?, { zones, reference }?)',
    );
    this.hasTolerance = (how as { tolerance?: unknown } | undefined)?.tolerance !== undefined;
    if (typeof how === 'function') this.check = how;
    else if (how !== undefined || !['complete', 'finite'].includes(name)) {
      this.rule = scenarioOf({ signals, ...names, guardrails: new Map([[name, how ?? null]]) }).guardrails[0]!;
    }
  }

  /** Without `base`, a rule that compares with the base holds. */
  evaluate(run: RunResult, base?: RunResult): GuardrailResult {
    const { name, rule, check } = this;
    if (check) return { name, kind: 'always', ...outcomeOf(name, check, run) };
    const scenario = { ...scenarioOf({}), frames: run.expectedFrames, guardrails: rule ? [rule] : [] };
    const baseline = base && { runs: [base.measure(scenario).measurement], relative: { kind: 'compare' } as const };
    return scoreRun(scenario, run.measure(scenario, base).measurement, baseline).guardrails.find(
      (result) => result.name === name,
    )!;
  }
}

function outcomeOf(name: string, check: GuardrailFunction, run: RunResult): GuardrailOutcome {
  let answer: GuardrailAnswer;
  try {
    answer = check(run);
  } catch (error) {
    if (error instanceof MetricNotFoundError) return unknown(error.message);
    throw error;
  }
  if (typeof answer === 'boolean') return answer ? outcome('holds', 'is true') : outcome('violated', 'is false');
  // JavaScript callers can return anything, and a promise or a forgotten return must not pass.
  switch (answer?.status) {
    case 'holds':
    case 'violated':
    case 'unknown':
      return outcome(answer.status, answer.reason ?? answer.status);
    case 'over-budget':
      if (Number.isFinite(answer.penalty) && answer.penalty >= 0) {
        return outcome(answer.status, answer.reason, { penalty: answer.penalty });
      }
      throw new UserError(`The guardrail ${name} is over budget, so it needs a finite penalty of 0 or more.`);
    default:
      throw new UserError(
        `The guardrail ${name} must return true, false or { status, reason }, and must not be async.`,
      );
  }
}
