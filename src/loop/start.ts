import fs from 'node:fs';
import path from 'node:path';
import { waitsForFiles } from '../config/each.js';
import { DEFAULT_CONFIG, loadConfig, pickScenarios, requireValid } from '../config/load.js';
import type { Config } from '../config/types.js';
import type { SuppliedFact } from '../gate/evidence.js';
import { fields } from '../git/git.js';
import { withFilesOnDisk } from '../replay/find-case.js';
import { UserError, messageOf } from '../shared/errors.js';
import { listed, shortSha } from '../shared/words.js';
import { factsLeftToPullRequest, requireFacts } from './facts.js';
import { DEFAULT_FILES, storedPath } from './files.js';
import { goalTemplate } from './goal.js';
import { Loop } from './loop.js';
import type { LoopContext } from './replays.js';
import { RESULTS_COLUMNS, archiveResults, requireResultsFile } from './results-file.js';
import { changesIn, seedIndex } from './snapshot.js';
import { STATE_VERSION, branchName, type LoopBudget, type LoopState } from './state.js';
import { currentBranch } from './working-tree.js';

const UNFINISHED_IN_GIT = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply'];

/** What was asked for. Paths are as typed; what was not given is undefined. */
export interface LoopSettings {
  config?: string;
  goal?: string;
  results?: string;
  scenario?: string;
  requireImprovement?: boolean;
  supplied: SuppliedFact[];
  budget: Partial<LoopBudget>;
}

/** Begins a new loop, short of its baseline. Nothing that the user can see changes until nothing more can be refused. */
export async function beginLoop(
  context: LoopContext,
  settings: LoopSettings,
  driver: LoopState['driver'],
): Promise<Loop> {
  const { repository, progress } = context;
  const loop = new Loop(context, await firstState(context, settings, driver));
  const { state, rules, goalFile: goal, resultsFile: results } = loop;
  if (new Set([state.files.goal, state.files.results, state.config.path]).size < 3) {
    throw new UserError('The goal, the results and the config must be three files. Change --goal or --results.');
  }
  requireFacts(rules.config, state.supplied);
  requireResultsFile(results);
  fs.mkdirSync(loop.folder, { recursive: true });
  seedIndex(repository, loop.folder);
  await requireClean(loop);
  try {
    if (!fs.existsSync(goal)) {
      fs.mkdirSync(path.dirname(goal), { recursive: true });
      fs.writeFileSync(goal, goalTemplate(state.scenario, rules.objective));
      progress(`Created ${state.files.goal}. You can put a target and ideas there, also while the loop runs.`);
    }
    state.goal = loop.parseGoalFile();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`The goal cannot be ${goal} (${messageOf(error)}). Name a text file with --goal.`);
  }

  const archived = await archiveResults(results);
  if (archived) progress(`The earlier results are now ${storedPath(repository, archived)}.`);
  const left = factsLeftToPullRequest(rules.config, state.supplied);
  if (left.length > 0) progress(`Left to the pull request: ${left.join(', ')}.`);
  await loop.save();
  return loop;
}

/** Carries on with a loop that `run` began and did not finish. Its budgets and facts may be given anew. */
export async function resumeLoop(loop: Loop, settings: LoopSettings): Promise<void> {
  const { state, repository } = loop;
  const stored = (file: string | undefined): string | undefined => file && storedPath(repository, file);
  const fixed = [
    ['--config', stored(settings.config), state.config.path],
    ['--goal', stored(settings.goal), state.files.goal],
    ['--results', stored(settings.results), state.files.results],
    ['--scenario', settings.scenario, state.scenario],
    ['--require-improvement', settings.requireImprovement, state.requireImprovement],
  ] as const;
  for (const [flag, given, began] of fixed) {
    if (given === undefined || given === began) continue;
    const how = began === false ? `without ${flag}` : `with ${flag} ${began}`;
    throw new UserError(`An unfinished loop began here ${how}. Carry on that way, or end it with "simgate loop stop".`);
  }
  if (settings.supplied.length > 0) state.supplied = settings.supplied;
  requireFacts(loop.rules.config, state.supplied);
  await requireOwnBranch(loop);
  if (state.paused) await requireClean(loop);

  loop.progress(`Carrying on from iteration ${loop.next}`);
  await loop.recover();
  const { iterations, seconds, patience } = settings.budget;
  const { budget } = state;
  state.budget = {
    iterations: iterations ?? budget.iterations,
    seconds: seconds ?? budget.seconds,
    patience: patience ?? budget.patience,
  };
  state.clock.since = Date.now();
  state.paused = false;
  await loop.writeResults();
  await loop.save();
}

export function wrongBranchError(state: LoopState): UserError {
  const back = state.branch === 'HEAD' ? `--detach ${shortSha(state.best?.commit ?? state.start)}` : branchName(state);
  return new UserError(
    `The unfinished loop runs on ${branchName(state)}, but something else is checked out. ` +
      `Go back with "git switch ${back}", or end the loop with "simgate loop stop".`,
  );
}

