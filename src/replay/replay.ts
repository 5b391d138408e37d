// One check of one change, from its commits to its evidence. Each part is handed only the options that it uses.
import path from 'node:path';
import { isPicked, waitsForFiles } from '../config/each.js';
import type { SeedOptions } from '../gate/batches.js';
import { EVIDENCE_VERSION, type ConfigTexts, type Evidence } from '../gate/evidence.js';
import { verdictOf } from '../gate/findings.js';
import { acceptanceOf, decide, type JudgeOptions } from '../gate/gate.js';
import { editedRulesFinding, isFactJudged } from '../gate/loop-rules.js';
import type { Shard } from '../gate/plan.js';
import { parseConfigs, type Configs } from '../gate/configs.js';
import { rulesInForce, type Accepted, type RulesInForce } from '../gate/rules.js';
import { UserError, stopIfInterrupted } from '../shared/errors.js';
import { shortHash } from '../shared/words.js';
import { findCulprit } from './bisect.js';
import { RunCache, type RemoteCache } from './cache.js';
import { findUncarried, takeCarried, type CarriedFiles } from './carry.js';
import { describeChange, type ChangeDescription, type ChangeOptions } from './change.js';
import type { Commands } from './checkout.js';
import { CheckoutFolders } from './checkout-folders.js';
import { freePaths } from './files.js';
import { fillCache } from './fill-cache.js';
import { harnessEffectsOf } from './harness-effect.js';
import { outputPatternsOf } from './leftovers.js';
import { showLogs, type ShownFiles } from './shown-logs.js';
import { Scheduler } from './scheduler.js';
import { Scratch } from './scratch.js';
import { SideCheckouts } from './side-checkouts.js';

export interface ReplayOptions {
  commits: ChangeOptions;
  /** From `readConfigs`; the loop has its own. */
  configs: ConfigTexts;
  /** How the evidence will be judged, which decides what must be replayed. Its supplied facts go into the evidence. */
  judging: JudgeOptions;
  commands: Pick<Commands, 'progress' | 'secrets' | 'signal' | 'jobs'>;
  /** False: take no run and no build from an earlier check, and save no run. */
  cache:
    | false
    | {
        remote?: RemoteCache;
        /** Keep the change's runs too, since the tested commit will be a base. */
        saveHead?: boolean;
      };
  /** Also replay all that accepted rules or a rebaseline would need, for evidence that is judged later. */
  prepareRebaseline?: boolean;
  bisect?: boolean;
  /** Run only this part of the cases. */
  shard?: Shard;
  /** By default, fresh seeds follow from the contents of the two sides. */
  seeds?: SeedOptions;
  /** Added to the SIMGATE_RUN of the change's runs, for code that has run before. */
  earlierRuns?: number;
  /** Keep a copy of the logs until the next check, and name their folder in `logFolder`. */
  keepsLogs?: boolean;
}

export interface Replayed {
  evidence: Evidence;
  /** Each side's log in the cases that a report shows. They last until the callback ends. */
  logs: ({ scenario: string; reference?: string | null } & ShownFiles)[];
  logFolder?: string;
}

/** What is read before any command runs. */
interface Start {
  configs: Configs;
  described: ChangeDescription;
  carried: CarriedFiles;
  folders: CheckoutFolders;
  scratch: Scratch;
}

/** Makes the fewest replays that settle a change, and hands the evidence to `use`. */
export async function replayChange<T>(options: ReplayOptions, use: (replayed: Replayed) => T | Promise<T>): Promise<T> {
  const { configs: texts, commits, commands } = options;
  if (texts.base === null && texts.head === null) {
    throw new UserError(`There is no ${texts.path}, in the change or in its base. \`simgate init\` writes one.`);
  }
  const { repository } = commits;
  const { configs, described } = await describeWithConfigs(commits, texts);
  const both = [configs.base, configs.head].filter((config) => config !== null);
  const home = path.posix.dirname(texts.path);
  const outputs = outputPatternsOf(both);
  const scratch = new Scratch();
  let folders: CheckoutFolders | undefined;
  try {
    const patterns = both.flatMap((config) => config.carry);
    const code = described.files.head.map((file) => file.path);
    const carried = await takeCarried({ repository, patterns, home, code, store: scratch.folder() });
    const setups = [...new Set(both.map((config) => config.setup))];
    const keepsBuilds = options.cache !== false;
    folders = new CheckoutFolders({ ...commands, repository, scratch, carried, setups, outputs, keepsBuilds });

    const replayed = await replay(options, { configs, described, carried, folders, scratch }).finally(() =>
      folders?.requireWhole(),
    );
    stopIfInterrupted(commands.signal);
    folders.markFinished();
    const { evidence, logs } = replayed;
    evidence.ignoredFiles = await findUncarried(evidence, { repository, home, carried: carried.files, outputs });
    return await use({ ...replayed, logFolder: options.keepsLogs ? folders.keepLogs(logs) : undefined });
  } finally {
    folders?.release();
    scratch.remove(commands.progress);
  }
}

