import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { harnessOf } from '../config/cases.js';
import { parseConfig } from '../config/parse.js';
import { compareRules } from '../config/rule-changes.js';
import type { Numbers } from '../gate/compare.js';
import type { SuppliedFact } from '../gate/evidence.js';
import type { JudgeOptions } from '../gate/gate.js';
import { judge } from '../result/judge.js';
import type { Clause, Result, ScenarioResult } from '../result/types.js';
import { fileMatcher } from '../replay/patterns.js';
import { replayChange, type ReplayOptions } from '../replay/replay.js';
import { iterationOutcome, type IterationOutcome } from '../result/iteration.js';
import { listed, shortSha } from '../shared/words.js';
import type { Loop } from './loop.js';
import { numbersOf, type Best, type Iteration, type Rules } from './state.js';

type RowScore = Pick<Iteration, 'metric' | 'total' | 'seeds' | 'interval'>;

export interface Evaluation extends IterationOutcome, RowScore {
  /** The end of a failed command's output. */
  detail: string | null;
  milestones: Iteration['milestones'];
  /** The new best, if it is kept. */
  best: Best | null;
}

export function refused(reason: string, detail: string | null = null): Evaluation {
  const noScore = { metric: null, total: null, seeds: null, interval: null, delta: null, gained: false };
  return { status: 'revert', reason, detail, ...noScore, milestones: [], best: null };
}

interface LoopReplay extends Pick<ReplayOptions, 'earlierRuns' | 'seeds'> {
  commit: string;
  /** Null to score the commit by itself. */
  baseSha: string | null;
  judging: JudgeOptions;
  /** Take no run and no build from an earlier replay. */
  isCold?: boolean;
}

/** The check's own replay and gate, by the rules that the loop began with. */
export async function replay({ repository, state, progress, signal }: Loop, what: LoopReplay): Promise<Result> {
  const { commit, baseSha, judging, isCold, earlierRuns } = what;
  const { path, text } = state.config;
  const options: ReplayOptions = {
    // Every row needs a score, and a `watch` that is too narrow must not let a loss through.
    commits: { repository, baseSha, testedSha: commit, isCheckedOut: !isCold, ignoreWatch: true },
    configs: { path, base: baseSha === null ? null : text, head: text },
    judging,
    commands: { progress: (line) => progress(`    ${line}`), signal },
    cache: !isCold && { saveHead: true },
    seeds: { key: randomUUID(), ...what.seeds },
    earlierRuns,
  };
  return replayChange(options, ({ evidence }) => judge(evidence, judging));
}

export function evaluateBaseline(loop: Loop): Promise<Result> {
  return replayAlone(loop, loop.state.start);
}

/**
 * A stored loop may have scored its best with the user's ignored files, in their folder or from a copy. Gives the reason
 * if the best does not run without them.
 */
export async function tryBestInCheckout(loop: Loop, best: Best): Promise<string | null> {
  const ignoredCopy = join(loop.folder, 'ignored');
  if (loop.state.runsInCheckout && !existsSync(ignoredCopy)) return null;
  loop.progress(`Trying the best, ${shortSha(best.commit)}, in a checkout`);
  const result = await replayAlone(loop, best.commit);
  const problem = problemIn(result);
  if (problem !== null) return [problem, outputIn(result.clauses)].filter(Boolean).join('\n');
  rmSync(ignoredCopy, { recursive: true, force: true, maxRetries: 5 });
  loop.state.runsInCheckout = true;
  await loop.save();
  return null;
}

function replayAlone(loop: Loop, commit: string): Promise<Result> {
  const { supplied, scenario } = loop.state;
  return replay(loop, { commit, baseSha: null, judging: { supplied, loop: { scenario, best: null } } });
}

/** Why some scenario has no log; null if each has one. */
function problemIn({ scenarios }: Result): string | null {
  const lacking = scenarios.find(({ head }) => head?.problem !== null);
  return lacking ? `${lacking.name}: ${lacking.head?.problem ?? 'it was not run'}` : null;
}

/** A baseline that violates a guardrail or is noisy can be beaten. One that the gate cannot compare with cannot. */
export function isBeatable({ clauses, scenarios }: Result): boolean {
  if (clauses.some(({ kind, verdict }) => kind === 'rules' && verdict !== 'keep')) return false;
  return scenarios.every(({ head }) => head !== null && (head.total !== null || head.reproduced === false));
}

