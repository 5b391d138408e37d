// What the guardrails add to a figure: where they were broken, and the words for it.
import { partsOf, spell } from '../../metric/tree.js';
import { toTick } from '../../score/trace.js';
import type { Tone } from '../blocks.js';
import type { Span } from './quantities.js';
import { isBroken, type RuleView } from './rule-views.js';

/** Where one guardrail was broken: every stretch, and the worst moment if there is one. */
export interface Mark {
  tone: Tone;
  spans: [from: number, to: number][];
  time: number | null;
}

export interface Note {
  text: string;
  tone: Tone | null;
}

/** A rule that flickers can break in every other frame of a long log. */
const MOST_SPANS = 1000;

export function isAtFault(view: RuleView): boolean {
  return view.broken.length > 0 || (view.isWorst && view.result.status !== 'holds');
}

/** Whether some part of the guardrail's expressions is the quantity with this id. */
export function reads({ trees }: RuleView, id: string): boolean {
  return trees.some((tree) => partsOf(tree).some((part) => spell(part, 'keys') === id));
}

export function markOf(view: RuleView): Mark {
  const { result, isWorst } = view;
  const time = isWorst && isBroken(result) ? (result.time ?? result.window?.to ?? null) : null;
  return {
    tone: result.status === 'violated' ? 'bad' : 'warning',
    spans: spansOf(view)
      .slice(0, MOST_SPANS)
      .map(({ from, to }) => [toTick(from), toTick(to)]),
    time: time === null ? null : toTick(time),
  };
}

/** In full for the figure of the quantity that the guardrail judges; else only what the shading is. */
export function noteOf(view: RuleView, isJudged: boolean): Note[] {
  const { result, isWorst } = view;
  const { tone, spans, time } = markOf(view);
  if (!isJudged)
    return spans.length > 0 || time !== null ? [{ text: `Marked: ${result.name} is broken.`, tone: null }] : [];
  const count = spansOf(view).length;
  const shaded = count > spans.length ? `the first ${spans.length} are shaded` : 'all are shaded';
  const words = isWorst ? `${result.name} ${result.reason}` : `${result.name} is broken here too`;
  return [
    { text: words, tone },
    ...(count > 1 ? [{ text: `It is broken in ${count} stretches, and ${shaded}.`, tone }] : []),
  ];
}

/** The times whose samples a thinned figure must keep. */
export function momentsOf(marks: Mark[]): number[] {
  return marks.flatMap(({ time, spans }) => [...(time === null ? [] : [time]), ...spans.slice(0, 3).flat()]);
}

function spansOf({ result: { window }, isWorst, broken }: RuleView): Span[] {
  const isListed = broken.some(({ from }) => toTick(from) === toTick(window?.from ?? NaN));
  return window && isWorst && !isListed ? [window, ...broken] : broken;
}
