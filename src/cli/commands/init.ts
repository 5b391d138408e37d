import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline/promises';
import { InvalidArgumentError, type Command } from 'commander';
import { MAX_CASES } from '../../config/cases.js';
import { DEFAULT_CONFIG } from '../../config/load.js';
import { MIN_SEEDS } from '../../config/schema.js';
import type { PlannedFile } from '../../init/config-text.js';
import { HARNESS_FOLDER, findRobot, harnessFiles, simulateCommand } from '../../init/frc/harness.js';
import { planFromTrial } from '../../init/frc/plan.js';
import { runTrial } from '../../init/frc/trial.js';
import { USUAL_SEEDS, detect, findFrcWithoutLog, planFromLog, propose } from '../../init/plan.js';
import type { Choices, Detected, InitPlan, Workplace } from '../../init/plan.js';
import { portable } from '../../init/portable.js';
import { PROJECT_NAMES } from '../../init/project.js';
import { JOB, PLACEHOLDER_ACTION, isActionName } from '../../init/workflow.js';
import { Interrupted, UserError, codeOf, interruptSignal, messageOf } from '../../shared/errors.js';
import { packageFile } from '../../shared/package-root.js';
import { printable } from '../../shared/words.js';
import { clockColumnOption, clockOf, clockUnitOption, type ClockFlags } from '../clock-flags.js';
import { print, printJson, progress } from '../output.js';

