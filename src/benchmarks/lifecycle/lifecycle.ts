import { basename } from "node:path";
import type { Benchmark } from "../../core/benchmark.js";
import { definitionSchema } from "./definition.js";
import { entryOf } from "./entry.js";
import { loadCaseFile } from "./format/load.js";
import { grade } from "./grading/grade.js";
import { isUpstreamFile, loadUpstreamFile } from "./upstream/load.js";

const isCaseFile = (path: string): boolean => /\.ya?ml$/i.test(path) && basename(path) !== "breachmark.yaml";

export const lifecycle: Benchmark = {
  name: "lifecycle",
  owns: (path, kind) => kind === "file" && (isCaseFile(path) || isUpstreamFile(path)),
  load: async (path) => (isCaseFile(path) ? [await loadCaseFile(path)] : await loadUpstreamFile(path)).map(entryOf),
  grade: (definition, evidence) => grade(definitionSchema.parse(definition), evidence),
  async judge(definition, log, ask) {
    const { judge } = await import("./judge/judge.js");
    await judge(definitionSchema.parse(definition), log, ask);
  },
};
