// Evidence of version 2 has no plan, so its cases are found again by the ids that its writer gave them.
import { sha256 } from '../shared/hash.js';
import { wordsOf } from './case-ids.js';
import { gridPointsOf, type Case } from './cases.js';
import type { Scenario } from './types.js';

const LONGEST_POINT = 48;
const WORD = /^[a-z0-9]+([._][a-z0-9]+)*$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/;

export function gridPointsOfVersion2(
  scenario: Pick<Scenario, 'grid' | 'seeds'>,
  files: Record<string, string[]> = {},
): Case[] {
  const { grid } = scenario;
  return gridPointsOf(scenario, files).map((point) => {
    const texts = grid.map(({ name }) => String(point.values[name]));
    const id = grid.length === 0 ? '' : idOf(texts, wordsOf(grid, texts));
    return { ...point, id, point: id };
  });
}

/** The values joined by hyphens. Where that would lose or confuse something, two hyphens and a hash follow. */
function idOf(texts: string[], words: string[]): string {
  const joined = words.join('-');
  // A hyphen in the first value is no puzzle, since the others can be counted from the end.
  const parts = texts.flatMap((text, index) => (index === 0 ? text.split('-') : text));
  const isWhole = joined === texts.join('-') && parts.every((part) => WORD.test(part));
  if (isWhole && joined.length <= LONGEST_POINT && !WINDOWS_DEVICE.test(joined)) return joined;
  const readable = words
    .flatMap(
      (word) =>
        word
          .normalize('NFD')
          .replace(/\p{M}/gu, '')
          .replace(/^-(?=\d)/, 'minus')
          .toLowerCase()
          .match(/[a-z0-9]+(\.[a-z0-9]+)*/g) ?? [],
    )
    .join('-')
    .replace(WINDOWS_DEVICE, '$1_')
    .slice(0, LONGEST_POINT);
  return `${readable || 'case'}--${sha256().update(JSON.stringify(texts)).digest('hex').slice(0, 10)}`;
}