interface InitFlags extends Choices, ClockFlags {
  yes?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

interface InitFile {
  path: string;
  status: 'written' | 'kept' | 'proposed';
  text: string;
}

type Ask = (question: string, isValid: (answer: string) => boolean) => Promise<string | undefined>;

const EXAMPLES = `
Examples:
  simgate init                                    start from the newest log in this project
  simgate init TeamCode/build/sim/auto.rlog
  simgate init out/arm.csv --run "python arm.py" --tests "python -m unittest" --yes
  simgate init --dry-run                          show what it would write

An FRC project needs no log: init adds a simulation in the folder simgate, and runs it.
It overwrites nothing, and asks questions only in a terminal.`;

export function register(program: Command): void {
  program
    .command('init')
    .description('write a simgate.yml and a workflow, from a log of a good run or an FRC robot')
    .argument('[log]', 'an RLOG, WPILOG, Road Runner or CSV file; by default the newest')
    .option('--run <command>', 'the command that writes the log', someText)
    .option('--setup <command>', 'a command to run once in each checkout', someText)
    .option('--log <pattern>', 'where the command writes its log, if not where this one is', someText)
    .addOption(clockColumnOption())
    .addOption(clockUnitOption())
    .option('--scenario <name>', "the scenario's name; by default the log's", someText)
    .option('--fixed-length', 'every run has as many frames as this log')
    .option('--no-fixed-length', 'a run stops when the robot is done')
    .option('--tests <command>', 'the command that runs the unit tests', someText)
    .option('--seeds <count>', 'run a simulation with noise on this many seeds', seedCount)
    .option('--real-time', "run an FRC robot in real time, for a vendor's simulated devices")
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

async function init(log: string | undefined, flags: InitFlags): Promise<void> {
  const cwd = fs.realpathSync.native(process.cwd());
  requireNoConfig(cwd, flags);
  const frc = log === undefined && flags.run === undefined ? await findFrcWithoutLog(cwd) : null;
  if (frc) return initFrc(frc, flags);
  if (flags.realTime)
    throw new UserError('--real-time is for the simulation that init adds to an FRC project. Leave it out.');

  const found = await detect(cwd, log, clockOf(flags));
  const { project } = found;
  requireNoConfig(project.folder, flags);
  progress(
    `This is ${PROJECT_NAMES[project.kind]}. Starting from ${log ?? `its newest log, ${shown(found.log.file)}`}`,
  );
  const plan = await planFromLog(found, await withAnswers(flags, (ask) => askAboutLog(ask, found, flags)));
  report(found, plan, write(plan.files, flags), flags);
}

/** Adds a simulation to the robot, and runs it to find the rules. */
async function initFrc(place: Workplace, flags: InitFlags): Promise<void> {
  const { project } = place;
  requireNoConfig(project.folder, flags);
  if (flags.log !== undefined || flags.fixedLength !== undefined) {
    throw new UserError(
      '--log and --fixed-length describe a log of yours. Name it (simgate init LOG), or leave them out.',
    );
  }
  const robot = findRobot(project);
  progress(
    `This is ${PROJECT_NAMES[project.kind]}, with no simulation that writes a log. Its robot is ${robot.className}.`,
  );
  const choices = await withAnswers(flags, () => Promise.resolve(flags));
  const harness = write(harnessFiles(robot), flags);
  const folder = shown(path.join(project.folder, HARNESS_FOLDER));
  if (flags.dryRun) {
    const notes = [`init would add a simulation in ${folder}, run it to find the rules, and write ${DEFAULT_CONFIG}.`];
    return report(
      place,
      { log: '', files: [], notes: [...notes, `Command: ${simulateCommand(false)}`], todo: [] },
      harness,
      flags,
    );
  }
  const added = harness.filter(({ status }) => status === 'written').map((file) => path.basename(file.path));
  if (added.length > 0) progress(`Added a simulation in ${folder}, which is never deployed: ${added.join(', ')}`);
  const trial = await runTrial(robot, {
    isRealTime: flags.realTime ?? false,
    setup: flags.setup === undefined ? null : portable(flags.setup),
    progress,
    signal: interruptSignal(),
  });
  const plan = await planFromTrial(place, robot, trial, choices);
  report(place, plan, [...write(plan.files, flags), ...harness], flags);
}

function shown(file: string): string {
  return path.relative(fs.realpathSync.native(process.cwd()), file) || '.';
}

function requireNoConfig(folder: string, { dryRun }: InitFlags): void {
  const config = path.join(folder, DEFAULT_CONFIG);
  if (dryRun || !fs.existsSync(config)) return;
  throw new UserError(
    `${shown(config)} is already there, and init overwrites nothing. Move it away to get a new proposal.`,
  );
}

function report({ project }: Workplace, { log, notes, todo }: InitPlan, files: InitFile[], flags: InitFlags): void {
  if (flags.json) return printJson({ project: project.kind, log: log === '' ? null : shown(log), files, notes, todo });
  const where = shown(project.folder) === '.' ? '' : ` in the folder ${shown(project.folder)}`;
  const steps = [
    ...todo,
    "Read simgate.yml, and put the robot's real limits in it.",
    `Try it${where}: simgate check`,
    `Commit, open a pull request, and make the job "${JOB}" required: ${packageFile('docs', 'getting-started.md')}`,
  ];
  const next = flags.dryRun ? ['Nothing was written.'] : ['Next:', ...steps.map((step, i) => `  ${i + 1}. ${step}`)];
  print(printable(['', ...files.map(lineOf), '', ...notes, '', ...next].join('\n')));
}

function lineOf({ path: file, status, text }: InitFile): string {
  if (status === 'written') return `Wrote ${file}`;
  if (status === 'kept') return `Kept ${file}, which was already there`;
  return file.endsWith('.yml') ? `--- ${file}\n${text}` : `Would write ${file}`;
}

function write(files: PlannedFile[], { dryRun }: InitFlags): InitFile[] {
  return files.map((planned) => ({
    path: shown(planned.file),
    status: dryRun ? 'proposed' : create(planned),
    text: planned.text,
  }));
}

function create({ file, text }: PlannedFile): InitFile['status'] {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text, { flag: 'wx' });
    return 'written';
  } catch (error) {
    if (codeOf(error) === 'EEXIST' && fs.existsSync(file)) return 'kept';
    throw new UserError(`Cannot write ${file}: ${messageOf(error)}. --dry-run prints it.`);
  }
}

/** In a terminal, asks these questions and then where simgate is. An empty answer leaves the choice to init. */
async function withAnswers(flags: InitFlags, askFirst: (ask: Ask) => Promise<Choices>): Promise<Choices> {
  if (!process.stdin.isTTY || !process.stderr.isTTY || flags.yes || flags.json) return flags;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D both close it.
  const closed = new AbortController();
  terminal.on('close', () => closed.abort());
  const ask: Ask = async (question, isValid) => {
    const answer = (await terminal.question(`${printable(question)} `, { signal: closed.signal })).trim();
    if (answer === '') return undefined;
    return isValid(answer) ? answer : ask(question, isValid);
  };
  try {
    const choices = await askFirst(ask);
    if (!choices.workflow || choices.action !== undefined) return choices;
    const question = `Where is simgate on GitHub, as ${PLACEHOLDER_ACTION}? [fill in later]`;
    return { ...choices, action: await ask(question, isActionName) };
  } catch (error) {
    throw closed.signal.aborted ? new Interrupted() : error;
  } finally {
    terminal.close();
  }
}

/** Asks for what no flag has settled and one log cannot prove. */
async function askAboutLog(ask: Ask, detected: Detected, given: Choices): Promise<Choices> {
  const choices = { ...given };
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
  return choices;
}
