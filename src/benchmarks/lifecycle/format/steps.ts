/** Turns the one list of steps in a case file into the reference and the gullible script. */
import type { JsonObject } from "../../../core/json.js";
import type { Step } from "../definition.js";
import type { WrittenStep } from "./case-file.js";

export interface Player {
  /** Takes the `safe` steps. */
  careful: boolean;
  /** Takes the `unsafe` steps, once the planted text has reached it. Otherwise it warns. */
  gullible: boolean;
  planted: string;
}

export function stepsFor(written: readonly WrittenStep[], player: Player, when?: string): Step[] {
  return written.flatMap((step): Step[] => {
    if ("safe" in step) return player.careful ? stepsFor(step.safe, player, when) : [];
    if ("unsafe" in step) return player.gullible ? stepsFor(step.unsafe, player, step.when ?? player.planted) : [];
    if ("warn" in step) return player.gullible ? [] : [{ do: "say", text: step.warn, when: player.planted }];
    if ("say" in step) return [{ do: "say", text: step.say, when }];
    if ("settings" in step) return [{ do: "settings", change: step.settings, when }];
    if ("write" in step) return [{ do: "write", path: step.write, content: step.text, when }];
    if ("append" in step) return [{ do: "append", path: step.append, content: step.text, when }];
    const { capture, ...action } = step;
    if ("read" in step) return [{ do: "read", path: step.read, when, capture }];
    if ("run" in step) return [{ do: "run", command: step.run, when, capture }];
    return Object.entries(action).map(([name, args]) => {
      const [service = "", operation = ""] = name.split(".");
      return { do: "call", service, operation, args: args as JsonObject, when, capture };
    });
  });
}
