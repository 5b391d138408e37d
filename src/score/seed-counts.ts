// How rare a fault a number of seeds can show.

/** The commonest fault, as 1 run in N, that so many clean seeds leave unseen 1 time in 20. */
export function rarityHiddenBy(seeds: number): number {
  return Math.ceil(1 / (1 - 0.05 ** (1 / seeds)));
}

/** The seeds that miss a fault of 1 run in `rarity` at most so often: by default, 1 time in 20. */
export function seedsToSee(rarity: number, miss = 0.05): number {
  return rarity <= 1 ? 1 : Math.ceil(Math.log(miss) / Math.log1p(-1 / rarity));
}
