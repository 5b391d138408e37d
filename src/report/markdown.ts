import type { Result } from '../result/types.js';
import { VERDICT_TONES, fitted } from './blocks.js';
import type { Block, Cell, Picture, Report, Section, Tone } from './blocks.js';
import { clip, codeBlock, escapeHtml, escapeMarkdown } from './escape.js';
import type { ReportContext } from './lead.js';
import { outlineOf, unchangedBlocks } from './outline.js';
import { footerOf } from './replays.js';
import { linesAllowed, shortLead } from './short.js';
import { captionOf, mermaidOf, sparklinesOf } from './charts.js';
import { headline, isUnchanged, titleOf } from './title.js';

export type { BestOnRecord } from './scores.js';
export { isUnchanged };

export interface MarkdownOptions extends ReportContext {
  target: keyof typeof BYTE_LIMITS;
  links?: { label: string; url: string }[];
}

/** GitHub's limits in UTF-8 bytes, less room for a marker or a line that the publisher adds. */
const BYTE_LIMITS = { check: 64_000, comment: 64_000, summary: 1_000_000 } as const;

const MARKS: Record<Tone, string> = { good: '✅', bad: '❌', warning: '⚠️' };
/** Fits a phone without scrolling. */
const SPARKLINE_WIDTH = 24;
/** The title and the footer. */
const FRAME_LINES = 2;
const CHARTS_PER_SCENARIO = 4;

/** The report for a check run, a job summary or a comment. To fit, it drops detail and never the verdict. */
export function renderMarkdown(result: Result, options: MarkdownOptions): string {
  const links = (options.links ?? []).map(({ label, url }) => `[${escapeMarkdown(label)}](${destination(url)})`);
  const footer = [escapeMarkdown(footerOf(result)), ...links].join(' · ');
  if (isUnchanged(result)) {
    const lead = unchangedBlocks(result, options.record);
    return markdownOf({ title: titleOf(result), tone: VERDICT_TONES.keep, lead, sections: [] }, options.target, footer);
  }
  const outline = outlineOf(result, options);
  const heightOf = (block: Block): number => blockOf(block, false).split('\n').length;
  const { kept, rest } = shortLead(outline.lead, linesAllowed(result.scenarios.length) - FRAME_LINES, heightOf);
  const more = rest.length > 0 ? [{ title: 'What did not fit above', folded: true, blocks: rest }] : [];
  return markdownOf({ ...outline, lead: kept, sections: [...more, ...outline.sections] }, options.target, footer);
}

/** As much of a report as its target takes. `footer` is Markdown. */
export function markdownOf(report: Report, target: MarkdownOptions['target'], footer = ''): string {
  const charts = target === 'summary';
  return fitted(report, BYTE_LIMITS[target], ({ title, tone, lead, sections }) =>
    paragraphs([
      heading(title, tone),
      ...lead.map((block) => blockOf(block, charts)),
      ...sections.map((section) => sectionOf(section, charts)),
      footer,
    ]),
  );
}

/** The report when simgate could not judge at all. */
export function renderProblem(message: string): { title: string; markdown: string } {
  const title = headline('Blocked', [message.trim().split('\n', 1)[0] || 'simgate could not finish']);
  const markdown = paragraphs([
    heading('Blocked: simgate could not judge this change', VERDICT_TONES.blocked),
    codeBlock(clip(message, 6000)),
    '**Next:** Put that right, then run the check again. Nothing here shows that the change is at fault.',
  ]);
  return { title, markdown };
}

function paragraphs(parts: string[]): string {
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function heading(title: string, tone: Tone): string {
  return `### ${MARKS[tone]} ${escapeMarkdown(title)}`;
}

function destination(url: string): string {
  return url.replace(/[\s()<>\\]/g, (character) => Buffer.from(character).toString('hex').replace(/../g, '%$&'));
}

function sectionOf({ title, folded, blocks }: Section, charts: boolean): string {
  const body = blocks.map((block) => blockOf(block, charts)).join('\n\n');
  return folded
    ? `<details>\n<summary>${escapeHtml(title)}</summary>\n\n${body}\n\n</details>`
    : `#### ${escapeMarkdown(title)}\n\n${body}`;
}

function blockOf(block: Block, charts: boolean): string {
  switch (block.kind) {
    case 'text':
      return labelled(block.label, escapeMarkdown(block.text));
    case 'output':
      return codeBlock(block.text);
    case 'command':
      return codeBlock(block.text, 'sh');
    case 'table':
      return [
        block.header.map(cellOf),
        block.header.map(() => '---'),
        ...block.rows.map((row) => block.header.map((_, column) => cellOf(row[column] ?? ''))),
      ]
        .map((cells) => `| ${cells.join(' | ')} |`)
        .join('\n');
    case 'pictures': {
      const charted = charts ? block.pictures.slice(0, CHARTS_PER_SCENARIO).flatMap(chartOf) : [];
      const sparklines = block.pictures.map((picture) => sparklinesOf(picture, SPARKLINE_WIDTH)).join('\n');
      return [labelled(block.label, ''), codeBlock(sparklines), ...charted].filter(Boolean).join('\n\n');
    }
  }
}

function labelled(label: string | undefined, markdown: string): string {
  return label === undefined ? markdown : `**${escapeMarkdown(label)}:** ${markdown}`.trimEnd();
}

function cellOf(cell: Cell): string {
  return typeof cell === 'string' ? escapeMarkdown(cell) : `${MARKS[cell.tone]}\u00A0${escapeMarkdown(cell.text)}`;
}

function chartOf(picture: Picture): string[] {
  const chart = mermaidOf(picture);
  const legend = [
    picture.base && 'base in grey',
    picture.head && 'head in blue',
    picture.limit !== null && 'limit in red',
  ];
  const caption = escapeMarkdown(
    `${captionOf(picture)}: ${legend.filter(Boolean).join(', ')}. Thinned, keeping the extremes.`,
  );
  return chart === null ? [] : [caption, codeBlock(chart, 'mermaid')];
}
