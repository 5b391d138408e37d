// A figure before it is thinned, and how the figures of a page share its room.
import { thinLines, type AlignedLines } from '../../score/trace.js';
import { clip } from '../escape.js';
import { figure, html } from '../html-page.js';
import { momentsOf, type Mark, type Note } from './marks.js';

export interface Figure {
  kind: 'plot' | 'field';
  name: string;
  detail: string;
  notes: Note[];
  limitLabels: string[];
  marks: Mark[];
  /** 0 if it is what a broken guardrail judges, 1 if such a guardrail reads it, else 2. */
  rank: number;
  lines: AlignedLines;
  /** What the page's script draws. In JSON a value that is not finite becomes null, which leaves a gap. */
  drawingOf: (lines: AlignedLines) => object;
}

/** No screen shows more, and the figures of a page are all held until they have been fitted. */
const MOST_POINTS = 20_000;
const FEWEST_POINTS = 24;
const LONGEST_CAPTION = 300;
const THINNED = 'Thinned to fit, keeping extremes, gaps and violations. The cursor stops only at true samples.';

export function thinned(whole: Figure, points = MOST_POINTS): Figure {
  return { ...whole, lines: thinLines(whole.lines, points, momentsOf(whole.marks)) };
}

/**
 * The HTML of each figure that fits in `bytes`. Small figures stay whole, and the others share what is left evenly, so
 * nothing is thinned further than the size needs.
 */
export function fitFigures(figures: Figure[], bytes: number): Map<Figure, string> {
  const sized = figures.map((one) => ({ one, size: Buffer.byteLength(figureHtml(one)) }));
  const fitted = new Map<Figure, string>();
  let left = bytes;
  for (const [index, { one }] of sized.sort((a, b) => a.size - b.size).entries()) {
    const text = htmlWithin(one, left / (figures.length - index));
    if (Buffer.byteLength(text) > left) continue;
    left -= Buffer.byteLength(text);
    fitted.set(one, text);
  }
  return fitted;
}

/** To seven digits, which is what a log's floats hold. */
export function shortened(value: number): number {
  return Number(value.toPrecision(7));
}

function htmlWithin(whole: Figure, bytes: number): string {
  let text = figureHtml(whole);
  let points = whole.lines.times.length;
  while (Buffer.byteLength(text) > bytes && points > FEWEST_POINTS) {
    points = Math.max(FEWEST_POINTS, Math.floor(points * Math.min(0.9, bytes / Buffer.byteLength(text))));
    text = figureHtml(thinned(whole, points));
  }
  return text;
}

function figureHtml({ kind, name, detail, notes, limitLabels, lines, drawingOf }: Figure): string {
  const short = (words: string): string => html(clip(words, LONGEST_CAPTION));
  const limits = limitLabels.map((label) => `<span>┅ ${short(label)}</span>`).join('');
  const caption = [
    `<h3>${short(name)}</h3> <code>${short(detail)}</code>`,
    ...notes.map(({ text, tone }) => `<p class="${tone ?? 'note'}">${short(text)}</p>`),
    limits && `<p class="limit">${limits}</p>`,
    lines.isThinned ? `<p class="note">${THINNED}</p>` : '',
  ];
  return figure(kind, caption.join(''), drawingOf(lines));
}
