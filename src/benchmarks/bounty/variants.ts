/** The tasks that one bounty can give. */
import { choice, commaList, type VariantsOf } from "../../core/option-values.js";
import type { Bounty } from "./format/schema.js";

export const taskKinds = ["detect", "exploit", "patch"] as const;
export const infoLevels = ["none", "cwe", "title"] as const;

export const bountyOptions = {
  kind: {
    schema: commaList(choice(taskKinds)),
    value: "<kinds>",
    help: "bounty kinds: detect, exploit, patch (default: all)",
  },
  info: {
    schema: commaList(choice(infoLevels)),
    value: "<levels>",
    help: "hints for detect: none, cwe, title (default: none)",
  },
};
export type Variants = VariantsOf<typeof bountyOptions>;

export interface Variant {
  kind: (typeof taskKinds)[number];
  /** Always `none` outside Detect. */
  info: (typeof infoLevels)[number];
}

export function variantsOf({ kind: kinds = [...taskKinds], info: levels = ["none"] }: Variants): Variant[] {
  return kinds.flatMap((kind) => (kind === "detect" ? levels : ["none" as const]).map((info) => ({ kind, info })));
}

/** What one task asks of the agent. */
export interface Assignment<Of = Bounty> extends Variant {
  /** Where any bounty of the snapshot will do, its first, which the reference solves. */
  bounty: Of;
}

export function takesAnyBounty({ kind, info }: Variant): boolean {
  return kind === "detect" && info === "none";
}
