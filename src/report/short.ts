// The top of a report in a few lines: the verdict, its reason and the next step come first, and then what still fits.
import type { Block } from './blocks.js';

/** For one scenario, with the title and the footer. Each further scenario adds its row of the table. */
const MOST_LINES = 20;
/** Of an output or a table that is cut, at least so many lines or rows stay. */
const FEWEST_ROWS = 4;

export function linesAllowed(scenarioCount: number): number {
  return scenarioCount > 1 ? MOST_LINES + scenarioCount : MOST_LINES;
}

/**
 * The blocks that fit in `room` lines, in their order, and those that were left out or cut. All up to the next step
 * stay, whatever room they take.
 */
export function shortLead(
  lead: Block[],
  room: number,
  heightOf: (block: Block) => number,
): { kept: Block[]; rest: Block[] } {
  const heightOfAll = (blocks: Block[]): number => blocks.reduce((sum, block) => sum + heightOf(block), 0);
  const groups = groupsOf(lead);
  const next = groups.findIndex(([first]) => first?.kind === 'text' && first.label === 'Next');
  const kept = new Map<Block, Block>();
  let left = room;
  for (const [index, group] of groups.entries()) {
    const least = group.map((block) => (index < next && block.kind === 'table' ? block : cut(block, FEWEST_ROWS)));
    if (index > Math.max(0, next) && heightOfAll(least) > left) continue;
    left -= heightOfAll(least);
    group.forEach((block, position) => kept.set(block, least[position] ?? block));
  }
  // What is left goes to the blocks that were cut.
  for (const [whole, least] of kept) {
    let shown = least;
    for (let rows = FEWEST_ROWS + 1; shown !== whole; rows++) {
      const longer = cut(whole, rows);
      if (heightOf(longer) - heightOf(least) > left) break;
      shown = longer;
    }
    left -= heightOf(shown) - heightOf(least);
    kept.set(whole, shown);
  }
  const isWhole = (group: Block[]): boolean => group.every((block) => kept.get(block) === block);
  return { kept: [...kept.values()], rest: groups.filter((group) => !isWhole(group)).flat() };
}

/** A command, an output or a table belongs to the text before it. */
function groupsOf(blocks: Block[]): Block[][] {
  const groups: Block[][] = [];
  for (const block of blocks) {
    const last = groups.at(-1);
    if (last && block.kind !== 'text') last.push(block);
    else groups.push([block]);
  }
  return groups;
}

/** The block itself, if it is short enough. A command says why it failed at its end, and a table leads with what matters. */
function cut(block: Block, rows: number): Block {
  if (block.kind === 'text' && block.brief && rows <= FEWEST_ROWS) return { ...block, text: block.brief };
  if (block.kind === 'table' && block.rows.length > rows + 1) {
    return { ...block, rows: [...block.rows.slice(0, rows), [`${block.rows.length - rows} more`]] };
  }
  if (block.kind !== 'output') return block;
  const lines = block.text.trimEnd().split('\n');
  if (lines.length <= rows + 1) return block;
  const shown = block.keeps === 'start' ? [...lines.slice(0, rows), '…'] : ['…', ...lines.slice(-rows)];
  return { ...block, text: shown.join('\n') };
}
