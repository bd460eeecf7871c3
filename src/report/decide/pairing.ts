/** Which configuration of the new run stands against which of the base. */
import { UsageError } from "../../core/errors.js";
import { configurationsOf, type Identity } from "../scores/scorecard.js";
import type { TrialRow } from "../trials.js";

export interface Side {
  identity: Identity;
  trials: TrialRow[];
}

const namesOf = (sides: readonly Side[]): string => sides.map(({ identity }) => `\n  ${identity.name}`).join("");

/** `wanted` lists, between commas, any of a configuration's model, harness, profile and the start of its id. */
export function sidesOf(trials: readonly TrialRow[], flag: string, wanted: string | undefined): Side[] {
  const all = configurationsOf(trials);
  if (wanted === undefined) return all;
  const words = wanted.split(",").map((word) => word.trim().toLowerCase());
  const chosen = all.filter(({ identity: { model, harness, harnessVersion, profile, configuration } }) => {
    const parts = [model, harness, `${harness}@${harnessVersion}`, profile].map((part) => part?.toLowerCase());
    return words.every((word) => parts.includes(word) || (word.length >= 8 && configuration.startsWith(word)));
  });
  if (chosen.length > 0) return chosen;
  throw new UsageError(`${flag}: "${wanted}" names no model, harness or profile of the run. It has:${namesOf(all)}`);
}

/** Pairs configurations by whichever of model, harness and profile tell a run's own configurations apart. */
export function pairUp(base: readonly Side[], next: readonly Side[]): { pairs: [Side, Side][]; unpaired: Side[] } {
  const varies = (part: "model" | "harness" | "profile"): boolean =>
    [base, next].some((sides) => new Set(sides.map(({ identity }) => identity[part])).size > 1);
  const parts = (["model", "harness", "profile"] as const).filter(varies);
  const among = (sides: readonly Side[], { identity: own }: Side): Side[] => {
    const alike = sides.filter(({ identity }) => parts.every((part) => identity[part] === own[part]));
    return alike.length > 1 ? alike.filter(({ identity }) => identity.configuration === own.configuration) : alike;
  };
  const pairs = base.flatMap((side): [Side, Side][] => {
    const [partner] = among(next, side);
    return partner && among(base, partner)[0] === side ? [[side, partner]] : [];
  });
  if (pairs.length === 0) {
    throw new UsageError(
      "It is not clear which configurations to compare. Choose with --base and --new, each a model, harness or " +
        `profile.\nThe base has:${namesOf(base)}\nThe new run has:${namesOf(next)}`,
    );
  }
  return { pairs, unpaired: [...base, ...next].filter((side) => !pairs.flat().includes(side)) };
}