/** Under `each`, recorded files make scenarios, so a change that has those is described again once they are known. */
async function describeWithConfigs(
  commits: ChangeOptions,
  texts: ConfigTexts,
): Promise<Pick<Start, 'configs' | 'described'>> {
  const unsplit = parseConfigs(texts);
  const described = await describeChange(commits, texts, unsplit);
  if (![unsplit.base, unsplit.head].some((config) => config?.scenarios.some(waitsForFiles)))
    return { configs: unsplit, described };
  const configs = parseConfigs(texts, described.change.caseFiles);
  return { configs, described: await describeChange(commits, texts, configs) };
}

async function replay(options: ReplayOptions, start: Start): Promise<Replayed> {
  const { configs, described, carried, folders, scratch } = start;
  const { commits, configs: texts, judging, earlierRuns, shard } = options;
  const { repository, baseSha, testedSha, headSha = testedSha } = commits;
  const { change } = described;
  const ruleSets = ruleSetsOf(options, configs, described);
  const scenarios = ruleSets.flatMap((rules) => rules.scenarios);
  const commands: Commands = {
    ...options.commands,
    replays: [],
    copies: new Map(),
    movesLogs: true,
    newFile: freePaths(() => scratch.folder()),
  };

  const checkouts = new SideCheckouts({ commits, texts, scenarios, folders, commands });
  const folder = path.join(repository.commonDir, 'simgate', 'cache');
  const shaping = [texts.basePath ?? texts.path, carried.digest, JSON.stringify(shard ?? null)];
  const cache = options.cache ? new RunCache({ ...commands, ...options.cache, folder, shaping }) : null;
  const seeds = { key: seedKeyOf(described), ...options.seeds };
  const scheduling = { configs, cache, commands, judging, seeds, shard };
  const userFolder = commits.isCheckedOut ? path.join(repository.root, path.dirname(texts.path)) : undefined;
  const nextBaseSha = options.cache && options.cache.saveHead && !described.dirty ? testedSha : undefined;
  const scheduler = new Scheduler({
    ...scheduling,
    ...(await checkouts.ofChange(earlierRuns)),
    userFolder,
    nextBaseSha,
  });

  const toSettle = ruleSets.map((rules) => (change.watched ? rules : { ...rules, scenarios: [] }));
  await scheduler.settle(toSettle);
  // A base that turned out not to be there can raise a question that its cached runs had answered.
  if (scheduler.baseProblem !== null) await scheduler.settle(toSettle);
  if (cache)
    for (const rules of scenarios) await fillCache(rules, { cache, scheduler, nextBaseSha, watched: change.watched });

  const names = [...new Set(scenarios.map(({ name }) => name))];
  const evidence: Evidence = {
    version: EVIDENCE_VERSION,
    baseSha,
    headSha,
    testedSha,
    dirty: described.dirty,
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
  const effects = await harnessEffectsOf(scheduler, baseSha, cache);
  for (const it of evidence.scenarios) it.harnessEffect = effects.get(it.name);
  if (options.bisect && baseSha !== null && !shard) {
    // What is held against the base on the new harness must run on that too.
    const reverted = [...scheduler.decisions.values()].filter(({ findings }) => verdictOf(findings) === 'revert');
    const harness = reverted.flatMap(({ rules }) => rules.newHarness?.files ?? []);
    evidence.culprit = await findCulprit(
      evidence,
      described.commits,
      ruleSets[0],
      (it) => decide(it, judging),
      async (sha) => new Scheduler({ ...scheduling, ...(await checkouts.ofCommit(sha, harness)) }),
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

/** A second check of the same change draws the same fresh seeds, and any edit draws others. */
function seedKeyOf({ files }: ChangeDescription): string {
  const contents = [files.base, files.head].map((tree) => tree.map((file) => `${file.id} ${file.path}`).sort());
  return shortHash(JSON.stringify(contents), 64);
}

/** The rules that the evidence will be judged by; then, if a label may come or go, those of the other cases. */
function ruleSetsOf(
  options: ReplayOptions,
  configs: Configs,
  { change }: ChangeDescription,
): [RulesInForce, ...RulesInForce[]] {
  const rulesIf = (accepted: Accepted): RulesInForce => {
    const rules = rulesInForce(configs, change, accepted);
    const { loop } = options.judging;
    if (loop && editedRulesFinding(configs, change, options.configs.path))
      return { ...rules, scenarios: [], facts: [] };
    return {
      ...rules,
      facts: rules.facts.filter((fact) => isFactJudged(fact, loop)),
      scenarios: rules.scenarios.filter(({ strict }) => isPicked(strict, options.judging.scenarios ?? [])),
    };
  };
  const { accepted } = acceptanceOf(options.judging);
  const others: Accepted[] = options.prepareRebaseline ? ['nothing', 'rules', 'rebaseline'] : [];
  return [rulesIf(accepted), ...others.filter((it) => it !== accepted).map(rulesIf)];
}
