import { grouped, groups } from "../grouped.js";
import type { TrialRow } from "../trials.js";
import { byMeasure, type Measure } from "./measures.js";
import { labelled } from "./outcome.js";
import { type Rate, rateOf } from "./rate.js";
import { configurationsOf } from "./scorecard.js";

/** The first model is the better one on the first setup, and the second on the second. */
export interface Reversal {
  models: [string, string];
  setups: [string, string];
  /** The two models' intervals are apart on both setups. */
  clear: boolean;
}

/** One measure by model and harness, over the tasks that every cell has. */
export interface Matrix extends Measure {
  tasks: number;
  models: string[];
  setups: string[];
  /** By model, then by setup. Null was not run. */
  cells: (Rate | null)[][];
  reversals: Reversal[];
}

function reversalsIn({ models, setups, cells, better }: Omit<Matrix, "reversals">): Reversal[] {
  const leads = (winner: number, loser: number): { setup: string; clear: boolean }[] =>
    setups.flatMap((setup, column) => {
      const pair = [cells[winner]?.[column], cells[loser]?.[column]];
      const [high, low] = better === "higher" ? pair : pair.reverse();
      if (!high?.interval || !low?.interval || Number(high.value) <= Number(low.value)) return [];
      return [{ setup, clear: high.interval.low > low.interval.high }];
    });
  return models.flatMap((first, a) =>
    models.slice(0, a).flatMap((second, b) =>
      leads(b, a).flatMap((here) =>
        leads(a, b).map(
          (there): Reversal => ({
            models: [second, first],
            setups: [here.setup, there.setup],
            clear: here.clear && there.clear,
          }),
        ),
      ),
    ),
  );
}

/** One for each measure that at least two models and two setups have. */
export function matricesOf(all: readonly TrialRow[]): Matrix[] {
  const modelled = all.filter(({ model }) => model !== null);
  const setupOf = new Map(configurationsOf(modelled).map(({ identity }) => [identity.configuration, identity.setup]));
  return byMeasure(modelled).flatMap(({ trials, ...measure }) => {
    const sizeOf = (some: TrialRow[]): number => new Set(some.map(({ configuration }) => configuration)).size;
    const everyCell = sizeOf(trials);
    const shared = groups(trials, ({ taskHash }) => taskHash).filter((task) => sizeOf(task) === everyCell);
    const byModel = grouped(shared.flat(), ({ model }) => model as string);
    const setups = [...new Set(shared.flat().map(({ configuration }) => setupOf.get(configuration) as string))];
    if (byModel.size < 2 || setups.length < 2) return [];
    const cells = [...byModel.values()].map((own) => {
      const bySetup = grouped(own, ({ configuration }) => setupOf.get(configuration));
      return setups
        .map((setup) => bySetup.get(setup))
        .map((cell) => (cell ? rateOf(cell, labelled(measure.label)) : null));
    });
    const matrix = { ...measure, tasks: shared.length, models: [...byModel.keys()], setups, cells };
    return [{ ...matrix, reversals: reversalsIn(matrix) }];
  });
}
