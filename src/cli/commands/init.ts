import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline/promises';
import { InvalidArgumentError, type Command } from 'commander';
import { MAX_CASES } from '../../config/cases.js';
import { DEFAULT_CONFIG } from '../../config/load.js';
import { MIN_SEEDS } from '../../config/schema.js';
import {
  USUAL_SEEDS,
  describe,
  detect,
  plannedFiles,
  propose,
  todoList,
  type Choices,
  type Detected,
  type PlannedFile,
} from '../../init/plan.js';
import { PROJECT_NAMES } from '../../init/project.js';
import { JOB, PLACEHOLDER_ACTION, WORKFLOW_FILE, isActionName } from '../../init/workflow.js';
import { Interrupted, UserError, codeOf, messageOf } from '../../shared/errors.js';
import { packageFile } from '../../shared/package-root.js';
import { printable } from '../../shared/words.js';
import { print, printJson, progress } from '../output.js';

interface Flags extends Choices {
  yes?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

type Status = 'written' | 'kept' | 'proposed';

const EXAMPLES = `
Examples:
  simgate init                                    start from the newest log in this project
  simgate init TeamCode/build/sim/auto.rlog
  simgate init out/arm.csv --run "python arm.py" --tests "python -m unittest" --yes
  simgate init --dry-run                          show what it would write

It overwrites nothing and runs nothing. It asks questions only in a terminal.`;

export function register(program: Command): void {
  program
    .command('init')
    .description('write a simgate.yml and a workflow, from one log of a good run')
    .argument('[log]', 'an RLOG, WPILOG, Road Runner or CSV file; by default the newest')
    .option('--run <command>', 'the command that writes the log', someText)
    .option('--setup <command>', 'a command to run once in each checkout', someText)
    .option('--log <pattern>', 'where the command writes its log, if not where this one is', someText)
    .option('--scenario <name>', "the scenario's name; by default the log's", someText)
    .option('--fixed-length', 'every run has as many frames as this log')
    .option('--no-fixed-length', 'a run stops when the robot is done')
    .option('--tests <command>', 'the command that runs the unit tests', someText)
    .option('--seeds <count>', 'run a simulation with noise on this many seeds', seedCount)
    .option('--action <name>', `where simgate is on GitHub, in place of ${PLACEHOLDER_ACTION}`, actionName)
    .option('--no-workflow', 'write no workflow')
    .option('-y, --yes', 'ask nothing')
    .option('--dry-run', 'print the config and the workflow, and write nothing')
    .option('--json', 'print one JSON document, and ask nothing')
    .addHelpText('after', EXAMPLES)
    .action(init);
}

function someText(value: string): string {
  if (value.trim() === '') throw new InvalidArgumentError('It is empty.');
  return value;
}

function isSeedCount(value: string): boolean {
  return /^\d+$/.test(value) && Number(value) >= MIN_SEEDS && Number(value) <= MAX_CASES / 4;
}

function seedCount(value: string): number {
  if (!isSeedCount(value)) throw new InvalidArgumentError(`Give a number from ${MIN_SEEDS} to ${MAX_CASES / 4}.`);
  return Number(value);
}

function actionName(value: string): string {
  if (!isActionName(value)) throw new InvalidArgumentError(`Write it like ${PLACEHOLDER_ACTION}.`);
  return value;
}

async function init(log: string | undefined, flags: Flags): Promise<void> {
  const cwd = fs.realpathSync.native(process.cwd());
  const shown = (file: string): string => path.relative(cwd, file) || '.';
  const requireNoConfig = (folder: string): void => {
    const config = path.join(folder, DEFAULT_CONFIG);
    if (flags.dryRun || !fs.existsSync(config)) return;
    throw new UserError(
      `${shown(config)} is already there, and init overwrites nothing. --dry-run shows its proposal.`,
    );
  };
  requireNoConfig(cwd);
  const found = await detect(cwd, log);
  const { project, checkout } = found;
  requireNoConfig(project.folder);
  progress(
    `This is ${PROJECT_NAMES[project.kind]}. Starting from ${log ?? `its newest log, ${shown(found.log.file)}`}`,
  );

  const asks = process.stdin.isTTY && process.stderr.isTTY && !flags.yes && !flags.json;
  const choices = asks ? await askChoices(found, flags) : flags;
  const proposal = propose(found, choices);
  const keepsWorkflow = !flags.dryRun && fs.existsSync(path.join(checkout.root, WORKFLOW_FILE));
  const todo = await todoList(found, proposal, { ...choices, workflow: choices.workflow && !keepsWorkflow });
  const files = plannedFiles(found, proposal, choices).map((planned) => ({
    path: shown(planned.file),
    status: flags.dryRun ? 'proposed' : create(planned),
    text: planned.text,
  }));
  const notes = describe(proposal, found.log.isReplay);

  if (flags.json) return printJson({ project: project.kind, log: shown(found.log.file), files, notes, todo });
  const where = project.folder === cwd ? '' : ` in the folder ${shown(project.folder)}`;
  const steps = [
    ...todo,
    "Read simgate.yml, and put the robot's real limits in it.",
    `Try it${where}: simgate check`,
    `Commit, open a pull request, and make the job "${JOB}" required: ${packageFile('docs', 'getting-started.md')}`,
  ];
  const lines = flags.dryRun
    ? files.filter((file) => file.path.endsWith('.yml')).map((file) => `--- ${file.path}\n${file.text}`)
    : files.map((file) =>
        file.status === 'kept' ? `Kept ${file.path}, which was already there` : `Wrote ${file.path}`,
      );
  const next = flags.dryRun ? ['Nothing was written.'] : ['Next:', ...steps.map((step, i) => `  ${i + 1}. ${step}`)];
  print(printable(['', ...lines, '', ...notes, '', ...next].join('\n')));
}

function create({ file, text }: PlannedFile): Status {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text, { flag: 'wx' });
    return 'written';
  } catch (error) {
    if (codeOf(error) === 'EEXIST' && fs.existsSync(file)) return 'kept';
    throw new UserError(`Cannot write ${file}: ${messageOf(error)}. --dry-run prints it.`);
  }
}

