import fs from 'node:fs';
import path from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseDuration } from '../../shared/duration.js';
import { DEFAULT_CONFIG } from '../../config/load.js';
import { parseFactFlags } from '../../facts/supplied.js';
import { Repository } from '../../git/repository.js';
import { briefOf } from '../../loop/brief.js';
import { NO_LOOP, offerToLoop, runLoop, runningLoop, startLoop, stopLoop } from '../../loop/commands.js';
import { DEFAULT_FILES } from '../../loop/files.js';
import { renderLoopMarkdown, renderLoopText, renderOffer } from '../../loop/render.js';
import type { LoopContext } from '../../loop/replays.js';
import { reportOf, type LoopReport } from '../../loop/report.js';
import type { LoopSettings } from '../../loop/start.js';
import { loadState, loopFolder, rulesOf, type LoopState } from '../../loop/state.js';
import { UserError, interruptSignal } from '../../shared/errors.js';
import { repeated, wholeNumber } from '../flags.js';
import { EXIT_CODES, print, printJson, progress, terminalStyle } from '../output.js';

interface Format {
  json?: boolean;
  markdown?: boolean;
  config?: string;
}

interface StartFlags extends Format, Pick<LoopSettings, 'goal' | 'results' | 'scenario' | 'requireImprovement'> {
  fact?: string[];
  iterations?: number;
  time?: number;
  patience?: number;
}

interface LoopRunFlags extends StartFlags {
  propose: string;
  proposeTimeout: number;
}

const PROPOSE_TIMEOUT_SECONDS = 30 * 60;
/** Node's timers overflow a little past 24 days. */
const LONGEST_SECONDS = 24 * 86_400;

const EPILOGUE = `
Examples:
  simgate loop run --propose "node propose.mjs" --iterations 50 --time 8h
  simgate loop start                          for an agent that drives itself; then, after each edit:
  simgate loop offer -m "Raise kP to 0.4"
  simgate loop stop
  simgate loop status --markdown              the body of the pull request

The proposer gets SIMGATE_ITERATION, and SIMGATE_BRIEF: the path of a file with the goal, the best and what was tried.
Exit codes: 0 done or kept, 1 reverted (offer), 3 no score that reproduced, 2 a wrong call or a refusal.`;

export function register(program: Command): void {
  const loop = program
    .command('loop')
    .description('let an agent try edits, and keep the gains')
    .addHelpText('afterAll', EPILOGUE);

  const run = loop
    .command('run')
    .description('run a proposer again and again, or carry on with a loop that was interrupted')
    .requiredOption('--propose <command>', 'makes one edit, and prints what it is as its last line', commandLine)
    .addOption(
      new Option('--propose-timeout <duration>', 'end a proposer that takes longer')
        .argParser(duration)
        .default(PROPOSE_TIMEOUT_SECONDS, '30m'),
    );
  withStartFlags(run, '10').action(async (flags: LoopRunFlags) => {
    const proposer = { command: flags.propose, cwd: process.cwd(), timeoutSeconds: flags.proposeTimeout };
    finish(await runLoop(await contextOf(flags), settingsOf(flags), proposer), flags);
  });

  const start = loop.command('start').description('score the baseline, for an agent that drives itself');
  withStartFlags(start, 'no limit').action(async (flags: StartFlags) => {
    finish(await startLoop(await contextOf(flags), settingsOf(flags)), flags);
  });

  loop
    .command('offer')
    .description('evaluate the working tree, keep or revert it, and say why')
    .requiredOption('-m, --message <text>', 'what the change is')
    .option('--fact <name=value>', 'a fact about this candidate; may be repeated', repeated)
    .addOption(configOption())
    .option('--json', 'print one JSON document')
    .action(async (flags: Format & { message: string; fact?: string[] }) => {
      const proposal = { description: flags.message, supplied: parseFactFlags(flags.fact ?? []) };
      const { state, offered } = await offerToLoop(await contextOf(flags), proposal);
      const status = reportOf(state);
      if (status.stopped !== null) return;
      const { row, lastProof, milestones } = offered;
      if (flags.json) printJson({ version: 1, ...row, milestones, lastProof, best: status.best, due: status.due });
      else print(renderOffer(offered, status));
      process.exitCode = row.status === 'keep' && row.proof !== 'undone' ? EXIT_CODES.keep : EXIT_CODES.revert;
    });

  withFormats(loop.command('status').description('show how the loop stands, or how the last one ended'))
    .addOption(new Option('--brief', 'print what a proposer is told').conflicts(['json', 'markdown']))
    .action(async (flags: Format & { brief?: boolean }) => {
      const folder = loopFolder(await repositoryOf(flags));
      const state = await loadState(folder);
      if (!state) throw new UserError(NO_LOOP);
      if (flags.brief && state.best) print(briefOf(state, rulesOf(state)));
      else show(reportOf(state, runningLoop(folder)), flags);
    });

  withFormats(
    loop.command('stop').description('prove the best, replay it once more, and print the stop report'),
  ).action(async (flags: Format) => {
    finish(await stopLoop(await contextOf(flags)), flags);
  });
}

