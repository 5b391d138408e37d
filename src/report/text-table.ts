import { oneLine } from './escape.js';

interface TableLayout {
  /** Long cells wrap so that the table fits. A word is never split, so that a key can be copied and searched for. */
  width?: number;
  /** The columns that are aligned to the right, from 0. */
  right?: number[];
  /** Colours the text of a cell once it has been measured. */
  paint?: (text: string, row: number, column: number) => string;
}

const GAP = '  ';
const NARROWEST_WRAP = 12;

/** How many columns of a terminal the text takes. */
let widthOf = (text: string): number => text.length;

/** Needed for text beyond ASCII. It is not imported at the top, as that would add a quarter to `simgate score`'s time. */
export async function loadStringWidth(): Promise<void> {
  widthOf = (await import('string-width')).default;
}

/** One line of text as lines of at most `width` columns, broken at spaces, but not before a percent sign. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const lines: string[] = [];
  for (const word of text.split(/ +(?![ %])/)) {
    const last = lines.at(-1);
    // A line that starts with "::" would be a command to a GitHub runner.
    const joins = last !== undefined && (widthOf(`${last} ${word}`) <= width || word.startsWith('::'));
    if (joins) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Rows of users' text in aligned columns. */
export function textTable(rows: string[][], { width = Infinity, right = [], paint }: TableLayout = {}): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths = fitColumns(cells, width);
  return cells
    .flatMap((row, index) => {
      const wrapped = widths.map((room, column) => wrap(row[column] ?? '', room));
      const height = Math.max(...wrapped.map((lines) => lines.length));
      return Array.from({ length: height }, (_, line) =>
        widths
          .map((room, column) => {
            const text = wrapped[column]?.[line] ?? '';
            const padding = ' '.repeat(Math.max(0, room - widthOf(text)));
            const shown = text && paint ? paint(text, index, column) : text;
            return right.includes(column) ? padding + shown : shown + padding;
          })
          .join(GAP)
          .trimEnd(),
      );
    })
    .join('\n');
}

/** Each column's width: what it needs, with the widest narrowed first until the table fits or no word has room. */
function fitColumns(cells: string[][], width: number): number[] {
  const columns: { room: number; word: number }[] = [];
  for (const row of cells) {
    row.forEach((text, index) => {
      const column = (columns[index] ??= { room: 0, word: 0 });
      for (const word of text.split(' ')) column.word = Math.max(column.word, widthOf(word));
      column.room = Math.max(column.room, column.word, Math.min(widthOf(text), width));
    });
  }
  let excess = columns.reduce((sum, { room }) => sum + room + GAP.length, -GAP.length) - width;
  for (; excess > 0; excess--) {
    const [widest] = columns
      .filter(({ room, word }) => room > Math.max(word, NARROWEST_WRAP))
      .sort((a, b) => b.room - a.room);
    if (!widest) break;
    widest.room--;
  }
  return columns.map(({ room }) => room);
}
