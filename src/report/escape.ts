import { printable } from '../shared/words.js';

/** GitHub finds mentions, issue numbers and emoji after it has parsed the Markdown, so a backslash cannot stop them. */
const ZERO_WIDTH_SPACE = '\u200B';
const FOUND_AFTER_PARSING = /@(?=\S)|#(?=\d)|\bGH-(?=\d)|:(?=[\w+-]+:)/gi;

/** Printable text with each line break and tab as one space. */
export function oneLine(text: string): string {
  return printable(text.replace(/[\t\n\r\u2028\u2029]+/g, ' ')).trim();
}

/**
 * Text that stays text on one line of Markdown, in a table cell too, and that notifies nobody. Only what could be
 * read as markup is escaped, since agents read the source.
 */
export function escapeMarkdown(text: string): string {
  return oneLine(text)
    .replace(FOUND_AFTER_PARSING, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[\\`*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^[#>=]|^[+-](?![\d.])|(?<=^\d+)[.)](?= |$)|#$/g, '\\$&')
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replaceAll('<', '&lt;');
}

/** A fenced block that nothing in `text` can close. */
export function codeBlock(text: string, language = 'text'): string {
  const body = printable(text).replace(/^\n+/, '').trimEnd();
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${body}\n${fence}`;
}

/** Text for an HTML element or a quoted attribute. */
export function escapeHtml(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;')
    .replaceAll("'", '&#39;');
}

/** At most `length` UTF-16 units, with an ellipsis where the end was cut off. No character is cut in two. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
