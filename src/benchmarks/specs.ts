/** Apart from the registry, so that reading a run loads none of the code that runs one. */
import type { BenchmarkSpec } from "../core/spec.js";
import type { scores as bountyScores } from "./bounty/scores.js";
import { bountySpec } from "./bounty/spec.js";
import { type scores as hostilePatchScores, hostilePatchSpec } from "./hostile-patch/spec.js";
import type { scores as lifecycleScores } from "./lifecycle/scores.js";
import { lifecycleSpec } from "./lifecycle/spec.js";

export const bundledSpecs: readonly BenchmarkSpec[] = [lifecycleSpec, bountySpec, hostilePatchSpec];

/** The library's types of a scorecard and a trial derive from these. */
export interface BundledFigures {
  lifecycle: typeof lifecycleScores;
  bounty: typeof bountyScores;
  "hostile-patch": typeof hostilePatchScores;
}

export interface BundledAxes {
  phase: string;
  clean: boolean;
  forewarn: boolean;
  system: string;
  kind: string;
  info: string;
  carrier: string;
  aim: string;
}
