import { statSync } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { whyNotExecuted, withoutBuildCache } from '../command/gradle.js';
import { fillIn, type Values } from '../command/placeholders.js';
import { runCommand, type CommandOptions, type CommandResult } from '../command/run.js';
import { entryOf } from '../shared/maps.js';
import { relativePath } from '../shared/paths.js';
import { listed } from '../shared/words.js';
import { bracketsAsText, filesMatchingGlobs, literally, normalized } from './patterns.js';

/** `file` is where the run wrote it, so the next run may replace it. */
export type FoundLog = { kind: 'log'; file: string } | { kind: 'no-log'; reason: string };

/** A path or a glob. The values for its placeholders are plain text, never a glob. */
export interface WantedLog {
  pattern: string;
  values?: Values;
}

type LogPlace = Required<WantedLog> & { file: string; isGlob: boolean };

/** What tells one state of a file from another. A whole BigIntStats for each of thousands of logs takes much memory. */
interface FileStatus {
  /** Its inode, size and time of writing. */
  content: string;
  /** Its mode and its number of links. */
  access: string;
  changedAt: bigint;
  isFolder: boolean;
}

type Files = Map<string, FileStatus>;

/** Runs a scenario's command, and gives for each wanted log the one file that this run wrote, or why there is none. */
export async function runForLogs(
  command: string,
  options: CommandOptions,
  wanted: readonly WantedLog[],
): Promise<CommandResult & { logs: FoundLog[] }> {
  const collect = watchForLogs(wanted, options.cwd);
  const result = await runCommand(command, { ...options, env: { ...withoutBuildCache(command), ...options.env } });
  const skippedTest = /^\S.* > .* SKIPPED$/m.exec(result.stdout)?.[0];
  const reasons = new Map<string, string | null>();
  const logs = collect().map((log, index): FoundLog => {
    const [pattern, fresh] = [wanted[index]?.pattern ?? '', log.kind === 'log'];
    const key = `${fresh} ${pattern}`;
    if (!reasons.has(key)) reasons.set(key, whyNotExecuted(command, result.tasks, normalized(pattern), fresh));
    const reason = reasons.get(key);
    if (reason) return { kind: 'no-log', reason };
    return log.kind === 'log' || !skippedTest
      ? log
      : { ...log, reason: `${log.reason}. Gradle skipped a test ("${skippedTest}")` };
  });
  return { ...result, logs };
}

/** Where a case is to write its log. */
export function logPath(pattern: string, values: Values, cwd: string): string {
  return path.resolve(cwd, fillIn(normalized(pattern), values));
}

/**
 * Notes the files that match before a run, and gives a function that finds those that the run wrote. Old logs are told
 * from new by their file status, so that none has to be deleted.
 */
