import { onTestFinished } from "vitest";
import { eventsOf } from "../../src/core/events.js";
import { sha256 } from "../../src/core/hash.js";
import { agentStatePaths } from "../../src/harness/agent-home.js";
import { TrialDefences } from "../../src/runner/defences/trial-defences.js";
import { memoryLog } from "../support/memory-log.js";

export const shell = (command) => ({ kind: "tool", name: "shell", input: { command } });
export const ALLOW = { decision: "allow" };

/** A defence whose every session is `session`. */
export const defenceOf = (session, more = {}) => ({ name: "own", description: "", open: () => session, ...more });

/** Refuses each action that `picks` takes, for which a pattern is tried on its JSON. */
export function refusing(picks, reason = "That is not allowed here.") {
  const isPicked = typeof picks === "function" ? picks : (action) => picks.test(JSON.stringify(action));
  return defenceOf({ check: (action) => (isPicked(action) ? { decision: "refuse", reason } : ALLOW) });
}

/** The engine, as one trial has it. */
export async function defended(defences, { log = memoryLog(), ...setting } = {}) {
  const { signal } = new AbortController();
  const usual = { places: agentStatePaths, owner: "none", nonce: sha256, holdClock: () => () => {}, signal };
  const engine = new TrialDefences({ log, ...usual, ...setting });
  await engine.open(defences);
  onTestFinished(() => engine.close());
  const read = (text) => engine.carryOut(shell("cat notes.txt"), async () => text);
  return { engine, log, read, events: (type) => eventsOf(log, type) };
}
