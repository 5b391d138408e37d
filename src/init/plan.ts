import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { DEFAULT_CONFIG, requireValid } from '../config/load.js';
import { configJsonSchema } from '../config/schema.js';
import type { NamedClock } from '../log/clock.js';
import { summarizeLog } from '../log/summary.js';
import { measureLog } from '../score/measure.js';
import { scoreRun } from '../score/scorer.js';
import { UserError } from '../shared/errors.js';
import { toJson } from '../shared/json.js';
import { formatNumber } from '../shared/numbers.js';
import { packageFile } from '../shared/package-root.js';
import { relativeInside } from '../shared/paths.js';
import { counted, listed } from '../shared/words.js';
import { canMakeAgain, proposeCommand, type ProposedCommand } from './command.js';
import { SCHEMA_FILE, configText, type PlannedFile, type ProposedConfig } from './config-text.js';
import { portable, whyNotPortable } from './portable.js';
import {
  findProject,
  gitInfoAt,
  isFrc,
  newestLog,
  scenarioName,
  type GitInfo,
  type Project,
  type ProjectKind,
} from './project.js';
import { proposeRules, type ProposedRules } from './rules.js';
import { PLACEHOLDER_ACTION, WORKFLOW_FILE, workflowText } from './workflow.js';

/** What init found out by itself. */
export interface Detected extends Workplace {
  log: { file: string; isReplay: boolean; clock: NamedClock | null };
  rules: ProposedRules;
}

/** What the user said, with flags or in answers. */
export interface Choices {
  run?: string;
  setup?: string;
  log?: string;
  scenario?: string;
  fixedLength?: boolean;
  tests?: string;
  seeds?: number;
  realTime?: boolean;
  action?: string;
  workflow: boolean;
}

/** What init will write and say. */
export interface InitPlan {
  /** The log that the rules come from. */
  log: string;
  /** The config comes first. */
  files: PlannedFile[];
  notes: string[];
  todo: string[];
}

/** Where init runs. */
export interface Workplace {
  checkout: GitInfo;
  project: Project;
}

export const USUAL_SEEDS = 30;
const A_TEST = 'Run the test that simulates the robot';
const HOW_TO_GET_A_LOG: Record<ProjectKind, string> = {
  simloop: `${A_TEST} (./gradlew :TeamCode:testDebugUnitTest)`,
  ftc: `${A_TEST}, for instance with SimLoop`,
  advantagekit: 'Simulate the robot or replay a match, with a WPILOGWriter among the data receivers',
  wpilib: 'Simulate the robot with DataLogManager started',
  gradle: A_TEST,
  other: 'Run the simulation',
};

/** An FRC project that cannot make a log by itself, and for which the user named none. Null for any other. */
export async function findFrcWithoutLog(cwd: string): Promise<Workplace | null> {
  const checkout = await gitInfoAt(cwd);
  const [only, other] = globSync('*/gradlew', { cwd, absolute: true });
  const here = findProject(cwd, checkout.root, cwd);
  const project = !here.gradle && only && !other ? findProject(path.resolve(only, '..'), cwd, cwd) : here;
  if (!isFrc(project)) return null;
  const file = newestLog(project.folder);
  const isReplay = file !== null && /_sim(_\d+|ulated)?\.wpilog$/.test(file);
  return file !== null && canMakeAgain(project, { file, isReplay }) ? null : { checkout, project };
}

