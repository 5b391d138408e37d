import jsep from 'jsep';
import { UserError, messageOf } from '../shared/errors.js';

export const MAX_EXPRESSION_LENGTH = 4000;
export const MAX_EXPRESSION_DEPTH = 100;
export const TOO_DEEP = `it is nested more than ${MAX_EXPRESSION_DEPTH} deep; split it into several rules`;

const STRINGS = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/gs;

/** What people bring from other languages and from word processors, looked for outside strings. */
const SLIPS: [RegExp, string][] = [
  [/[‘’“”]/, 'it has curly quotes; type straight ones, as in state == "DONE"'],
  [/[–—−≤≥≠×÷]/, 'it has a typeset sign; type - <= >= != * or / instead'],
  [/[^\S \t\r\n]|\p{Cf}/u, 'it has an invisible character, such as a no-break space; type that part again'],
  [/[=!]==/, 'write == or != with two characters'],
  [/=[<>]/, 'write <= or >=, with the = last'],
  [/(?<![=!<>])=(?!=)/, 'a single = does not compare; write =='],
  [/\^|\*\*/, 'there is no power operator; write pow(x, 2), x * x or hypot(x, y)'],
  [/(?<!&)&(?!&)|(?<!\|)\|(?!\|)/, 'write && for "and" and || for "or"'],
  [/\?/, 'there is no ?: operator; write if(condition, a, b)'],
];

/** The syntax tree of an expression; a UserError if it has none, or is past a limit. */
export function readSyntax(source: string): jsep.Expression {
  if (source.trim() === '') throw new UserError('it is empty');
  if (source.length > MAX_EXPRESSION_LENGTH) {
    throw new UserError(`it has ${source.length} characters, and the limit is ${MAX_EXPRESSION_LENGTH}`);
  }
  const code = source.replace(STRINGS, '""');
  const slip = SLIPS.find(([pattern]) => pattern.test(code));
  if (slip) throw new UserError(slip[1]);
  // jsep recurses at each bracket, so they are counted before it runs.
  let depth = 0;
  for (const character of code) {
    if ('(['.includes(character) && ++depth > MAX_EXPRESSION_DEPTH) throw new UserError(TOO_DEEP);
    if (')]'.includes(character)) depth--;
  }
  try {
    return jsep(source);
  } catch (error) {
    const cause = messageOf(error).replace(/\d+$/, (index) => String(Number(index) + 1));
    throw new UserError(wordOperatorIn(source) ?? cause.charAt(0).toLowerCase() + cause.slice(1));
  }
}

/** The fix for an expression that does not parse, if it spells an operator as a word. */
export function wordOperatorIn(source: string): string | null {
  return /\b(and|or|not)\b/i.test(source.replace(STRINGS, '""'))
    ? 'write && for "and", || for "or" and ! for "not"'
    : null;
}
