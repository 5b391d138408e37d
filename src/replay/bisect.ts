// Finds the first bad commit of a reverted change, by the same rules and only for what failed.
import { faultsToFind, judgeCommit, type CommitVerdict } from '../gate/culprit.js';
import type { Commit, Culprit, Evidence } from '../gate/evidence.js';
import type { Decision } from '../gate/gate.js';
import type { RulesInForce } from '../gate/rules.js';
import { UserError } from '../shared/errors.js';
import type { Scheduler } from './scheduler.js';

/** Null if there is no need. `schedulerFor` replays one commit against its base. */
export async function findCulprit(
  evidence: Evidence,
  commits: Commit[],
  rules: RulesInForce,
  decide: (evidence: Evidence) => Decision,
  schedulerFor: (sha: string) => Promise<Scheduler>,
): Promise<Culprit | null> {
  const faults = faultsToFind(decide(evidence));
  if (faults.length === 0 || commits.length + (evidence.dirty ? 1 : 0) < 2) return null;
  const scenarios = rules.scenarios.filter(({ name }) => faults.some(({ scenario }) => scenario === name));
  const facts = rules.facts.filter(({ name }) =>
    faults.some((it) => it.code === 'fact-failed' && it.fact.name === name),
  );

  const lastIsBad = !evidence.dirty && commits.at(-1)?.sha === evidence.testedSha;
  return bisect(commits, lastIsBad, async ({ sha }) => {
    const scheduler = await schedulerFor(sha);
    try {
      scheduler.useSeedsOf(evidence, scenarios);
      await scheduler.settle([{ ...rules, scenarios, facts }]);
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
    return judgeCommit(probe, faults);
  });
}

/**
 * Finds the first bad commit by halving. `lastIsBad` is false where what was judged is more than the last commit: a
 * test merge, or uncommitted work on top of it.
 */
export async function bisect(
  commits: Commit[],
  lastIsBad: boolean,
  probe: (commit: Commit) => Promise<CommitVerdict>,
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
