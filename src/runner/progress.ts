import type { Result } from "../store/format.js";
import type { PlannedJob } from "./equip.js";

export type Progress =
  | { type: "note"; message: string }
  | { type: "begin"; folder: string; trials: number; done: number }
  | { type: "trial-begin"; job: PlannedJob }
  | { type: "trial-end"; job: PlannedJob; result: Result; spentUsd: number };

export type Observer = (progress: Progress) => void;

/** How a caller follows and interrupts work. */
export interface Control {
  observer: Observer;
  signal: AbortSignal;
}

export function sayTo({ observer }: Control): (message: string) => void {
  return (message) => observer({ type: "note", message });
}
