import fs from 'node:fs';
import path from 'node:path';
import { relativeInside } from '../shared/paths.js';
import { literalPattern, mentions, wordsOf } from './names.js';
import { isFrc, patternOfLogs, textOf, type Gradle, type Project } from './project.js';
import { qualifiedName, readSources, withoutComments, type SourceFile } from './sources.js';

/** How the project makes the log again. */
export interface ProposedCommand {
  /** Null if nothing shows it. */
  run: string | null;
  setup: string | null;
  log: string;
  harness: string[];
  /** Whether it is known to write the same number of frames whatever the robot does. */
  fixedLength: boolean;
  /** The unit tests, and the JUnit XML that they leave. */
  tests: { run: string; junit?: string } | null;
  /** Whether a source of the project reads SIMGATE_CASES, or could: one start then serves every seed. */
  runsAllCases: boolean;
  /** What is left for the user to do. */
  todo: string[];
}

export interface ProjectLog {
  file: string;
  isReplay: boolean;
}

const INTERPRETERS: Record<string, string> = {
  '.js': 'node',
  '.mjs': 'node',
  '.cjs': 'node',
  '.py': process.platform === 'win32' ? 'python' : 'python3',
  '.sh': 'bash',
};

/** The user's own commands, if they named any. */
interface Given {
  run?: string;
  tests?: string;
}

export function proposeCommand(
  project: Project,
  { file, isReplay }: ProjectLog,
  { run: given, tests }: Given,
): ProposedCommand {
  const { folder, gradle } = project;
  const inside = relativeInside(folder, file);
  const log = inside ?? `${logFolder(project)}/${path.basename(file)}`;
  const sources = readSources(folder, gradle ? 'jvm' : 'script');
  const writer = (given && findNamed(sources, given)) || (isReplay && gradle ? null : findWriter(sources, file));
  const guess = guessRun(project, writer, isReplay ? recordingOf(log) : null);
  const run = given !== undefined && gradle ? withGradleFlags(given, gradle, writer) : (given ?? guess.run);
  const recording = isReplay ? recordingInProject(folder, log) : [];
  const hasFixedName = isReplay || (writer && namesFile(writer, path.basename(file)));
  return {
    run,
    setup: run !== null && /^(node|npm|npx)\b/.test(run) && hasNodePackages(folder) ? 'npm install --no-save' : null,
    log: hasFixedName ? literalPattern(log) : patternOfLogs(log),
    harness: writer ? harnessOf(writer, sources) : recording,
    fixedLength: isReplay || (project.kind === 'simloop' && (writer?.text.includes('ScenarioRunner') ?? false)),
    tests: testsOf(project, sources, tests),
    runsAllCases: gradle !== null || sources.some(({ text }) => text.includes('SIMGATE_CASES')),
    todo: given === undefined ? guess.todo : [],
  };
}

/** Whether the project has a way to make this log again. One from a match or from the simulator's window has none. */
export function canMakeAgain({ folder }: Project, { file, isReplay }: ProjectLog): boolean {
  return isReplay || findWriter(readSources(folder, 'jvm'), file) !== null;
}

/** An exit code of 0 does not show that any test ran. But a project without tests must not be blocked for that. */
export function testsOf(
  { gradle }: Project,
  sources: SourceFile[],
  given: string | undefined,
): ProposedCommand['tests'] {
  const run = given ?? (gradle && `./gradlew ${gradle.testTask}`);
  if (run === null) return null;
  const leavesResults = /\bgradle.*(test|check|build)/i.test(run) && sources.some(isTest);
  return leavesResults ? { run, junit: '**/build/test-results/**/*.xml' } : { run };
}

function logFolder({ kind }: Project): string {
  return kind === 'simloop' || kind === 'ftc' ? 'TeamCode/build/sim' : 'logs';
}

function guessRun(
  project: Project,
  writer: SourceFile | null,
  recording: string | null,
): Pick<ProposedCommand, 'run' | 'todo'> {
  const { gradle } = project;
  if (writer && gradle) return { run: withGradleFlags(`./gradlew ${gradle.testTask}`, gradle, writer), todo: [] };
  if (writer) return { run: `${INTERPRETERS[path.extname(writer.path)]} ${quoted(writer.path)}`, todo: [] };
  if (gradle && recording) return replayRun(gradle, recording);
  if (isFrc(project)) {
    const todo = 'Set "run" in simgate.yml to the command that writes the log. If there is none, delete simgate.yml';
    return { run: null, todo: [`${todo} and run simgate init without a log: it then adds a simulation.`] };
  }
  const example = gradle ? `, such as ./gradlew ${gradle.testTask} ${gradle.rerun} --tests AutoSimTest` : '';
  return { run: null, todo: [`Set "run" in simgate.yml to the command that writes the log${example}.`] };
}

