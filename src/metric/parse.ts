import jsep from 'jsep';
import { normalizeKey } from '../log/keys.js';
import { UserError, messageOf } from '../shared/errors.js';
import { counted, listed, nearest } from '../shared/words.js';
import { typeOf } from './check.js';
import { FUNCTIONS, type Parameter } from './functions.js';
import { PRECEDENCE, argumentOf, comparedStringsOf, partsOf, sourcesOf, spell, type Infix, type Tree } from './tree.js';
import type { Expression } from './types.js';

type Signals = readonly { name: string; key: string }[];

export const FUNCTION_NAMES = ['key', ...Object.keys(FUNCTIONS)];
export const MAX_EXPRESSION_LENGTH = 4000;
export const MAX_EXPRESSION_DEPTH = 100;
const TOO_DEEP = `it is nested more than ${MAX_EXPRESSION_DEPTH} deep; split it into several rules`;

const STRINGS = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/gs;

/** What people bring from other languages and from word processors, looked for outside strings. */
const SLIPS: [RegExp, string][] = [
  [/[‘’“”]/, 'it has curly quotes; type straight ones, as in state == "DONE"'],
  [/[–—−≤≥≠×÷]/, 'it has a typeset sign; type - <= >= != * or / instead'],
  [/[^\S \t\r\n]|\p{Cf}/u, 'it has an invisible character, such as a no-break space; type that part again'],
  [/[=!]==/, 'write == or != with two characters'],
  [/=[<>]/, 'write <= or >=, with the = last'],
  [/(?<![=!<>])=(?!=)/, 'a single = does not compare; write =='],
  [/\^|\*\*/, 'there is no power operator; write x * x, sqrt(x) or hypot(x, y)'],
  [/(?<!&)&(?!&)|(?<!\|)\|(?!\|)/, 'write && for "and" and || for "or"'],
  [/\?/, 'there is no ?: operator; a condition counts as 0 or 1, so multiply by it'],
];

/** Names that are too far from ours for the nearest spelling to find. */
const SYNONYMS = new Map(Object.entries({ last: 'final', avg: 'mean', average: 'mean', sum: 'integral' }));
const RESERVED_NAMES = ['t', 'true', 'false', 'null', 'this'];
const QUOTED_LENGTH = 120;

/** Parses and checks an expression; a UserError says what is wrong with it. */
export function parseExpression(source: string, signals: Signals): Expression {
  try {
    const tree = treeOf(readSyntax(source), { source, signals, depth: 0 });
    return {
      source,
      canonical: spell(tree, 'keys'),
      shape: sourcesOf(tree).length > 0 ? 'frames' : 'number',
      keys: [...new Set(partsOf(tree).flatMap((part) => (part.kind === 'key' ? [part.key] : [])))],
      comparedStrings: comparedStringsOf(tree),
      type: typeOf(tree),
      tree,
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const line = source.trim().replace(/\s+/g, ' ');
    const quoted = line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH)}...` : line;
    throw new UserError(`Cannot read the expression \`${quoted}\`: ${error.message.replace(/(?<!\?)$/, '.')}`);
  }
}

/** Whether an expression can call a signal by this name. */
export function isSignalName(name: string): boolean {
  return /^[\p{L}_$][\p{L}\p{M}\p{N}_$]*$/u.test(name) && !RESERVED_NAMES.includes(name);
}

