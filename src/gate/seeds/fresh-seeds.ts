// A person or an agent can learn the known seeds, so only seeds that nobody could have tried prove anything.
import { createHash } from 'node:crypto';
import { MAX_CASES } from '../../config/cases.js';

/** No `max-seeds` is above the limit on cases, so no known seed is this high. */
const LOWEST = MAX_CASES + 1;
/** Every language can hold a seed below this in an int. */
const LIMIT = 2 ** 31;

/** The first `count` fresh seeds that follow from a key. They are all different, and a longer list begins the same. */
export function freshSeedsOf(key: string, count: number): number[] {
  const seeds = new Set<number>();
  for (let draw = 0; seeds.size < count; draw++) {
    const number = createHash('sha256').update(`${draw} ${key}`).digest().readUInt32BE();
    seeds.add(LOWEST + (number % (LIMIT - LOWEST)));
  }
  return [...seeds];
}
