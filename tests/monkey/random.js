// Random choices that a seed repeats.

let state = 0;

export const seedRandom = (seed) => (state = seed);

/** A number from 0 up to 1, by Mulberry32. */
export function random() {
  state = (state + 0x6d2b79f5) | 0;
  let bits = Math.imul(state ^ (state >>> 15), state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
}

export const pick = (choices) => choices[Math.floor(random() * choices.length)];

/** A key of `weights`, as often as its weight says. */
export const pickWeighted = (weights) =>
  pick(Object.entries(weights).flatMap(([key, weight]) => Array(weight).fill(key)));
