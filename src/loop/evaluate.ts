import { posix } from 'node:path';
import { parseConfig } from '../config/parse.js';
import { compareRules } from '../config/rule-changes.js';
import { describeMove, type Numbers } from '../gate/compare.js';
import type { SuppliedFact } from '../gate/evidence.js';
import { judge } from '../gate/judge.js';
import type { Clause, Result } from '../gate/result.js';
import type { Repository } from '../git/repository.js';
import type { ReplayOptions } from '../replay/options.js';
import { fileMatcher } from '../replay/patterns.js';
import { replayChange } from '../replay/replay.js';
import { exceeds } from '../shared/numbers.js';
import { listed } from '../shared/words.js';
import { hasScore } from './decision.js';
import { snapshotRulesOf } from './files.js';
import { noiseOf, numbersOf, type Best, type Rules, type State } from './state.js';

export const CARRY = 'If it needs a file that git ignores, list that under `carry`.';

/** What every replay of one loop has in common. */
export interface Bench {
  repository: Repository;
  state: State;
  rules: Rules;
  progress: (line: string) => void;
  signal: AbortSignal;
}

export interface Evaluation {
  objections: string[];
  /** The end of a failed command's output. */
  detail: string | null;
  /** Null where there is no score that could be compared with the best's. */
  result: Result | null;
}

export function refused(reason: string, detail: string | null = null): Evaluation {
  return { objections: [reason], detail, result: null };
}

/** The check's own replay and gate, by the rules that the loop began with. */
export function replay(
  bench: Bench,
  options: Pick<ReplayOptions, 'baseSha' | 'testedSha'> & Partial<ReplayOptions>,
): Promise<Result> {
  const { repository, state, rules, progress, signal } = bench;
  const { path, text } = state.config;
  const circumstances = { loop: true };
  const common: Omit<ReplayOptions, 'baseSha' | 'testedSha'> = {
    repository,
    configPath: path,
    configs: { path, base: options.baseSha === null ? null : text, head: text },
    place: 'workspace',
    supplied: state.supplied,
    circumstances,
    // Every row needs a score, and a `watch` that is too narrow must not let a loss through.
    ignoreWatch: true,
    cache: { saveHead: true, isInert: snapshotRulesOf(repository, state, rules).isOwn },
    progress: (line) => progress(`    ${line}`),
    signal,
  };
  return replayChange({ ...common, ...options }, ({ evidence }) => judge(evidence, circumstances));
}

export async function evaluateBaseline(bench: Bench): Promise<Evaluation & { result: Result }> {
  const result = await replay(bench, { baseSha: null, testedSha: bench.state.start });
  return { ...complaints(result.clauses), result };
}

/** A baseline that violates a guardrail or is noisy can be beaten. One that the gate cannot compare with cannot. */
export function isBeatable({ clauses, scenarios }: Result): boolean {
  if (clauses.some(({ kind, verdict }) => kind === 'rules' && verdict !== 'keep')) return false;
  return scenarios.every(({ head }) => head !== null && (head.total !== null || head.reproduced === false));
}

/** The working tree must hold the candidate. The gate lets additions to the rules pass; the loop does not. */
export async function evaluateCandidate(
  bench: Bench,
  best: Best,
  { commit, files }: { commit: string; files: string[] },
  supplied: SuppliedFact[],
): Promise<Evaluation> {
  const edits = [...(await configEdits(bench, commit)), ...harnessEdits(bench, files)];
  if (edits.length > 0) {
    return refused(
      `It changes the rules or the harness (${listed([...new Set(edits)])}), which are fixed for the loop.`,
    );
  }
  const result = await replay(bench, { baseSha: best.commit, testedSha: commit, supplied });
  const drift = driftOf(bench, best, result);
  if (drift) return refused(drift);
  return { ...complaints(result.clauses.map((clause) => withCarryHint(clause, result))), result };
}

/** A best that now beats its own record has had help from outside the commits, which no candidate may be credited with. */
function driftOf({ rules: { scenario, objective } }: Bench, best: Best, result: Result): string | null {
  const recorded = numbersOf(best, scenario.name);
  const replayed = result.scenarios.find(({ name }) => name === scenario.name)?.base;
  if (!replayed || !hasScore(replayed) || !hasScore(recorded)) return null;
  if (!exceeds(replayed.total, recorded.total + noiseOf(scenario))) return null;
  return (
    `The best now beats its own record (${describeMove(recorded, replayed, objective.unit)}), so something outside ` +
    'the commits has changed, such as a file under `carry`. Put that back.'
  );
}

/** A best that is not in the cache is replayed in a clean checkout, which lacks the ignored files. */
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

export function complaints(clauses: Clause[]): Omit<Evaluation, 'result'> {
  const failing = clauses.filter(({ verdict }) => verdict !== 'keep');
  // A reproduction clause's detail is a config to paste, which the loop would revert.
  const detail = failing.find((clause) => clause.kind !== 'reproduction' && clause.detail)?.detail ?? null;
  return { objections: failing.map(({ reason }) => reason), detail };
}

async function configEdits({ repository, state, rules }: Bench, commit: string): Promise<string[]> {
  const { path } = state.config;
  const text = await repository.readFile(commit, path);
  const parsed = text === null ? null : parseConfig(text);
  if (parsed?.kind !== 'valid') return [`${path} is ${parsed ? 'invalid' : 'gone'}`];
  const { changes, additions } = compareRules(rules.config, parsed.config, path);
  return [...changes, ...additions].map(({ rule }) => rule);
}

function harnessEdits({ state, rules }: Bench, files: string[]): string[] {
  const folder = posix.dirname(state.config.path);
  return rules.config.scenarios.flatMap(({ harness }) => files.filter(fileMatcher(harness, folder, [])));
}
