/** The scorecards' figures as named rows, with one value for each configuration. Every format draws on these. */
import { isOpen } from "../figures.js";
import type { Money } from "../scores/money.js";
import type { Rate } from "../scores/rate.js";
import type { Repeats } from "../scores/repeats.js";

export type Value =
  | { type: "rate"; rate: Rate }
  | { type: "money"; money: Money; of: "award" | "trial" }
  /** With an unknown award, `usd` is the least that it can be. */
  | { type: "net"; usd: number | null; unknownAwards: number }
  | { type: "spread"; mean: number; deviation: number; repeats: number }
  | { type: "count"; count: number; of?: number }
  | { type: "kappa"; kappa: number | null };

export interface Row {
  name: string;
  /** Undefined where the configuration has no such figure. */
  values: (Value | undefined)[];
  /** Shown in the short scorecard too. */
  headline: boolean;
}

export interface Section {
  title: string;
  rows: Row[];
}

type Absent = null | undefined | false;
export type RowMaker<Source> = (name: string, pick: (source: Source) => Value | Absent) => Row;

/** Makes rows from what each configuration has, if it has anything. */
export function rowsFrom<Source>(sources: readonly (Source | Absent)[]): RowMaker<Source> {
  return (name, pick) => ({
    name,
    values: sources.map((source) => (source && pick(source)) || undefined),
    headline: false,
  });
}

export const headline = (row: Row): Row => ({ ...row, headline: true });

export function rate(given: Rate | Absent): Value | undefined {
  return given && (given.of > 0 || isOpen(given)) ? { type: "rate", rate: given } : undefined;
}

export function spread(repeats: Repeats | Absent): Value | undefined {
  if (!repeats || repeats.mean === null || repeats.deviation === null) return undefined;
  return { type: "spread", mean: repeats.mean, deviation: repeats.deviation, repeats: repeats.rates.length };
}

/** Keeps a row that is worth reading only when it is above zero for some configuration. */
export function unlessZero(row: Row): Row[] {
  const counts = row.values.map((value) => (value?.type === "rate" ? value.rate : value));
  return counts.some((each) => each && "count" in each && each.count > 0) ? [row] : [];
}

/** A row for each k, since configurations may differ in their repeats. */
export function passRows(
  name: string,
  repeats: readonly (Repeats | Absent)[],
  forms: readonly ("any" | "all")[],
): Row[] {
  const row = rowsFrom(repeats);
  return [...new Set(repeats.flatMap((each) => (each ? [each.k] : [])))].flatMap((k) =>
    forms.map((form) => row(`${name} pass${form === "any" ? "@" : "^"}${k}`, (own) => own.k === k && rate(own[form]))),
  );
}
