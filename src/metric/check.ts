import type { KeySeries } from '../log/run.js';
import { UserError } from '../shared/errors.js';
import { entryOf } from '../shared/maps.js';
import { childrenOf, definitionOf, isComparison, parameterOf, picksOne, spell } from './tree.js';
import type { ValueType, Tree } from './types.js';

const NOUNS = { number: 'a number', boolean: 'true or false', string: 'text', any: 'a signal' };

/**
 * The type of a tree; a UserError where a part has the wrong one. It runs twice: on parsing, with no series,
 * and again on each log, which says what the keys hold.
 */
export function typeOf(root: Tree, series: ReadonlyMap<string, KeySeries> = new Map(), need?: 'condition'): ValueType {
  const types = new Map<Tree, ValueType>();

  function needNumber(tree: Tree): void {
    if (check(tree) !== 'string') return;
    throw new UserError(`${spell(tree)} is text, where a number is needed; text only compares, with == or !=`);
  }

  /** A table often holds a flag as 0 and 1. */
  function isFlag(tree: Tree): boolean {
    if (picksOne(tree)) return isFlag(tree.args[0]);
    const values = tree.kind === 'key' ? series.get(tree.key)?.values : undefined;
    return values?.every((value) => value === 0 || value === 1 || Number.isNaN(value)) ?? false;
  }

  function needCondition(tree: Tree): void {
    const type = check(tree);
    if (type === 'boolean' || type === 'any' || (type === 'number' && isFlag(tree))) return;
    const example = `${spell(tree)} ${type === 'string' ? '== "DONE"' : '> 0'}`;
    const fix = tree.kind === 'literal' ? '' : `; compare it, as in ${example}`;
    throw new UserError(`${spell(tree)} is ${NOUNS[type]}, where a condition is needed${fix}`);
  }

  function needPicker(reducer: string, where: Tree): void {
    const type = check(where);
    if (type === 'boolean' || type === 'any') return;
    throw new UserError(
      `the last argument of ${reducer} picks frames, so it must be a condition or a boolean key, ` +
        `but ${spell(where)} is ${NOUNS[type]}`,
    );
  }

  function needAlike(left: Tree, right: Tree): void {
    const [a, b] = [check(left), check(right)];
    if (a === 'any' || b === 'any' || (a === 'string') === (b === 'string')) return;
    throw new UserError(`${spell(left)} is ${NOUNS[a]} and ${spell(right)} is ${NOUNS[b]}, so they cannot be compared`);
  }

  function check(tree: Tree): ValueType {
    // Each part is checked once, though several may ask for its type.
    return entryOf(types, tree, () => typeOfPart(tree));
  }

  function typeOfPart(tree: Tree): ValueType {
    if (tree.kind === 'literal') return typeof tree.value as ValueType;
    if (tree.kind === 'case') return tree.type;
    if (tree.kind === 'key') return series.get(tree.key)?.kind ?? 'any';
    if (tree.kind === 'call') {
      tree.args.forEach((argument, index) => {
        const parameter = parameterOf(tree, index);
        if (parameter === 'picker') needPicker(tree.name, argument);
        else if (parameter === 'condition') needCondition(argument);
        else if (parameter !== 'value') needNumber(argument);
      });
      const branches = tree.args.filter((_, index) => parameterOf(tree, index) === 'branch').map(check);
      if (branches.length > 0)
        return branches.find((type) => type === 'number') ?? branches.find((type) => type === 'any') ?? 'boolean';
      if (definitionOf(tree).gives === 'boolean') return 'boolean';
      return picksOne(tree) ? check(tree.args[0]) : 'number';
    }
    const operator = 'operator' in tree ? tree.operator : '';
    const isLogic = ['&&', '||', '!'].includes(operator);
    if (tree.kind === 'infix' && (operator === '==' || operator === '!=')) needAlike(tree.left, tree.right);
    else childrenOf(tree).forEach(isLogic ? needCondition : needNumber);
    return isLogic || isComparison(tree) ? 'boolean' : 'number';
  }

  if (need) needCondition(root);
  return check(root);
}
