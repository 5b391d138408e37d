// A proposal, and what its row says of it.
import type { SuppliedFact } from '../gate/evidence.js';
import type { LoopPolicy } from '../gate/loop-policy.js';
import { iterationOutcome } from '../result/iteration.js';
import type { Result } from '../result/types.js';
import { listed } from '../shared/words.js';
import { milestonesIn, outputIn, scenarioIn, scoreIn } from './replays.js';
import type { TreeSnapshot } from './snapshot.js';
import { numbersOf, type Best, type Iteration } from './state.js';

type CandidateOutcome = Omit<Iteration, 'iteration' | 'commit' | 'ref' | 'description' | 'target' | 'notes'>;

/** The changes in the working tree, as their author describes them. */
export interface Proposal {
  description: string;
  /** Set if the proposer did not finish, so that its changes are not worth a replay. */
  failure?: { reason: string; output: string };
  /** Replace those given at the start, for this candidate. */
  supplied?: SuppliedFact[];
}

export function outcomeOf(
  result: Result,
  best: Best,
  { scenario, hasSeeds }: LoopPolicy,
  unit: string | null,
): CandidateOutcome {
  const { clauses } = result;
  // No candidate is credited with help from outside the commits.
  const candidate = scoreIn(clauses.some(({ code }) => code === 'best-moved') ? null : result, scenario);
  const outcome = iterationOutcome({
    clauses,
    scenario: scenarioIn(result, scenario),
    recorded: numbersOf(best, scenario),
    candidate,
    isKeptForNow: hasSeeds,
    unit,
  });
  const proof = hasSeeds && outcome.status === 'keep' ? 'pending' : null;
  return { ...outcome, ...candidate, detail: outputIn(clauses), milestones: milestonesIn(result), proof };
}

/** Why there is nothing for the gate to judge; empty if there is something. */
export function whyNoCandidate({ failure }: Proposal, { files, nested, submodules }: TreeSnapshot): string {
  if (failure) return failure.reason;
  const repositories = [...nested, ...submodules];
  if (repositories.length > 0)
    return `It changes another repository (${listed(repositories)}), which a commit cannot hold.`;
  return files.length === 0 ? 'It changed nothing.' : '';
}

export function withoutReplay(reason: string, { failure }: Proposal): CandidateOutcome {
  const reverted = { status: 'revert', delta: null, gained: false, proof: null } as const;
  return { ...reverted, ...scoreIn(null, ''), reason, detail: failure?.output || null, milestones: [] };
}
