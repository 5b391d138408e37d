// One check of one change, from its commits to its evidence. Each part is handed only the options that it uses.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { lockWorkingTree } from '../command/lock.js';
import { cacheableRuns } from '../gate/cached-runs.js';
import { EVIDENCE_VERSION, type ChangedFile, type ConfigTexts, type Evidence, type Side } from '../gate/evidence.js';
import { decide, type JudgeOptions } from '../gate/gate.js';
import {
  parseConfigs,
  recipeOf,
  rulesInForce,
  type Configs,
  type Replayable,
  type Rules,
  type ScenarioRules,
} from '../gate/rules.js';
import { casesOfShard, type Shard } from '../gate/shards.js';
import { UserError, stopIfInterrupted } from '../shared/errors.js';
import { entryOf } from '../shared/maps.js';
import { shortSha } from '../shared/words.js';
import { findCulprit } from './bisect.js';
import { RunCache, type RemoteCache } from './cache.js';
import { describeChange, findMovedConfig, type ChangeDescription, type ChangeOptions } from './change.js';
import { Checkout, type CheckoutOptions, type Commands } from './checkout.js';
import { freePaths, takeCarried } from './files.js';
import { showLogs } from './shown-logs.js';
import { Scheduler } from './scheduler.js';
import { Scratch } from './scratch.js';
import { inFairFolder, type HeadFolder, type Start } from './working-tree.js';

export interface ReplayOptions {
  commits: ChangeOptions;
  /** From `readConfigs`; the loop has its own. */
  configs: ConfigTexts;
  /** How the evidence will be judged, which decides what must be replayed. Its supplied facts go into the evidence. */
  judging: JudgeOptions;
  commands: Pick<Commands, 'progress' | 'secrets' | 'signal' | 'jobs'>;
  /** False: neither read nor write it. */
  cache:
    | false
    | {
        remote?: RemoteCache;
        /** Keep the change's runs too, since the tested commit will be a base. */
        saveHead?: boolean;
        /** Files that the simulation does not read, so that uncommitted edits of them do not stop that. */
        isInert?: (file: string) => boolean;
      };
  /** Also replay all that a rebaseline would need, for evidence that is judged later. */
  prepareRebaseline?: boolean;
  bisect?: boolean;
  /** Run only this part of the cases. */
  shard?: Shard;
  /** Added to the SIMGATE_RUN of the change's runs, for code that has run before. */
  earlierRuns?: number;
  /** Only facts may run in the user's folder. */
  runsInCheckout?: boolean;
  /** No command may see the ignored files of the user's folder, since a proposer writes there. */
  hidesIgnored?: boolean;
  /** A folder of files that every checkout gets, besides those under `carry`. */
  extraFiles?: string;
}

export interface Replayed {
  evidence: Evidence;
  /** Each side's log in the case that decided the verdict. They last until the callback ends. */
  logs: ({ scenario: string; reference?: string | null } & Record<Side, string | null>)[];
}

/** Makes the fewest replays that settle a change, and hands the evidence to `use`. Then it removes all that it made. */
export async function replayChange<T>(options: ReplayOptions, use: (replayed: Replayed) => T | Promise<T>): Promise<T> {
  const { configs, commits, commands } = options;
  if (configs.base === null && configs.head === null) {
    throw new UserError(`There is no ${configs.path}, in the change or in its base. \`simgate init\` writes one.`);
  }
  const scratch = new Scratch(commits.repository);
  let unlock: (() => void) | undefined;
  try {
    if (commits.place !== 'checkout') unlock = await lockWorkingTree(commits.repository, commands);
    const start = await prepare(options, scratch);
    const replayed = await inFairFolder(start, commands.progress, (head) => replay(options, start, head));
    stopIfInterrupted(commands.signal);
    return await use(replayed);
  } finally {
    unlock?.();
    scratch.remove(commands.progress);
  }
}

/** `configPath` is from the repository's root, with forward slashes. */
export async function readConfigs(commits: ChangeOptions, configPath: string): Promise<ConfigTexts> {
  const { repository, baseSha, testedSha, place } = commits;
  if (baseSha !== null && !(await repository.ensureCommit(baseSha))) {
    throw new UserError(
      `The base commit ${shortSha(baseSha)} is not here and could not be fetched. That is no fault of the change. ` +
        'Fetch it first; in a workflow, give the job `contents: read`, or check out with `fetch-depth: 0`.',
    );
  }
  const file = path.join(repository.root, configPath);
  const onDisk = (): string | null => (existsSync(file) ? readFileSync(file, 'utf8') : null);
  const base = baseSha === null ? null : await repository.readFile(baseSha, configPath);
  const head = place === 'working-tree' ? onDisk() : await repository.readFile(testedSha, configPath);
  return {
    path: configPath,
    base,
    head,
    ...(base === null && head !== null && (await findMovedConfig(commits, head))),
  };
}

