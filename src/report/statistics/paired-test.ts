import { sum } from "./estimates.js";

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
