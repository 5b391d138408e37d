import path from 'node:path';
import { formatNumber } from '../../shared/numbers.js';
import { packageFile } from '../../shared/package-root.js';
import { listed } from '../../shared/words.js';
import { testsOf } from '../command.js';
import type { ProposedConfig } from '../config-text.js';
import { lastSteps, nonFiniteNote, plannedFiles, type Choices, type InitPlan, type Workplace } from '../plan.js';
import { portable } from '../portable.js';
import { readSources } from '../sources.js';
import { likelyCause } from './causes.js';
import { HARNESS_FOLDER, LOG_FOLDER, simulateCommand, type FrcRobot } from './harness.js';
import { proposeAutoRules, type AutoRules } from './rules.js';
import { ALLIANCES, type Trial } from './trial.js';

/** Fewer than is usual, since each case starts a JVM. A close call gets more by itself. */
const FIRST_SEEDS = 10;

export async function planFromTrial(
  place: Workplace,
  robot: FrcRobot,
  trial: Trial,
  choices: Choices,
): Promise<InitPlan> {
  const { project, checkout } = place;
  const rules = proposeAutoRules(trial, robot.autoSeconds);
  const autos = [...new Set(trial.cases.map(({ auto }) => auto))].filter(Boolean);
  const isSampled = trial.difference !== null || trial.isRealTime;
  const proposal: ProposedConfig = {
    scenario: choices.scenario ?? (autos.length > 0 ? 'autos' : 'auto'),
    command: {
      run: simulateCommand(trial.isRealTime),
      setup: choices.setup === undefined ? null : portable(choices.setup),
      log: `${LOG_FOLDER}/{case}.wpilog`,
      harness: [`${HARNESS_FOLDER}/**`],
      fixedLength: false,
      tests: testsOf(project, readSources(project.folder, 'jvm'), choices.tests && portable(choices.tests)),
      runsAllCases: true,
      todo: [],
    },
    rules,
    fixedLength: false,
    carry: [],
    seeds: isSampled || trial.noise.size > 0 ? (choices.seeds ?? FIRST_SEEDS) : null,
    cases: { ...(autos.length > 0 && { auto: autos }), alliance: ALLIANCES },
    ...(isSampled && { whySampled: 'No two runs agree, so each side is sampled. Remove this once they do.' }),
  };
  const isIgnored = await checkout.isIgnored(path.join(project.folder, LOG_FOLDER, 'a.wpilog'));
  return {
    log: trial.cases[0]?.log.file ?? '',
    files: plannedFiles(place, proposal, choices),
    notes: [
      `Command: ${proposal.command.run}`,
      ...autoNotes(autos, trial),
      ...ruleNotes(rules, robot),
      `Tests: ${proposal.command.tests?.run ?? 'none; name them with --tests'}.`,
      ...repeatNotes(trial, robot, proposal.seeds),
      ...nonFiniteNote(rules.nonFinite),
    ],
    todo: [
      ...todoFor(trial, rules),
      ...physicsTodo(robot),
      ...(isIgnored || !checkout.isRepository
        ? []
        : ['Add build/ to .gitignore, since every run writes its logs there.']),
      ...lastSteps(checkout, choices),
    ],
  };
}

function autoNotes(autos: string[], { skipped }: Trial): string[] {
  return [
    `Autos: ${listed(autos, 20) || 'none found on a chooser, so the default one runs'}.`,
    ...(skipped.length > 0 ? [`Left out, as their names are not those of match autos: ${listed(skipped, 10)}.`] : []),
  ];
}

function ruleNotes(
  { objective, guardrails, endConditions, neverDone }: AutoRules,
  { autoSeconds }: FrcRobot,
): string[] {
  const names = [...guardrails, ...endConditions].map(({ name }) => name);
  const unended = listed(
    neverDone.map((auto) => auto || 'the auto'),
    10,
  );
  return [
    objective
      ? `Objective: minimize ${objective.expression}, now up to ${formatNumber(objective.seconds)} s.`
      : `Objective: none, as each auto ends at once, or not within ${autoSeconds} s. Without one there are no milestones.`,
    ...(neverDone.length > 0 ? [`Not over in time, and so counted as ${autoSeconds} s: ${unended}.`] : []),
    `Guardrails: ${listed(names, 10)}.`,
  ];
}

function repeatNotes({ difference, isRealTime }: Trial, robot: FrcRobot, seeds: number | null): string[] {
  if (seeds === null) return ['Seeds: none, as the robot has no noise: two seeds gave the same run.'];
  const calibrate = `Seeds: ${seeds}. The limits come from a few runs, so try them on more: simgate calibrate`;
  if (!difference && !isRealTime) return [calibrate];
  const way = isRealTime ? 'The config runs in real time, with' : 'Until that is mended, the config has';
  const sampled = `${way} reproduce: sampled, so a verdict rests on many runs of each side.`;
  if (!difference) return [sampled, calibrate];
  const { a, b, time } = difference.first;
  const first = `Two runs of one case differ, first in ${difference.key} at ${formatNumber(time ?? 0)} s (${a} and ${b}).`;
  return [`${first} ${likelyCause(robot)}`, sampled, calibrate];
}

function todoFor({ failed, output }: Trial, { guardrails }: AutoRules): string[] {
  const todo = [];
  if (failed.length > 0) {
    todo.push(`Mend ${listed(failed, 10)}, which failed, and then add that under "auto" in simgate.yml.\n${output}`);
  }
  if (guardrails.length === 0) {
    todo.push(
      'Nothing in the log moves, so only a crash is caught, and an auto that does less counts as faster. Give the ' +
        `robot physics and log its pose; then delete simgate.yml and run init again: ${packageFile('docs', 'frc.md')}`,
    );
  }
  return todo;
}

/** They are left to the team, since such a file often holds a controller too, and changes along with the robot. */
function physicsTodo({ sources }: FrcRobot): string[] {
  const files = sources.filter(({ text }) => /\bnew\s+\w*(Drivetrain|Elevator|Arm|Flywheel|Motor)Sim\(/.test(text));
  if (files.length === 0) return [];
  const names = listed(
    files.map((source) => path.posix.basename(source.path)),
    6,
  );
  return [
    `Physics is in ${names}, where a change could make it kinder. List each file that holds only physics under "harness".`,
  ];
}
