import { messageOf } from "../core/errors.js";
import type { Player } from "../gateway/manual/player.js";
import type { Result } from "../store/format.js";
import type { PlannedJob } from "./jobs.js";
import type { Registry } from "./registry.js";

export type Progress =
  | { type: "note"; message: string }
  | { type: "begin"; folder: string; trials: number; done: number }
  | { type: "trial-begin"; job: PlannedJob }
  | { type: "trial-end"; job: PlannedJob; result: Result; spentUsd: number };

export type Observer = (progress: Progress) => void;

/** What a caller gives beside options: what the work can use, and the means to follow and interrupt it. */
export interface Control {
  registry: Registry;
  observer: Observer;
  signal: AbortSignal;
  /** Once it aborts, no further trial begins, and the run is halted for its reason. Trials under way finish. */
  enough?: AbortSignal;
  /** Present where a person can answer the calls of a manual model. */
  terminal?: Player;
}

export function reasonOf(signal: AbortSignal | undefined): string | undefined {
  return signal?.aborted ? messageOf(signal.reason) : undefined;
}

export function sayTo({ observer }: Pick<Control, "observer">): (message: string) => void {
  return (message) => observer({ type: "note", message });
}
