import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { isPicked } from '../../config/each.js';
import { DEFAULT_CONFIG, pickScenarios, requireValid } from '../../config/load.js';
import { missingTolerances } from '../../config/parse-rules.js';
import type { ConfigTexts } from '../../gate/evidence.js';
import { parseFactFlags } from '../../facts/supplied.js';
import { judge } from '../../result/judge.js';
import type { JudgeOptions } from '../../gate/gate.js';
import { parseConfigs } from '../../gate/configs.js';
import { Repository } from '../../git/repository.js';
import { snapshotWorkingTree } from '../../git/snapshot.js';
import type { ChangeOptions } from '../../replay/change.js';
import { readConfigs } from '../../replay/config-texts.js';
import { replayChange } from '../../replay/replay.js';
import { renderHtml } from '../../report/html.js';
import { renderTerminal } from '../../report/terminal.js';
import { UserError, interruptSignal } from '../../shared/errors.js';
import { repeated, wholeNumber } from '../flags.js';
import { requireOutputFile, writeOutputFile } from '../output-file.js';
import { EXIT_CODES, print, printJson, progress, terminalStyle } from '../output.js';

interface CheckFlags {
  base?: string;
  head?: string;
  fact?: string[];
  scenario?: string[];
  acceptRules?: boolean;
  rebaseline?: boolean;
  requireImprovement?: boolean;
  bisect?: boolean;
  jobs?: number;
  cache: boolean;
  html?: string;
  config?: string;
  verbose?: boolean;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  simgate check                                  the working tree against the default branch
  simgate check --fact tests=passed --html report.html
  simgate check --base main --head tune-slide --bisect
  simgate check --accept-rules                   accept an edit of the config or the harness
  simgate check --rebaseline                     accept a slower robot on purpose

Exit codes: 0 keep, 1 revert, 3 blocked, 2 a wrong call or a bad config.`;

export function register(program: Command): void {
  program
    .command('check')
    .description('replay a change and its base, and say keep, revert or blocked')
    .option('--base <ref>', 'the branch or commit that the change started from (default: the default branch)')
    .option('--head <ref>', 'judge this commit, not the working tree')
    .option('--fact <name=value>', 'hand in a fact, such as tests=passed; may be repeated', repeated)
    .option('--scenario <name>', 'judge only this scenario; may be repeated', repeated)
    .option('--accept-rules', "accept the rule changes: the change's own config judges it, and a loss still reverts")
    .option('--rebaseline', 'accept the rule changes, and also a loss or scores that cannot be compared')
    .option('--require-improvement', 'revert unless a scenario gains')
    .option('--bisect', 'if the change is reverted, find its first bad commit')
    .option('--jobs <n>', "how many cases to run at once (default: each scenario's jobs)", wholeNumber(1))
    .option('--no-cache', 'take no run and no build from an earlier check')
    .option('--verbose', 'print the whole report, with its tables')
    .option('--html <file>', 'also write a report with plots')
    .option('--config <file>', `the config (default: the nearest ${DEFAULT_CONFIG})`)
    .option('--json', 'print the result as JSON')
    .addHelpText('after', EXAMPLES)
    .action(check);
}

async function check(flags: CheckFlags): Promise<void> {
  // Left alone, V8 lets the heap grow to several times what is in use, which thousands of cases make 400 MiB.
  setFlagsFromString('--heap-growing-percent=25 --semi-space-growth-factor=1');
  const supplied = parseFactFlags(flags.fact ?? []);
  refuseWrongFiles(flags);
  const signal = interruptSignal();
  const repository = await Repository.open(flags.config ? existingFolderOf(flags.config) : process.cwd(), { signal });
  const testedSha = await repository.resolve(flags.head ?? 'HEAD');
  const baseTip = flags.base === undefined ? await repository.defaultBranch() : await repository.resolve(flags.base);
  const baseSha = await repository.mergeBase(baseTip, testedSha);
  const isCheckedOut = flags.head === undefined;
  const snapshotSha = isCheckedOut ? await snapshotWorkingTree(repository, testedSha) : undefined;
  const commits: ChangeOptions = { repository, baseSha, testedSha, snapshotSha, isCheckedOut };
  const configs = await findConfigs(commits, flags.config);
  refuseWrongCall(configs, flags);

  const judging: JudgeOptions = {
    supplied,
    acceptRules: flags.acceptRules ? { kind: 'accepted', by: '--accept-rules' } : null,
    rebaseline: flags.rebaseline ? { kind: 'accepted', by: '--rebaseline' } : null,
    scenarios: flags.scenario,
    requireImprovement: flags.requireImprovement,
  };
  const options = { commits, configs, judging, commands: { progress, signal, jobs: flags.jobs }, bisect: flags.bisect };
  await replayChange(
    { ...options, cache: flags.cache && {}, keepsLogs: true },
    async ({ evidence, logs, logFolder }) => {
      const result = { ...judge(evidence, judging), logFolder };
      if (flags.json) printJson(result);
      else print(renderTerminal(result, terminalStyle(), { verbose: flags.verbose }));
      process.exitCode = EXIT_CODES[result.verdict];
      if (baseSha === testedSha && !evidence.dirty)
        progress('The base is this same commit, so no change was judged. For the last commit, add --base HEAD~1.');
      if (flags.html === undefined) return;
      await writeOutputFile({ flag: '--html', file: flags.html, kind: 'html' }, renderHtml(result, logs, configs));
      progress(`Wrote ${flags.html}`);
    },
  );
}

function refuseWrongFiles({ config, html }: CheckFlags): void {
  if (html !== undefined) requireOutputFile({ flag: '--html', file: html, kind: 'html', inputs: [config] });
  if (config === undefined) return;
  if (config === '' || config.startsWith('--')) throw new UserError('--config needs the name of a file after it.');
  if (existsSync(config) && statSync(config).isDirectory()) throw new UserError(`${config} is a folder. Name a file.`);
}

/** With --head, the config's folder may be in that commit alone. */
function existingFolderOf(file: string): string {
  const folder = path.dirname(path.resolve(file));
  return existsSync(folder) || folder === file ? folder : existingFolderOf(folder);
}

/** The named config; else the nearest one, from this folder up, that either side has. */
async function findConfigs(commits: ChangeOptions, named: string | undefined): Promise<ConfigTexts> {
  const { repository } = commits;
  let configPath = repository.pathOf(named ?? DEFAULT_CONFIG);
  for (;;) {
    const texts = await readConfigs(commits, configPath);
    if (texts.base !== null || texts.head !== null) return texts;
    if (named !== undefined) throw new UserError(`There is no ${named}, in the change or in its base. Check the path.`);
    if (configPath === DEFAULT_CONFIG) {
      const hint = existsSync('simgate.yaml')
        ? `Rename simgate.yaml to ${DEFAULT_CONFIG}.`
        : '`simgate init` writes one; --config names one elsewhere.';
      throw new UserError(`There is no ${DEFAULT_CONFIG} in this folder or above it. ${hint}`);
    }
    configPath = path.posix.join(configPath, '..', '..', DEFAULT_CONFIG);
  }
}

/** Before anything runs: the user's own config must be valid, and a named scenario must be in one of the two. */
function refuseWrongCall(texts: ConfigTexts, { scenario = [], acceptRules, rebaseline }: CheckFlags): void {
  const head = texts.head === null ? null : requireValid(texts.head, texts.path);
  const base = acceptRules || rebaseline ? null : parseConfigs(texts).base;
  const [lacking] = (head?.scenarios ?? []).filter((it) => isPicked(it, scenario)).flatMap(missingTolerances);
  if (lacking) throw new UserError(`${texts.path}:${lacking.line}: ${lacking.message}`);
  const config = head ?? base;
  if (config)
    pickScenarios(
      config,
      scenario.filter((name) => !base?.scenarios.some((it) => isPicked(it, [name]))),
    );
}
