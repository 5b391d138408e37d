// The ids of grid points: their values as they are spelled, as far as a file name on any platform can hold them.
import { sha256 } from '../shared/hash.js';
import type { GridAxis } from './types.js';

/** With a seed, a suffix and a folder, the path of a log must still fit the 260 characters of Windows. */
const LONGEST_POINT = 48;
const SUFFIX_DIGITS = 10;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** An id for each point. `points` has the text of each value, in the order of the grid's names. */
export function idsOf(grid: GridAxis[], points: string[][]): string[] {
  if (grid.length === 0) return points.map(() => '');
  const ids = points.map((texts) => fileNameOf(wordsOf(grid, texts)));
  // Windows and macOS take two names that differ in letter case for one file.
  const uses = new Map<string, number>();
  for (const id of ids) uses.set(id.toLowerCase(), (uses.get(id.toLowerCase()) ?? 0) + 1);
  // All that collide get a suffix, so that an added value cannot take over the id of another.
  return ids.map((id, index) => (uses.get(id.toLowerCase()) === 1 ? id : `${id}--${suffixOf(points[index])}`));
}

/** A recorded file goes by its name, without folder and extension. */
export function wordsOf(grid: GridAxis[], texts: string[]): string[] {
  const isFile = grid.map((axis) => 'files' in axis);
  return texts.map((text, index) => (isFile[index] ? text.replace(/^.*\/|\.[^./]*$/g, '') : text));
}

/** It never has two hyphens in a row, which only a suffix brings. */
function fileNameOf(words: string[]): string {
  const parts = words.flatMap((word) => {
    const withoutAccents = word.normalize('NFD').replace(/\p{M}/gu, '');
    return withoutAccents.replace(/^-(?=\.?\d)/, 'minus').match(/\w+(\.\w+)*/g) ?? [];
  });
  const shortened = parts.join('-').slice(0, LONGEST_POINT).replace(/[.-]$/, '');
  return shortened.replace(WINDOWS_DEVICE, '$1_') || 'case';
}

function suffixOf(texts: string[] | undefined): string {
  return sha256().update(JSON.stringify(texts)).digest('hex').slice(0, SUFFIX_DIGITS);
}