function replayRun(gradle: Gradle, recording: string): Pick<ProposedCommand, 'run' | 'todo'> {
  if (gradle.scripts.includes('akit.log.path')) {
    return { run: `./gradlew ${gradle.simulateTask} ${quoted(`-Pakit.log.path=${recording}`)}`, todo: [] };
  }
  const todo = [
    'Make the robot select replay mode when AKIT_LOG_PATH is set, and run without the GUI, as the FRC replay recipe shows.',
  ];
  return { run: `AKIT_LOG_PATH=${quoted(recording)} ./gradlew ${gradle.simulateTask}`, todo };
}

/** Gradle skips a test task that is up to date, which leaves no fresh log, and by default runs every test. */
function withGradleFlags(command: string, { rerun }: Gradle, writer: SourceFile | null): string {
  const flags = [
    ...(command.includes('--rerun') ? [] : [rerun]),
    ...(command.includes('--tests') || !writer ? [] : ['--tests', qualifiedName(writer)]),
  ];
  return command.replace(/\bgradle.*?\s(\S*:)?test(\w*Test)?(?=\s|$)/, (task) => [task, ...flags].join(' '));
}

/** AdvantageKit names a replay's log after the recording that it read. */
function recordingOf(log: string): string {
  return log.replace(/(_sim(_\d+)?|_simulated)(?=\.\w+$)/, '');
}

function recordingInProject(folder: string, log: string): string[] {
  const recording = recordingOf(log);
  return recording !== log && fs.existsSync(path.join(folder, recording)) ? [literalPattern(recording)] : [];
}

function hasNodePackages(folder: string): boolean {
  return /"(devD|d)ependencies"\s*:\s*\{\s*"/.test(textOf(folder, ['package.json']));
}

/** Double quotes work in sh and cmd alike. Only sh needs more, and only for names that are unusual on Windows. */
function quoted(word: string): string {
  if (/^[\w./=-]+$/.test(word)) return word;
  return /["$`\\]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
}

const isSimulation = mentions('sim|simulation|simulator|scenario');
const isPlantName = mentions('plant|physics|sim|simulator|fake');

/** The test or script that most likely wrote the log. Null if none stands out, as a wrong guess is worse than none. */
function findWriter(sources: SourceFile[], log: string): SourceFile | null {
  const { base, name } = path.parse(log);
  const clues = (source: SourceFile): number => {
    if (isJvm(source) !== isTest(source)) return 0;
    if (namesFile(source, base)) return 8 + Number(isSimulation(source.path));
    if (!isJvm(source) || !(isSimulation(source.name) || source.text.includes('ScenarioRunner'))) return 0;
    return 1 + 4 * Number(source.text.includes(`"${name}"`)) + 2 * Number(wordsOf(source.name).includes(wordsOf(name)));
  };
  const [best, second] = sources.map((source) => ({ source, clues: clues(source) })).sort((a, b) => b.clues - a.clues);
  return best && best.clues > (second?.clues ?? 0) ? best.source : null;
}

function namesFile({ text }: SourceFile, name: string): boolean {
  return text
    .split(name)
    .slice(0, -1)
    .some((before) => !/[\w-]/.test(before.slice(-1)));
}

/** The test or script that a command names. */
function findNamed(sources: SourceFile[], command: string): SourceFile | null {
  const words = command.replaceAll('\\', '/').split(/[\s'"*]+/);
  const names = (word: string, source: SourceFile): boolean =>
    isJvm(source)
      ? isTest(source) && word.split('.').includes(source.name)
      : path.posix.normalize(word) === source.path;
  return sources.find((source) => words.some((word) => names(word, source))) ?? null;
}

/** The writer and the plant files that it uses. The robot's own code is never among them: it must stay free to change. */
function harnessOf(writer: SourceFile, sources: SourceFile[]): string[] {
  const unused = new Set(sources.filter((source) => source !== writer && isPlant(source)));
  const harness = [writer];
  for (const { text } of harness) {
    const words = new Set(withoutComments(text).match(/[\w-]+/g));
    for (const plant of unused) if (words.has(plant.name) && unused.delete(plant)) harness.push(plant);
  }
  // A script with no plant beside it may well hold the controller too.
  return isJvm(writer) || harness.length > 1 ? harness.map((source) => literalPattern(source.path)) : [];
}

function isJvm(source: SourceFile): boolean {
  return /\.(java|kt)$/.test(source.path);
}

function isTest(source: SourceFile): boolean {
  return isJvm(source) && /@(\w+\.)*\w*Test\b/.test(source.text);
}

function isPlant(source: SourceFile): boolean {
  const inPlantFolder = /(^|\/)(plants?|physics|tests?\/(.+\/)?sim)\//.test(source.path);
  return !isTest(source) && !/\.(test|spec)$|^test_/.test(source.name) && (isPlantName(source.name) || inPlantFolder);
}