/** Asks for what no flag has settled and one log cannot prove. An empty answer leaves it to init. */
async function askChoices(detected: Detected, given: Choices): Promise<Choices> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D both close it.
  const closed = new AbortController();
  terminal.on('close', () => closed.abort());
  const ask = async (question: string, isValid: (answer: string) => boolean): Promise<string | undefined> => {
    const answer = (await terminal.question(`${printable(question)} `, { signal: closed.signal })).trim();
    return answer === '' ? undefined : isValid(answer) ? answer : ask(question, isValid);
  };

  const choices = { ...given };
  try {
    const guess = propose(detected, choices).command.run;
    choices.run ??= await ask(`Which command writes this log? [${guess ?? 'fill in later'}]`, () => true);
    if (choices.fixedLength === undefined && detected.rules.frames !== null) {
      const hint = propose(detected, choices).fixedLength ? 'Y/n' : 'y/N';
      const question = `Does every run have ${detected.rules.frames} frames, however fast the robot is? [${hint}]`;
      const answer = await ask(question, (text) => /^(y|yes|n|no)$/i.test(text));
      if (answer) choices.fixedLength = /^y/i.test(answer);
    }
    if (propose(detected, choices).seeds === null && !detected.log.isReplay) {
      const question = `If the simulation has noise, on how many seeds should it run (${USUAL_SEEDS} is usual)? [none]`;
      const answer = await ask(question, isSeedCount);
      if (answer) choices.seeds = Number(answer);
    }
    if (choices.workflow) {
      choices.action ??= await ask(
        `Where is simgate on GitHub, as ${PLACEHOLDER_ACTION}? [fill in later]`,
        isActionName,
      );
    }
    return choices;
  } catch (error) {
    throw closed.signal.aborted ? new Interrupted() : error;
  } finally {
    terminal.close();
  }
}
