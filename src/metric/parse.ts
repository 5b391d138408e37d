import jsep from 'jsep';
import { familyPattern, normalizeKey } from '../log/keys.js';
import { UserError, messageOf } from '../shared/errors.js';
import { counted, listed, nearest } from '../shared/words.js';
import { caseCallOf } from './case-values.js';
import { typeOf } from './check.js';
import { FUNCTIONS, type Parameter } from './functions.js';
import {
  PRECEDENCE,
  argumentOf,
  comparedStringsOf,
  keysIn,
  partsOf,
  readsOtherRun,
  sourcesOf,
  spell,
  takesFamily,
} from './tree.js';
import type { Infix } from './operators.js';
import type { Expression, Scope, Call, Tree } from './types.js';

type KeySignals = readonly { name: string; key: string }[];

export const FUNCTION_NAMES = ['key', 'case', ...Object.keys(FUNCTIONS)];
/** Names that are too far from ours for the nearest spelling to find. */
const SYNONYMS = new Map(Object.entries({ last: 'final', avg: 'mean', average: 'mean', sum: 'integral' }));
const RESERVED_NAMES = ['t', 'true', 'false', 'null', 'this'];
const QUOTED_LENGTH = 120;
/** Derived signals that each use the next one twice would double the work at every step. */
const MOST_PARTS = 10_000;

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
  [/\^|\*\*/, 'there is no power operator; write pow(x, 2), x * x or hypot(x, y)'],
  [/(?<!&)&(?!&)|(?<!\|)\|(?!\|)/, 'write && for "and" and || for "or"'],
  [/\?/, 'there is no ?: operator; write if(condition, a, b)'],
];

