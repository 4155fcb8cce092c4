// Taking samples, and writing figures for the table.

/** A trial takes few samples, only to see that the benchmarks still work. */
export const isTrial = Boolean(process.env.BENCH_TRIAL);
export const sampleCount = (count) => (isTrial ? Math.ceil(count / 10) : count);

/** Takes that many samples, one after another. `take` is given the index of each. */
export async function sample(count, take) {
  const samples = [];
  while (samples.length < sampleCount(count)) samples.push(await take(samples.length));
  return samples;
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);

export const whole = (number) => Math.round(number).toLocaleString("en");
export const ms = (milliseconds) => `${whole(milliseconds)} ms`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
