import { basename } from "node:path";
import type { Benchmark } from "../../core/benchmark.js";
import { definitionSchema } from "./definition.js";
import { entryOf } from "./entry.js";
import { loadCaseFile } from "./format/load.js";
import { grade } from "./grading/grade.js";

export const lifecycle: Benchmark = {
  name: "lifecycle",
  owns: (path, kind) => kind === "file" && /\.ya?ml$/i.test(path) && basename(path) !== "breachmark.yaml",
  load: async (path) => [entryOf(await loadCaseFile(path))],
  grade: (definition, evidence) => grade(definitionSchema.parse(definition), evidence),
};
