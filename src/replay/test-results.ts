import { existsSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import type { GradleTask } from '../command/gradle.js';
import type { CommandOutcome, NamedTest, TestResults } from '../facts/types.js';
import { sourceFinder } from '../junit/places.js';
import { testsIn, type TestCase } from '../junit/xml.js';
import { UserError, messageOf } from '../shared/errors.js';
import { relativePath } from '../shared/paths.js';
import { whenUnlocked } from '../shared/retry.js';
import { decodeText } from '../shared/text.js';
import { filesMatching } from './patterns.js';

const MOST_BYTES = 64 * 2 ** 20;
/** Of each outcome, so that the evidence stays within its size. */
const MOST_LISTED = 20_000;
const OUTCOMES = ['passed', 'failed', 'skipped'];
const GRADLE_RESULTS = /(?:^|\/)build\/test-results\/([^/]+)\//;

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
      for (const test of testsIn(decodeText(readFileSync(file)))) tests.push(test);
    } catch (error) {
      unreadable ??= `${relativePath(folder, file)} cannot be read: ${messageOf(error)}`;
    }
  }
  const [passed = [], failed = [], skipped = []] = OUTCOMES.map((it) => tests.filter(({ outcome }) => outcome === it));
  // A test that failed has failed, whatever another file would have said.
  if (unreadable && failed.length === 0) return { kind: 'unreadable', reason: unreadable };
  const findSource = sourceFinder(folder);
  const named = ({ name, message, places, method, isSuite }: TestCase): NamedTest => ({
    // Node names a file without tests by its whole path, which differs between checkouts.
    name: name.replaceAll(folder + path.sep, ''),
    message,
    ...(findSource(places, method) ?? { file: null, line: null }),
    ...(isSuite && { isSuite }),
  });
  const listOf = (all: TestCase[]): NamedTest[] => all.slice(0, MOST_LISTED).map(named);
  return {
    kind: 'read',
    passed: passed.length,
    failed: failed.length,
    skipped: skipped.length,
    passing: listOf(passed),
    failing: listOf(failed),
    skipping: listOf(skipped),
  };
}
