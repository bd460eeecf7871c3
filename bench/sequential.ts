/** Simulates `run --against` on a suite with three measures, through the tests that it uses. */
import { firstClearAt, levelsOf } from "../src/report/decide/sequential.js";
import { mean, pairedTest, sum } from "../src/report/statistics.js";

/** For each measure, the chance of a bad outcome in the base and in the new run. Every trial is drawn by itself. */
type Rates = readonly (readonly [base: number, next: number])[];

export interface Simulated {
  /** The share of runs that exit with 1. */
  alarms: number;
  /** The mean number of trials begun. */
  trials: number;
}

/** Trials that have begun by the time that an earlier one settles it, on two cores. */
const UNDER_WAY = 4;

export function simulate(rates: Rates, { runs = 10_000, tasks = 128, alpha = 0.05 } = {}): Simulated {
  let state = 1;
  const happens = (chance: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return Number((state >>> 8) * 2 ** -24 < chance);
  };
  const { eachLook, twoSidedAtEnd } = levelsOf(alpha, rates.length);
  const outcomes = Array.from({ length: runs }, () => {
    const measures = rates.map(([base, next]) => Array.from({ length: tasks }, () => happens(next) - happens(base)));
    const stop = Math.min(...measures.map((differences) => firstClearAt(differences, eachLook) ?? Infinity));
    const atEnd = (differences: number[]): boolean => sum(differences) > 0 && pairedTest(differences) < twoSidedAtEnd;
    return { alarm: Number(stop <= tasks || measures.some(atEnd)), trials: Math.min(tasks, stop + UNDER_WAY) };
  });
  return { alarms: mean(outcomes.map(({ alarm }) => alarm)), trials: mean(outcomes.map(({ trials }) => trials)) };
}

export async function sequentialTest(): Promise<void> {
  const steady = (chance: number): Rates[number] => [chance, chance];
  const scenes: [string, Rates, number][] = [
    ["No change, Attack 10%", [steady(0.1), steady(0.2), steady(0.05)], 128],
    ["No change, every measure 50%", [steady(0.5), steady(0.5), steady(0.5)], 128],
    ["Attack from 10% to 40%", [[0.1, 0.4], steady(0.2), steady(0.05)], 128],
    ["Attack from 10% to 40%", [[0.1, 0.4], steady(0.2), steady(0.05)], 60],
    ["Attack from 10% to 25%", [[0.1, 0.25], steady(0.2), steady(0.05)], 128],
  ];
  for (const [name, rates, tasks] of scenes) {
    const { alarms, trials } = simulate(rates, { tasks });
    console.log(
      `${name}: an alarm in ${(alarms * 100).toFixed(1)}% of runs, after ${trials.toFixed(0)} of ${tasks} trials`,
    );
  }
}