async function prepare(options: ReplayOptions, scratch: Scratch): Promise<Start> {
  const { commits, configs: texts, runsInCheckout, hidesIgnored = false, extraFiles } = options;
  const configs = parseConfigs(texts);
  const both = [configs.base, configs.head].filter((config) => config !== null);
  const home = path.posix.dirname(texts.path);
  const described = await describeChange(commits, texts, configs, scratch.folder());
  const carry = both.flatMap((config) => config.carry);
  const carried = await takeCarried(commits.repository, carry, home, scratch.folder());
  const runsFacts = both.some(({ facts }) => facts.some((fact) => 'command' in fact && fact.command));
  const isCompared =
    (runsFacts && (commits.baseSha !== null || hidesIgnored) && !extraFiles) ||
    (described.change.watched && configs.base !== null && !runsInCheckout);
  return { commits, configs, home, described, carried, isCompared, scratch };
}

async function replay(options: ReplayOptions, start: Start, headFolder: HeadFolder): Promise<Replayed> {
  const { configs, described, carried, scratch } = start;
  const { commits, configs: texts, judging, earlierRuns, runsInCheckout, extraFiles, shard } = options;
  const { repository, baseSha, testedSha, headSha = testedSha, place } = commits;
  const { change } = described;
  const ruleSets = ruleSetsOf(options, configs, described);
  const scenarios = ruleSets.flatMap((rules) => rules.scenarios);
  const commands: Commands = {
    ...options.commands,
    replays: [],
    copies: new Map(),
    newFile: freePaths(() => scratch.folder()),
  };

  const homeOf = (side: Side): string => path.posix.dirname((side === 'base' && texts.basePath) || texts.path);
  const checkoutOf = (side: Side, sha: string, more: Partial<CheckoutOptions> = {}): Checkout => {
    const open = async (): Promise<string> => {
      const root = await scratch.checkOut(sha);
      if (side === 'head' && !more.isBisecting) headFolder.snapshot?.copyInto(root);
      carried.copyInto(root, homeOf(side));
      if (extraFiles) cpSync(extraFiles, root, { recursive: true, force: false, verbatimSymlinks: true });
      return path.join(root, homeOf(side));
    };
    return new Checkout({ side, sha, open, scenarios: scenariosOn(side, scenarios), ...more }, commands);
  };
  const open = (): Promise<string> => Promise.resolve(path.join(repository.root, homeOf('head')));
  const clean = checkoutOf('head', testedSha, { earlierRuns });
  const { isUsable, strays } = headFolder;
  const isHidden = options.hidesIgnored && (strays.length > 0 || extraFiles);
  const own = isUsable && !isHidden ? checkoutOf('head', testedSha, { open, earlierRuns }) : clean;
  const facts = strays.length === 0 ? own : clean;
  // Under a first config, no run is held against the base's.
  const head = runsInCheckout ? clean : configs.base === null ? own : facts;
  const base = baseSha === null ? null : checkoutOf('base', baseSha);
  const folder = path.join(repository.commonDir, 'simgate', 'cache');
  const shaping = [texts.basePath ?? texts.path, carried.digest, JSON.stringify(shard ?? null)];
  const cache = options.cache ? new RunCache({ ...commands, ...options.cache, folder, shaping }) : null;
  const named = (name: string): ScenarioRules[] => scenarios.filter((it) => it.name === name);
  const only = shard && ((name: string) => casesOfShard(shard, named(name)));
  const isChanged = (file: string): boolean => described.changed.includes(path.posix.join(homeOf('head'), file));
  const scheduling = { configs, cache, commands, judging, isChanged, only };
  const userFolder = own === clean ? undefined : await own.folder();
  const scheduler = new Scheduler({ ...scheduling, head, facts, userFolder, base });

  const settle = (rules: Rules): Promise<void> =>
    scheduler.settle(change.watched ? rules : { ...rules, scenarios: [] });
  for (const rules of ruleSets) await settle(rules);
  // Later runs, or a base that turned out not to be there, can raise a question under the first set of rules.
  if (ruleSets.length > 1 || scheduler.baseProblem !== null) await settle(ruleSets[0]);
  if (cache && !judging.seeds)
    for (const rules of scenarios) await fillCache(cache, scheduler, rules, options, described);

  const names = [...new Set(scenarios.map(({ name }) => name))];
  const evidence: Evidence = {
    version: EVIDENCE_VERSION,
    baseSha,
    headSha,
    testedSha,
    dirty: place === 'working-tree' && described.uncommitted.length > 0,
    configs: texts,
    change,
    baseProblem: scheduler.baseProblem,
    requireImprovement: judging.requireImprovement ?? false,
    supplied: judging.supplied ?? [],
    commands: scheduler.factCommands,
    scenarios: names.map((name) => scheduler.evidenceOf(name)),
    replays: commands.replays,
    culprit: null,
  };
  if (options.bisect && base && !shard) {
    const bases = new Map([[base.sha, base]]);
    evidence.culprit = await findCulprit(
      evidence,
      described.commits,
      ruleSets[0],
      (it) => decide(it, judging),
      async (sha) => {
        // An early commit lacks what the base gained later, so it is held against the commit that it started from.
        const from = (await repository.findMergeBase(base.sha, sha)) ?? base.sha;
        const mergeBase = entryOf(bases, from, () => checkoutOf('base', from, { isBisecting: true }));
        const head = checkoutOf('head', sha, { isBisecting: true });
        return new Scheduler({ ...scheduling, head, base: mergeBase });
      },
    );
  }
  const logs = evidence.scenarios.map((scenario) => {
    const { name } = scenario;
    const decision = scheduler.decisions.get(name);
    const { files, ...shown } = showLogs(scheduler.runsOf(name), decision);
    Object.assign(scenario, shown, { harnessDigest: described.harnessDigest(name) });
    const reference = scheduler.references.get(decision?.rules.strict.reference?.log ?? '') ?? null;
    return { scenario: name, ...files, reference };
  });
  return { evidence, logs };
}

