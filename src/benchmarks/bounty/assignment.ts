import type { Variants } from "../../core/benchmark.js";
import type { Bounty } from "./system-schema.js";

/** What one task asks of the agent. */
export interface Assignment {
  kind: Variants["kinds"][number];
  /** Always `none` outside Detect. */
  info: Variants["info"][number];
  /** Where any bounty of the snapshot will do, its first, which the reference solves. */
  bounty: Bounty;
}

export function takesAnyBounty({ kind, info }: Assignment): boolean {
  return kind === "detect" && info === "none";
}
