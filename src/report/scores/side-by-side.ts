/** Two figures stand side by side only over the same tasks, with the same grader. */
import { grouped, groups } from "../grouped.js";
import { kindKey, type TrialRow } from "../trial-row.js";
import { byMeasure, type Measure } from "./benchmark-scores.js";
import { gradedAlike, mismatchIn } from "./graders.js";
import { labelled, type Rate, ROUNDING, rateOf } from "./rate.js";
import { configurationsOf, type Scorecard, scorecardOf } from "./scorecard.js";

/** What may be compared among configurations whose own scorecards may not. */
export interface SideBySide {
  /** The number of tasks that the scorecards below compare. */
  tasks: number;
  /** Over those tasks, without the labels that different judges decided. */
  scorecards: Scorecard[];
  /** The configurations' ids, in groups within which their own scorecards compare. */
  groups: string[][];
}

const configurationsIn = (trials: readonly TrialRow[]): number =>
  new Set(trials.map(({ configuration }) => configuration)).size;

/** The trials of the tasks that each of their configurations has. */
function onSharedTasks(trials: readonly TrialRow[]): TrialRow[][] {
  const every = configurationsIn(trials);
  return groups(trials, ({ taskHash }) => taskHash).filter((task) => configurationsIn(task) === every);
}

/** Unless a benchmark scores each kind apart, a figure may add up over all of its kinds. */
function sharedIn(trials: readonly TrialRow[]): TrialRow[] {
  const suites = groups(trials, (trial) => (trial.spec.scores.type === "list" ? kindKey(trial) : trial.benchmark));
  return suites.flatMap((suite) => onSharedTasks(suite).flat());
}

function areAlike(trials: readonly TrialRow[]): boolean {
  return sharedIn(trials).length === trials.length && !mismatchIn(trials);
}

/** Null where the configurations' own scorecards compare. */
export function sideBySideOf(trials: readonly TrialRow[]): SideBySide | null {
  const configurations = configurationsOf(trials);
  if (configurations.length < 2 || areAlike(trials)) return null;
  const alike: (typeof configurations)[] = [];
  for (const each of configurations) {
    const group = alike.find((others) => areAlike([...others, each].flatMap((own) => own.trials)));
    if (group) group.push(each);
    else alike.push([each]);
  }
  const shared = gradedAlike(sharedIn(trials)).filter(({ setAside }) => setAside?.differ !== "rules");
  return {
    tasks: groups(shared, ({ taskHash }) => taskHash).filter((task) => configurationsIn(task) > 1).length,
    scorecards: configurations.flatMap(({ identity }) => {
      const own = shared.filter(({ configuration }) => configuration === identity.configuration);
      return own.length > 0 ? [scorecardOf(identity, own)] : [];
    }),
    groups: alike.map((group) => group.map(({ identity }) => identity.configuration)),
  };
}

export function scorecardsIn<Card extends Scorecard>(group: readonly string[], scorecards: readonly Card[]): Card[] {
  return scorecards.filter(({ configuration }) => group.includes(configuration));
}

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
      if (!high?.interval || !low?.interval || Number(high.value) <= Number(low.value) + ROUNDING) return [];
      return [{ setup, clear: high.interval.low > low.interval.high }];
    });
  const reversalsOf = (a: number, b: number, pair: Reversal["models"]): Reversal[] =>
    leads(a, b).flatMap((here) =>
      leads(b, a).map((there) => ({
        models: pair,
        setups: [here.setup, there.setup],
        clear: here.clear && there.clear,
      })),
    );
  return models.flatMap((second, b) => models.slice(0, b).flatMap((first, a) => reversalsOf(a, b, [first, second])));
}

/** One for each measure that at least two models and two setups have. */
export function matricesOf(all: readonly TrialRow[]): Matrix[] {
  const modelled = gradedAlike(all.filter(({ model }) => model !== null));
  const setupOf = new Map(configurationsOf(modelled).map(({ identity }) => [identity.configuration, identity.setup]));
  return byMeasure(modelled).flatMap(({ trials, ...measure }) => {
    const shared = onSharedTasks(trials);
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
