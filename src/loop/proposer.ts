import { runCommand } from '../command/run.js';
import { harnessOf } from '../config/cases.js';
import { codeBlock, escapeMarkdown } from '../report/escape.js';
import { shortSha } from '../shared/words.js';
import type { Proposal } from './loop.js';
import { formatScore, numbersOf, type Best, type Iteration, type Rules, type State } from './state.js';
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

/** A night's attempts would crowd an agent's context; the results file has them all. */
const MOST_ATTEMPTS = 100;
const OUTPUT_LINES = 30;

/** What a proposer needs to choose its next edit, as Markdown. It suggests none. */
export function briefOf(state: State, { config, scenario, objective }: Rules, best: Best): string {
  const { iterations, budget, files } = state;
  const { unit, direction, expression } = objective;
  const fixed = [state.config.path, ...new Set(config.scenarios.flatMap(harnessOf))];
  const better =
    scenario.seeds === null
      ? 'better than the best'
      : 'clearly better than the best on fresh seeds, which you cannot see';
  const equal = scenario.seeds === null ? 'at least as good as the best' : `${better} (or the same in every case)`;
  const kept = state.requireImprovement ? better : equal;
  const attempts = iterations.slice(-MOST_ATTEMPTS).filter(({ status, reason }) => status !== 'baseline' || reason);
  const output = iterations.at(-1)?.detail?.trimEnd().split('\n').slice(-OUTPUT_LINES).join('\n');
  const paragraphs = [
    `# Iteration ${iterations.length}${budget.iterations === null ? '' : ` of ${budget.iterations}`}`,
    `Make one change in the working tree, and print what it is as your last line. Do not commit. It is kept if it is ${kept}, ` +
      'reproduces, violates no guardrail and makes no other scenario worse. ' +
      `A change to the rules or the harness is reverted: ${fixed.map((name) => `\`${name}\``).join(', ')}.`,
    '## Goal',
    `In ${escapeMarkdown(state.scenario)}, ${direction} \`${expression.source}\`. ` +
      `Target: ${formatScore(state.goal.target, unit, 'none')}. ${escapeMarkdown(files.goal)} says:`,
    codeBlock(state.goal.text, 'markdown'),
    '## Best so far',
    `${formatScore(numbersOf(best, state.scenario).metric, unit)}, from iteration ${best.iteration}, commit ${shortSha(best.commit)}. ` +
      'The working tree holds it. Its guardrails and their margins:',
    best.scenarios.flatMap(marginLines).join('\n'),
    '## Tried so far',
    attempts.map((attempt) => attemptLine(attempt, unit)).join('\n') || 'Nothing yet.',
    ...(attempts.length > 0
      ? [`\`git show COMMIT\` shows any of them. ${escapeMarkdown(files.results)} has every row.`]
      : []),
    ...(output ? ['## The last failure printed', codeBlock(output)] : []),
  ];
  return hideSeeds(`${paragraphs.join('\n\n')}\n`, state.usedSeeds);
}

function marginLines({ name: scenario, guardrails }: Best['scenarios'][number]): string[] {
  return guardrails.map(
    ({ name, status, reason }) => `- ${escapeMarkdown(`${scenario}, ${name} (${status}): ${reason}`)}`,
  );
}

function attemptLine(
  { iteration, status, commit, metric, description, reason }: Iteration,
  unit: string | null,
): string {
  const outcome = `${iteration}: ${status}, ${formatScore(metric, unit)}, commit ${shortSha(commit)}`;
  return `- ${escapeMarkdown(`Iteration ${outcome}. "${description}" ${reason}`)}`;
}

/** A reason names its failing case, and so a seed, which would invite a proposer to mend that seed alone. */
export function hideSeeds(text: string, used: readonly number[]): string {
  const seeds = new Set(used.map(String));
  return text.replace(/\d+/g, (number) => (seeds.has(number) ? '(fresh)' : number));
}