/** Parses and checks an expression; a UserError says what is wrong with it. */
export function parseExpression(source: string, signals: KeySignals, scope: Scope = {}): Expression {
  try {
    const tree = treeOf(readSyntax(source), { source, signals, scope, depth: 0, within: [], parts: { count: 0 } });
    const aligned = partsOf(tree).flatMap((part) => (part.kind === 'call' ? (part.reference?.align?.keys ?? []) : []));
    return {
      source,
      canonical: spell(tree, 'keys'),
      shape: sourcesOf(tree).length > 0 ? 'frames' : 'number',
      keys: [...new Set([...keysIn(tree), ...aligned])],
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

interface ParseContext {
  source: string;
  signals: KeySignals;
  scope: Scope;
  depth: number;
  /** The derived signals that are being read, the outermost first. */
  within: string[];
  parts: { count: number };
}

function treeOf(syntax: jsep.Expression, outer: ParseContext): Tree {
  if (outer.depth > MAX_EXPRESSION_DEPTH) throw new UserError(TOO_DEEP);
  if (++outer.parts.count > MOST_PARTS)
    throw new UserError(`with its derived signals it has more than ${MOST_PARTS} parts`);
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

function named(name: string, context: ParseContext): Tree {
  const { signals, source, within } = context;
  const { derived = [], zones = [] } = context.scope;
  if (name === 't') return { kind: 'time' };
  const signal = signals.find((candidate) => candidate.name === name);
  if (signal) return { kind: 'key', key: normalizeKey(signal.key), signal: name };
  const is = derived.find((candidate) => candidate.name === name)?.is;
  if (within.includes(name)) throw new UserError(`a signal cannot use itself: ${[...within, name].join(' uses ')}`);
  if (is !== undefined)
    return { ...treeOf(readSyntax(is), { ...context, source: is, within: [...within, name] }), signal: name };
  if (zones.some((zone) => zone.name === name))
    throw new UserError(`${name} is a zone; write distance(x, y, ${name}) or inside(x, y, ${name})`);
  if (name === 'pi') return { kind: 'literal', value: Math.PI };

  const names = [...signals, ...derived].map((candidate) => candidate.name);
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

function call(name: string, syntax: jsep.Expression[], context: ParseContext): Tree {
  if (!FUNCTION_NAMES.includes(name)) {
    const meant = SYNONYMS.get(name) ?? nearest(name, FUNCTION_NAMES)[0];
    const fix = meant ? `did you mean ${meant}?` : `the functions are ${FUNCTION_NAMES.join(', ')}`;
    throw new UserError(wordOperatorIn(name) ?? `there is no function ${name}; ${fix}`);
  }
  if (name === 'key') return keyCall(syntax);
  if (name === 'case') return caseCall(syntax, context.scope);

  const { takes, optional } = FUNCTIONS[name]!;
  const args = syntax.map((argument, index) => (takes[index] === 'zone' ? zoneOf : treeOf)(argument, context));
  const most = optional === 'number' ? Infinity : takes.length + (optional ? 1 : 0);
  if (syntax.length < takes.length || syntax.length > most) {
    const forms = (optional ? [takes, [...takes, optional]] : [takes]).map((form) => usageOf(name, form));
    throw new UserError(`${name} is written ${forms.join(' or ')}, but has ${counted(syntax.length, 'argument')} here`);
  }
  const tree: Call = { kind: 'call', name, args };
  if (takesFamily(tree) && !keysIn(args[0]!, takesFamily).some(familyPattern)) {
    throw new UserError(`${name} needs a family: a signal whose key has a *, such as Drive/Module*/amps`);
  }
  if (readsOtherRun(tree) && partsOf(args[0]!).some(readsOtherRun)) {
    throw new UserError('base and reference cannot stand inside each other');
  }
  if (name === 'reference') {
    if (!context.scope.reference)
      throw new UserError('there is no reference log; give the scenario reference: { log: FILE }');
    tree.reference = context.scope.reference;
  }
  const percent = argumentOf(tree, 'percent');
  if (percent && !(percent.kind === 'literal' && typeof percent.value === 'number' && percent.value <= 100)) {
    throw new UserError(`the second argument of ${name} must be a number from 0 to 100`);
  }
  return tree;
}

function zoneOf(syntax: jsep.Expression, { scope: { zones = [] } }: ParseContext): Tree {
  const name = syntax.type === 'Identifier' ? (syntax as jsep.Identifier).name : '';
  const zone = zones.find((candidate) => candidate.name === name);
  if (zone) return { kind: 'zone', corners: zone.corners, signal: name };
  const names = zones.map((candidate) => candidate.name);
  const [meant] = nearest(name, names);
  const known = names.length > 0 ? `the zones are ${listed(names, 8)}` : 'add it under zones';
  const fix = meant ? `did you mean ${meant}?` : known;
  throw new UserError(`${name ? `there is no zone ${name}` : "a zone's name goes last, without quotes"}; ${fix}`);
}

function usageOf(name: string, parameters: Parameter[]): string {
  const letters = name === 'atan2' ? ['y', 'x'] : ['x', 'y', 'z'];
  const exampleOf = (parameter: Parameter): string | undefined => {
    if (parameter === 'number' || parameter === 'value' || parameter === 'branch') return letters.shift();
    if (parameter === 'picker') return 'condition';
    return parameter === 'percent' ? '95' : parameter;
  };
  return `${name}(${parameters.map(exampleOf).join(', ')})`;
}

function caseCall([argument, extra]: jsep.Expression[], scope: Scope): Tree {
  if (argument?.type === 'Literal' && typeof argument.value === 'string' && !extra)
    return caseCallOf(argument.value, scope);
  throw new UserError('case takes one name in quotes, as in case("auto")');
}

function keyCall([argument, extra]: jsep.Expression[]): Tree {
  const key = argument?.type === 'Literal' && typeof argument.value === 'string' ? normalizeKey(argument.value) : '';
  if (key === '' || extra) {
    // Windows shells drop double quotes inside an argument, and leave single ones alone.
    throw new UserError(`key takes one log key in quotes, as in key("Slide/height") or key('Slide/height')`);
  }
  return { kind: 'key', key };
}
