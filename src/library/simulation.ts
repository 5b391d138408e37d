// Makes the runs that the gate asks for, by calling the user's function.
import type { Case } from '../config/cases.js';
import { measurementsOf } from '../gate/case-state.js';
import { decideScenario, maySettle, type ScenarioDecision, type ScenarioOptions } from '../gate/scenario.js';
import { warningsOf } from '../score/idle-rules.js';
import { requireCall } from './arguments.js';
import { RunResult } from './run-result.js';
import type { Scorer } from './scorer.js';

export interface RunRequest {
  /** Its `values` are by name, with `seed` if there is one. */
  case: Case;
  side: 'base' | 'head';
  /** 1, or more where a run is made again to see that it reproduces. */
  repeat: number;
}

/** Makes a new run each time, which is closed once it has been judged. Null: it wrote no log. */
export type Simulation = (request: RunRequest) => RunResult | null;

type Options = Omit<ScenarioOptions, 'baseProblem'> & { hasBase: boolean };

/** @internal */
export function decideBySimulating(
  scorer: Scorer,
  simulate: Simulation,
  { hasBase, ...given }: Options,
): ScenarioDecision & { warnings: string[] } {
  const rules = hasBase ? scorer.rules() : { ...scorer.rules(), base: null };
  const options = { ...given, baseProblem: null };
  const recorded = scorer.record();
  const made = new Set<RunResult>();
  try {
    // Asking again costs time with many cases, so each time more faults are let pass first.
    for (let patience = 1; ; patience *= 2) {
      const decision = decideScenario(rules, recorded.runSetOf(rules), options);
      if (decision.needs.length === 0) {
        const runs = recorded.runSetOf(rules).cases.flatMap((it) => it.runs);
        return { ...decision, warnings: warningsOf(rules.strict, measurementsOf(runs)) };
      }
      let faults = 0;
      for (const need of decision.needs) {
        const log = simulate({ ...need, case: structuredClone(need.case) });
        // A run that is handed in twice would reproduce itself, or stand for a case that it is not.
        requireCall(
          log === null || (log instanceof RunResult && !made.has(log)),
          'a function that returns a new RunResult each time, and is not async',
        );
        if (log) made.add(log);
        const run = recorded.add(
          rules,
          need,
          log ? { kind: 'log', log } : { kind: 'no-log', reason: 'the simulation gave no run' },
        );
        if (maySettle(rules, run) && ++faults >= patience) break;
      }
    }
  } finally {
    for (const run of made) run.close();
  }
}