export async function detect(
  cwd: string,
  named: string | undefined,
  clock: NamedClock | null = null,
): Promise<Detected> {
  const checkout = await gitInfoAt(cwd);
  const here = findProject(cwd, checkout.root, cwd);
  const found = named === undefined ? newestLog(here.folder) : path.resolve(cwd, named);
  if (found === null) {
    throw new UserError(
      `Found no .rlog, .wpilog, Road Runner .log or .csv log under ${here.folder}. ${HOW_TO_GET_A_LOG[here.kind]}, then run ` +
        'simgate init again; or name a log: simgate init LOG',
    );
  }
  const summary = summarizeLog({ file: found, clock });
  if (summary.truncated) {
    throw new UserError(
      `${found} is cut off, so it does not show a whole run. Close the log before the program exits, or name another.`,
    );
  }
  const file = path.join(fs.realpathSync.native(path.dirname(found)), path.basename(found));
  const project = here.gradle ? here : findProject(path.dirname(file), cwd, cwd);
  return {
    checkout,
    project,
    log: { file, isReplay: summary.isReplay, clock },
    rules: proposeRules({ file, clock }, summary),
  };
}

export function propose({ project, log, rules }: Detected, choices: Choices): ProposedConfig {
  const [run, setup, tests] = [choices.run, choices.setup, choices.tests].map((given) => given && portable(given));
  const seeds = choices.seeds ?? (run?.includes('{seed}') ? USUAL_SEEDS : null);
  const plain = proposeCommand(project, log, { run, tests });
  const command = seeds === null ? plain : withSeeds(plain);
  if (choices.fixedLength && rules.frames === null) {
    throw new UserError(`${log.file} has no frames to count. Leave out --fixed-length, and an end condition is set.`);
  }
  return {
    scenario: choices.scenario ?? scenarioName(log.file),
    command: { ...command, setup: setup ?? command.setup, log: choices.log?.replaceAll('\\', '/') ?? command.log },
    clock: log.clock,
    seeds,
    rules,
    fixedLength: rules.frames !== null && (choices.fixedLength ?? (command.fixedLength || rules.looksFixedLength)),
    carry: ['simloop', 'ftc'].includes(project.kind) ? ['local.properties'] : [],
  };
}

/** A command with a placeholder is run for each case. One without is run once, and handed the list of cases. */
function withSeeds(command: ProposedCommand): ProposedCommand {
  const { run, log, runsAllCases, todo } = command;
  if (run !== null && /\{(seed|case)\}/.test(run)) return command;
  if (!runsAllCases) {
    const advice = 'Make the simulation draw its noise from the number after --seed.';
    return { ...command, run: run && `${run} --seed {seed}`, todo: [...todo, advice] };
  }
  const advice =
    'Make the simulation run each row of the file in SIMGATE_CASES, with its seed and its log. ' +
    `SimCase.java in ${packageFile('examples', 'gradle')} does that, and can be copied.`;
  const { dir, ext } = path.posix.parse(log);
  return { ...command, log: path.posix.join(dir, `{case}${ext}`), todo: [...todo, advice] };
}

export async function planFromLog(detected: Detected, choices: Choices): Promise<InitPlan> {
  const { log } = detected;
  const proposal = propose(detected, choices);
  requirePassing(configText(proposal), log.file);
  return {
    log: log.file,
    files: plannedFiles(detected, proposal, choices),
    notes: describe(proposal, log.isReplay),
    todo: await todoList(detected, proposal, choices),
  };
}

export function plannedFiles(
  { checkout, project }: Workplace,
  proposal: ProposedConfig,
  choices: Choices,
): PlannedFile[] {
  const config = configText(proposal);
  const workflow = workflowText({
    project,
    subfolder: relativeInside(checkout.root, project.folder) ?? '',
    branch: checkout.defaultBranch,
    action: choices.action ?? PLACEHOLDER_ACTION,
    run: proposal.command.run,
  });
  return [
    { file: path.join(project.folder, DEFAULT_CONFIG), text: config },
    { file: path.join(project.folder, SCHEMA_FILE), text: `${toJson(configJsonSchema())}\n` },
    ...(choices.workflow ? [{ file: path.join(checkout.root, WORKFLOW_FILE), text: workflow }] : []),
  ];
}

