import type { ObjectiveRule } from '../config/types.js';

type GoalObjective = Pick<ObjectiveRule, 'direction' | 'unit'>;

interface GoalLine {
  line: number;
  content: string;
}

type ParsedGoal =
  | { kind: 'read'; target: number | null }
  /** `line` counts from 1. */
  | { kind: 'unclear'; line: number; problem: string };

/** "## Target", also with a number or an emoji before it, or with its value after a colon. */
const TARGET_HEADING = /^#+[^\p{L}]*target[*_\s]*(?::(.*))?$/iu;
/** What may be meant as that heading: "## Target time", "**Target**", "- Target: 0.7". */
const NEAR_HEADING = /^#+[^\p{L}]*targets?\b|^[-*_\s]*target[*_\s]*(:|$)/iu;
const NUMBER_AND_UNIT = /^([+-]?(?:\d+|\d*[.,]\d+)(?:e[+-]?\d+)?)\s*([\p{L}%°].*)?$/iu;
/** The spellings of each unit. */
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

/** The target is a number with an optional unit, alone under "## Target". Anything else there is unclear, never guessed. */
export function parseGoal(text: string, objective: GoalObjective): ParsedGoal {
  if (text.includes('\0')) return { kind: 'unclear', line: 1, problem: 'it is not UTF-8 text. Save it as UTF-8.' };
  const lines = linesOf(text);
  if (!lines.some(({ content }) => TARGET_HEADING.test(content))) {
    const near = lines.find(({ content }) => NEAR_HEADING.test(content));
    if (!near) return { kind: 'read', target: null };
    const problem = `"${near.content}" is not read as the target. Write "## Target", and the number on the next line.`;
    return { kind: 'unclear', line: near.line, problem };
  }
  const [first, second] = targetLines(lines);
  if (!first) return { kind: 'read', target: null };
  const goal = targetIn(first, objective);
  return goal.kind === 'read' && second ? notOneNumber(second, objective) : goal;
}

/** Those that say something: no comments, blank lines or rules. */
function linesOf(text: string): GoalLine[] {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/<!--[^]*?(-->|$)/g, (comment) => comment.replace(/[^\n]/g, ''))
    .split('\n')
    .map((content, index) => ({ line: index + 1, content: content.trim() }))
    .filter(({ content }) => !/^([-=*_]{3,})?$/.test(content));
}

function targetLines(lines: GoalLine[]): GoalLine[] {
  const found: GoalLine[] = [];
  let targetLevel: number | null = null;
  for (const { line, content } of lines) {
    const level = /^#*/.exec(content)?.[0].length ?? 0;
    const heading = TARGET_HEADING.exec(content);
    if (heading) {
      targetLevel = level;
      if (heading[1]) found.push({ line, content: heading[1].trim() });
    } else if (targetLevel !== null) {
      // A subheading before any number could hide one.
      const endsSection = level > 0 && (level <= targetLevel || found.length > 0);
      if (endsSection) targetLevel = null;
      else found.push({ line, content });
    }
  }
  return found;
}

function targetIn({ line, content }: GoalLine, objective: GoalObjective): ParsedGoal {
  const plain = content.replace(/[*_`]/g, '').replaceAll('\u2212', '-').normalize('NFKC').trim();
  const [, digits, unit] = NUMBER_AND_UNIT.exec(plain) ?? [];
  const target = Number(digits?.replace(',', '.'));
  if (digits === undefined || !Number.isFinite(target)) return notOneNumber({ line, content }, objective);
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(digits)) {
    const problem = `the target ${digits} can be read two ways. Write ${digits.replace(',', '')} or ${digits.replace(',', '.')}.`;
    return { kind: 'unclear', line, problem };
  }
  if (unit === undefined || isUnitOf(objective, unit)) return { kind: 'read', target };
  if (objective.unit === null || !spellingsOf(unit)) return notOneNumber({ line, content }, objective);
  const problem = `the target ${digits} is in ${unit}, but the objective is in ${objective.unit}. Write it in ${objective.unit}.`;
  return { kind: 'unclear', line, problem };
}

function isUnitOf({ unit }: GoalObjective, word: string): boolean {
  // Of an objective that names no unit, "10 %" more likely means a gain than a value.
  if (unit === null) return spellingsOf(word)?.test('%') === false;
  const own = unit.normalize('NFKC').toLowerCase();
  return word.toLowerCase() === own || spellingsOf(word)?.test(own) === true;
}

function spellingsOf(unit: string): RegExp | undefined {
  return UNITS.find((spellings) => spellings.test(unit.toLowerCase()));
}

function notOneNumber({ line, content }: GoalLine, { unit }: GoalObjective): ParsedGoal {
  const example = unit === null ? '7.5' : `7.5 ${unit}`;
  const problem = `only one number may stand under "## Target", such as ${example}. Move "${content}" under another heading.`;
  return { kind: 'unclear', line, problem };
}
