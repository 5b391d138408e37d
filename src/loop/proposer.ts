import { runCommand } from '../command/run.js';
import type { Proposal } from './candidate.js';
import { LOOP_COMMITTER } from './working-tree.js';

export interface Proposer {
  command: string;
  cwd: string;
  timeoutSeconds: number;
}

export async function propose(
  { command, cwd, timeoutSeconds }: Proposer,
  variables: { SIMGATE_ITERATION: string; SIMGATE_BRIEF: string },
  signal: AbortSignal,
): Promise<Proposal> {
  const env = { ...LOOP_COMMITTER, ...variables };
  // What it left running in the background would edit the tree during the replay.
  const { ending, stdout, output } = await runCommand(command, {
    cwd,
    timeoutSeconds,
    env,
    signal,
    endLeftovers: true,
  });
  const lastLine = stdout.split(/[\r\n]+/).findLast((line) => line.trim() !== '');
  if (ending === null) return { description: lastLine ?? '' };
  const reason = `The proposer failed: it ${ending}.`;
  return { description: lastLine ?? reason, failure: { reason, output } };
}
