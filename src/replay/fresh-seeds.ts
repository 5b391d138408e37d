// A proposer that sees the seeds learns the seeds, so only seeds that it cannot have seen prove a gain.
import { randomInt } from 'node:crypto';
import type { Config } from '../config/types.js';

/** Every language can hold a seed below this in an int. */
const SEED_LIMIT = 2 ** 31;

/** By scenario, `max-seeds` seeds above its own, of which none is in `used`. Null if no scenario has seeds. */
export function drawSeeds(
  { scenarios }: Pick<Config, 'scenarios'>,
  used: readonly number[],
  random: (min: number, below: number) => number = randomInt,
): Record<string, number[]> | null {
  const lowest = Math.max(...scenarios.map(({ maxSeeds }) => maxSeeds ?? 0)) + 1;
  const taken = new Set(used);
  const draw = (): number => {
    for (;;) {
      const seed = random(lowest, SEED_LIMIT);
      if (!taken.has(seed) && taken.add(seed)) return seed;
    }
  };
  const seeded = scenarios.filter(({ seeds }) => seeds !== null);
  if (seeded.length === 0) return null;
  return Object.fromEntries(seeded.map(({ name, maxSeeds }) => [name, Array.from({ length: maxSeeds ?? 0 }, draw)]));
}
