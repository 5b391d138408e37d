import path from 'node:path';
import { unescape } from 'node:querystring';
import type { CompileError } from '../shared/failure.js';
import { relativePath } from '../shared/paths.js';
import { runProgram } from './processes.js';

/** A task as Gradle's plain console reports it. */
export interface GradleTask {
  line: string;
  /** Such as "TeamCode/" for `:TeamCode:test`; empty in the root project. */
  folder: string;
  name: string;
  /** Such as "FROM-CACHE"; empty if it executed. */
  outcome: string;
}

const JAVAC_ERROR = /^(\S.*?\.java):(\d+): error: (.+)(?:\n.*\n *\^\n +symbol: +(.+))?/m;
const KOTLIN_ERROR = /^e: file:\/\/(?:\/(?=\w:))?(.+?\.kt):(\d+):\d+ (.+)/m;
const TASK_LINE = /^> Task :((?:[^\s:]+:)*)([^\s:]+)(?: ([A-Z-]+))?[ \t]*$/gm;
const BUILDS =
  /^(assemble|build|bundle|check|classes|clean|compile|copy|create|dist|download|extract|generate|install|jar|java|kapt|ksp|lint|map|merge|package|parse|pre|process|spotless)(?![a-z])|(Classes|Jar|Report|Resources)$/;
const SIMULATES = /^(test|sim|run|replay)|Test$/;
const NOT_EXECUTED = ['FROM-CACHE', 'UP-TO-DATE', 'SKIPPED', 'NO-SOURCE'];
const JDK_TOOL_MS = 5000;
const MOST_FRAMES = 3;

/** Gradle prints a task's line again when it ends, so the last one counts. */
export function gradleTasks(output: string): GradleTask[] {
  const tasks = [...output.matchAll(TASK_LINE)].map(([line, project = '', name = '', outcome = '']) => ({
    line: line.trim(),
    folder: project.replaceAll(':', '/'),
    name,
    outcome,
  }));
  return [...new Map(tasks.map((task) => [task.folder + task.name, task])).values()];
}

/** Gradle ends every failure with the same tips, which would push its cause out of a report's last lines. */
export function withoutGeneralAdvice(output: string): string {
  return output.replace(/^\* Try:\n(> .*\n)+\n?/gm, '');
}

/** The compiler's first error; those after it are often only its echo. */
export function compileErrorIn(output: string, cwd: string): CompileError | null {
  const [, file, line, message = '', symbol] = JAVAC_ERROR.exec(output) ?? KOTLIN_ERROR.exec(output) ?? [];
  if (file === undefined) return null;
  const named = path.resolve(cwd, file.endsWith('.kt') ? unescape(file) : file);
  return {
    file: relativePath(cwd, named),
    line: Number(line),
    message: symbol === undefined ? message : `${message}: ${symbol}`,
  };
}

/**
 * Gradle can restore a log from its build cache, and under `--quiet` says nothing of it. So the cache is off for a
 * scenario that does not force its task to run.
 */
export function withoutBuildCache(command: string, options = process.env.GRADLE_OPTS ?? ''): Record<string, string> {
  return command.includes('--rerun') ? {} : { GRADLE_OPTS: `${options} -Dorg.gradle.caching=false`.trim() };
}

/**
 * Why the simulation did not execute, with the fix; null if nothing shows that. `log` is from the command's folder, and
 * `fresh` says whether the command left it all the same, from a cache or as a copy of an old one.
 */
export function whyNotExecuted(command: string, tasks: GradleTask[], log: string, fresh: boolean): string | null {
  const forced = command.includes('--rerun');
  const words = command.split(/[\s:"']+/);
  // A script does not show which tasks it asks for. But a whole build runs the tests only in passing.
  const mayAskForAny = !/gradle/.test(command) && !tasks.some(({ name }) => name === 'build');
  const isAsked = ({ name }: GradleTask): boolean =>
    mayAskForAny || words.some((word) => word === name || (word === 'test' && name.startsWith(word)));
  const simulations = tasks.filter(
    (task) =>
      !BUILDS.test(task.name) &&
      (SIMULATES.test(task.name) || words.includes(task.name)) &&
      !(fresh && task.outcome === 'NO-SOURCE'),
  );
  const inProject = simulations.filter(({ folder }) => folder !== '' && `/${log}`.includes(`/${folder}`));
  const candidates = inProject.length > 0 ? inProject : simulations;
  const restored = candidates.find(({ outcome }) => outcome === 'FROM-CACHE');
  const task = candidates.every(({ outcome }) => NOT_EXECUTED.includes(outcome))
    ? (restored ?? candidates.find((it) => !fresh || isAsked(it)))
    : !forced && restored;
  if (task) return `Gradle did not execute the simulation ("${task.line}"). ${adviceFor(task, forced)}`;
  return !forced && words.includes('--build-cache') && words.some((word) => /^(-q|--quiet|-w|--warn)$/.test(word))
    ? "Gradle's build cache is on and its tasks are not shown, so the log may be an old one. Add --rerun after the task's name"
    : null;
}

function adviceFor({ name, outcome }: GradleTask, forced: boolean): string {
  if (outcome === 'SKIPPED') return 'Look in build.gradle for the `onlyIf` or `enabled` that switches it off';
  if (outcome === 'NO-SOURCE') return "It found no test: check the test's folder";
  return forced
    ? `Gradle forces only the task named right before that flag: put ${name} there`
    : `Add --rerun after ${name}`;
}

/** The task that was running, and the innermost lines of the robot's own code that its test is in, where a JDK can tell. */
export async function whereItHangs(output: string, cwd: string): Promise<string | null> {
  const task = gradleTasks(output).at(-1);
  if (!task) return null;
  // The test's JVM is a child of Gradle's daemon, not of the command. Its options name the project's folder.
  const workers = (await jdkTool('jps', ['-v']))
    .split('\n')
    .filter((line) => line.includes('GradleWorkerMain') && line.includes(`worker.tmpdir=${cwd}${path.sep}`));
  const threads = workers.length === 1 ? await jdkTool('jstack', [String(parseInt(workers.join()))]) : '';
  const stack = threads.split(/\r?\n\r?\n/).find((thread) => thread.startsWith('"Test worker"')) ?? '';
  const frames = [...stack.matchAll(/^\s+at (?!(?:java|jdk|sun|worker|org\.junit|org\.gradle)\.)(.+)/gm)]
    .slice(0, MOST_FRAMES)
    .map(([, frame]) => `  at ${frame}`);
  return [`Gradle's last task was "${task.line}".${frames.length > 0 ? ' The test hung' : ''}`, ...frames].join('\n');
}

async function jdkTool(name: string, args: string[]): Promise<string> {
  const program = process.env.JAVA_HOME ? path.join(process.env.JAVA_HOME, 'bin', name) : name;
  return (await runProgram(program, args, { timeout: JDK_TOOL_MS })).stdout;
}
