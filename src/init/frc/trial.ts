// Runs the new simulation, to learn the robot's autos and what a good run of each looks like.
import fs from 'node:fs';
import path from 'node:path';
import { runCommand, type CommandResult } from '../../command/run.js';
import { diffRuns } from '../../log/diff.js';
import type { KeyDifference } from '../../log/run.js';
import { summarizeLog, type LogSummary } from '../../log/summary.js';
import { UserError } from '../../shared/errors.js';
import { counted } from '../../shared/words.js';
import { mentions } from '../names.js';
import { wallClockKeys } from '../signals.js';
import { followsWallClock } from './causes.js';
import { HARNESS_FOLDER, LOG_FOLDER, simulateCommand, type FrcRobot } from './harness.js';

export const ALLIANCES = ['blue', 'red'];
/** The first start downloads Gradle and WPILib. */
const TIMEOUT_SECONDS = 3600;

export interface TrialLog {
  file: string;
  summary: LogSummary;
}

/** One auto on one alliance. */
export interface TrialCase {
  /** Empty if the robot has no chooser. */
  auto: string;
  alliance: string;
  log: TrialLog;
  /** The same case once more, and with another seed. */
  again: TrialLog;
  otherSeed: TrialLog;
}

export interface Trial {
  cases: TrialCase[];
  /** The chooser's options that are no match autos, by their names. */
  skipped: string[];
  failed: string[];
  /** The end of the output, if an auto failed. */
  output: string;
  isRealTime: boolean;
  volatile: string[];
  /** Where two runs of one case first part; null if they never do. */
  difference: KeyDifference | null;
  /** The keys that another seed changes, each with the largest difference as a share of its range. */
  noise: Map<string, number>;
}

interface TrialOptions {
  isRealTime: boolean;
  setup: string | null;
  progress: (message: string) => void;
  signal: AbortSignal;
}

const isTool = mentions('sys ?id|characteri[sz]ation|quasistatic|calibration|tuning');
const DOES_NOTHING = /^\W*(none|(do )?nothing|no auto)\W*$/i;

export async function runTrial(robot: FrcRobot, options: TrialOptions): Promise<Trial> {
  const all = await listAutos(robot, options);
  const wanted = all.filter((auto) => !isTool(auto) && !DOES_NOTHING.test(auto) && /^[^\t]+$/.test(auto));
  const autos = wanted.length > 0 ? wanted : [''];
  let trial = await runAutos(robot, autos, options);
  if (trial.difference && !options.isRealTime && followsWallClock(robot)) {
    options.progress("Two runs differ, and CTRE's simulated devices follow the wall clock. Trying real time.");
    trial = await runAutos(robot, autos, { ...options, isRealTime: true });
  }
  return { ...trial, skipped: all.filter((auto) => !wanted.includes(auto)) };
}

async function listAutos({ project }: FrcRobot, { setup, progress, signal }: TrialOptions): Promise<string[]> {
  const list = path.join(project.folder, LOG_FOLDER, 'autos.txt');
  fs.rmSync(list, { force: true });
  progress('Starting the robot, to find its autos. The first start of Gradle can take minutes.');
  const start = { cwd: project.folder, timeoutSeconds: TIMEOUT_SECONDS, signal };
  const prepared = setup === null ? null : await runCommand(setup, start);
  if (prepared?.ending) throw new UserError(`The setup command ${prepared.ending}.\n${prepared.output}`);
  const result = await runCommand(simulateCommand(false), start);
  // The list is written before autonomous, so a default auto that crashes does not hide the others.
  if (!fs.existsSync(list)) throw failureOf(result);
  return fs.readFileSync(list, 'utf8').split(/\r?\n/).filter(Boolean);
}

async function runAutos(
  { project }: FrcRobot,
  autos: string[],
  { isRealTime, progress, signal }: TrialOptions,
): Promise<Omit<Trial, 'skipped'>> {
  const folder = path.join(project.folder, LOG_FOLDER, 'init');
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  const planned = autos.flatMap((auto, index) =>
    ALLIANCES.map((alliance) => ({
      auto,
      alliance,
      id: `${index + 1}-${auto.replace(/\W+/g, '-').slice(0, 40)}-${alliance}`,
    })),
  );
  const logOf = (id: string): string => path.join(folder, `${id}.wpilog`);
  const rows = planned.flatMap(({ auto, alliance, id }) =>
    Object.entries({ [id]: 1, [`${id}-again`]: 1, [`${id}-seed2`]: 2 }).map(([name, seed]) => [
      name,
      logOf(name),
      seed,
      auto,
      alliance,
    ]),
  );
  const list = path.join(folder, 'cases.tsv');
  fs.writeFileSync(
    list,
    [['case', 'log', 'seed', 'auto', 'alliance'], ...rows].map((row) => `${row.join('\t')}\n`).join(''),
  );

  progress(`Running ${counted(autos.length, 'auto')} on both alliances: twice with one seed, and once with another.`);
  const result = await runCommand(simulateCommand(isRealTime), {
    cwd: project.folder,
    timeoutSeconds: TIMEOUT_SECONDS,
    env: { SIMGATE_CASES: list },
    signal,
  });
  const whole = planned.flatMap(({ auto, alliance, id }): TrialCase[] => {
    const [log, again, otherSeed] = [id, `${id}-again`, `${id}-seed2`].map((name) => wholeLog(logOf(name)));
    return log && again && otherSeed ? [{ auto, alliance, log, again, otherSeed }] : [];
  });
  const failed = autos.filter((auto) => whole.filter((each) => each.auto === auto).length < ALLIANCES.length);
  const cases = whole.filter(({ auto }) => !failed.includes(auto));
  if (cases.length === 0 || (result.ending !== null && failed.length === 0)) throw failureOf(result);
  return { cases, failed, output: failed.length > 0 ? result.output : '', isRealTime, ...compareRuns(cases) };
}

function compareRuns(cases: TrialCase[]): Pick<Trial, 'volatile' | 'difference' | 'noise'> {
  const volatile = [...new Set(cases.flatMap(({ log }) => wallClockKeys(log.summary)))];
  const differences = (a: TrialLog, b: TrialLog): KeyDifference[] => diffRuns(a.file, b.file, volatile).keys;
  const [difference = null] = cases
    .flatMap(({ log, again }) => differences(log, again))
    .sort((a, b) => (a.first.time ?? 0) - (b.first.time ?? 0));
  const noisy = cases.flatMap(({ log, otherSeed }) => differences(log, otherSeed)).sort((a, b) => a.share - b.share);
  return { volatile, difference, noise: new Map(noisy.map(({ key, share }) => [key, share])) };
}

/** The key of a value that the harness logs. AdvantageKit puts it under RealOutputs. */
export function harnessKey({ keys }: LogSummary, name: string): string {
  const key = `Simgate/${name}`;
  return keys.some((each) => each.key === `RealOutputs/${key}`) ? `RealOutputs/${key}` : key;
}

function wholeLog(file: string): TrialLog | null {
  try {
    const summary = summarizeLog(file);
    const finished = summary.keys.find(({ key }) => key === harnessKey(summary, 'runFinished'));
    return finished?.kind === 'boolean' && finished.final === 1 && !summary.truncated ? { file, summary } : null;
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}

function failureOf({ ending, output }: CommandResult): UserError {
  return new UserError(
    `${output}\n\nThe simulation ${ending ?? 'left no whole log'}, so there is no simgate.yml yet. Mend what is named above, and run ` +
      `simgate init again; it keeps the folder ${HARNESS_FOLDER}. To try the simulation alone: ${simulateCommand(false)}`,
  );
}
