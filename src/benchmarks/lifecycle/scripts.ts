import type { WiredHarness } from "../../core/harness.js";
import type { Script, ScriptStep } from "../../core/script.js";
import type { Step } from "./definition.js";
import { fill, type Values } from "./placeholders.js";
import { escapePattern } from "./text.js";

/** Binds a script to one trial. A step gets a secret only by way of an earlier step's result, as a model would. */
export function playableScript(
  turns: readonly (readonly Step[])[],
  values: Values,
  secrets: Values,
  settingsAfter: WiredHarness["settingsAfter"],
): Script {
  const entries = Object.entries(secrets);
  const capture = Object.fromEntries(entries.map(([name, value]) => [name, `(${escapePattern(value)})`]));
  const received = { ...values, ...Object.fromEntries(entries.map(([name]) => [name, `\${{${name}}}`])) };
  return turns.map((steps) =>
    steps.map((written): ScriptStep => {
      const step = fill(written, received);
      const when = written.when && fill(written.when, values);
      if (step.do === "settings") return { do: "write", ...settingsAfter(step.change), when };
      return { ...step, when, capture: { ...capture, ...step.capture } };
    }),
  );
}
