import { fillIn, type Values } from './placeholders.js';
import { INTO_COPIER } from './sh.js';

/** Text in double quotes, which cmd.exe reads as it is; a whole word in single quotes; a program named by its path. */
const PARTS =
  /"[^"]*"|(?<=^|[\s=])'([^'"]*)'(?=$|[\s&|)])|(?<=(?:^|[&|(])\s*)\.{0,2}[\w.-]*(?:\/[\w.-]+)+(?=$|[\s&|)])/g;
const QUOTED = /"(?:\\"|[^"])*"|'[^'\n]*'/g;
const WORD = new RegExp(`(?:${QUOTED.source}|[^\\s&|<>()])+`, 'g');
/** Joined to the next line by `&&`, these would take it in: `a || b && c` runs c only if a fails. */
const NEEDS_BRACKETS = /^(if|for|set)\s|\|\||(?<![&>])&(?!&)/i;
const SH_ONLY =
  /(^|[;&|(])\s*((\S+\.sh|sh|bash|export|source|fi|done|esac|set -\w+|[.![])(?=$|[\s;&|)])|\w+=)|<<|\$[({A-Za-z_]|;[ \t]+\S|\/dev\/null/m;
/** sh fills these in between double quotes too. `$Inner` is more likely part of a Java class's name. */
const QUOTED_VARIABLE = /^".*(?<!\\)\$(\{?[A-Z_][A-Z\d_]+\b|\()/s;

/**
 * Whether it is written for sh. cmd.exe would refuse a heredoc; and it would open `sim.sh` in a window, or run only the
 * first half of `a; b`, and call that a success.
 */
export function needsSh(command: string): boolean {
  const code = command
    .replace(QUOTED, (part) => (QUOTED_VARIABLE.test(part) ? '$_' : '""'))
    .replace(/(^|\s)#.*|^\s*(rem\s|::).*/gim, '');
  return !/\b(powershell|pwsh)\b/i.test(code) && (SH_ONLY.test(code) || INTO_COPIER.test(code));
}

/**
 * A command as teams write it, for cmd.exe: that shell takes `./gradlew` for a switch, hands single quotes on to the
 * program, and stops at the first line break. One simgate.yml must serve a Windows laptop and a Linux runner.
 */
export function forCmd(command: string, values: Values = {}): string {
  return joinLines(command)
    .replace(WORD, (word) => (fillIn(word, values) === word ? word : filledWord(word, values)))
    .replace(PARTS, (part, quoted: string | undefined) => {
      if (part.startsWith('"')) return part;
      return quoted === undefined ? part.replaceAll('/', '\\').replace(/\\gradlew$/, '$&.bat') : `"${quoted}"`;
    });
}

function joinLines(command: string): string {
  const lines = command
    .replace(new RegExp(`${QUOTED.source}|(?<=^|\\s)#.*|^[ \\t]*(?:rem\\s|::).*`, 'gim'), (part) =>
      /^["']/.test(part) ? part.replace(/\r?\n/g, ' ') : '',
    )
    .replace(/[ \t]*(?:[\\^]|(?<=(?:&&|\||\()[ \t]*))\r?\n\s*|\s*\n\s*(?=\))/g, ' ')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');
  const codeOf = (line: string): string => line.replace(QUOTED, '');
  const isWhole = (line: string): boolean => codeOf(line).split('(').length === codeOf(line).split(')').length;
  return lines
    .map((line) => (lines.length > 1 && isWhole(line) && NEEDS_BRACKETS.test(codeOf(line)) ? `(${line})` : line))
    .join(' && ');
}

/**
 * Quotes the whole word, so that no quote of ours meets one of the user's. A quote within is doubled, not escaped: so
 * cmd.exe stays inside the quotes, also when gradlew.bat has it read the word a second time.
 */
function filledWord(word: string, values: Values): string {
  const unquoted = word.replace(QUOTED, (part) => part.slice(1, -1).replaceAll('\\"', '"'));
  const text = fillIn(unquoted, values, (value) => value.replaceAll('%', '\0'));
  if (/^[\w.:/\\=+-]+$/.test(text) && !/^\d$/.test(text)) return text;
  // A percent sign cannot be escaped. Between quotes of its own, `%"PATH"%` names no variable, and is left as it is.
  return text
    .split('\0')
    .map((part) => `"${part.replace(/(\\*)("|$)/g, '$1$1$2$2')}"`)
    .join('%');
}
