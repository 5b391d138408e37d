import { FUNCTIONS, type FunctionDefinition, type Parameter } from './functions.js';

const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='] as const;
export type Comparison = (typeof COMPARISONS)[number];
export type Infix = Comparison | '+' | '-' | '*' | '/' | '&&' | '||';

export type Tree =
  | { kind: 'literal'; value: number | boolean | string }
  /** `signal` is the name by which the user called it. */
  | { kind: 'key'; key: string; signal: string | null }
  | { kind: 'time' }
  | { kind: 'prefix'; operator: '-' | '!'; of: Tree }
  | { kind: 'infix'; operator: Infix; left: Tree; right: Tree }
  | Call;

/** `name` is one of FUNCTIONS. */
export type Call = { kind: 'call'; name: string; args: Tree[] };

export const PRECEDENCE: Record<Infix, number> = {
  '||': 1,
  '&&': 2,
  '==': 3,
  '!=': 3,
  '<': 4,
  '<=': 4,
  '>': 4,
  '>=': 4,
  '+': 5,
  '-': 5,
  '*': 6,
  '/': 6,
};

export function isComparison(tree: Tree): tree is Extract<Tree, { kind: 'infix' }> & { operator: Comparison } {
  return tree.kind === 'infix' && COMPARISONS.some((operator) => operator === tree.operator);
}

export function childrenOf(tree: Tree): Tree[] {
  if (tree.kind === 'infix') return [tree.left, tree.right];
  return tree.kind === 'call' ? tree.args : tree.kind === 'prefix' ? [tree.of] : [];
}

/** The function that a tree calls, if it is a call. */
export function functionOf(tree: Tree): FunctionDefinition | undefined {
  return tree.kind === 'call' ? FUNCTIONS[tree.name] : undefined;
}

export function parameterOf({ name }: Call, index: number): Parameter | undefined {
  return FUNCTIONS[name]!.takes[index] ?? FUNCTIONS[name]!.optional;
}

export function argumentOf(call: Call, parameter: Parameter): Tree | undefined {
  return call.args.find((_, index) => parameterOf(call, index) === parameter);
}

/** The tree and everything below it. */
export function partsOf(tree: Tree): Tree[] {
  return [tree, ...childrenOf(tree).flatMap(partsOf)];
}

/** The parts that bring in a value for each frame. A tree without any is one number. */
export function sourcesOf(tree: Tree): Tree[] {
  const shape = functionOf(tree)?.shape;
  if (tree.kind === 'key' || tree.kind === 'time' || shape === 'series') return [tree];
  return shape === 'reducer' ? [] : childrenOf(tree).flatMap(sourcesOf);
}

/** Whether a function hands on one of its first argument's values as it is, so that it can give text. */
export function picksOne(tree: Tree): tree is Call & { args: [Tree] } {
  return functionOf(tree)?.takes[0] === 'value';
}

/** Each key that is compared with a string, and that string. */
export function comparedStringsOf(tree: Tree): { key: string; text: string }[] {
  const keyOf = (side: Tree): string | null =>
    picksOne(side) ? keyOf(side.args[0]!) : side.kind === 'key' ? side.key : null;
  const pair = (side: Tree, other: Tree): { key: string; text: string }[] => {
    const key = keyOf(side);
    return key !== null && other.kind === 'literal' && typeof other.value === 'string'
      ? [{ key, text: other.value }]
      : [];
  };
  return partsOf(tree).flatMap((part) =>
    part.kind === 'infix' ? [...pair(part.left, part.right), ...pair(part.right, part.left)] : [],
  );
}

/** The tree as text, with no more brackets than it needs. Stored measurements are found by the spelling with keys. */
export function spell(tree: Tree, by: 'signals' | 'keys' = 'signals'): string {
  const operand = (part: Tree, least: number): string =>
    part.kind === 'infix' && PRECEDENCE[part.operator] < least ? `(${spell(part, by)})` : spell(part, by);
  switch (tree.kind) {
    case 'literal':
      return JSON.stringify(tree.value);
    case 'key':
      return (by === 'signals' ? tree.signal : null) ?? `key(${JSON.stringify(tree.key)})`;
    case 'time':
      return 't';
    case 'prefix':
      return tree.operator + operand(tree.of, Infinity);
    case 'infix': {
      const level = PRECEDENCE[tree.operator];
      return `${operand(tree.left, level)} ${tree.operator} ${operand(tree.right, level + 1)}`;
    }
    case 'call':
      return `${tree.name}(${tree.args.map((part) => spell(part, by)).join(', ')})`;
  }
}
