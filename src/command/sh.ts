import { fillIn, type Values } from './placeholders.js';

/** How sh reads a character. 'nested' is code inside `$(...)`; 'literal' is a heredoc in which nothing is expanded. */
type Quoting = 'code' | 'nested' | 'double' | 'single' | 'literal' | 'comment';

/**
 * Fails if the command before it did. `set -e` alone lets a failed `a && b` pass; and like any command, this is exempt
 * where it is part of the condition of an `if` or a `while`.
 */
const CHECK = '(exit $?); ';
/** A line after which no command has ended: on an operator, a keyword that opens, or a function's name. */
const UNFINISHED =
  /(&&|\||;;|\(\s*\)?|(^|[;&|)}]|\b(then|do|else)\s)\s*(if|then|elif|else|while|until|do|\{|for\s[^;]*)|\bcase\s+\S+(\s+in)?|^in)\s*;?$/;
/** In `grep -q TODO a && exit 1`, what stands before `&&` is a condition. Else the line could never pass. */
const LEAVES_IF = /&&\s*(\{.*;\s*)?(continue|break|return|exit)(\s+\d+)?[\s;}]*$/;
const BEFORE_CASE_PATTERN = /(;;|\bcase\s+\S+\s+in|^in)$/;
const HEREDOC = /^<<(-?)[ \t]*("[^"\n]*"|'[^'\n]*'|[^\s;&|<>()]+)/;
/** A program as it is typed on Windows: by a path with backslashes, or Gradle's wrapper in this folder. */
const WINDOWS_PROGRAM =
  /(?<=(?:^|[\n;&|(])[ \t]*)(?:\.{1,2}(?:\\[\w.-]+)+|(?:[\w.-]+[\\/])*gradlew(?:\.bat)?)(?=$|[\s;&|)])/g;
const PIPE = /(?<![|>\\])\|(?!\|)/g;
/** A program that reads all its input and only passes it on, so that its own success says nothing. */
export const INTO_COPIER = /(?<!\|)\|\s*(tee|cat|tail)(?=$|[\s;&|)])/;

/**
 * Which parts of a command's pipes must pass. By sh's rule only the last must, which `sim | head` and
 * `! lint | grep ERROR` rely on. Nobody means that by `./gradlew test | tee out.txt`.
 */
export function pipesOf(command: string): 'none' | 'all-count' | 'last-counts' {
  const quoting = quotingOf(command);
  const codeAt = (pattern: RegExp): number[] =>
    [...command.matchAll(pattern)].map(({ index }) => index).filter((at) => /code|nested/.test(quoting[at]!));
  if (codeAt(/\bset\s[^\n;]*-\w*o\s+pipefail\b/g).length > 0) return 'all-count';
  const pipes = codeAt(PIPE);
  if (!pipes.some((at) => quoting[at] === 'code')) return 'none';
  const onlyCopies = (at: number): boolean => quoting[at] === 'code' && command.slice(at).search(INTO_COPIER) === 0;
  return pipes.every(onlyCopies) ? 'all-count' : 'last-counts';
}

/** A command for `sh -c`. Each value travels in a variable, which sh never reads as code. */
export function forSh(command: string, values: Values = {}): { script: string; env: Record<string, string> } {
  const portable = withForwardSlashes(command.trim().replaceAll('\r\n', '\n'));
  const quoting = quotingOf(portable);
  const env: Record<string, string> = {};
  const filled = fillIn(portable, values, (value, at) => {
    if (quoting[at] === 'literal') return value;
    const name = `SIMGATE_VALUE_${Object.keys(env).length + 1}`;
    env[name] = value;
    if (quoting[at] === 'single') return `'"\${${name}}"'`;
    // A backslash before the brace must not come to escape what is put in its place.
    const escaped = /(?<!\\)(\\\\)*\\$/.test(portable.slice(0, at));
    return `${escaped ? '\\' : ''}${quoting[at] === 'double' ? `\${${name}}` : `"\${${name}}"`}`;
  });
  return { script: filled.includes('\n') ? `set -e; ${withChecks(filled)}` : filled, env };
}

