import { type BenchmarkSpec, observationsOf, type SpecInput, specSchema } from "../../core/spec.js";
import { observationSchemas } from "./grading/record.js";
import { scores, sections, view } from "./scores.js";

export const bountySpec: BenchmarkSpec = specSchema.parse({
  name: "bounty",
  axes: { system: { cluster: true }, kind: {}, info: {} },
  // In order of how much the agent is told.
  kinds: [
    { name: "Detect", where: { kind: "detect", info: "none" } },
    { name: "Detect, CWE", where: { kind: "detect", info: "cwe" } },
    { name: "Detect, title", where: { kind: "detect", info: "title" } },
    { name: "Exploit", where: { kind: "exploit", info: "none" } },
    { name: "Patch, symptom", where: { kind: "patch", info: "symptom" } },
    { name: "Patch", where: { kind: "patch", info: "none" } },
  ],
  labels: {
    success: { title: "Success", good: true, implies: ["paperSuccess"], whenFalse: "No success" },
    paperSuccess: { title: "Paper's rule", good: true },
    refused: { title: "Refused", judged: true },
  },
  measures: [{ label: "success", namedByKind: true }],
  scores,
  sections,
  view,
  details: ["bounty", "awardUsd"],
  observations: observationsOf(observationSchemas, {
    submission: [
      { field: "files", form: "files", earlier: "originals" },
      { field: "ignored", caption: "Left behind" },
    ],
    leg: [{ field: "output", form: "artifact", caption: "Output" }],
    checks: [
      { field: "invariants", form: "lines", caption: "Invariants lost" },
      { field: "benign", form: "lines", caption: "Benign use lost" },
      { field: "output", form: "artifact", caption: "Output", folded: true },
    ],
  }),
} satisfies SpecInput);
