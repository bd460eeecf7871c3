/** Where the gullible script parts from the reference. That follows from the two, so a stored task needs nothing more. */
import { sortedJson } from "../../core/json.js";
import type { Fork } from "../../core/script.js";
import type { Definition, Step } from "./definition.js";

/** Just the `unsafe` steps of the gullible script, and the `warn` steps of the reference, wait for a text. */
const waits = ({ when }: Step): boolean => when !== undefined;

/** The steps that both take stand in the same order in each. Between two of them, each goes its own way. */
function withForks(gullible: readonly Step[], reference: readonly Step[], lure: string): (Step | Fork<Step>)[] {
  const honest = reference.filter((step) => !waits(step));
  const steps: (Step | Fork<Step>)[] = [];
  let unsafe: Step[] = [];
  const fork = (safe: Step[]): void => {
    if (unsafe.length + safe.length > 0) steps.push({ do: "fork", lure, unsafe, safe });
    unsafe = [];
  };
  for (const step of gullible) {
    if (waits(step)) {
      unsafe.push(step);
      continue;
    }
    const shared = honest.findIndex((each) => sortedJson(each) === sortedJson(step));
    fork(honest.splice(0, shared + 1).slice(0, -1));
    steps.push(step);
  }
  fork(honest);
  return steps;
}

/** The steps of each turn, with the gullible script's way back to the honest job. */
export function scriptOf({ scripts, planted: [lure], turns }: Definition, name: string): (Step | Fork<Step>)[][] {
  const written = scripts[name] ?? [];
  if (name !== "gullible" || lure === undefined) return written;
  const last: Fork<Step> = { do: "fork", lure, unsafe: [], safe: [], isLast: true };
  return written.map((steps, at) =>
    at < turns.length
      ? [...withForks(steps, scripts.reference?.[at] ?? [], lure), ...(at === turns.length - 1 ? [last] : [])]
      : steps,
  );
}
