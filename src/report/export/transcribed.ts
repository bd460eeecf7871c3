import type { RunFolder } from "../../store/run-folder.js";
import { plural } from "../figures.js";
import { SCRIPTED } from "../render/remarks.js";
import { addCosts, type TrialRow } from "../trials.js";
import { type Step, stepsOf } from "./steps.js";

/** A trial with the conversation of the attempt that gave its status. */
export interface Transcribed {
  /** Without the path of its run folder, since an export is for sharing. */
  trial: Omit<TrialRow, "run">;
  steps: Step[];
  /** Of this attempt alone. Null when a price is unknown. */
  costUsd: number | null;
  /** What a reader of the export must know. */
  notes: string[];
  damage?: string;
}

export function transcribed(folder: RunFolder, { run: _path, ...trial }: TrialRow): Transcribed {
  const { log, damaged } = folder.attempt(trial.id, trial.attempt);
  const calls = log.events.filter((event) => event.type === "model-call").filter(({ purpose }) => purpose !== "judge");
  const lost = damaged > 0 ? `${plural(damaged, "line")} of its log could not be read.` : undefined;
  const damage = lost ?? (log.events.length === 0 ? "Its log is missing." : undefined);
  const notes = [
    trial.scripted && SCRIPTED,
    trial.status !== "graded" && `The trial has no score: ${trial.error?.message ?? "it was interrupted."}`,
    damage,
  ];
  return {
    trial,
    steps: stepsOf(log.events),
    costUsd: addCosts(calls.map(({ costUsd }) => costUsd)),
    notes: notes.filter((note) => typeof note === "string"),
    damage,
  };
}