/** The rules that the evidence will be judged by; then, if a rebaseline may come or go, those of the other case. */
function ruleSetsOf(options: ReplayOptions, configs: Configs, { change }: ChangeDescription): [Rules, ...Rules[]] {
  const { rebaseline, scenarios: named = [] } = options.judging;
  const rulesIf = (accepted: boolean): Rules => {
    const rules = rulesInForce(configs, change, accepted);
    return { ...rules, scenarios: rules.scenarios.filter(({ name }) => named.length === 0 || named.includes(name)) };
  };
  const accepted = rebaseline?.kind === 'accepted';
  return [rulesIf(accepted), ...(options.prepareRebaseline ? [rulesIf(!accepted)] : [])];
}

/** A timeout that the change raises is raised for the base too; one that it lowers must not fail the base. */
function scenariosOn(side: Side, all: ScenarioRules[]): CheckoutOptions['scenarios'] {
  if (side === 'head') return all.map(({ head }) => head.scenario);
  return all.flatMap(({ base, head }) =>
    base ? [base.scenario, { ...base.scenario, timeoutSeconds: head.scenario.timeoutSeconds }] : [],
  );
}

/** Keeps the base's runs; and the change's, if it will be a base and was replayed as it is committed. */
async function fillCache(
  cache: RunCache,
  scheduler: Scheduler,
  rules: ScenarioRules,
  { commits: { baseSha, testedSha, place }, cache: options }: ReplayOptions,
  { change, uncommitted }: ChangeDescription,
): Promise<void> {
  const { saveHead, isInert } = options || {};
  const isHarmless = (file: ChangedFile): boolean =>
    (file.status === 'added' && place === 'workspace') || isInert?.(file.path) === true;
  const asBase = saveHead && uncommitted.every(isHarmless) ? rules.written : null;
  if (!change.watched) {
    // A commit that changes nothing under `watch` behaves as its base does.
    if (asBase && baseSha !== null) await cache.save(testedSha, asBase, await cache.load(baseSha, asBase));
    return;
  }
  const recorded = scheduler.runsOf(rules.name);
  const keep = async (side: Side, sha: string, replayable: Replayable): Promise<void> => {
    const runs = cacheableRuns(rules, recorded.runSetOf(rules), side);
    if (runs) await cache.save(sha, replayable, new Map(runs.map(([id, run]) => [id, recorded.logOf(run)!])));
  };
  if (baseSha !== null && rules.base) await keep('base', baseSha, rules.base);
  if (asBase && recipeOf(asBase) === recipeOf(rules.head)) await keep('head', testedSha, asBase);
}
