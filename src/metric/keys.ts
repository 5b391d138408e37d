// Finds an expression's keys in a run: the members of families, and why a key cannot be read.
import { MOST_FAMILY_KEYS, familyPattern, suggestKeys } from '../log/keys.js';
import type { Run } from '../log/run.js';
import { UserError } from '../shared/errors.js';
import { listed } from '../shared/words.js';
import { keysIn, readsOtherRun, replaced, takesFamily } from './tree.js';
import type { Call, Tree } from './types.js';

const RECORDED = 'RealOutputs/';
const REPLAYED = 'ReplayOutputs/';

/** The keys of a family, by what its stars matched. Null if `key` is no family, or the log has a key spelled so. */
export function membersOf(key: string, run: Run): Map<string, string> | null {
  const pattern = familyPattern(key);
  if (!pattern || run.series.has(key) || run.unreadable.has(key)) return null;
  const isArrayLength = (other: string): boolean =>
    other.endsWith('/length') &&
    !key.endsWith('/length') &&
    run.keys().some((part) => part.startsWith(other.replace(/length$/, '0')));
  const keys = [...run.series.keys(), ...run.unreadable.keys()].filter(
    (other) => pattern.test(other) && !isArrayLength(other),
  );
  return new Map(keys.sort().map((other) => [pattern.exec(other)!.slice(1).join(', '), other]));
}

/** The trees once for each member of the families that no function brings to one value. Null if there is none. */
export function forEachMember(trees: Tree[], run: Run): { keys: string[]; trees: Tree[] }[] | null {
  const families = new Map<string, Map<string, string>>();
  for (const key of trees.flatMap((tree) => keysIn(tree, takesFamily))) {
    const members = membersOf(key, run);
    if (members?.size === 0) throw new UserError(`no key of the log matches ${key} (${hintFor(key, run)})`);
    if (members && members.size > MOST_FAMILY_KEYS)
      throw new UserError(`${key} matches more than ${MOST_FAMILY_KEYS} keys; narrow it`);
    if (members) families.set(key, members);
  }
  if (families.size === 0) return null;
  const matches = new Set([...families.values()].flatMap((members) => [...members.keys()]));
  return Array.from(matches, (match) => {
    const keyOf = (family: string): string => {
      const key = families.get(family)!.get(match);
      if (key !== undefined) return key;
      throw new UserError(`${family} has no key for ${match}, so it cannot be paired with the other family`);
    };
    const member = (part: Tree): Tree | undefined => {
      if (takesFamily(part)) return part;
      if (part.kind !== 'key' || !families.has(part.key)) return undefined;
      return { kind: 'key', key: keyOf(part.key), signal: keyOf(part.key) };
    };
    return { keys: [...families.keys()].map(keyOf), trees: trees.map((tree) => replaced(tree, member)) };
  });
}

/** The tree with an argument for each member in `sum_of` and its kin. A UserError unless the run has all its keys. */
export function withKeysOf(run: Run, tree: Tree): Tree {
  const spread = (part: Tree): Tree | undefined => {
    if (!takesFamily(part)) return readsOtherRun(part) ? part : undefined;
    const { args } = part as Call;
    const members = forEachMember(args, run)?.flatMap(({ trees }) => trees) ?? args;
    return { ...(part as Call), args: members.map((member) => replaced(member, spread)) };
  };
  const whole = replaced(tree, spread);
  const reasons = keysIn(whole, readsOtherRun)
    .filter((key) => !run.series.has(key))
    .map((key) => {
      const unreadable = run.unreadable.get(key);
      return unreadable === undefined
        ? `the log has no key ${key} (${hintFor(key, run)})`
        : `${key} cannot be read: ${unreadable}`;
    });
  if (reasons.length > 0) throw new UserError(reasons.slice(0, 10).join('; '));
  return whole;
}

/** Why these keys say nothing about the code, if they do not. */
export function oldRecording(keys: string[], run: Run): string | null {
  const recorded = keys.find((key) => key.startsWith(RECORDED));
  if (!run.isReplay || recorded === undefined || keys.some((key) => key.startsWith(REPLAYED))) return null;
  const replayed = REPLAYED + recorded.slice(RECORDED.length);
  return `this is a replay log, in which ${recorded} is the old recording, whatever the code does; read ${replayed}`;
}

function hintFor(key: string, run: Run): string {
  const near = suggestKeys(key, run.keys());
  return near.length > 0 ? `nearest: ${listed(near)}` : 'simgate inspect lists its keys';
}
