// Where a test stands in the source, so that a report can mark it.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { entryOf } from '../shared/maps.js';
import { relativePath } from '../shared/paths.js';

export interface SourcePlace {
  /** A whole path, or only its end. */
  file: string;
  line: number | null;
}

const JAVA_FRAME = /^at (?:\S+\/)?((?:[\w$]+\.)*)[\w$]+\.[^.(]+\((\w+\.(?:java|kt)):(\d{1,9})\)/;
/** A path and a line, as pytest and Node print them. */
const SCRIPT_FRAME = /^(?:at (?:[^(]*\()?)?(?:file:\/\/(?:\/(?=\w:))?)?((?:\w:)?[^:()]+\.\w+):(\d{1,9})/;
/** A longer line is a part of the message. */
const LONGEST_FRAME = 500;
const DECLARATION = /\b(?:void|fun|def)\s+(\w+)/;
const NO_SOURCES = ['**/{node_modules,build,venv,site-packages}/**'];

/** Likeliest first: the test's own line in the trace comes before those of the robot's code and of assertion helpers. */
export function placesOf(classname: string, trace: string, given: SourcePlace[]): SourcePlace[] {
  const frames = trace.split('\n').flatMap((line) => frameIn(line.trim()));
  const stem = classname.replace(/\$.*/, '').replaceAll('.', '/');
  const files = /^[\w/]+$/.test(stem) ? [`${stem}.java`, `${stem}.kt`, `${stem.replace(/\/Test\w*$/, '')}.py`] : [];
  const own = frames.filter(({ file }) => files.some((end) => `/${file}`.endsWith(`/${end}`)));
  return [...own, ...given, ...files.map((file) => ({ file, line: null })), ...frames];
}

function frameIn(line: string): SourcePlace[] {
  if (line === '' || line.length > LONGEST_FRAME) return [];
  const [, inPackage = '', source, sourceLine] = JAVA_FRAME.exec(line) ?? [];
  if (source) return [{ file: inPackage.replaceAll('.', '/') + source, line: Number(sourceLine) }];
  const [, script, scriptLine] = SCRIPT_FRAME.exec(line) ?? [];
  return script ? [{ file: script.replaceAll('\\', '/'), line: Number(scriptLine) }] : [];
}

/** Finds tests among the files of a folder, which it walks once. A place that fits two files is passed over. */
export function sourceFinder(folder: string): (places: SourcePlace[], method: string) => SourcePlace | null {
  const sources = new Set(globSync('**', { cwd: folder, ignore: NO_SOURCES, followSymbolicLinks: false }));
  const byEnd = new Map<string, string[]>();
  for (const source of sources) for (const end of endsOf(source)) entryOf(byEnd, end, () => []).push(source);
  const declarations = new Map<string, Map<string, number>>();

  const sourceOf = (file: string): string | undefined => {
    const end = path.isAbsolute(file) ? relativePath(folder, file) : file;
    if (sources.has(end)) return end;
    const fitting = byEnd.get(end);
    return fitting?.length === 1 ? fitting[0] : undefined;
  };
  const lineOf = (method: string, file: string): number | null =>
    entryOf(declarations, file, () => declarationsIn(path.join(folder, file))).get(method) ?? null;

  return (places, method) => {
    for (const place of places) {
      const file = sourceOf(place.file);
      if (file !== undefined) return { file, line: place.line ?? lineOf(method, file) };
    }
    return null;
  };
}

/** Of `a/b/c`: `b/c` and `c`. */
function endsOf(file: string): string[] {
  return Array.from(file.matchAll(/\//g), ({ index }) => file.slice(index + 1));
}

/** The first line that declares each method. */
function declarationsIn(file: string): Map<string, number> {
  const lines = new Map<string, number>();
  for (const [index, line] of readFileSync(file, 'utf8').split('\n').entries()) {
    const method = DECLARATION.exec(line)?.[1];
    if (method !== undefined && !lines.has(method)) lines.set(method, index + 1);
  }
  return lines;
}