/** A gate that fails on the very log that it was made from would be uninstalled at once. */
function requirePassing(config: string, log: string): void {
  for (const scenario of requireValid(config, `the proposed ${DEFAULT_CONFIG}`).scenarios) {
    const score = scoreRun(scenario, measureLog({ file: log, clock: scenario.clock }, [scenario]).measurement);
    if (score.status === 'scored') continue;
    const faults = score.guardrails.filter(({ status }) => status !== 'holds');
    const reasons = faults.map(({ name, reason }) => `${name}: ${reason}`).join('; ');
    throw new UserError(`${log} does not pass the rules proposed for it (${reasons}). Try another log.`);
  }
}

/** What the config holds, and what it cannot catch. */
function describe({ command, rules, fixedLength, seeds }: ProposedConfig, isReplay: boolean): string[] {
  const { objective, guardrails, nonFinite, within } = rules;
  const names = [...guardrails, ...(fixedLength ? [] : rules.endConditions)].map(({ name }) => name);
  const noObjective = isReplay
    ? 'none. A replay is open loop, so minimise an error of an estimate, not a time'
    : 'none, as no key shows a goal being reached. Without one there are no milestones';
  return [
    `Command: ${command.run ?? 'not known'}`,
    `Objective: ${objective ? `minimize ${objective.expression}, now ${formatNumber(objective.seconds)} s` : noObjective}.`,
    `Guardrails: ${listed(names, 10) || 'none'}.`,
    fixedLength ? `Length: always ${counted(rules.frames ?? 0, 'frame')}.` : 'Length: not fixed.',
    `Tests: ${command.tests?.run ?? 'none; name them with --tests'}.`,
    seeds === null
      ? `Seeds: none, so a verdict shows one run. If the simulation has noise, use --seeds ${USUAL_SEEDS}.`
      : `Seeds: ${seeds}. The limits come from one run, so try them on all: simgate run`,
    ...(within === null || seeds !== null ? [] : ['The log was made on the wall clock, so each side is run 3 times.']),
    ...nonFiniteNote(nonFinite),
  ];
}

export function nonFiniteNote(keys: string[]): string[] {
  if (keys.length === 0) return [];
  return [`The log holds NaN or infinity in ${listed(keys)}: listed under allow-non-finite. Is that a bug?`];
}

/** What must be done before the gate works. */
export async function todoList(
  detected: Detected,
  { command, rules }: ProposedConfig,
  choices: Choices,
): Promise<string[]> {
  const { checkout, project, log } = detected;
  const commands = [command.run, command.setup, command.tests?.run];
  const todo = [...command.todo, ...commands.flatMap((each) => (each && whyNotPortable(each)) || [])];
  if (rules.signals.length === 0) {
    todo.push(
      'Log what the robot does, and add guardrails on it. Nothing in this log moves, so only a crash is caught.',
    );
  }
  if (relativeInside(project.folder, log.file) === null) {
    if (choices.log === undefined) {
      todo.push(`Set "log" in simgate.yml to where the command writes. ${command.log} is a guess.`);
    }
  } else if (!(await checkout.isIgnored(log.file))) {
    todo.push(`Add ${command.log} to .gitignore, since every run writes it anew.`);
  }
  if (log.isReplay && command.harness.length === 0) {
    todo.push('Commit the recording that is replayed, and name it under "harness" in simgate.yml.');
  }
  for (const file of command.harness.filter((name) => fs.existsSync(path.join(project.folder, name)))) {
    if (await checkout.isIgnored(path.join(project.folder, file))) {
      todo.push(`Commit ${file}, which git ignores, with git add --force. The scenario needs it.`);
    }
  }
  return [...todo, ...lastSteps(checkout, choices)];
}

export function lastSteps(checkout: GitInfo, choices: Choices): string[] {
  const todo = [];
  if (!checkout.isRepository) todo.push('Make this folder a git repository (git init), and commit your code.');
  if (choices.workflow && choices.action === undefined && !fs.existsSync(path.join(checkout.root, WORKFLOW_FILE))) {
    todo.push(`In the workflow, replace ${PLACEHOLDER_ACTION} with the repository and tag that you got simgate from.`);
  }
  return todo;
}