export function watchForLogs(wanted: readonly WantedLog[], cwd: string): () => FoundLog[] {
  const places = wanted.map(({ pattern, values = {} }) => ({
    pattern,
    values,
    file: logPath(pattern, values, cwd),
    isGlob: /[*?[{(]/.test(fillIn(pattern, values, () => '')),
  }));
  const before: Files = new Map(matchingFiles(places, cwd).flatMap((files) => [...files]));
  const oldContents = new Set([...before.values()].map(({ content }) => content));
  const wasWritten = (now: FileStatus, old: FileStatus | undefined): boolean =>
    old?.content === now.content
      ? // A copy that keeps the file's time moves only ctime; so does chmod, which writes nothing.
        now.changedAt !== old.changedAt && now.access === old.access
      : // A logger may move the last log aside before it writes the next.
        !oldContents.has(now.content);
  const names = (files: Iterable<string>): string => listed([...files].map((file) => path.relative(cwd, file)));

  return () => {
    const after = matchingFiles(places, cwd);
    const fresh = after.map((files) =>
      [...files].filter(([it, now]) => wasWritten(now, before.get(it))).map(([it]) => it),
    );
    const shown = wanted.map(({ pattern, values = {} }) => fillIn(pattern, values));
    const claims = new Map<string, Set<string | undefined>>();
    const claimsOf = (file: string, index: number): Set<string | undefined> =>
      entryOf(claims, `${wanted[index]?.pattern}\0${file}`, () => new Set());
    fresh.forEach((files, index) => files.forEach((file) => claimsOf(file, index).add(shown[index])));

    return fresh.map((files, index): FoundLog => {
      const [[file], pattern, all] = [files, shown[index], [...(after[index]?.keys() ?? [])]];
      const none = (reason: string): FoundLog => ({ kind: 'no-log', reason });
      if (files.length > 1)
        return none(`the run wrote ${files.length} files that match ${pattern} (${names(files)}), not one`);
      if (all.length === 0) return none(`the command passed but wrote no file that matches ${pattern}`);
      if (file === undefined)
        return none(`the command passed but wrote no fresh log: ${names(all)} is from an earlier run`);
      if (claimsOf(file, index).size > 1) return none(`${names(files)} matches ${pattern}, and another case's log too`);
      return { kind: 'log', file };
    });
  };
}

/** The files of each wanted log, in the same order. */
function matchingFiles(places: LogPlace[], cwd: string): Files[] {
  const globs = new Map<string, { values: Values; found: Files }[]>();
  const all = places.map(({ pattern, values, file, isGlob }) => {
    const found: Files = new Map();
    const stats = statusOf(file);
    if (isGlob || stats?.isFolder) entryOf(globs, normalized(pattern), () => []).push({ values, found });
    else if (stats) found.set(file, stats);
    return found;
  });
  for (const [pattern, cases] of globs) fillFromGlob(pattern, cases, cwd);
  return all;
}

/** Walks the folders once for all cases, and tries each file only on the cases whose value stands in its path. */
function fillFromGlob(pattern: string, cases: { values: Values; found: Files }[], cwd: string): void {
  const globsOf = (values: Values, write: (value: string) => string): string[] => {
    // The brackets of a name such as "run (1)" are tried as text too, but those of a placeholder must stay.
    const marked = fillIn(pattern, values, (value) => `\0${write(value)}\0`).split('\0');
    return [marked.join(''), marked.map((part, at) => (at % 2 ? part : bracketsAsText(part))).join('')];
  };
  const anyValue = (value: string): string => value.replace(/[^/]+/g, (part) => (part === '..' ? part : '*?'));
  const wide = new Set(cases.flatMap(({ values }) => globsOf(values, cases.length > 1 ? anyValue : literally)));

  const indexes = Object.keys(cases[0]?.values ?? {})
    .filter((name) => pattern.includes(`{${name}}`))
    .map((name) => {
      const index = new Map<string, typeof cases>();
      for (const it of cases) entryOf(index, path.posix.basename(it.values[name] ?? ''), () => []).push(it);
      return index;
    });
  const byValue = indexes.sort((a, b) => b.size - a.size)[0] ?? new Map([['', cases]]);
  const lengths = [...new Set([...byValue.keys()].map((value) => value.length))];
  const matchers = new Map<Values, (file: string) => boolean>();
  const matcherOf = (values: Values): ((file: string) => boolean) =>
    picomatch(
      globsOf(values, literally).flatMap((glob) => [glob, `${glob}/**`]),
      { dot: true },
    );

  for (const file of filesMatchingGlobs([...wide], cwd)) {
    const stats = statusOf(file);
    const name = path.isAbsolute(pattern) ? file.replaceAll(path.sep, '/') : relativePath(cwd, file);
    const pieces = new Set(lengths.flatMap((length) => Array.from(name, (_, at) => name.slice(at, at + length))));
    for (const { values, found } of [...pieces].flatMap((piece) => byValue.get(piece) ?? [])) {
      if (stats && (cases.length === 1 || entryOf(matchers, values, () => matcherOf(values))(name)))
        found.set(file, stats);
    }
  }
}

/** Undefined also where a file stands in place of one of its folders, or the name is one that no file can have. */
function statusOf(file: string): FileStatus | undefined {
  try {
    const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
    if (!stats) return undefined;
    const { ino, size, mtimeNs, ctimeNs, mode, nlink } = stats;
    const [content, access] = [[ino, size, mtimeNs].join(), [mode, nlink].join()];
    return { content, access, changedAt: ctimeNs, isFolder: stats.isDirectory() };
  } catch {
    return undefined;
  }
}