function withStartFlags(command: Command, iterations: string): Command {
  return withFormats(
    command
      .option('--iterations <count>', `stop after this many (default: ${iterations})`, wholeNumber(0))
      .option('--time <duration>', 'stop after this long, such as 8h', duration)
      .option('--patience <count>', 'stop after this many iterations in a row without a gain', wholeNumber(1))
      .option('--goal <file>', `the goal, with a number under "## Target" (default: ${DEFAULT_FILES.goal})`)
      .option('--results <file>', `a row for each iteration (default: ${DEFAULT_FILES.results})`)
      .option('--scenario <name>', 'whose objective is the metric; the others must not get worse')
      .option('--require-improvement', 'revert an equal score too')
      .option('--fact <name=value>', 'a fact that stands for every candidate; may be repeated', repeated),
  );
}

function withFormats(command: Command): Command {
  return command
    .addOption(configOption())
    .option('--json', 'print one JSON document')
    .addOption(new Option('--markdown', 'print Markdown, for the body of a pull request').conflicts('json'));
}

function configOption(): Option {
  return new Option('--config <file>', `the config (default: the nearest ${DEFAULT_CONFIG})`);
}

function repositoryOf({ config = DEFAULT_CONFIG }: Format): Promise<Repository> {
  const folder = path.dirname(path.resolve(config));
  return Repository.open(fs.existsSync(folder) ? folder : process.cwd());
}

async function contextOf(flags: Format): Promise<LoopContext> {
  return { repository: await repositoryOf(flags), progress, signal: interruptSignal() };
}

function settingsOf({ config, fact = [], iterations, time, patience, ...flags }: StartFlags): LoopSettings {
  const { goal, results, scenario, requireImprovement } = flags;
  const budget = { iterations, seconds: time, patience };
  return { config, goal, results, scenario, requireImprovement, supplied: parseFactFlags(fact), budget };
}

function show(report: LoopReport, { json, markdown }: Format): void {
  if (json) printJson(report);
  else print(markdown ? renderLoopMarkdown(report) : renderLoopText(report, terminalStyle()));
}

function finish(state: LoopState, format: Format): void {
  const report = reportOf(state);
  progress('');
  show(report, format);
  const { stopped, best, counts } = report;
  if (stopped === null) return;
  if (!best.reproduced) process.exitCode = EXIT_CODES.blocked;
  else if (counts.kept > 0 && !format.markdown && !format.json) {
    progress('\nFor the body of a pull request: simgate loop status --markdown');
  }
}

function commandLine(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give a command, such as "node propose.mjs".');
  return text;
}

function duration(text: string): number {
  const seconds = parseDuration(text);
  if (seconds && seconds <= LONGEST_SECONDS) return seconds;
  throw new InvalidArgumentError('Give a time with its unit, such as 90s, 45m or 8h, of at most 24 days.');
}
