import type { Trace } from '../score/types.js';
import { clip } from './escape.js';

/** A report before it has a format. All text is plain and may hold users' words; each renderer escapes it. */
export interface Report {
  title: string;
  tone: Tone;
  /** What happened and what to do. */
  lead: Block[];
  sections: Section[];
}

export interface Section {
  title: string;
  /** Detail, which a reader opens if they want it. */
  folded: boolean;
  /** What a terminal, which cannot fold, shows in place of the blocks. Empty: not even the title. */
  gist?: string;
  blocks: Block[];
}

/** A page has more room than a terminal or a check. */
export type Medium = 'text' | 'page';

export type Tone = 'good' | 'bad' | 'warning';

export type Cell = string | { text: string; tone: Tone };

export type Block =
  /** `brief` takes the place of `text` where lines are few. */
  | { kind: 'text'; text: string; label?: string; brief?: string }
  /** The end of a command's output, or a config to paste. Where it is cut, it `keeps` its end unless told. */
  | { kind: 'output'; text: string; keeps?: 'start' | 'end' }
  /** To be pasted into a shell, so never wrapped or cut short. */
  | { kind: 'command'; text: string }
  | { kind: 'table'; header: string[]; rows: Cell[][] }
  | { kind: 'pictures'; label?: string; pictures: Picture[] };

/** One signal on both sides. */
export interface Picture {
  name: string;
  key: string;
  base: Trace | null;
  head: Trace | null;
  /** The limit that the signal went past, if it did. */
  limit: number | null;
}

export const SIDES = ['base', 'head'] as const;
export const VERDICT_TONES = { keep: 'good', revert: 'bad', blocked: 'warning' } as const;

export function text(words: string, label?: string): Block {
  return { kind: 'text', text: words, label };
}

export function textOf(cell: Cell): string {
  return typeof cell === 'string' ? cell : cell.text;
}

/** A table without the columns that are empty in every row; nothing, if it has no rows. */
export function table(header: string[], rows: Cell[][]): Block[] {
  const used = header.map((_, column) => rows.some((row) => textOf(row[column] ?? '') !== ''));
  const pick = <T>(row: T[]): T[] => row.filter((_, column) => used[column]);
  return rows.length > 0 ? [{ kind: 'table', header: pick(header), rows: rows.map(pick) }] : [];
}

/** How much of each part of a report is kept. */
interface Room {
  /** Of a table's rows, a scenario's pictures and a section's blocks. */
  items: number;
  /** Of any one text. */
  characters: number;
}

const DID_NOT_FIT = 'did not fit here. The JSON has everything.';

/** Tried in turn until the report fits. */
const ROOMS: Room[] = [
  { items: 500, characters: 8000 },
  { items: 100, characters: 2000 },
  { items: 30, characters: 1000 },
  { items: 12, characters: 400 },
  { items: 8, characters: 200 },
];

/** Renders as much of the report as fits in `bytes`. The title and the start of the lead always stay. */
export function fitted(report: Report, bytes: number, render: (report: Report) => string): string {
  let rendered = '';
  for (const version of shorterAndShorter(report)) {
    rendered = render(version);
    if (Buffer.byteLength(rendered) <= bytes) break;
  }
  return rendered;
}

function* shorterAndShorter(report: Report): Generator<Report> {
  let shorter = report;
  for (const room of ROOMS) yield (shorter = abridge(report, room));
  for (const largest of shorter.sections.toSorted((a, b) => JSON.stringify(b).length - JSON.stringify(a).length)) {
    const blocks = [text(`This ${DID_NOT_FIT}`)];
    const sections = shorter.sections.map((section) => (section === largest ? { ...section, blocks } : section));
    yield (shorter = { ...shorter, sections });
  }
}

/** The report with less detail. What matters most comes first everywhere, so each list keeps its start. */
function abridge(report: Report, room: Room): Report {
  return {
    ...report,
    lead: abridgeBlocks(report.lead, room),
    sections: report.sections.map((section) => ({ ...section, blocks: abridgeBlocks(section.blocks, room) })),
  };
}

function abridgeBlocks(blocks: Block[], room: Room): Block[] {
  const kept = blocks.slice(0, room.items).flatMap((block) => abridgeBlock(block, room));
  return [...kept, ...omission(blocks.length - room.items)];
}

function abridgeBlock(block: Block, { items, characters }: Room): Block[] {
  const cut = (words: string): string => clip(words, characters);
  switch (block.kind) {
    case 'text':
      return [{ ...block, text: cut(block.text), label: block.label && cut(block.label) }];
    case 'output':
      // A command says why it failed at its end.
      return [block.text.length > characters ? { ...block, text: `…${block.text.slice(-characters)}` } : block];
    case 'command':
      return block.text.length > characters * items ? omission(1) : [block];
    case 'table': {
      const rows = block.rows
        .slice(0, items)
        .map((row) => row.map((cell) => (typeof cell === 'string' ? cut(cell) : { ...cell, text: cut(cell.text) })));
      return [{ ...block, rows }, ...omission(block.rows.length - items)];
    }
    case 'pictures': {
      const pictures = block.pictures
        .slice(0, items)
        .map((one) => ({ ...one, name: cut(one.name), key: cut(one.key) }));
      return [
        { ...block, label: block.label && cut(block.label), pictures },
        ...omission(block.pictures.length - items),
      ];
    }
  }
}

function omission(count: number): Block[] {
  return count > 0 ? [text(`${count} more ${DID_NOT_FIT}`)] : [];
}
