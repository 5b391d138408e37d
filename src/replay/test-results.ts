import { existsSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import type { GradleTask } from '../command/gradle.js';
import { testsIn, type TestCase } from '../facts/junit-xml.js';
import type { NamedTest, TestResults } from '../facts/junit.js';
import type { CommandOutcome } from '../gate/evidence.js';
import { UserError, messageOf } from '../shared/errors.js';
import { relativePath } from '../shared/paths.js';
import { whenUnlocked } from '../shared/retry.js';
import { filesMatching, literally } from './patterns.js';

const MOST_BYTES = 64 * 2 ** 20;
const MOST_FAILING = 50;
const MOST_SKIPPED = 2000;
const GRADLE_RESULTS = /(?:^|\/)build\/test-results\/([^/]+)\//;
const SWITCHED_OFF = /@([\w.]+\.)?(Ignore|Disabled|skip)\b/;
const SKIPS_ON_CONDITION = /assum|abort|(Enabled|Disabled)(If|On|For|In)|skip(if|unless|test)|pytest\.skip/i;

type Ran = { outcome: CommandOutcome; tasks: GradleTask[] };

/** The results that an earlier step left. */
export function readTestResults(patterns: string[], folder: string): TestResults {
  return resultsIn(matching(patterns, folder), folder, `no file matches ${patterns.join(' or ')}`);
}

/** Runs the tests, and reads the results of that run. Older ones count only if Gradle says that they are up to date. */
export async function runForTestResults(
  patterns: string[],
  folder: string,
  run: () => Promise<Ran>,
): Promise<CommandOutcome> {
  const attempt = async (): Promise<Ran & Record<'current' | 'stale', string[]>> => {
    const before = new Map(matching(patterns, folder).map((file) => [file, stampOf(file)]));
    const { outcome, tasks } = await run();
    const isCurrent = (file: string): boolean =>
      before.get(file) !== stampOf(file) || isUpToDate(relativePath(folder, file), tasks);
    const files = matching(patterns, folder);
    return { outcome, tasks, current: files.filter(isCurrent), stale: files.filter((file) => !isCurrent(file)) };
  };
  let ran = await attempt();
  const { tasks, current, stale } = ran;
  // Under --quiet Gradle names no task, and a build may put its results elsewhere. A task whose files are gone runs again.
  const mayBeUpToDate =
    tasks.length === 0
      ? stale.some((file) => GRADLE_RESULTS.test(relativePath(folder, file)))
      : current.length === 0 &&
        tasks.some(({ name, outcome }) => /^test$|Test$/.test(name) && outcome === 'UP-TO-DATE');
  if (ran.outcome.kind === 'passed' && stale.length > 0 && mayBeUpToDate)
    ran = await without([...stale, ...current], attempt);
  const whyNone =
    stale.length > 0
      ? `the command wrote no results, and ${relativePath(folder, stale[0]!)} is from an earlier run`
      : `the command wrote no file that matches ${patterns.join(' or ')}`;
  return { ...ran.outcome, tests: resultsIn(ran.current, folder, whyNone) };
}

/** False if every skipped test is switched off by its own source file, and the change leaves that file alone. */
export function maySkipAnew(
  results: TestResults | undefined,
  folder: string,
  isChanged: (file: string) => boolean,
): boolean {
  const isSwitchedOff = (source: string): boolean => SWITCHED_OFF.test(source) && !SKIPS_ON_CONDITION.test(source);
  const mayBeNew = ({ file }: NamedTest): boolean =>
    file === null || isChanged(file) || !isSwitchedOff(readFileSync(path.join(folder, file), 'utf8'));
  return results?.kind === 'read' && results.skipping.some(mayBeNew);
}

function matching(patterns: string[], folder: string): string[] {
  return [...new Set(patterns.flatMap((pattern) => filesMatching(pattern, folder)))];
}

function stampOf(file: string): string {
  const { ino, size, mtimeNs, ctimeNs } = statSync(file, { bigint: true, throwIfNoEntry: false }) ?? {};
  return `${ino} ${size} ${mtimeNs} ${ctimeNs}`;
}

function isUpToDate(file: string, tasks: GradleTask[]): boolean {
  return tasks.some(
    ({ folder, name, outcome }) => outcome === 'UP-TO-DATE' && file.startsWith(`${folder}build/test-results/${name}/`),
  );
}

/** Does the work with these files under another name, and then puts back those that it did not write again. */
async function without<T>(files: string[], work: () => Promise<T>): Promise<T> {
  const aside = (file: string): string => `${file}.simgate-old`;
  try {
    for (const file of files) await whenUnlocked(file, () => renameSync(file, aside(file)));
    return await work();
  } finally {
    for (const file of files.filter((each) => existsSync(aside(each))))
      await whenUnlocked(file, () => (existsSync(file) ? rmSync(aside(file)) : renameSync(aside(file), file)));
  }
}

function resultsIn(files: string[], folder: string, whyNone: string): TestResults {
  if (files.length === 0) return { kind: 'unreadable', reason: whyNone };
  const tests: TestCase[] = [];
  let unreadable: string | undefined;
  for (const file of files) {
    try {
      if (statSync(file).size > MOST_BYTES)
        throw new UserError('it is over 64 MiB, the limit. Have the tests print less');
      for (const test of testsIn(readFileSync(file, 'utf8'))) tests.push(test);
    } catch (error) {
      unreadable ??= `${relativePath(folder, file)} cannot be read: ${messageOf(error)}`;
    }
  }
  const [failed = [], skipped = []] = ['failed', 'skipped'].map((it) => tests.filter(({ outcome }) => outcome === it));
  // A test that failed has failed, whatever another file would have said.
  if (unreadable && failed.length === 0) return { kind: 'unreadable', reason: unreadable };
  const [failing, skipping] = [failed.slice(0, MOST_FAILING), skipped.slice(0, MOST_SKIPPED)];
  const locate = locator([...failing, ...skipping], folder);
  const counts = {
    passed: tests.length - failed.length - skipped.length,
    failed: failed.length,
    skipped: skipped.length,
  };
  return { kind: 'read', ...counts, failing: failing.map(locate), skipping: skipping.map(locate) };
}

/** Finds these tests in the source, with one walk of the folder. A place that fits two files is passed over. */
function locator(tests: TestCase[], folder: string): (test: TestCase) => NamedTest {
  const names = new Set(tests.flatMap(({ places }) => places.map(({ file }) => path.posix.basename(file))));
  const patterns = [...names].map((name) => `**/${literally(name)}`);
  const ignore = ['**/{node_modules,build,venv,site-packages}/**'];
  const sources = names.size > 0 ? globSync(patterns, { cwd: folder, ignore, followSymbolicLinks: false }) : [];
  const sourceOf = (file: string): string | undefined => {
    const end = path.isAbsolute(file) ? relativePath(folder, file) : file;
    const fitting = sources.filter((source) => `/${source}`.endsWith(`/${end}`));
    return fitting.includes(end) ? end : fitting.length === 1 ? fitting[0] : undefined;
  };
  return ({ name, message, places, method }) => {
    const place = places.find(({ file }) => sourceOf(file));
    const file = place && sourceOf(place.file);
    if (!file) return { name, message, file: null, line: null };
    return { name, message, file, line: place.line ?? lineOf(method, path.join(folder, file)) };
  };
}

function lineOf(method: string, file: string): number | null {
  const declaration = new RegExp(`\\b(void|fun|def)\\s+${method}\\b`);
  return (
    readFileSync(file, 'utf8')
      .split('\n')
      .findIndex((line) => declaration.test(line)) + 1 || null
  );
}
