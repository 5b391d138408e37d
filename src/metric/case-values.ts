// case("NAME") in an expression: the value that the run's case has under that name.
import { UserError } from '../shared/errors.js';
import { listed, nearest } from '../shared/words.js';
import { partsOf, replaced, spell } from './tree.js';
import type { CaseValues, Scope, Tree, CaseCall } from './types.js';

type Grid = NonNullable<Scope['grid']>;

/** A UserError if the scenario has no such name. */
export function caseCallOf(name: string, { grid = [], ranges = [], seeds = null }: Scope): CaseCall {
  const axis = grid.find((it) => it.name === name);
  if (axis) return { kind: 'case', name, type: typeOfValues(axis.values) };
  const drawn = [...ranges.map((it) => it.name), ...(seeds === null ? [] : ['seed'])];
  if (drawn.includes(name)) return { kind: 'case', name, type: 'number' };

  const names = [...grid.map((it) => it.name), ...drawn];
  if (names.length === 0) throw new UserError(`case("${name}") needs a scenario with ${name} under cases`);
  const [meant] = nearest(name, names);
  const fix = meant ? `did you mean case("${meant}")?` : `the names are ${listed(names, 8)}`;
  throw new UserError(`there is no ${name} under cases; ${fix}`);
}

export function readsCase(tree: Tree): boolean {
  return partsOf(tree).some(({ kind }) => kind === 'case');
}

/** The tree with this case's values in it. A UserError if it needs one that is not there. */
export function withCaseValues(tree: Tree, values: CaseValues = {}): Tree {
  return replaced(tree, (part) => {
    if (part.kind !== 'case') return undefined;
    const written = spell(part);
    if (!Object.hasOwn(values, part.name))
      throw new UserError(`${written} has no value, since the log's case is not known`);
    const text = String(values[part.name]);
    if (part.type !== 'string' && typeOfValues([text]) !== part.type) {
      throw new UserError(`${written} is ${JSON.stringify(text)} here, where a ${part.type} is needed`);
    }
    return { kind: 'literal', value: valueAs(part.type, text), signal: written };
  });
}

/** A misspelled value would switch a rule off in the very case that it is for. */
export function refuseUnlistedValues(tree: Tree, grid: Grid): void {
  for (const part of partsOf(tree)) {
    if (part.kind !== 'infix' || (part.operator !== '==' && part.operator !== '!=')) continue;
    const call = [part.left, part.right].find((side) => side.kind === 'case');
    const literal = [part.left, part.right].find((side) => side.kind === 'literal');
    if (call?.type !== 'string' || !literal) continue;
    const values = grid.find(({ name }) => name === call.name)?.values?.map(String);
    if (!values || values.includes(String(literal.value))) continue;
    const [meant] = nearest(String(literal.value), values);
    const fix = meant ? `Did you mean ${JSON.stringify(meant)}?` : `Its values are ${listed(values, 8)}.`;
    throw new UserError(`${spell(call)} is never ${spell(literal)}. ${fix}`);
  }
}

/** A list keeps 12.0 as it is written, and that is a number all the same. Recorded files are text. */
function typeOfValues(values: Grid[number]['values']): CaseCall['type'] {
  const texts = values?.map(String);
  if (texts?.every((text) => text.trim() !== '' && Number.isFinite(Number(text)))) return 'number';
  return texts?.every((text) => /^(true|false)$/i.test(text)) ? 'boolean' : 'string';
}

function valueAs(type: CaseCall['type'], text: string): number | boolean | string {
  if (type === 'number') return Number(text);
  return type === 'boolean' ? text.toLowerCase() === 'true' : text;
}
