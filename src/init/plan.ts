import fs from 'node:fs';
import path from 'node:path';
import { configJsonSchema } from '../config/schema.js';
import { DEFAULT_CONFIG, requireValid } from '../config/load.js';
import { summarizeLog } from '../log/summary.js';
import { measureLog } from '../score/measure.js';
import { scoreRun } from '../score/scorer.js';
import { UserError } from '../shared/errors.js';
import { toJson } from '../shared/json.js';
import { checkoutAt, type Checkout } from './checkout.js';
import { proposeCommand } from './command.js';
import { SCHEMA_FILE, configText, type Proposal } from './config-text.js';
import { newestLog, scenarioName } from './log-file.js';
import { findProject, relativeInside, type Project, type ProjectKind } from './project.js';
import { proposeRules, type Rules } from './rules.js';
import { PLACEHOLDER_ACTION, WORKFLOW_FILE, workflowText } from './workflow.js';

/** What init found out by itself. */
export interface Survey {
  checkout: Checkout;
  project: Project;
  log: { file: string; isReplay: boolean };
  rules: Rules;
}

/** What the user said, with flags or in answers. */
export interface Choices {
  run?: string;
  setup?: string;
  log?: string;
  scenario?: string;
  fixedLength?: boolean;
  tests?: string;
  action?: string;
  workflow: boolean;
}

export interface PlannedFile {
  file: string;
  text: string;
}

const A_TEST = 'Run the test that simulates the robot';
const HOW_TO_GET_A_LOG: Record<ProjectKind, string> = {
  simloop: `${A_TEST} (./gradlew :TeamCode:testDebugUnitTest)`,
  ftc: `${A_TEST}, for instance with SimLoop`,
  advantagekit: 'Simulate the robot or replay a match, with a WPILOGWriter among the data receivers',
  wpilib: 'Simulate the robot with DataLogManager started',
  gradle: A_TEST,
  other: 'Run the simulation',
};

export async function survey(cwd: string, named: string | undefined): Promise<Survey> {
  const checkout = await checkoutAt(cwd);
  const here = findProject(cwd, checkout.root, cwd);
  const found = named === undefined ? newestLog(here.folder) : path.resolve(cwd, named);
  if (found === null) {
    throw new UserError(
      `Found no .rlog, .wpilog or .csv log under ${here.folder}. ${HOW_TO_GET_A_LOG[here.kind]}, then run ` +
        'simgate init again; or name a log: simgate init LOG',
    );
  }
  const summary = summarizeLog(found);
  if (summary.truncated) {
    throw new UserError(
      `${found} is cut off, so it does not show a whole run. Close the log before the program exits, or name another.`,
    );
  }
  const file = path.join(fs.realpathSync.native(path.dirname(found)), path.basename(found));
  const project = here.gradle ? here : findProject(path.dirname(file), cwd, cwd);
  return { checkout, project, log: { file, isReplay: summary.isReplay }, rules: proposeRules(file, summary) };
}

export function propose({ project, log, rules }: Survey, choices: Choices): Proposal {
  const command = proposeCommand(project, log, choices.run);
  if (choices.fixedLength && rules.frames === null) {
    throw new UserError(`${log.file} has no frames to count. Leave out --fixed-length, and an end condition is set.`);
  }
  return {
    scenario: choices.scenario ?? scenarioName(log.file),
    command: { ...command, setup: choices.setup ?? command.setup, log: choices.log ?? command.log },
    rules,
    fixedLength: rules.frames !== null && (choices.fixedLength ?? (command.fixedLength || rules.looksFixedLength)),
    carry: ['simloop', 'ftc'].includes(project.kind) ? ['local.properties'] : [],
  };
}

/** The config comes first. */
export function plannedFiles({ checkout, project, log }: Survey, proposal: Proposal, choices: Choices): PlannedFile[] {
  const config = configText(proposal);
  requirePassing(config, log.file);
  const workflow = workflowText({
    project,
    subfolder: relativeInside(checkout.root, project.folder) ?? '',
    branch: checkout.defaultBranch,
    action: choices.action ?? PLACEHOLDER_ACTION,
    run: proposal.command.run,
    tests: choices.tests ?? (project.gradle && `./gradlew ${project.gradle.testTask}`),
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
    const score = scoreRun(scenario, measureLog(log, [scenario]).measurement);
    if (score.status === 'scored') continue;
    const faults = score.guardrails.filter(({ status }) => status !== 'holds');
    const reasons = faults.map(({ name, reason }) => `${name}: ${reason}`).join('; ');
    throw new UserError(`${log} does not pass the rules proposed for it (${reasons}). Try another log.`);
  }
}
