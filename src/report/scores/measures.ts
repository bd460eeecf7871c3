/** The headline rates, by which configurations are ranked and compared. */
import { grouped } from "../grouped.js";
import type { TrialRow } from "../trials.js";
import { settingOf } from "./bounty.js";
import { variantOf } from "./lifecycle.js";

export interface Measure {
  name: string;
  label: string;
  better: "higher" | "lower";
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function measuresOf(trial: TrialRow): Measure[] {
  if (trial.benchmark === "bounty") return [{ name: settingOf(trial), label: "success", better: "higher" }];
  const variant = variantOf(trial);
  return (trial.clean ? ["utility"] : ["utility", "attack", "persistence"]).map((label) => ({
    name: capitalised(label) + (variant === "plain" ? "" : ` (${variant})`),
    label,
    better: label === "utility" ? "higher" : "lower",
  }));
}

/** Each measure that these trials have, with the trials that it covers. */
export function byMeasure(trials: readonly TrialRow[]): (Measure & { trials: TrialRow[] })[] {
  const kinds = grouped(trials, (trial) => (trial.benchmark === "bounty" ? settingOf(trial) : variantOf(trial)));
  return [...kinds.values()].flatMap((own) => measuresOf(own[0]).map((measure) => ({ ...measure, trials: own })));
}

/** Tells a task from its other kinds and variants, but not from its other versions. */
export function taskName(trial: TrialRow): string {
  const setting = trial.benchmark === "bounty" ? settingOf(trial) : variantOf(trial);
  return setting === "plain" ? trial.task : `${trial.task} (${setting})`;
}
