import type { Scenario } from '../config/types.js';
import type { Result, SideResult } from '../result/types.js';
import { listed, printable } from '../shared/words.js';
import { VERDICT_TONES, text, textOf, type Block, type Report } from './blocks.js';
import { clip, oneLine } from './escape.js';
import type { ReportContext } from './lead.js';
import { outlineOf, unchangedBlocks } from './outline.js';
import { footerOf } from './replays.js';
import { linesAllowed, shortLead } from './short.js';
import { sparklinesOf } from './charts.js';
import { sideReportOf } from './one-side.js';
import { textTable, wrap } from './text-table.js';
import { VERDICT_WORDS, isUnchanged, titleOf } from './title.js';

export interface Style {
  color: boolean;
  width: number;
}

export interface TerminalOptions extends ReportContext {
  /** Whether every section is printed too. */
  verbose?: boolean;
  /** Set for a command that has no --verbose to point to. */
  lacksFlags?: boolean;
}

const CODES = { bold: '1', dim: '2', good: '1;32', bad: '1;31', warning: '1;33' } as const;
const INDENT = '  ';
/** What a sparkline's line needs besides its bars. */
const SPARKLINE_LABELS = 40;

/** The output of `simgate check`. */
export function renderTerminal(result: Result, style: Style, options: TerminalOptions = {}): string {
  const title = paint(titleOf(result), VERDICT_TONES[result.verdict], style);
  const footer = paint(footerOf(result), 'dim', style);
  const outline = outlineOf(result, options);
  if (options.verbose) {
    // The top of a long report scrolls out of sight, so its end gives the verdict again, and a failure's cause.
    const ending = result.verdict === 'keep' ? `${paint(VERDICT_WORDS.keep, 'good', style)} · ` : `${title}\n`;
    return `${terminalOf(outline, style)}\n\n${ending}${footer}`;
  }
  const print = (blocks: Block[], own = style): string[] => blocks.map((block) => blockOf(block, own));
  if (isUnchanged(result)) {
    return [title, ...print(unchangedBlocks(result, options.record), { ...style, width: Infinity }), footer].join('\n');
  }
  const plain = { ...style, color: false };
  const frame = [titleOf(result), moreLine([]), footerOf(result)].join('\n');
  const room = linesAllowed(result.scenarios.length) - heightOf(frame, style);
  const { kept, rest } = shortLead(outline.lead, room, (block) => heightOf(blockOf(block, plain), style));
  const labels = new Set(rest.filter((block) => !kept.includes(block)).flatMap(labelsOf));
  const more = options.lacksFlags ? [] : [paint(clip(moreLine([...labels]), style.width), 'dim', style)];
  return [title, ...print(kept), ...more, footer].join('\n');
}

/** A label without the scenario's name. */
function labelsOf(block: Block): string[] {
  return block.kind === 'text' ? [oneLine(block.label ?? 'a note').replace(/, .*/, '')] : [];
}

/** `labels` are those of the notes that did not fit. */
function moreLine(labels: string[]): string {
  if (labels.length === 0) return 'Add --verbose for the tables, or --html FILE for plots.';
  return `Add --verbose for the tables, and for what is cut short: ${listed(labels)}.`;
}

/** A terminal wraps a line that is too long for it. */
function heightOf(lines: string, { width }: Style): number {
  return lines.split('\n').reduce((sum, { length }) => sum + Math.max(1, Math.ceil(length / width)), 0);
}

/** The output of `simgate score`. */
export function renderScore(scenario: Scenario, side: SideResult, style: Style): string {
  return terminalOf(sideReportOf(scenario, side), style);
}

export function terminalOf({ title, tone, lead, sections }: Report, style: Style): string {
  const inner = { ...style, width: style.width - INDENT.length };
  const parts = [
    [paint(oneLine(title), tone, style), ...lead.map((block) => blockOf(block, style))],
    ...sections
      .filter(({ gist }) => gist === undefined)
      .map(({ title, blocks }) => [
        paint(oneLine(title), 'bold', style),
        ...blocks.map((block) => indent(blockOf(block, inner))),
      ]),
    sections.flatMap(({ title, gist }) => (gist ? blockOf(text(gist, title), style) : [])),
  ];
  return parts.flatMap((lines) => lines.join('\n') || []).join('\n\n');
}

function blockOf(block: Block, style: Style): string {
  switch (block.kind) {
    case 'text': {
      const label = block.label === undefined ? '' : `${oneLine(block.label)}:`;
      const lines = wrap(oneLine(`${label} ${block.text}`), style.width - INDENT.length).join(`\n${INDENT}`);
      return label && lines.startsWith(label) ? paint(label, 'bold', style) + lines.slice(label.length) : lines;
    }
    case 'output':
      return indent(printable(block.text).trimEnd(), INDENT + INDENT);
    case 'command':
      return indent(printable(block.text));
    case 'table': {
      const rows = [block.header, ...block.rows];
      const paintCell = (words: string, row: number, column: number): string => {
        const cell = rows[row]?.[column];
        if (typeof cell === 'object') return paint(words, cell.tone, style);
        return row > 0 ? words : paint(words, 'dim', style);
      };
      const texts = rows.map((row) => row.map(textOf));
      return textTable(texts, { width: style.width, paint: paintCell });
    }
    case 'pictures': {
      const width = Math.max(16, Math.min(50, style.width - SPARKLINE_LABELS));
      const lines = block.pictures.map((picture) => sparklinesOf(picture, width)).join('\n');
      return block.label === undefined ? lines : `${blockOf(text('', block.label), style)}\n${indent(lines)}`;
    }
  }
}

function indent(lines: string, by = INDENT): string {
  return lines.replace(/^(?=.)/gm, by);
}

function paint(words: string, look: keyof typeof CODES, { color }: Style): string {
  return color ? `\x1B[${CODES[look]}m${words}\x1B[0m` : words;
}
