/** 95% intervals. docs/reports.md gives the methods. */

export interface Range {
  low: number;
  high: number;
}

export interface Interval extends Range {
  method: "wilson" | "bootstrap";
}

/** What one task's trials add up to. */
export interface Unit {
  sum: number;
  size: number;
}

/** Tasks that are not independent of each other: the bounties of one system, or the versions of one case. */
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
