import { stripVTControlCharacters } from 'node:util';
import { distance } from 'fastest-levenshtein';
import { sha256 } from './hash.js';

/** "1 replay", "2 replays". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "a, b, c and 4 more". */
export function listed(items: readonly string[], most = 3, total = items.length): string {
  const shown = items.slice(0, most);
  return total > shown.length ? `${shown.join(', ')} and ${total - shown.length} more` : shown.join(', ');
}

/** The candidates that are close enough to `word` to be what was meant, nearest first. Letter case is ignored. */
export function nearest(word: string, candidates: Iterable<string>, most = 1): string[] {
  const wanted = word.toLowerCase();
  const reach = Math.max(2, Math.floor(wanted.length / 3));
  return [...candidates]
    .filter((candidate) => Math.abs(candidate.length - wanted.length) <= reach)
    .map((candidate) => ({ candidate, steps: distance(wanted, candidate.toLowerCase()) }))
    .filter(({ steps }) => steps <= reach)
    .sort((a, b) => a.steps - b.steps)
    .slice(0, most)
    .map(({ candidate }) => candidate);
}

/** A commit's hash as people quote it. */
export function shortSha(sha: string): string {
  return sha.slice(0, 7);
}

/** A name for any text, in hex digits. */
export function shortHash(text: string, digits = 12): string {
  return sha256().update(text).digest('hex').slice(0, digits);
}

/**
 * Users' text, safe to print: it cannot move a terminal's cursor, nor give a command to a GitHub runner, which obeys
 * `::name::` at the start of a line and `##[name]` anywhere in one.
 */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '\uFFFD')
    .replace(/^(\s*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}
