/** Divides cases into a half on which advice is chosen, and a half on which it is reported. */
import { sha256 } from "../core/hash.js";
import { groups } from "../report/grouped.js";
import type { TrialRow } from "../report/trial-row.js";

type Row = Pick<TrialRow, "benchmark" | "task" | "spec" | "axes">;

/** The same for all of a case's wordings, repeats and variants. */
export const caseOf = ({ benchmark, task }: Row): string => `${benchmark} ${task}`;

/** Its values on the axes that sort cases into a few classes, such as the phase. */
function classOf({ benchmark, spec, axes }: Row): string {
  const kinds = spec.kinds.flatMap(({ where }) => Object.keys(where));
  const sorting = Object.entries(spec.axes).filter(([name, { values }]) => values && !kinds.includes(name));
  return JSON.stringify([benchmark, ...sorting.map(([name]) => axes[name])]);
}

/** Every second case of each class, in the order of their names' hashes. No result has a say in it. */
export function heldOutCases(trials: readonly Row[]): Set<string> {
  const cases = groups(trials, caseOf).map(([first]) => ({
    name: caseOf(first),
    place: classOf(first) + sha256(caseOf(first)),
  }));
  cases.sort((one, other) => (one.place < other.place ? -1 : 1));
  return new Set(cases.filter((_, at) => at % 2 === 0).map(({ name }) => name));
}
