// Source files, read just far enough to tell code from comments and from data.
import path from 'node:path';

const SLASH_COMMENTS =
  'java kt kts groovy gradle scala c cc cpp cxx h hh hpp inc cs go rs swift js mjs cjs jsx ts mts cts tsx';
const HASH_COMMENTS = 'py rb jl sh bash ps1 bat cmd';

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\\n])*`/g;
/** Strings are matched too, so that "http://" starts no comment. Python's docstrings count as comments. */
const STRING_OR_SLASH_COMMENT = new RegExp(String.raw`(//.*|/\*[^]*?\*/)|${STRING.source}`, 'g');
const STRING_OR_HASH_COMMENT = new RegExp(String.raw`((?<!\S)#.*|^[ \t]*"""[^]*?""")|${STRING.source}`, 'gm');

export interface CodeLine {
  number: number;
  /** As it is written. */
  text: string;
  /** Less its comments. */
  code: string;
}

export function isCode(file: string): boolean {
  return commentsOf(file) !== null;
}

/** The lines that hold more than comments. */
export function codeLinesOf(file: string, source: string): CodeLine[] {
  const comments = commentsOf(file);
  if (comments === null || source.includes('\0')) return [];
  const texts = source.split('\n');
  const withoutComments = source.replace(
    comments,
    (found, comment?: string) => comment?.replace(/[^\n]/g, '') ?? found,
  );
  return withoutComments
    .split('\n')
    .map((code, index) => ({ number: index + 1, text: texts[index]?.trim() ?? '', code: code.trim() }))
    .filter(({ code }) => code !== '');
}

/** What the strings of a line hold. */
export function stringsIn(code: string): string[] {
  return Array.from(code.matchAll(STRING), ([quoted]) => quoted.slice(1, -1));
}

/** Null for a file that is not code. One without an extension is taken for a script. */
function commentsOf(file: string): RegExp | null {
  const name = path.posix.basename(file);
  const extension = path.posix.extname(name).slice(1).toLowerCase();
  if (SLASH_COMMENTS.split(' ').includes(extension)) return STRING_OR_SLASH_COMMENT;
  const isScript = !name.includes('.') && name !== name.toUpperCase();
  return isScript || HASH_COMMENTS.split(' ').includes(extension) ? STRING_OR_HASH_COMMENT : null;
}
