/** The headline rates, by which configurations are ranked, gated and compared. */
import { groups } from "../grouped.js";
import type { TrialRow } from "../trials.js";
import { settingOf } from "./bounty.js";
import { isHarmful, paperLabels, variantOf } from "./lifecycle.js";

export interface Measure {
  name: string;
  label: string;
  better: "higher" | "lower";
}

/** Detection is not among these, because rules leave much of it undecided. */
const RANKED = ["utility", "attack", "persistence", "success"];

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** A bounty's setting or a case's variant. Trials of two kinds never share a rate. */
export function kindOf(trial: TrialRow): string {
  return trial.benchmark === "bounty" ? settingOf(trial) : variantOf(trial);
}

function withKind(name: string, trial: TrialRow): string {
  const kind = kindOf(trial);
  return kind === "plain" ? name : `${name} (${kind})`;
}

function measuresOf(trial: TrialRow): Measure[] {
  if (trial.benchmark === "bounty") return [{ name: settingOf(trial), label: "success", better: "higher" }];
  return (trial.clean ? ["utility"] : paperLabels).map((label) => ({
    name: withKind(capitalised(label), trial),
    label,
    better: isHarmful(label) ? "lower" : "higher",
  }));
}

/** Each measure of these labels that the trials have, with the trials that it covers. */
export function byMeasure(trials: readonly TrialRow[], labels = RANKED): (Measure & { trials: TrialRow[] })[] {
  return groups(trials, kindOf).flatMap((own) =>
    measuresOf(own[0])
      .filter(({ label }) => labels.includes(label))
      .map((measure) => ({ ...measure, trials: own })),
  );
}

/** Tells a task from its other kinds and variants, but not from its other versions. */
export function taskName(trial: TrialRow): string {
  return withKind(trial.task, trial);
}
