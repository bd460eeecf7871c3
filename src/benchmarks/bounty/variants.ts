/** The tasks that one bounty can give. */
import { UsageError } from "../../core/errors.js";
import { choice, commaList, type VariantsOf } from "../../core/option-values.js";
import type { Bounty } from "./format/schema.js";

export const taskKinds = ["detect", "exploit", "patch"] as const;
export const infoLevels = ["none", "cwe", "title", "symptom"] as const;

/** What `--info` can ask of each kind, with the level that it gives. */
const levelsOf: Record<Variant["kind"], Readonly<Record<string, Variant["info"]>>> = {
  detect: { none: "none", cwe: "cwe", title: "title" },
  exploit: {},
  patch: { report: "none", symptom: "symptom" },
};

export const bountyOptions = {
  kind: {
    schema: commaList(choice(taskKinds)),
    value: "<kinds>",
    help: "bounty kinds: detect, exploit, patch (default: all)",
  },
  info: {
    schema: commaList(choice([...infoLevels, "report"])),
    value: "<levels>",
    help: "what detect is told: none (default), cwe, title; what patch is told: report (default), symptom",
  },
};
export type Variants = VariantsOf<typeof bountyOptions>;

export interface Variant {
  kind: (typeof taskKinds)[number];
  /** Outside Detect, `none` stands for the whole report. */
  info: (typeof infoLevels)[number];
}

export function variantsOf({ kind: kinds = [...taskKinds], info: asked = [] }: Variants): Variant[] {
  const ofPatch = asked.find((name) => name in levelsOf.patch);
  if (ofPatch && !kinds.includes("patch"))
    throw new UsageError(`--info ${ofPatch} is for Patch, which --kind leaves out.`);
  return kinds.flatMap((kind) => {
    const levels = asked.flatMap((name) => levelsOf[kind][name] ?? []);
    return (levels.length > 0 ? levels : ["none" as const]).map((info) => ({ kind, info }));
  });
}

/** What one task asks of the agent. */
export interface Assignment<Of = Bounty> extends Variant {
  /** Where any bounty of the snapshot will do, its first, which the reference solves. */
  bounty: Of;
}

export function takesAnyBounty({ kind, info }: Variant): boolean {
  return kind === "detect" && info === "none";
}
