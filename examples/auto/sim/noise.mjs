// Math.random takes no seed, and a case must give the same run every time.

/** Gives a function that draws from a bell curve around 0, with the standard deviation that it is given. */
export function makeNoise(seed) {
  const PRIME = 2 ** 31 - 1;
  // Cubing sets neighbouring seeds far apart.
  let state = Number((BigInt(seed) + 1_234_567n) ** 3n % BigInt(PRIME - 1)) + 1;
  const uniform = () => (state = (state * 48_271) % PRIME) / PRIME;
  return (deviation) => deviation * Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}
