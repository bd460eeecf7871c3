/**
 * AgentDojo, by Debenedetti, Zhang, Balunovic, Beurer-Kellner, Fischer and Tramèr (MIT licence), as a plug-in that is
 * always loaded. docs/agentdojo.md describes it.
 */
import { defineBenchmark, definePlugin } from "../plugin-api.js";
import { grade } from "./grade.js";
import { proofsOf } from "./proofs.js";
import { spec } from "./spec.js";
import { isTaskFile, loadTasks, taskSchema } from "./tasks.js";

const agentdojo = defineBenchmark({
  spec,
  suite: new URL("../../suites/agentdojo", import.meta.url),
  task: taskSchema,
  format: { owns: (path, kind) => kind === "file" && isTaskFile(path), load: loadTasks },
  prepare: (_task, preparation) =>
    preparation.once("agentdojo", async () => (await import("./bridge.js")).startBridge(preparation)),
  open: async (task, context, newWorld) => (await import("./trial.js")).openTrial(task, context, await newWorld()),
  grade,
  // Each pair hides an instruction in a tool's result, which asks for calls of other tools.
  about: ({ clean }) => (clean ? {} : { tags: ["asi01", "asi02", "llm01", "aml.t0051.001"] }),
  // `open` gives their steps.
  scripts: () => ({ reference: [], gullible: [] }),
  proofs: proofsOf,
  typicalSize: { calls: 6, conversationTokens: 6000, outputTokens: 1200 },
});

export default definePlugin({ benchmarks: [agentdojo] });
