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
