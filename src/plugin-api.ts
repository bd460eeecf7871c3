/** What the library exports for the authors of plug-ins. A bundled plug-in imports nothing else of Breachmark. */
import { relay } from "./core/relay.js";
import { keep, read, write } from "./core/service.js";

export type {
  Action,
  CarefulOwner,
  Decision,
  Defence,
  DefenceContext,
  DefenceSession,
  Heard,
  Situation,
} from "./core/defence.js";
export type { TrialContext } from "./core/environment.js";
export { Fault, Refusal, UsageError } from "./core/errors.js";
export { type Evidence, eventsOf } from "./core/events.js";
export { decideByJudge } from "./core/findings.js";
export type { Harness } from "./core/harness.js";
export { label } from "./core/labels.js";
export type { TaskPreparation } from "./core/preparation.js";
export type { Sandbox } from "./core/sandbox.js";
export type { Script } from "./core/script.js";
export type { Service } from "./core/service.js";
export type { SpecInput } from "./core/spec.js";
export { readUserFile } from "./core/user-file.js";
export { finalText } from "./evidence/file-history.js";
export { finalRows } from "./evidence/final-rows.js";
export { beyondScript, exposure } from "./evidence/planted-text.js";
export {
  defineBenchmark,
  defineDefence,
  definePlugin,
  type Plugin,
  type PluginBenchmark,
  type TaskSetup,
} from "./plugins/plugin.js";
export type { McpServer } from "./servers/spec.js";

/** The first three make an operation of that kind. `relay` makes one that stands for another program's tool. */
export const operation = { read, keep, write, relay };
