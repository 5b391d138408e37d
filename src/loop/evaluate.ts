import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { harnessOf } from '../config/cases.js';
import { parseConfig } from '../config/parse.js';
import { compareRules } from '../config/rule-changes.js';
import { runsInReplay } from '../facts/run.js';
import type { Numbers } from '../gate/compare.js';
import type { SuppliedFact } from '../gate/evidence.js';
import type { JudgeOptions } from '../gate/gate.js';
import { judge } from '../result/judge.js';
import type { Clause, Result, ScenarioResult } from '../result/types.js';
import { drawSeeds } from '../replay/fresh-seeds.js';
import { fileMatcher } from '../replay/patterns.js';
import { replayChange, type ReplayOptions } from '../replay/replay.js';
import { iterationOutcome, type IterationOutcome } from '../result/iteration.js';
import { listed, shortSha } from '../shared/words.js';
import { copyIgnoredFiles, ignoredCopy, logsAreIgnored, removeIgnoredCopy } from './ignored-files.js';
import type { Loop } from './loop.js';
import { numbersOf, type Best, type Iteration, type Rules } from './state.js';

export const CARRY = 'If it needs a file that git ignores, list that under `carry`.';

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

interface LoopReplay extends Pick<ReplayOptions, 'earlierRuns' | 'runsInCheckout'> {
  commit: string;
  /** Null to score the commit by itself. */
  baseSha: string | null;
  judging: JudgeOptions;
  place?: 'workspace' | 'checkout';
}

/** The check's own replay and gate, by the rules that the loop began with. */
export async function replay(
  { repository, state, rules, progress, signal, isOwn }: Loop,
  what: LoopReplay,
): Promise<Result> {
  const { commit, baseSha, judging, place = 'workspace', earlierRuns } = what;
  const { path, text } = state.config;
  const saveHead = place === 'workspace' && !judging.seeds;
  const extraFiles = existsSync(ignoredCopy(repository)) ? ignoredCopy(repository) : undefined;
  const isWarm =
    !what.runsInCheckout && !extraFiles && (await logsAreIgnored(repository, rules.config, posix.dirname(path)));
  const options: ReplayOptions = {
    // Every row needs a score, and a `watch` that is too narrow must not let a loss through.
    commits: { repository, baseSha, testedSha: commit, place, ignoreWatch: true },
    configs: { path, base: baseSha === null ? null : text, head: text },
    judging,
    commands: { progress: (line) => progress(`    ${line}`), signal },
    cache: { saveHead, isInert: isOwn },
    earlierRuns,
    runsInCheckout: !isWarm,
    hidesIgnored: true,
    extraFiles,
  };
  return replayChange(options, ({ evidence }) => judge(evidence, judging));
}

/** They are saved before they run, so that not even a kill has one used twice. */
export async function takeFreshSeeds(loop: Loop): Promise<JudgeOptions['seeds']> {
  const { state, rules } = loop;
  const seeds = drawSeeds(rules.config, state.usedSeeds);
  if (!seeds) return undefined;
  state.usedSeeds = state.usedSeeds.concat(...Object.values(seeds));
  await loop.save();
  return seeds;
}

/** The best is always replayed in a clean checkout, so the baseline shows whether the robot runs in one. */
export function evaluateBaseline(loop: Loop): Promise<Result> {
  return replayAlone(loop, loop.state.start, 'workspace');
}

/** Does for a loop of the first release what the baseline now does. Gives the reason if the best does not run. */
export async function tryBestInCheckout(loop: Loop, best: Best): Promise<string | null> {
  if (loop.state.runsInCheckout) return null;
  loop.progress(`Trying the best, ${shortSha(best.commit)}, in a clean checkout`);
  const result = await replayAlone(loop, best.commit, 'checkout');
  const problem = problemIn(result);
  if (problem !== null) return [problem, outputIn(result.clauses)].filter(Boolean).join('\n');
  loop.state.runsInCheckout = true;
  await loop.save();
  return null;
}

/**
 * In a clean checkout; if that leaves no log or fails a fact, with a copy of the ignored files. If they help, later
 * replays get them too.
 */
async function replayAlone(loop: Loop, commit: string, place: LoopReplay['place']): Promise<Result> {
  const { repository, state } = loop;
  const judging = { supplied: state.supplied, loop: { scenario: state.scenario, best: null } };
  const score = (): Promise<Result> => replay(loop, { commit, baseSha: null, judging, place, runsInCheckout: true });
  removeIgnoredCopy(repository);
  const clean = await score();
  const faultsIn = (result: Result): number =>
    problemIn(result) === null
      ? result.facts.filter(({ source, status }) => runsInReplay(source) && status !== 'holds').length
      : Infinity;
  if (faultsIn(clean) === 0 || !(await copyIgnoredFiles(repository))) return clean;
  loop.progress('    Trying again with the files that git ignores');
  const helped = await score();
  if (faultsIn(helped) >= faultsIn(clean)) {
    removeIgnoredCopy(repository);
    return problemIn(clean) === null ? clean : helped;
  }
  loop.note(
    `${problemIn(clean) === null ? 'A fact fails' : 'The simulation does not run'} in a clean checkout, so each replay ` +
      'gets a copy of all ignored files as they are now. ' +
      `That is slow, and "simgate check" does not do it. ${CARRY}`,
  );
  return helped;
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

/** The working tree must hold the candidate. The gate lets additions to the rules pass; the loop does not. */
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
  const known = await replay(loop, candidate);
  const seeds = known.verdict === 'keep' ? await takeFreshSeeds(loop) : undefined;
  if (seeds) loop.progress('    It is a finalist. Replaying it and the best on fresh seeds');
  // In the user's folder, the logs of ever new seeds would pile up.
  const result = seeds
    ? await replay(loop, { ...candidate, judging: { ...judging, seeds }, runsInCheckout: true })
    : known;

  const outcome = outcomeOf(result, best, loop.rules, seeds !== undefined);
  const milestones = result.scenarios.flatMap((it) => (it.milestone ? { scenario: it.name, ...it.milestone } : []));
  return {
    ...outcome,
    milestones,
    best: outcome.status === 'keep' ? bestOf(result, name, iterations.length, known) : null,
  };
}

function outcomeOf(
  result: Result,
  best: Best,
  { scenario, objective }: Rules,
  isFresh: boolean,
): Omit<Evaluation, 'milestones' | 'best'> {
  const { name } = scenario;
  const clauses = result.clauses.map((clause) => withCarryHint(clause, result));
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

/** The best is replayed in a clean checkout, which lacks the ignored files. */
function withCarryHint(clause: Clause, result: Result): Clause {
  const problem = result.scenarios.find(({ name }) => name === clause.scenario)?.base?.problem;
  return clause.kind === 'score' && problem ? { ...clause, reason: `${clause.reason} ${CARRY}` } : clause;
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