/** The syntax tree of an expression; a UserError if it has none, or is past a limit. */
function readSyntax(source: string): jsep.Expression {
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
function wordOperatorIn(source: string): string | null {
  return /\b(and|or|not)\b/i.test(source.replace(STRINGS, '""'))
    ? 'write && for "and", || for "or" and ! for "not"'
    : null;
}

interface Context {
  source: string;
  signals: Signals;
  depth: number;
}

function treeOf(syntax: jsep.Expression, outer: Context): Tree {
  if (outer.depth > MAX_EXPRESSION_DEPTH) throw new UserError(TOO_DEEP);
  const context = { ...outer, depth: outer.depth + 1 };
  const node = syntax as jsep.CoreExpression;
  switch (node.type) {
    case 'Literal':
      if (node.value === null || node.value instanceof RegExp) throw new UserError(`${node.raw} is not a value`);
      if (typeof node.value === 'number' && !Number.isFinite(node.value)) {
        throw new UserError(`${node.raw} is not a finite number`);
      }
      return { kind: 'literal', value: node.value };
    case 'Identifier':
      return named(node.name, context);
    case 'UnaryExpression':
      if (node.operator === '+') return treeOf(node.argument, context);
      if (node.operator !== '-' && node.operator !== '!') throw new UserError(`there is no ${node.operator} operator`);
      return { kind: 'prefix', operator: node.operator, of: treeOf(node.argument, context) };
    case 'BinaryExpression':
      return infix(node.operator, treeOf(node.left, context), treeOf(node.right, context));
    case 'CallExpression': {
      const callee = node.callee as jsep.CoreExpression;
      if (callee.type !== 'Identifier') throw new UserError('only a function can be called, as in abs(x) or max(x)');
      return call(callee.name, node.arguments, context);
    }
    case 'MemberExpression':
    case 'ArrayExpression':
      throw new UserError('members and elements are keys of their own, as in key("Drive/pose/x") or key("currents/0")');
    default:
      throw new UserError(wordOperatorIn(context.source) ?? 'it must be one expression; is an operator missing?');
  }
}

function named(name: string, { signals, source }: Context): Tree {
  if (name === 't') return { kind: 'time' };
  const signal = signals.find((candidate) => candidate.name === name);
  if (signal) return { kind: 'key', key: normalizeKey(signal.key), signal: name };
  if (name === 'pi') return { kind: 'literal', value: Math.PI };

  const names = signals.map((candidate) => candidate.name);
  const [meant] = name === 'time' ? ['t'] : nearest(name, [...names, 'true', 'false']);
  const path = source.match(/[\p{L}\p{N}_$/]+/gu)?.find((word) => word.startsWith(`${name}/`));
  const known = names.length > 0 ? `the signals are ${listed(names, 8)}` : 'no signals are named';
  const fix = meant
    ? `did you mean ${meant}?`
    : `${known}. A log key is written key("${path ?? name}"), and text goes in quotes`;
  throw new UserError(wordOperatorIn(name) ?? `there is no signal ${name}; ${fix}`);
}

function infix(operator: string, left: Tree, right: Tree): Tree {
  if (!Object.hasOwn(PRECEDENCE, operator)) throw new UserError(`there is no ${operator} operator`);
  const tree = { kind: 'infix', operator: operator as Infix, left, right } as const;
  // 0 < x < 5 would compare true or false with 5, and hold for ever.
  const orders = (part: Tree): boolean => part.kind === 'infix' && PRECEDENCE[part.operator] === PRECEDENCE['<'];
  if (orders(tree) && (orders(left) || orders(right))) {
    throw new UserError('comparisons do not chain; write a < x && x < b');
  }
  return tree;
}

function call(name: string, syntax: jsep.Expression[], context: Context): Tree {
  if (!FUNCTION_NAMES.includes(name)) {
    const meant = SYNONYMS.get(name) ?? nearest(name, FUNCTION_NAMES)[0];
    const fix = meant ? `did you mean ${meant}?` : `the functions are ${FUNCTION_NAMES.join(', ')}`;
    throw new UserError(wordOperatorIn(name) ?? `there is no function ${name}; ${fix}`);
  }
  if (name === 'key') return keyCall(syntax);

  const tree = { kind: 'call', name, args: syntax.map((argument) => treeOf(argument, context)) } as const;
  const { takes, optional } = FUNCTIONS[name]!;
  const most = optional === 'number' ? Infinity : takes.length + (optional ? 1 : 0);
  if (syntax.length < takes.length || syntax.length > most) {
    const forms = (optional ? [takes, [...takes, optional]] : [takes]).map((form) => usageOf(name, form));
    throw new UserError(`${name} is written ${forms.join(' or ')}, but has ${counted(syntax.length, 'argument')} here`);
  }
  const percent = argumentOf(tree, 'percent');
  if (percent && !(percent.kind === 'literal' && typeof percent.value === 'number' && percent.value <= 100)) {
    throw new UserError(`the second argument of ${name} must be a number from 0 to 100`);
  }
  return tree;
}

function usageOf(name: string, parameters: Parameter[]): string {
  const examples: Partial<Record<Parameter, string>> = { condition: 'condition', picker: 'condition', percent: '95' };
  return `${name}(${parameters.map((parameter, index) => examples[parameter] ?? 'xyz'[index]).join(', ')})`;
}

function keyCall([argument, extra]: jsep.Expression[]): Tree {
  const key = argument?.type === 'Literal' && typeof argument.value === 'string' ? normalizeKey(argument.value) : '';
  if (key === '' || extra) {
    // Windows shells drop double quotes inside an argument, and leave single ones alone.
    throw new UserError(`key takes one log key in quotes, as in key("Slide/height") or key('Slide/height')`);
  }
  return { kind: 'key', key, signal: null };
}
