// A test that fails its own assertion still leaves a log. That log gets no score, but it shows what went wrong.
import type { RunScore } from './types.js';

export function isWhole({ guardrails }: RunScore): boolean {
  return guardrails.some(({ kind, status }) => kind === 'complete' && status === 'holds');
}

/** Of the runs of a failed command, one whose log violates a guardrail, or else the last that left a log. */
export function mostTellingOf<Run>(runs: Run[], scoreOf: (run: Run) => RunScore | undefined): Run | undefined {
  const violating = runs.find((run) => scoreOf(run)?.guardrails.some(({ status }) => status === 'violated'));
  return violating ?? runs.findLast(scoreOf);
}

/** Only the guardrails of the log. `id` is its case, or empty in a scenario that has none. */
export function withoutNumbers({ guardrails }: RunScore, id: string): RunScore {
  return {
    status: 'unknown',
    objective: { status: 'unknown', reason: 'the command failed' },
    metric: null,
    total: null,
    breakdown: [],
    guardrails: id === '' ? guardrails : guardrails.map((result) => ({ ...result, case: id })),
    warnings: [],
  };
}