async function firstState(
  { repository }: LoopContext,
  settings: LoopSettings,
  driver: LoopState['driver'],
): Promise<LoopState> {
  const config = settings.config ?? nearestConfig(repository.root);
  // What is wrong with the file that the user sees comes before whether it is committed.
  loadConfig(config);
  const configPath = repository.pathOf(config);
  const start = await repository.resolve('HEAD');
  const text = await repository.readFile(start, configPath);
  if (text === null) {
    throw new UserError(`${configPath} is not committed. The loop takes its rules from the last commit, so commit it.`);
  }
  const beside = (name: string): string => path.join(path.dirname(config), name);
  const { iterations = null, seconds = null, patience = null } = settings.budget;
  return {
    version: STATE_VERSION,
    id: new Date()
      .toISOString()
      .replace(/[-:]|\..*/g, '')
      .replace('T', '-'),
    driver,
    branch: await currentBranch(repository),
    start,
    config: { path: configPath, text },
    scenario: metricScenario(withFilesOnDisk(requireValid(text, configPath), path.dirname(config)), settings.scenario),
    requireImprovement: settings.requireImprovement ?? false,
    supplied: settings.supplied,
    files: {
      goal: storedPath(repository, settings.goal ?? beside(DEFAULT_FILES.goal)),
      results: storedPath(repository, settings.results ?? beside(DEFAULT_FILES.results)),
    },
    columns: RESULTS_COLUMNS,
    budget: { iterations, seconds, patience },
    clock: { spent: 0, since: Date.now() },
    goal: { text: '', target: null },
    targetChanges: [],
    // If the baseline shows otherwise, that ends the loop.
    runsInCheckout: true,
    notes: [],
    iterations: [],
    best: null,
    milestones: [],
    proof: 'passed',
    iterationsSinceProof: 0,
    lastProof: '',
    lastWhy: [],
    leaving: null,
    paused: false,
    ending: null,
  };
}

function nearestConfig(root: string): string {
  for (let folder = fs.realpathSync.native('.'); folder.length >= root.length; folder = path.dirname(folder)) {
    if (fs.existsSync(path.join(folder, DEFAULT_CONFIG))) return path.relative('.', path.join(folder, DEFAULT_CONFIG));
    if (folder === root) break;
  }
  return DEFAULT_CONFIG;
}

function metricScenario(config: Config, name: string | undefined): string {
  const scenarios = pickScenarios(config, name === undefined ? [] : [name]);
  const scored = scenarios.filter(({ objective }) => objective);
  const names = scored.map((scenario) => scenario.name);
  const [only, another] = scored;
  if (only && !another && waitsForFiles(only)) {
    throw new UserError(
      `"${only.name}" is a scenario for each recorded file, and the loop improves one number. Remove its "each", so that the loop improves their mean.`,
    );
  }
  if (names.length > 1) {
    throw new UserError(
      `Several scenarios have an objective (${listed(names, 8)}). Name the one to improve with --scenario.`,
    );
  }
  return names[0] ?? scenarios[0]?.name ?? '';
}

async function requireClean({ repository, tree, bestCommit, isOwn }: Loop): Promise<void> {
  if (UNFINISHED_IN_GIT.some((name) => fs.existsSync(path.join(repository.gitDir, name)))) {
    throw new UserError('Git is in the middle of a merge, a rebase or the like. Finish or abort that first.');
  }
  const edited = changesIn(await tree.snapshot(bestCommit));
  const staged = fields(await repository.git(['diff-index', '--cached', '-z', '--name-only', bestCommit, '--']));
  const changed = [...new Set([...edited, ...staged.filter((file) => !isOwn(file))])];
  if (changed.length === 0) return tree.withGitLocks(() => Promise.resolve());
  const marks = new Set(fields(await repository.git(['ls-files', '-z', '-v'])));
  const hidden = changed.filter((file) => ['S', 's', 'h'].some((mark) => marks.has(`${mark} ${file}`)));
  if (hidden.length > 0) {
    throw new UserError(
      `There are edits that "git status" does not show (${listed(hidden, 5)}), and a proposer could write over them. ` +
        'Show them with "git update-index --no-skip-worktree FILE" or --no-assume-unchanged, then commit or stash them.',
    );
  }
  throw new UserError(
    `There are uncommitted changes (${listed(changed, 5)}), and the loop reverts whatever does not score. ` +
      'Commit them, stash them with "git stash -u", or have git ignore them.',
  );
}

/** A person's commits are never taken off the branch. Ones that hold only the goal or the results change no score. */
async function requireOwnBranch({ repository, tree, state, bestCommit, isOwn }: Loop): Promise<void> {
  if (await tree.onlyLoopMovedBranch(bestCommit)) return;
  if ((await currentBranch(repository)) !== state.branch) throw wrongBranchError(state);
  const tip = await repository.resolve('HEAD');
  const changed = fields(await repository.git(['diff-tree', '-r', '-z', '--name-only', bestCommit, tip]));
  if (state.best && changed.every(isOwn)) {
    for (const kept of [state.best, ...state.milestones]) if (kept.commit === bestCommit) kept.commit = tip;
    return;
  }
  throw new UserError(
    `${branchName(state)} has moved from the loop's best, ${shortSha(bestCommit)}, to ${shortSha(tip)}, which the loop ` +
      'has not scored. Nothing was touched. End this loop with "simgate loop stop"; the next one begins from your commits.',
  );
}
