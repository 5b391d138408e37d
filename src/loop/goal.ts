import type { ObjectiveRule } from '../config/types.js';

type Objective = Pick<ObjectiveRule, 'direction' | 'unit'>;

type ParsedGoal =
  | { kind: 'read'; target: number | null }
  /** `line` counts from 1. */
  | { kind: 'unclear'; line: number; problem: string };

/** "## Ideas", "**Ideas**", or the line under a heading or between sections. */
const HEADING = /^\s*(#|\*\*[^*\d]+\*\*:?\s*$|(-{3,}|={3,})\s*$)/;
/** "## Target", "##target:", "## Target (s)", "## Target time: 0.7", but not "## Target position". */
const TARGET_HEADING = /^\s*#+[^\p{L}]*targets?(?: (?:time|value|score|metric))?(?: is)?\b(?!\s*\p{L})(.*)/iu;
/** "**Target**" or "- Target: 0.7", in a file that has no such heading. */
const TARGET_LABEL = /^\s*(?:[-*+]\s+)?[*_]*target[*_]*\s*(?=:|$)(.*)/i;
const SUBHEADING = /^\s*(#{3,}\s*|\*\*)(time|value|score|metric)[\s*:]*$/i;
/** A number that is no part of a word, with the comparison before it and the word after it. */
const NUMBER =
  /(?:([<>≤≥])=?\s*)?(?<![\p{L}\d_^.,])([+-]?(?:\d[\d.,]*\d|[.,]?\d+)(?:e[+-]?\d+)?)[ \t]*([\p{L}%°/]*)/giu;
/** "issue #12", "2x faster", "0.2 s faster" or "faster by 0.2": numbers that are no value of the objective. */
const NO_VALUE =
  /#\d+|[\d.,]+ ?(?:[x×]|times)(?!\p{L})|[\d.,]+ ?\p{L}* (?:faster|quicker|slower|sooner|better|shorter|longer|lower|higher|less|more|fewer)\b(?<! (?:or|and) \p{L}+)|\bby [\d.,]+/iu;
/** A minus as a word processor types it, or the mark of a list. */
const DASHED = /(?<!\d ?)[–—][\d.,]+/;
const UNITS = [
  /^(s|secs?|seconds?)$/,
  /^(ms|msecs?|millis(econds?)?)$/,
  /^(mins?|minutes?)$/,
  /^(in|inch(es)?)$/,
  /^(ft|foot|feet)$/,
  /^(m|met(er|re)s?)$/,
  /^(cm|centimet(er|re)s?)$/,
  /^(mm|millimet(er|re)s?)$/,
  /^(°|deg(rees?)?)$/,
  /^rad(ians?|s)?$/,
  /^(frames?|ticks?|loops?)$/,
  /^(%|percent)$/,
];

export function goalTemplate(scenario: string, { direction, expression, unit }: ObjectiveRule): string {
  return `# Research goal

<!-- Say what you want and what to leave alone. simgate reads this file again in every iteration. -->

## Target

<!-- One number${unit ? `, in ${unit}` : ''}. The loop stops once the best is that ${direction === 'minimize' ? 'low' : 'high'}. With none, it uses its whole budget. -->

## Metric

In the scenario "${scenario}", ${direction} \`${expression.source}\`.

## Ideas
`;
}

/** Finds the one number under "## Target". Whatever could be read in two ways is unclear, never guessed. */
export function parseGoal(text: string, objective: Objective): ParsedGoal {
  if (text.includes('\0')) return { kind: 'unclear', line: 1, problem: 'it is not UTF-8 text. Save it as UTF-8.' };
  const lines = targetLines(text);
  const found = lines.flatMap(({ line, content }) =>
    [...content.matchAll(NUMBER)].map(([, sign = '', digits = '', word = '']) => ({
      line,
      content,
      sign,
      digits,
      word,
    })),
  );
  const [first] = found;
  if (!first) return { kind: 'read', target: null };
  const second = found.find(({ digits }) => digits !== first.digits);
  if (second) {
    const problem = `the target could be ${first.digits} or ${second.digits}. Leave one number under "## Target", and put notes under another heading.`;
    return { kind: 'unclear', line: second.line, problem };
  }
  const unit = first.word || (/\((.+)\)/.exec(lines[0]?.content ?? '')?.[1] ?? '');
  const problem =
    digitsProblem(first.digits) ??
    wordingProblem(first.content) ??
    unitProblem(unit, objective) ??
    directionProblem(first.sign, objective);
  return problem
    ? { kind: 'unclear', line: first.line, problem: `the target ${first.digits} ${problem}` }
    : { kind: 'read', target: Number(first.digits.replace(',', '.')) };
}

/** The lines of every Target section, less comments and the marks of lists. */
function targetLines(text: string): { line: number; content: string }[] {
  const lines = text
    .replace(/\r\n?/g, '\n')
    .replace(/<!--[^]*?(-->|$)/g, (comment) => comment.replace(/[^\n]/g, ''))
    .normalize('NFKC')
    .replaceAll('\u2212', '-')
    .split('\n');
  const opening = lines.some((line) => TARGET_HEADING.test(line)) ? TARGET_HEADING : TARGET_LABEL;
  const section: { line: number; content: string }[] = [];
  let opened: number | null = null;
  let hasNumber = false;
  for (const [index, content] of lines.entries()) {
    const rest = opening.exec(content)?.[1];
    const underlines = opened === index - 1 && /^\s*[-=]+\s*$/.test(content);
    // "### Time" may stand between "## Target" and its number. "### Ideas" may hold numbers of its own.
    const leadsIn = !hasNumber && SUBHEADING.test(content);
    if (rest !== undefined) [opened, hasNumber] = [index, false];
    else if (HEADING.test(content) && !underlines && !leadsIn) opened = null;
    if (opened === null) continue;
    section.push({ line: index + 1, content: (rest ?? content).replace(/^\s*\d+[.)]\s+(?=.*\d)|[*_`]/g, '') });
    hasNumber ||= /\d/.test(section.at(-1)!.content);
    // A label with its number is a line, not a section.
    if (opening === TARGET_LABEL && /\d/.test(rest ?? '')) opened = null;
  }
  return section;
}

function digitsProblem(digits: string): string | null {
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(digits)) {
    return `can be read two ways. Write ${digits.replace(',', '')} or ${digits.replace(',', '.')}.`;
  }
  return Number.isFinite(Number(digits.replace(',', '.'))) ? null : 'is not a number. Write it as 1234.5.';
}

function wordingProblem(content: string): string | null {
  if (DASHED.test(content)) return 'has a dash before it. Write a minus as "-", or remove the dash.';
  const found = NO_VALUE.exec(content)?.[0];
  return found ? `stands in "${found}". Write the value that the objective should reach, or no number.` : null;
}

function unitProblem(word: string, { unit }: Objective): string | null {
  const kindOf = (name: string | null): RegExp | undefined =>
    UNITS.find((kind) => kind.test(name?.toLowerCase() ?? ''));
  const [given, own] = [kindOf(word), kindOf(unit)];
  if (!given || given === own) return null;
  if (own) return `is in ${word}, but the objective is in ${unit}. Write it in ${unit}.`;
  return given.test('%') ? 'is a share. Write the value that the objective should reach, without a unit.' : null;
}

function directionProblem(sign: string, { direction }: Objective): string | null {
  const against = direction === 'minimize' ? ['>', '≥'] : ['<', '≤'];
  return against.includes(sign)
    ? `has "${sign}" before it, but the objective is to ${direction}. Remove the sign.`
    : null;
}
