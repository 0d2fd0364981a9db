// Timing: warm, interleaved, on fresh seeds, by the median.

/** Each run has seeds of its own, so that none can be tuned to. */
export const firstSeed = Math.floor(Math.random() * 1e9);
let lastSeed = firstSeed;

/** Returns a seed that this run has not used, so that nothing can be answered from a cache. */
export const freshSeed = () => ++lastSeed;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Returns how many milliseconds a call takes. It may be async. */
export async function time(run) {
  const start = performance.now();
  const result = run();
  if (result instanceof Promise) await result;
  return performance.now() - start;
}

/**
 * Warms each contender up, then races them call by call, so that each starts with the caches full
 * of the others' work and noise falls on all alike. The race takes about `seconds`, and at least
 * three rounds. Returns the median milliseconds of each.
 */
export async function race(seconds, ...contenders) {
  const timeFresh = (run) => time(() => run(freshSeed()));
  for (const run of contenders) {
    for (const end = performance.now() + seconds * 400; performance.now() < end; ) await timeFresh(run);
  }
  const samples = contenders.map(() => []);
  const end = performance.now() + seconds * 1000;
  for (let round = 0; round < 3 || performance.now() < end; round++) {
    for (const [i, run] of contenders.entries()) samples[i].push(await timeFresh(run));
  }
  return samples.map(median);
}

/** Returns the median milliseconds of `use` on fresh things from `make`, whose own time is left out. */
export async function timeUse(seconds, make, use) {
  const samples = [];
  for (const end = performance.now() + seconds * 1000; samples.length < 3 || performance.now() < end; ) {
    const made = make(freshSeed());
    samples.push(await time(() => use(made)));
  }
  return median(samples);
}

/** Returns a contender that makes a map through the bridge, and reads the whole result. */
export function generating(generate, params) {
  return (seed) => {
    const { cells, walls, rooms, doors, corridors, exits } = generate({ ...params, seed });
    return [cells, walls, rooms, doors, corridors, exits];
  };
}
