import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { parseConfig } from '../config/parse.js';
import { compareRules } from '../config/rule-changes.js';
import type { Numbers } from '../gate/compare.js';
import type { SuppliedFact } from '../gate/evidence.js';
import { judge } from '../result/judge.js';
import type { Clause, Result } from '../result/types.js';
import type { Repository } from '../git/repository.js';
import { fileMatcher } from '../replay/patterns.js';
import { replayChange, type ReplayOptions } from '../replay/replay.js';
import { iterationOutcome, type IterationOutcome } from '../result/iteration.js';
import { listed } from '../shared/words.js';
import { snapshotRulesOf } from './files.js';
import { copyIgnoredFiles, ignoredCopy, logsAreIgnored, removeIgnoredCopy } from './ignored-files.js';
import { numbersOf, type Best, type Rules, type State } from './state.js';

export const CARRY = 'If it needs a file that git ignores, list that under `carry`.';

/** What every replay of one loop has in common. */
export interface Evaluator {
  repository: Repository;
  state: State;
  rules: Rules;
  progress: (line: string) => void;
  /** Shown at once, and kept for the next row. */
  note(text: string): void;
  signal: AbortSignal;
}

export interface Evaluation extends IterationOutcome, Numbers {
  /** The end of a failed command's output. */
  detail: string | null;
  /** Null if it was not replayed. */
  result: Result | null;
}

export function refused(reason: string, detail: string | null = null): Evaluation {
  return { status: 'revert', reason, delta: null, gained: false, metric: null, total: null, detail, result: null };
}

/** One replay of a loop. Without a `best`, the commit is scored by itself. */
export interface LoopReplay extends Pick<ReplayOptions, 'earlierRuns' | 'runsInCheckout'> {
  commit: string;
  best?: Best;
  place?: 'workspace' | 'checkout';
  supplied?: SuppliedFact[];
  saveHead?: boolean;
}

/** The check's own replay and gate, by the rules that the loop began with. */
export async function replay(
  { repository, state, rules, progress, signal }: Evaluator,
  what: LoopReplay,
): Promise<Result> {
  const { commit, best, place = 'workspace', supplied = state.supplied, saveHead, earlierRuns } = what;
  const { path, text } = state.config;
  const loop = { scenario: state.scenario, best: best ? numbersOf(best, state.scenario) : null };
  const judging = { supplied, loop, requireImprovement: state.requireImprovement };
  const extraFiles = existsSync(ignoredCopy(repository)) ? ignoredCopy(repository) : undefined;
  const isWarm =
    !what.runsInCheckout && !extraFiles && (await logsAreIgnored(repository, rules.config, posix.dirname(path)));
  const options: ReplayOptions = {
    // Every row needs a score, and a `watch` that is too narrow must not let a loss through.
    commits: { repository, baseSha: best?.commit ?? null, testedSha: commit, place, ignoreWatch: true },
    configs: { path, base: best ? text : null, head: text },
    judging,
    commands: { progress: (line) => progress(`    ${line}`), signal },
    cache: { saveHead, isInert: snapshotRulesOf(repository, state, rules).isOwn },
    earlierRuns,
    runsInCheckout: !isWarm,
    extraFiles,
  };
  return replayChange(options, ({ evidence }) => judge(evidence, judging));
}

/** The best is always replayed in a clean checkout, so the baseline shows whether the robot runs in one. */
export async function evaluateBaseline(loop: Evaluator): Promise<Result> {
  const { repository, state } = loop;
  const score = (): Promise<Result> => replay(loop, { commit: state.start, saveHead: true, runsInCheckout: true });
  const lacksLog = ({ scenarios }: Result): boolean => scenarios.some(({ head }) => head?.problem !== null);
  removeIgnoredCopy(repository);
  const clean = await score();
  if (!lacksLog(clean) || !(await copyIgnoredFiles(repository))) return clean;
  loop.progress('    Trying again with the files that git ignores');
  const helped = await score();
  if (lacksLog(helped)) return helped;
  loop.note(
    'The simulation does not run in a clean checkout, so each replay gets a copy of all ignored files as they are now. ' +
      `That is slow, and "simgate check" does not do it. ${CARRY}`,
  );
  return helped;
}