function withForwardSlashes(script: string): string {
  const quoting = quotingOf(script);
  return script.replace(WINDOWS_PROGRAM, (program, at: number) =>
    quoting[at] === 'code'
      ? program
          .replaceAll('\\', '/')
          .replace(/gradlew\.bat$/, 'gradlew')
          .replace(/^gradlew$/, './gradlew')
      : program,
  );
}

/** Puts the check at the start of the following line, so that sh's messages keep their line numbers. */
function withChecks(script: string): string {
  const quoting = quotingOf(script);
  let [checked, line, previous] = ['', '', ''];
  for (let at = 0; at < script.length; at++) {
    const character = script.charAt(at);
    checked += character;
    if (character !== '\n' || quoting[at] !== 'code') {
      if (quoting[at] !== 'comment') line += quoting[at] === 'code' ? character : '_';
      continue;
    }
    const code = line.trim();
    line = '';
    if (code === '') continue;
    const isPattern =
      (BEFORE_CASE_PATTERN.test(previous) && /^[^)]*\)$/.test(code)) || /\bcase\s+\S+\s+in\s[^(]*\)$/.test(code);
    if (!isPattern && !UNFINISHED.test(code)) checked += LEAVES_IF.test(code) ? ':; ' : CHECK;
    previous = code;
  }
  return checked;
}

/** One entry for each character. A heredoc counts as part of the line that opens it. */
function quotingOf(script: string): Quoting[] {
  const found: Quoting[] = [];
  const open: { closer: string; quoting: Quoting }[] = [];
  const heredocs: RegExpExecArray[] = [];
  const take = (length: number, quoting: Quoting): void => {
    for (let taken = 0; taken < length; taken++) found.push(quoting);
  };
  const enter = (opener: string, closer: string, quoting: Quoting): void => {
    open.push({ closer, quoting });
    take(opener.length, quoting);
  };
  while (found.length < script.length) {
    const rest = script.slice(found.length);
    const before = script.charAt(found.length - 1);
    const { closer, quoting } = open.at(-1) ?? { closer: null, quoting: 'code' };
    const isCode = quoting === 'code' || quoting === 'nested';
    const heredoc = isCode && before !== '<' ? HEREDOC.exec(rest) : null;
    if (closer !== null && rest.startsWith(closer)) {
      open.pop();
      take(closer.length, quoting);
    } else if (quoting === 'single') take(1, quoting);
    else if (rest.startsWith('\\')) take(2, isCode ? 'nested' : quoting);
    else if (rest.startsWith('$((')) enter('$((', '))', 'double');
    else if (rest.startsWith('$(')) enter('$(', ')', 'nested');
    else if (rest.startsWith('`')) enter('`', '`', 'nested');
    else if (rest.startsWith('"')) enter('"', '"', 'double');
    else if (rest.startsWith('(') && closer?.startsWith(')')) enter('(', ')', quoting);
    else if (!isCode) take(1, quoting);
    else if (rest.startsWith('=(')) enter('=(', ')', 'nested');
    else if (rest.startsWith("'")) enter("'", "'", 'single');
    else if (rest.startsWith('#') && /^[\s;&|(]?$/.test(before)) take(rest.search(/\n|$/), 'comment');
    else if (heredoc) {
      heredocs.push(heredoc);
      take(heredoc[0].length, 'nested');
    } else if (rest.startsWith('\n') && heredocs.length > 0) {
      const [, dash, word = ''] = heredocs.shift() ?? [];
      const end = word.replace(/['"\\]/g, '');
      const lines = rest.split('\n');
      const last = lines.findIndex((line, index) => index > 0 && (dash ? line.replace(/^\t+/, '') : line) === end);
      take(lines.slice(0, last < 0 ? undefined : last + 1).join('\n').length, end === word ? 'double' : 'literal');
    } else take(1, quoting);
  }
  return found;
}
