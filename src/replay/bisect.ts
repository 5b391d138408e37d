// Finds the first bad commit of a reverted change, by the same rules and only for what failed.
import { runsInReplay } from '../facts/run.js';
import type { Commit, Culprit, Evidence, Failure } from '../gate/evidence.js';
import type { Finding } from '../gate/findings.js';
import type { Decision } from '../gate/gate.js';
import type { Rules } from '../gate/rules.js';
import { UserError } from '../shared/errors.js';
import type { Scheduler } from './scheduler.js';

type State = 'bad' | 'good' | 'skip';

/** Null if there is no need. `schedulerFor` replays one commit against its base. */
export async function findCulprit(
  evidence: Evidence,
  commits: Commit[],
  rules: Rules,
  decide: (evidence: Evidence) => Decision,
  schedulerFor: (sha: string) => Promise<Scheduler>,
): Promise<Culprit | null> {
  // A supplied fact cannot be looked for in single commits, nor can the lack of an improvement.
  const faults = decide(evidence).findings.filter(
    (it) =>
      it.verdict === 'revert' &&
      (it.code === 'fact-failed'
        ? runsInReplay(it.fact.source) && it.fact.onBase === 'holds'
        : it.scenario !== undefined),
  );
  if (faults.length === 0 || commits.length + (evidence.dirty ? 1 : 0) < 2) return null;
  const scenarios = rules.scenarios.filter(({ name }) => faults.some(({ scenario }) => scenario === name));
  const facts = rules.facts.filter(({ name }) =>
    faults.some((it) => it.code === 'fact-failed' && it.fact.name === name),
  );

  const lastIsBad = !evidence.dirty && commits.at(-1)?.sha === evidence.testedSha;
  return bisect(commits, lastIsBad, async ({ sha }) => {
    const scheduler = await schedulerFor(sha);
    try {
      await scheduler.settle({ ...rules, scenarios, facts });
    } catch (error) {
      if (error instanceof UserError) return 'skip';
      throw error;
    }
    const { baseProblem, factCommands: commands } = scheduler;
    const probe = decide({
      ...evidence,
      baseProblem,
      commands,
      scenarios: scenarios.map(({ name }) => scheduler.evidenceOf(name)),
    });
    if (probe.findings.some((it) => it.verdict === 'revert' && faults.some((fault) => isSameFault(it, fault))))
      return 'bad';
    return faults.every((fault) => isFreeOf(probe, fault)) ? 'good' : 'skip';
  });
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

/**
 * Finds the first bad commit by halving. `lastIsBad` is false where what was judged is more than the last commit: a
 * test merge, or uncommitted work on top of it.
 */
export async function bisect(
  commits: Commit[],
  lastIsBad: boolean,
  probe: (commit: Commit) => Promise<State>,
): Promise<Culprit> {
  let [good, bad] = [-1, lastIsBad ? commits.length - 1 : commits.length];
  const skipped = new Set<number>();
  let tried = 0;
  for (;;) {
    const index = nextToTry([good, ...[...skipped].filter((it) => it > good && it < bad), bad]);
    const commit = index === null ? undefined : commits[index];
    if (index === null || !commit) break;
    const state = await probe(commit);
    tried++;
    if (state === 'bad') bad = index;
    else if (state === 'skip') skipped.add(index);
    else good = index;
  }
  const found = bad < commits.length;
  const note =
    good === commits.length - 1
      ? 'Every commit passes on its own: the cause is uncommitted work, or the merge with the base.'
      : 'No commit that could be judged is bad.';
  return {
    commits: found ? commits.slice(good + 1, bad + 1) : [],
    tried,
    skipped: skipped.size,
    note: found ? null : note,
  };
}

/** The middle of the widest gap between commits already tried: the neighbours of one that does not build seldom do. */
function nextToTry(tried: number[]): number | null {
  const sorted = tried.toSorted((a, b) => a - b);
  const gaps = sorted.map((from, index) => ({ from, width: (sorted[index + 1] ?? from) - from }));
  const { from, width } = gaps.reduce((widest, gap) => (gap.width > widest.width ? gap : widest));
  return width > 1 ? from + Math.floor(width / 2) : null;
}
