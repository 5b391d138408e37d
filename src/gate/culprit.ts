// What bisecting looks for, and whether one commit has it.
import { runsInReplay } from '../facts/run.js';
import type { Failure } from '../shared/failure.js';
import type { Finding } from './findings.js';
import type { Decision } from './gate.js';

/** `skip` is for a commit that shows neither, such as one that hides the fault behind another. */
export type CommitVerdict = 'bad' | 'good' | 'skip';

/** A supplied fact cannot be looked for in single commits, nor can the lack of an improvement. */
export function faultsToFind({ findings }: Decision): Finding[] {
  return findings.filter((finding) => {
    if (finding.verdict !== 'revert') return false;
    if (finding.code !== 'fact-failed') return finding.scenario !== undefined;
    return runsInReplay(finding.fact.source) && finding.fact.onBase === 'holds';
  });
}

export function judgeCommit(decision: Decision, faults: Finding[]): CommitVerdict {
  const reverts = decision.findings.filter(({ verdict }) => verdict === 'revert');
  if (reverts.some((finding) => faults.some((fault) => isSameFault(finding, fault)))) return 'bad';
  return faults.every((fault) => isFreeOf(decision, fault)) ? 'good' : 'skip';
}

function isSameFault(a: Finding, b: Finding): boolean {
  return a.code === b.code && a.scenario === b.scenario && subjectOf(a) === subjectOf(b);
}

function subjectOf(finding: Finding): string {
  if (finding.code === 'command-failed')
    return `${finding.failure.step} ${finding.failure.ending} ${errorOf(finding.failure)}`;
  if (finding.code === 'fact-failed' && finding.fact.tests?.failed) return `${finding.fact.name} has a failing test`;
  if (finding.code === 'fact-failed') {
    const { name, cause } = finding.fact;
    if (cause.kind !== 'command-failed') return name;
    return `${name} ${cause.failure.step} ${cause.failure.ending} ${errorOf(cause.failure)}`;
  }
  return finding.code === 'guardrail-violated' ? finding.guardrail.name : '';
}

/**
 * A commit that does not compile exits as one that crashes does, and only the output tells them apart: its first line
 * that names an error, or else its last, less the paths and numbers that differ between checkouts.
 */
function errorOf({ output = '' }: Partial<Pick<Failure, 'output'>>): string {
  const lines = output.split('\n');
  const line = lines.find((it) => /error|exception|failed/i.test(it)) ?? lines.at(-1) ?? '';
  return line.replace(/\S*[/\\]\S*|\d+/g, '');
}

/** Whether a commit was seen not to have the fault. One that hides it behind another was not. */
function isFreeOf({ scenarios, facts }: Decision, fault: Finding): boolean {
  if (fault.code === 'fact-failed')
    return facts.some(({ name, status }) => name === fault.fact.name && status === 'holds');
  const { sides, comparison } = scenarios.find(({ rules }) => rules.name === fault.scenario) ?? {};
  if (!sides || sides.head.kind === 'failed' || sides.head.kind === 'no-log') return false;
  const { score, missing } = sides.head;
  if (!score || missing.length > 0) return false;
  switch (fault.code) {
    case 'command-failed':
      return true;
    case 'objective-undefined':
      return score.objective.status === 'measured';
    case 'guardrail-violated': {
      const own = score.guardrails.filter(({ name }) => name === fault.guardrail.name);
      return own.every(({ status }) => status === 'holds' || status === 'over-budget');
    }
    default:
      return Boolean(comparison) && comparison?.outcome !== 'undecided';
  }
}
