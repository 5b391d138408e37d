// What reports say of a number of seeds. Apart from statistics.ts, whose libraries would slow the start of `simgate score`.

/** Past this many seeds, an estimate of how many would decide says nothing. */
export const MOST_SEEDS_ESTIMATED = 100_000;

/** The commonest fault, as 1 run in N, that so many clean seeds leave unseen 1 time in 20. */
export function rarityHiddenBy(seeds: number): number {
  return Math.ceil(1 / (1 - 0.05 ** (1 / seeds)));
}

/** The seeds that show a fault of 1 run in `rarity` 19 times in 20. */
export function seedsToSee(rarity: number): number {
  return Math.ceil(Math.log(0.05) / Math.log(1 - 1 / rarity));
}
