// What a proposer needs to choose its next edit, as Markdown. It suggests none.
import { harnessOf } from '../config/cases.js';
import { describeStatus } from '../history/row-words.js';
import { codeBlock, escapeMarkdown } from '../report/escape.js';
import { formatRange } from '../shared/numbers.js';
import { shortSha } from '../shared/words.js';
import { formatMetric, formatScore, nextIteration, numbersOf, policyOf, progressOf } from './state.js';
import type { Best, Iteration, LoopRules, LoopState } from './state.js';

/** A night's attempts would crowd an agent's context; the results file has them all. */
const MOST_ATTEMPTS = 100;
const OUTPUT_LINES = 30;

export function briefOf(state: LoopState, rules: LoopRules): string {
  const { iterations, budget, files } = state;
  const { unit, direction, expression } = rules.objective;
  const { best } = progressOf(state);
  const attempts = iterations.slice(-MOST_ATTEMPTS).filter(({ status, reason }) => status !== 'baseline' || reason);
  const output = iterations.at(-1)?.detail?.trimEnd().split('\n').slice(-OUTPUT_LINES).join('\n');
  const paragraphs = [
    `# Iteration ${nextIteration(state)}${budget.iterations === null ? '' : ` of ${budget.iterations}`}`,
    taskOf(state, rules),
    '## Goal',
    `In ${escapeMarkdown(state.scenario)}, ${direction} \`${expression.source}\`. ` +
      `Target: ${formatScore(state.goal.target, unit, 'none')}. ${escapeMarkdown(files.goal)} says:`,
    codeBlock(state.goal.text, 'markdown'),
    '## Best so far',
    bestParagraph(state, best, unit),
    best.scenarios.flatMap(marginLines).join('\n'),
    ...sectionOf('## Why the best fails, and where its time goes', best.why.join('\n')),
    '## Tried so far',
    attempts.map((attempt) => attemptLine(attempt, unit)).join('\n') || 'Nothing yet.',
    attempts.length > 0 && `\`git show COMMIT\` shows any of them. ${escapeMarkdown(files.results)} has every row.`,
    state.lastProof && `The last proof: ${escapeMarkdown(state.lastProof)}`,
    ...sectionOf('## What the last candidate did before it was reverted', state.lastWhy.join('\n')),
    ...sectionOf('## The last failure printed', output),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

function taskOf(state: LoopState, rules: LoopRules): string {
  const fixed = [state.config.path, ...new Set(rules.config.scenarios.flatMap(harnessOf))];
  const sentences = [
    'Make one change in the working tree, and print what it is as your last line. Do not commit.',
    `It is kept if it ${conditionOf(state, rules)}, reproduces, violates no guardrail and makes no other scenario worse.`,
    policyOf(state, rules).hasSeeds &&
      'That is only for now: what a later proof on more seeds does not bear out is undone. ' +
        'Every replay draws new seeds, so it is no use to mend a single one.',
    `A change to the rules or the harness is reverted: ${fixed.map((name) => `\`${name}\``).join(', ')}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function conditionOf({ requireImprovement }: LoopState, { scenario }: LoopRules): string {
  if (scenario.seeds === null)
    return requireImprovement ? 'is better than the best' : 'is at least as good as the best';
  return `looks better than the best on fresh seeds${requireImprovement ? '' : ' (or is the same in every case)'}`;
}

function bestParagraph({ scenario, proof }: LoopState, best: Best, unit: string | null): string {
  const { seeds, interval, reliability, iteration, commit } = best;
  const sample = seeds === null ? '' : ` on ${seeds} seeds${interval ? ` (${formatRange(interval, unit)})` : ''}`;
  const sentences = [
    `${formatMetric(numbersOf(best, scenario).metric, best, unit)}${sample}, from iteration ${iteration}, commit ${shortSha(commit)}.`,
    proof !== 'passed' && 'It is kept for now, and not yet proven.',
    reliability && `Reliability: ${escapeMarkdown(reliability)}.`,
    `The working tree holds it. Its guardrails and their margins${seeds === null ? '' : ', as seen on those seeds'}:`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** In a code block, so that its paths and commands can be copied as they are. */
function sectionOf(heading: string, text: string | undefined): string[] {
  return text ? [heading, codeBlock(text)] : [];
}

function marginLines({ name: scenario, guardrails }: Best['scenarios'][number]): string[] {
  return guardrails.map(
    ({ name, status, reason }) => `- ${escapeMarkdown(`${scenario}, ${name} (${status}): ${reason}`)}`,
  );
}

function attemptLine(row: Iteration, unit: string | null): string {
  const { iteration, status, proof, commit, metric, description, reason } = row;
  if (proof === 'failed') return `- ${escapeMarkdown(`${description}. ${reason}`)}`;
  const outcome = `${describeStatus(status, proof)}, ${formatMetric(metric, row, unit)}, commit ${shortSha(commit)}`;
  return `- ${escapeMarkdown(`Iteration ${iteration}: ${outcome}. "${description}" ${reason}`)}`;
}
