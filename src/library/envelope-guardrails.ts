import { Guardrail } from './guardrail.js';
import { keyExpression } from './arguments.js';
import type { RunResult } from './run-result.js';

/** As PsiKit and AdvantageKit log them, the whole cycle first. A replay's own times come before its recording's. */
const LOOP_TIMES = ['ReplayOutputs', 'RealOutputs'].flatMap((outputs) =>
  ['FullCycleMS', 'UserCodeMS'].map((name) => `${outputs}/LoggedRobot/${name}`),
);

/** Ready-made guardrails. Each takes keys as the log spells them. */
export const EnvelopeGuardrails = {
  /** The key stays within `min` and `max` in every frame. An infinite end is open. */
  withinBound(key: string, min: number, max: number): Guardrail {
    const ends = { min: min === -Infinity ? undefined : min, max: max === Infinity ? undefined : max };
    return new Guardrail(`${key} within bounds`, { bound: keyExpression(key), ...ends });
  },

  /** The key's greatest value costs `penalty` points for each unit over `budget`. */
  underBudget(key: string, budget: number, penalty: number): Guardrail {
    return new Guardrail(`${key} under budget`, { bound: keyExpression(key), max: budget, penalty });
  },

  /** The key, such as a motor's power, ends within `tolerance` of 0. */
  endsAtRest(key: string, tolerance = 0): Guardrail {
    return new Guardrail(`${key} ends at rest`, { bound: `abs(final(${keyExpression(key)}))`, max: tolerance });
  },

  /** The key does not keep one value from the first frame to the last. */
  isUpdated(key: string): Guardrail {
    return new Guardrail(`${key} is updated`, { updated: keyExpression(key) });
  },

  /** No loop takes longer than `milliseconds`. Unknown if no loop time is logged. */
  loopTimeUnderBudget(milliseconds: number, key?: string): Guardrail {
    const name = 'loop time';
    const keys = key === undefined ? LOOP_TIMES : [key];
    const bounds = keys.map((each) => new Guardrail(name, { bound: keyExpression(each), max: milliseconds }));
    return new Guardrail(name, (run: RunResult) => {
      // A logger that is not given a real clock writes 0 in every frame, which measures nothing.
      const bound = bounds[keys.findIndex((each) => run.hasKey(each) && run.maxValue(each) !== 0)];
      if (!bound)
        return { status: 'unknown', reason: `is unknown: no loop time is logged in ${keys.slice(-2).join(' or ')}` };
      const { status, reason } = bound.evaluate(run);
      return { status: status === 'over-budget' ? 'violated' : status, reason };
    });
  },

  /** The log is not cut off, and has the run's expected frames. A Scorer has it even if it is not listed. */
  runIsComplete(): Guardrail {
    return new Guardrail('complete');
  },

  /** No NaN or infinity in any key. A Scorer has it even if it is not listed. */
  noNonFiniteValues(): Guardrail {
    return new Guardrail('finite');
  },
};
