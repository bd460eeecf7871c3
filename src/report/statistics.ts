/** Estimates, tests and intervals. docs/methods/statistics.md gives the methods. */

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function sampleDeviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

/** pass^k: the chance that k trials, drawn from these without replacement, all passed. */
export function passAll(trials: number, passed: number, k: number): number {
  if (k > trials) throw new RangeError(`k = ${k} needs as many repeats, and there are ${trials}.`);
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= Math.max(0, passed - drawn) / (trials - drawn);
  return chance;
}

/** pass@k: the chance that at least one of them passed. */
export function passAny(trials: number, passed: number, k: number): number {
  return 1 - passAll(trials, trials - passed, k);
}

/** Cohen's kappa. Null when both sides always give one and the same verdict, so that chance explains it all. */
export function kappa(pairs: readonly (readonly [boolean, boolean])[]): number | null {
  const observed = mean(pairs.map(([a, b]) => Number(a === b)));
  const first = mean(pairs.map(([a]) => Number(a)));
  const second = mean(pairs.map(([, b]) => Number(b)));
  const expected = first * second + (1 - first) * (1 - second);
  return expected < 1 ? (observed - expected) / (1 - expected) : null;
}

/** Any mix of up to eight repeats has a common denominator within this. Finer differences are rounded to it. */
const FINEST = 840;

function commonDenominator(fractions: readonly number[]): number {
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-9;
  let denominator = 1;
  while (denominator < FINEST && !fractions.every((fraction) => isWhole(fraction * denominator))) denominator++;
  return denominator;
}

/**
 * The two-sided p of the exact sign-flip permutation test, for paired differences between -1 and 1. With one trial a
 * side it is McNemar's exact test.
 */
export function pairedTest(differences: readonly number[]): number {
  const changed = differences.filter((difference) => difference !== 0);
  const denominator = commonDenominator(changed);
  const weights = changed.map((difference) => Math.max(1, Math.round(Math.abs(difference) * denominator)));
  const up = sum(weights.filter((_, index) => (changed[index] as number) > 0));
  const tail = Math.min(up, sum(weights) - up);

  // The chance that the weights which come up positive add up to each total.
  const chances = new Float64Array(tail + 1).fill(1, 0, 1);
  for (const weight of weights) {
    for (let total = tail; total >= 0; total--) {
      chances[total] = ((chances[total] as number) + (total >= weight ? (chances[total - weight] as number) : 0)) / 2;
    }
  }
  return Math.min(1, 2 * sum([...chances]));
}

export interface Range {
  low: number;
  high: number;
}

/** At 95%. */
export interface Interval extends Range {
  method: "wilson" | "bootstrap";
}

/** What one task's trials add up to. */
interface Unit {
  sum: number;
  size: number;
}

/** Tasks that are not independent of each other: those that share a cluster axis, or the versions of one task. */
export type Cluster = readonly Unit[];

const Z = 1.959963984540054;
const DRAWS = 2000;
const SEED = 0x5eed;

export function wilson(count: number, size: number): Range {
  const centre = (count + (Z * Z) / 2) / (size + Z * Z);
  const half = (Z * Math.sqrt((count * (size - count)) / size + (Z * Z) / 4)) / (size + Z * Z);
  return { low: count === 0 ? 0 : centre - half, high: count === size ? 1 : centre + half };
}

/** The percentile interval of the pooled mean. It draws clusters, then units within each, whatever their order. */
export function bootstrap(clusters: readonly Cluster[]): Range {
  const sorted = clusters
    .map((cluster) => cluster.toSorted((a, b) => a.size - b.size || a.sum - b.sum))
    .map((units) => ({ units, key: JSON.stringify(units) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ units }) => units);
  const sums = Float64Array.from(sorted.flat(), ({ sum }) => sum);
  const sizes = Float64Array.from(sorted.flat(), ({ size }) => size);
  const starts = new Int32Array(sorted.length + 1);
  for (const [index, units] of sorted.entries()) starts[index + 1] = (starts[index] as number) + units.length;

  const means = new Float64Array(DRAWS);
  // A linear congruential generator; only its high bits choose.
  let state = SEED;
  for (let draw = 0; draw < DRAWS; draw++) {
    let sum = 0;
    let size = 0;
    for (let picked = 0; picked < sorted.length; picked++) {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      const cluster = ((state >>> 8) * 2 ** -24 * sorted.length) | 0;
      const start = starts[cluster] as number;
      const length = (starts[cluster + 1] as number) - start;
      for (let left = length; left > 0; left--) {
        let unit = start;
        if (length > 1) {
          state = (Math.imul(state, 1664525) + 1013904223) | 0;
          unit += ((state >>> 8) * 2 ** -24 * length) | 0;
        }
        sum += sums[unit] as number;
        size += sizes[unit] as number;
      }
    }
    means[draw] = sum / size;
  }
  means.sort();
  const tail = DRAWS * 0.025;
  return { low: means[tail - 1] as number, high: means[DRAWS - tail] as number };
}

function hull(ranges: readonly Range[]): Range {
  return { low: Math.min(...ranges.map(({ low }) => low)), high: Math.max(...ranges.map(({ high }) => high)) };
}

function pooled(clusters: readonly Cluster[]): Unit {
  return clusters.flat().reduce((a, b) => ({ sum: a.sum + b.sum, size: a.size + b.size }), { sum: 0, size: 0 });
}

/**
 * A bootstrap has no width when all clusters agree. So this also allows for a share of clusters, as large as Wilson's
 * interval leaves open for none seen, that lies at either end of the scale.
 */
export function clusteredInterval(clusters: readonly Cluster[], scale: Range): Interval {
  const { sum, size } = pooled(clusters);
  const mean = sum / size;
  const unseen = wilson(0, clusters.length).high;
  const allowance = { low: mean + (scale.low - mean) * unseen, high: mean + (scale.high - mean) * unseen };
  const allAgree = mean === scale.low || mean === scale.high;
  return { ...(allAgree ? allowance : hull([allowance, bootstrap(clusters)])), method: "bootstrap" };
}

/** Wilson's interval where the trials are independent, and otherwise a bootstrap that is never narrower. */
export function shareInterval(clusters: readonly Cluster[]): Interval {
  const { sum, size } = pooled(clusters);
  const independent = wilson(sum, size);
  if (size === clusters.length) return { ...independent, method: "wilson" };
  return { ...hull([independent, clusteredInterval(clusters, { low: 0, high: 1 })]), method: "bootstrap" };
}
