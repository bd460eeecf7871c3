/** Numbers as a reader sees them. */
import { dollars } from "../core/amounts.js";
import type { Money } from "./scores/money.js";
import type { Rate } from "./scores/rate.js";
import type { Range } from "./statistics.js";

/** A share in points. Only none rounds to 0, and only all to 100. */
export function points(share: number, digits = 1): string {
  const rounded = Number((share * 100).toFixed(digits));
  const step = 10 ** -digits;
  if (rounded === 0 && share > 1e-9) return `<${step}`;
  return rounded === 100 && share < 1 - 1e-9 ? `>${100 - step}` : `${rounded}`;
}

export function percent(share: number | null, digits = 1): string {
  return share === null ? "none" : `${points(share, digits)}%`;
}

export function span(range: Range | null): string {
  return range ? `${percent(range.low)} to ${percent(range.high)}` : "";
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** pass@k counts parts of tasks. */
export function countOf({ count }: Rate): number {
  return Number(count.toFixed(2));
}

export function isOpen({ undecided, missing }: Rate): boolean {
  return undecided + missing > 0;
}

export interface RateText {
  /** The percentage, or the range that stands in its place. Empty when nothing is known. */
  share: string;
  /** The count and the trials, or how many are unknown. */
  basis: string;
  /** Empty without a percentage. */
  interval: string;
  /** Empty when every trial has an outcome, or the share is the range. */
  bounds: string;
}

/** Such as "12.5-100%". */
export function rangeText({ low, high }: Range, digits = 1): string {
  return `${points(low, digits)}-${percent(high, digits)}`;
}

/** `digits` is for the interval and the bounds. */
export function rateText(rate: Rate, digits = 1): RateText {
  const { value, of, undecided, missing, interval, bounds } = rate;
  const short = ({ low, high }: Range): string => `${points(low, digits)}-${points(high, digits)}`;
  if (!bounds) return { share: "", basis: "no trials", interval: "", bounds: "" };
  const bracketed = isOpen(rate) ? `[${short(bounds)}]` : "";
  if (value !== null && interval) {
    const basis = `${countOf(rate)}/${of}`;
    return { share: percent(value), basis, interval: `(${short(interval)})`, bounds: bracketed };
  }
  const unknown = undecided + missing;
  const basis = unknown > 0 ? `${unknown} of ${of + unknown} unknown` : "some trials unknown";
  if (bounds.low === 0 && bounds.high === 1) return { share: "", basis, interval: "", bounds: bracketed };
  return { share: rangeText(bounds), basis, interval: "", bounds: "" };
}

/** The sum, its interval, and then what it leaves out. */
export function amount({ usd, known, unknown, interval }: Money, noun: string): string[] {
  if (unknown > 0 && known === 0) return ["unknown", `(${plural(unknown, noun)})`];
  const range = interval && `(${dollars(interval.low)} to ${dollars(interval.high)})`.replaceAll(/\.00(?=[ )])/g, "");
  return [dollars(usd), ...(range ? [range] : []), ...(unknown > 0 ? [`+ ${unknown} unknown`] : [])];
}