/** A baseline that violates a guardrail or is noisy can be beaten. One that the gate cannot compare with cannot. */
export function isBeatable({ clauses, scenarios }: Result): boolean {
  if (clauses.some(({ kind, verdict }) => kind === 'rules' && verdict !== 'keep')) return false;
  return scenarios.every(({ head }) => head !== null && (head.total !== null || head.reproduced === false));
}

/** The working tree must hold the candidate. The gate lets additions to the rules pass; the loop does not. */
export async function evaluateCandidate(
  loop: Evaluator,
  best: Best,
  { commit, files }: { commit: string; files: string[] },
  supplied: SuppliedFact[],
): Promise<Evaluation> {
  const edits = [...(await configEdits(loop, commit)), ...harnessEdits(loop, files)];
  if (edits.length > 0) {
    return refused(
      `It changes the rules or the harness (${listed([...new Set(edits)])}), which are fixed for the loop.`,
    );
  }
  const result = await replay(loop, { commit, best, supplied, saveHead: true });
  const { name, objective } = loop.rules.scenario;
  const clauses = result.clauses.map((clause) => withCarryHint(clause, result));
  // No candidate is credited with help from outside the commits.
  const candidate = numbersIn(clauses.some(({ code }) => code === 'best-moved') ? null : result, name);
  const gained = result.scenarios.some((it) => it.name === name && it.gained);
  const outcome = iterationOutcome({
    clauses,
    best: numbersOf(best, name),
    candidate,
    gained,
    unit: objective?.unit ?? null,
  });
  return { ...outcome, ...candidate, detail: outputIn(clauses), result };
}

/** The best is replayed in a clean checkout, which lacks the ignored files. */
function withCarryHint(clause: Clause, result: Result): Clause {
  const problem = result.scenarios.find(({ name }) => name === clause.scenario)?.base?.problem;
  return clause.kind === 'score' && problem ? { ...clause, reason: `${clause.reason} ${CARRY}` } : clause;
}

export function numbersIn(result: Result | null, scenario: string): Numbers {
  const { metric = null, total = null } = result?.scenarios.find(({ name }) => name === scenario)?.head ?? {};
  return { metric, total };
}

export function bestOf(result: Result, scenario: string, iteration: number): Best {
  const scenarios = result.scenarios.map(({ name, head }) => ({
    name,
    ...numbersIn(result, name),
    guardrails: (head?.guardrails ?? []).map(({ name, status, reason, margin }) => ({ name, status, reason, margin })),
  }));
  const runs = Math.max(0, ...result.scenarios.map(({ head }) => head?.runs ?? 0));
  const unreproduced =
    result.scenarios.find(({ name }) => name === scenario)?.head?.unreproducedScoreForDiagnosis ?? null;
  return { iteration, commit: result.testedSha, runs, unreproduced, scenarios };
}

/** A reproduction clause's detail is a config to paste, which the loop would revert. */
export function outputIn(clauses: Clause[]): string | null {
  return (
    clauses.find(({ verdict, kind, detail }) => verdict !== 'keep' && kind !== 'reproduction' && detail)?.detail ?? null
  );
}

async function configEdits({ repository, state, rules }: Evaluator, commit: string): Promise<string[]> {
  const { path } = state.config;
  const text = await repository.readFile(commit, path);
  const parsed = text === null ? null : parseConfig(text);
  if (parsed?.kind !== 'valid') return [`${path} is ${parsed ? 'invalid' : 'gone'}`];
  const { changes, additions } = compareRules(rules.config, parsed.config, path);
  return [...changes, ...additions].map(({ rule }) => rule);
}

function harnessEdits({ state, rules }: Evaluator, files: string[]): string[] {
  const folder = posix.dirname(state.config.path);
  return rules.config.scenarios.flatMap(({ harness }) => files.filter(fileMatcher(harness, folder, [])));
}
