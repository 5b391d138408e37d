import { FUNCTIONS, type FunctionDefinition, type Parameter } from './functions.js';
import { COMPARISONS, type ComparisonOperator, type Infix } from './operators.js';
import type { Position } from './stretches.js';
import type { Call, Tree } from './types.js';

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

export function isComparison(tree: Tree): tree is Extract<Tree, { kind: 'infix' }> & { operator: ComparisonOperator } {
  return tree.kind === 'infix' && COMPARISONS.some((operator) => operator === tree.operator);
}

export function childrenOf(tree: Tree): Tree[] {
  if (tree.kind === 'infix') return [tree.left, tree.right];
  if (tree.kind === 'call') return tree.args;
  return tree.kind === 'prefix' ? [tree.of] : [];
}

/** A copy in which each part for which `replace` gives a tree is that tree. What does not change is not copied. */
export function replaced(tree: Tree, replace: (part: Tree) => Tree | undefined): Tree {
  const replacement = replace(tree);
  if (replacement) return replacement;
  const before = childrenOf(tree);
  const after = before.map((part) => replaced(part, replace));
  if (after.every((part, index) => part === before[index])) return tree;
  const [first = tree, second = tree] = after;
  if (tree.kind === 'infix') return { ...tree, left: first, right: second };
  if (tree.kind === 'call') return { ...tree, args: after };
  return tree.kind === 'prefix' ? { ...tree, of: first } : tree;
}

/** The keys in a tree, less those in the parts that it `skips`. */
export function keysIn(tree: Tree, skips?: (part: Tree) => boolean): string[] {
  const keys: string[] = [];
  for (const part of partsOf(tree, skips)) if (part.kind === 'key' && !keys.includes(part.key)) keys.push(part.key);
  return keys;
}

/** Whether some part calls this function. */
export function calls(tree: Tree, name: string): boolean {
  return partsOf(tree).some((part) => part.kind === 'call' && part.name === name);
}

export function readsOtherRun(tree: Tree): boolean {
  return functionOf(tree)?.shape === 'other-run';
}

export function isReducer(tree: Tree): boolean {
  return functionOf(tree)?.shape === 'reducer';
}

export function takesFamily(tree: Tree): boolean {
  return functionOf(tree)?.shape === 'family';
}

/** For a function such as `period`, the test for the single moments at which it has a value. */
export function onlyAtOf(tree: Tree): ((at: Position) => number) | undefined {
  const definition = functionOf(tree);
  return definition?.shape === 'timing' ? definition.onlyAt : undefined;
}

/** The function that a tree calls, if it is a call. */
export function functionOf(tree: Tree): FunctionDefinition | undefined {
  return tree.kind === 'call' ? FUNCTIONS[tree.name] : undefined;
}

export function definitionOf({ name }: Call): FunctionDefinition {
  const definition = FUNCTIONS[name];
  if (!definition) throw new Error(`There is no function ${name}.`);
  return definition;
}

/** Every function takes at least one. */
export function firstArgumentOf(call: Tree): Tree {
  const [first] = childrenOf(call);
  if (!first) throw new Error(`${spell(call)} has no argument.`);
  return first;
}

export function parameterOf(call: Call, index: number): Parameter | undefined {
  const { takes, optional } = definitionOf(call);
  return takes[index] ?? optional ?? takes.at(-1);
}

export function argumentOf(call: Call, parameter: Parameter): Tree | undefined {
  return call.args.find((_, index) => parameterOf(call, index) === parameter);
}

/** The tree and everything below it, less the parts that it `skips`. */
export function partsOf(tree: Tree, skips?: (part: Tree) => boolean): Tree[] {
  const parts: Tree[] = [];
  const visit = (part: Tree): void => {
    if (skips?.(part)) return;
    parts.push(part);
    childrenOf(part).forEach(visit);
  };
  visit(tree);
  return parts;
}

/** The parts that bring in a value for each frame. A tree without any is one number. */
export function sourcesOf(tree: Tree): Tree[] {
  const shape = functionOf(tree)?.shape;
  if (tree.kind === 'key' || tree.kind === 'time' || shape === 'series' || shape === 'timing') return [tree];
  return shape === 'reducer' ? [] : childrenOf(tree).flatMap(sourcesOf);
}

/** Whether a function hands on one of its first argument's values as it is, so that it can give text. */
export function picksOne(tree: Tree): tree is Call & { args: [Tree] } {
  return functionOf(tree)?.takes[0] === 'value';
}

/** Each key that is compared with a string, and that string. */
export function comparedStringsOf(tree: Tree): { key: string; text: string }[] {
  const keyOf = (side: Tree): string | null => {
    if (picksOne(side)) return keyOf(side.args[0]);
    return side.kind === 'key' ? side.key : null;
  };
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
  const nameOf = (part: Tree): string | undefined => (by === 'signals' ? part.signal : undefined);
  const name = nameOf(tree);
  if (name !== undefined) return name;
  const operand = (part: Tree, least: number): string =>
    part.kind === 'infix' && !nameOf(part) && PRECEDENCE[part.operator] < least
      ? `(${spell(part, by)})`
      : spell(part, by);
  switch (tree.kind) {
    case 'literal':
      return JSON.stringify(tree.value);
    case 'key':
      return `key(${JSON.stringify(tree.key)})`;
    case 'case':
      return `case(${JSON.stringify(tree.name)})`;
    case 'time':
      return 't';
    case 'zone':
      return JSON.stringify(tree.corners);
    case 'prefix':
      return tree.operator + operand(tree.of, Infinity);
    case 'infix': {
      const level = PRECEDENCE[tree.operator];
      return `${operand(tree.left, level)} ${tree.operator} ${operand(tree.right, level + 1)}`;
    }
    case 'call': {
      const parts = tree.args.map((part) => spell(part, by));
      const { reference } = tree;
      if (reference && by === 'keys') parts.push(JSON.stringify(reference.log), reference.align?.canonical ?? 'true');
      if (reference?.clock && by === 'keys') parts.push(JSON.stringify(reference.clock));
      return `${tree.name}(${parts.join(', ')})`;
    }
  }
}