/** The gate lets additions to the rules pass; the loop does not. */
export async function evaluateCandidate(
  loop: Loop,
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
  const { scenario: name, requireImprovement, iterations } = loop.state;
  const judging = { supplied, requireImprovement, loop: { scenario: name, best: numbersOf(best, name) } };
  const candidate = { commit, baseSha: best.commit, judging };
  const result = await replay(loop, candidate);
  const outcome = outcomeOf(result, best, loop.rules, loop.rules.scenario.seeds !== null);
  const milestones = result.scenarios.flatMap((it) => (it.milestone ? { scenario: it.name, ...it.milestone } : []));
  return {
    ...outcome,
    milestones,
    best: outcome.status === 'keep' ? bestOf(result, name, iterations.length) : null,
  };
}

function outcomeOf(
  result: Result,
  best: Best,
  { scenario, objective }: Rules,
  isFresh: boolean,
): Omit<Evaluation, 'milestones' | 'best'> {
  const { name } = scenario;
  const { clauses } = result;
  // No candidate is credited with help from outside the commits.
  const candidate = scoreIn(clauses.some(({ code }) => code === 'best-moved') ? null : result, name);
  const { gained = false, base = null } = scenarioIn(result, name) ?? {};
  // Means compare only on the same seeds.
  const rival =
    scenario.seeds === null ? numbersOf(best, name) : { metric: base?.mean ?? null, total: base?.total ?? null };
  const outcome = iterationOutcome({ clauses, best: rival, candidate, gained, unit: objective.unit });
  const proof =
    scenario.seeds !== null &&
    outcome.status === 'keep' &&
    clauses.find((it) => it.kind === 'score' && it.scenario === name);
  const reason = `${isFresh ? 'On fresh seeds: ' : ''}${proof ? proof.reason : outcome.reason}`;
  return { ...outcome, ...candidate, reason, detail: outputIn(clauses) };
}

export function scenarioIn(result: Result | null, name: string): ScenarioResult | undefined {
  return result?.scenarios.find((scenario) => scenario.name === name);
}

export function numbersIn(result: Result | null, scenario: string): Numbers {
  const { metric = null, total = null } = scenarioIn(result, scenario)?.head ?? {};
  return { metric, total };
}

export function scoreIn(result: Result | null, scenario: string): RowScore {
  const { seeds = null, head = null } = scenarioIn(result, scenario) ?? {};
  const numbers = numbersIn(result, scenario);
  return { ...numbers, seeds, interval: numbers.metric === null ? null : (head?.interval ?? null) };
}

/** The margins are for the proposer, so they come from `known`: the replay on seeds that it can run too. */
export function bestOf(result: Result, scenario: string, iteration: number, known = result): Best {
  const scenarios = known.scenarios.map(({ name, head }) => ({
    name,
    ...numbersIn(result, name),
    guardrails: (head?.guardrails ?? []).map(({ name, status, reason, margin }) => ({ name, status, reason, margin })),
  }));
  const runs = Math.max(0, ...result.scenarios.map(({ head }) => head?.runs ?? 0));
  const unreproduced = scenarioIn(result, scenario)?.head?.unreproducedScoreForDiagnosis ?? null;
  return { iteration, commit: result.testedSha, runs, unreproduced, scenarios };
}

/** A reproduction clause's detail is a config to paste, which the loop would revert. */
export function outputIn(clauses: Clause[]): string | null {
  return (
    clauses.find(({ verdict, kind, detail }) => verdict !== 'keep' && kind !== 'reproduction' && detail)?.detail ?? null
  );
}

async function configEdits({ repository, state, rules }: Loop, commit: string): Promise<string[]> {
  const { path } = state.config;
  const text = await repository.readFile(commit, path);
  const parsed = text === null ? null : parseConfig(text);
  if (parsed?.kind !== 'valid') return [`${path} is ${parsed ? 'invalid' : 'gone'}`];
  const { changes, additions } = compareRules(rules.config, parsed.config, path);
  return [...changes, ...additions].map(({ rule }) => rule);
}

function harnessEdits({ state, rules }: Loop, files: string[]): string[] {
  const folder = posix.dirname(state.config.path);
  return rules.config.scenarios.flatMap((scenario) => files.filter(fileMatcher(harnessOf(scenario), folder, [])));
}
