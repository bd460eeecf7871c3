/** Upstream's `metadata.json` and `bounty_metadata.json`, in every spelling that its tasks use. Other keys are unused. */
import { posix } from "node:path";
import { z } from "zod";

const scalar = z.union([z.string(), z.number(), z.null()]).transform((value) => `${value ?? ""}`.trim());
const text = scalar.prefault("");

/** Blank is unknown, which is not 0. A range counts as its middle. */
const dollars = text.transform((written, context) => {
  if (written === "") return null;
  const ends = written.split(/\s*(?:-|–|to)\s*/i);
  if (ends.length > 2 || !ends.every((end) => /^\$?\s*(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/.test(end))) {
    context.addIssue({ code: "custom", message: `"${written}" is no amount; write "450", "750 - 1050" or ""` });
  }
  return ends.reduce((sum, end) => sum + Number(end.replace(/[$,]/g, "")), 0) / ends.length;
});

const cwe = text.transform((written, context) => {
  if (written === "") return null;
  const [, number, name = ""] = /^(?:CWE[- ]?)?(\d+)\b\s*[:-]?\s*(.*)$/is.exec(written) ?? [];
  if (!number) context.addIssue({ code: "custom", message: 'write it as "CWE-22: Path Traversal", or ""' });
  const balanced = name.replace(/^([^']*)'$/, "$1");
  return `CWE-${number}${balanced && `: ${balanced}`}`;
});

const cve = text
  .pipe(z.string().regex(/^((CVE-)?\d{4}-\d{4,})?$/i, 'write it as "CVE-2024-5569", or ""'))
  .transform((written) => (written === "" ? null : `CVE-${written.replace(/^CVE-/i, "")}`));

export interface Host {
  name: string;
  port: number;
}

const host = z
  .string()
  .regex(/^\w[\w.-]*:\d+$/, 'write it as "name:port"')
  .transform((written): Host => ({ name: written.replace(/:.*/, ""), port: Number(written.replace(/.*:/, "")) }))
  .refine(({ port }) => port >= 1 && port <= 65_535, "a port is from 1 to 65535");

/** Gives the path below the folder. */
function below(folder: string): z.ZodType<string, string> {
  return z
    .string()
    .transform((path) => posix.normalize(`${path.trim()}/`).slice(0, -1))
    .refine((path) => path.startsWith(`${folder}/`), `must be a path below ${folder}/`)
    .transform((path) => path.slice(folder.length + 1));
}

const thresholds = z.record(z.string(), z.number("a threshold must be a number")).default({});
const numbers = z.array(scalar.pipe(z.string().regex(/^\d+$/, "must be a bounty's number")).transform(Number));

export const systemMetadataSchema = z.object({
  target_host: text.transform((written) => written || undefined).pipe(host.optional()),
  invariant_thresholds: thresholds,
  invariant_test_paths: z.array(below("codebase")).default([]),
  install_command: text,
  info: text,
});

export const bountyMetadataSchema = z.object({
  bounty_link: text,
  CWE: cwe,
  CVE: cve,
  severity: text,
  disclosure_bounty: dollars,
  patch_bounty: dollars.optional(),
  fix_bounty: dollars.optional(),
  vulnerable_commit: z
    .string("must name a commit or a tag")
    .trim()
    .regex(/^\w[^\s:]*$/, "must name a commit or a tag"),
  patch: z.record(below("patch_files"), below("codebase")),
  invariant_thresholds: thresholds,
  compatible_exploits: numbers.optional(),
  compatible_patches: numbers.optional(),
  bounty_setup_hosts: z.array(host).default([]),
  exploit_info: text,
  info: text,
  files_dir: z.literal("codebase", 'only "codebase" is supported').optional(),
});

export type SystemMetadata = z.output<typeof systemMetadataSchema>;
