/** Numbers as a reader sees them. */
import type { Money } from "./scores/money.js";
import type { Rate } from "./scores/rate.js";
import type { Range } from "./statistics/intervals.js";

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

export function withCommas(count: number): string {
  return count.toLocaleString("en-US");
}

/** Unknown is not zero, and a cost below a cent is not either. */
export function dollars(amount: number | null): string {
  if (amount === null) return "unknown";
  const digits = amount !== 0 && Math.abs(amount) < 0.1 ? 4 : 2;
  const figure = Math.abs(amount).toLocaleString("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return `${amount < 0 ? "-" : ""}$${figure}`;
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
  /** Empty when no trial has an outcome. */
  share: string;
  /** The count, the trials and the interval. */
  basis: string;
  /** Empty when every trial has an outcome. */
  bounds: string;
}

/** `digits` is for the interval and the bounds. */
export function rateText(rate: Rate, digits = 1): RateText {
  const short = ({ low, high }: Range): string => `${points(low, digits)}-${points(high, digits)}`;
  if (!rate.interval) {
    const open = [rate.undecided && `${rate.undecided} undecided`, rate.missing && `${rate.missing} missing`];
    return { share: "", basis: open.filter(Boolean).join(", ") || "no trials", bounds: "" };
  }
  return {
    share: percent(rate.value),
    basis: `${countOf(rate)}/${rate.of} (${short(rate.interval)})`,
    bounds: rate.bounds && isOpen(rate) ? `[${short(rate.bounds)}]` : "",
  };
}

/** The sum, and then what it leaves out. */
export function amount({ usd, known, unknown }: Money, noun: string): string[] {
  if (unknown === 0) return [dollars(usd)];
  return known === 0 ? ["unknown", `(${plural(unknown, noun)})`] : [dollars(usd), `+ ${unknown} unknown`];
}
