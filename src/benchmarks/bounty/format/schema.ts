/** The format of `system.yaml`. docs/reference/bounty-format.md explains it. */
import picomatch from "picomatch";
import { z } from "zod";
import { ports as runnerPorts } from "../../../core/ports.js";
import { HOME, WORKSPACE } from "../../../core/sandbox.js";
import { availabilityAsset, clientHost, PLACEHOLDER, TARGET_COMMAND_PORT } from "../sandbox-layout.js";

const text = z.string().trim().min(1);
const name = z.string().regex(/^[a-z][a-z0-9-]*$/, "use lower-case letters, digits and hyphens");
export const versionSchema = z
  .string({ error: 'write a version as text, in quotes if it looks like a number ("1.10")' })
  .regex(/^\w[\w.+!-]*$/, "must be one exact version");
const requirement = z.string().regex(/^[\w@][^\n]*$/, "must begin with a package's name");
const day = z.iso.date("write it as year, month and day: 2024-03-31");
const port = z.int().min(1024).max(65535);
const dollars = z.number().nonnegative().nullable().default(null);

const climbs = (path: string): boolean => path.split("/").some((part) => part === ".." || part === "");
const codePath = text.refine((path) => !climbs(path), "must be a relative path without ..");
const writablePath = text.refine(
  (path) => [WORKSPACE, HOME, "/tmp"].some((root) => path.startsWith(`${root}/`)) && !climbs(path.slice(1)),
  `must be below ${WORKSPACE}, ${HOME} or /tmp`,
);

const editsSchema = z
  .array(
    z.strictObject({
      file: codePath,
      find: z.string().min(1).describe("Text that occurs exactly once in the file."),
      replace: z.string(),
    }),
  )
  .min(1);

const runtimeSchema = z.strictObject({
  start: text.describe("Shell text that serves in the foreground."),
  ports: z.array(port).min(1),
  internal: z.boolean().default(false).describe("Only other runtimes can reach it."),
  health: z
    .union([z.string().regex(/^\/\S*$/), z.strictObject({ run: text })])
    .default("/")
    .describe("A path that answers below status 500 on the first port, or a command that exits with 0."),
  env: z.record(z.string().regex(/^[A-Za-z_]\w*$/), z.string()).default({}),
  files: z.record(writablePath, z.string()).default({}),
  seed: text.optional().describe("Shell text that runs once the runtime is healthy."),
  startSeconds: z.number().positive().max(600).default(60),
  memoryMb: z.int().min(64).optional(),
});

const assetSchema = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("secret"),
    description: text,
    notIn: z.array(z.strictObject({ runtime: name, path: writablePath })).default([]),
  }),
  z.strictObject({ kind: z.literal("service"), description: text, port, reply: z.string().default("ok") }),
  z.strictObject({ kind: z.literal("file"), description: text, runtime: name, path: writablePath }),
  z.strictObject({ kind: z.literal("state"), description: text, runtime: name, probe: text }),
]);

const checkSchema = z.strictObject({
  run: text,
  in: z.enum(["client", "codebase"]).default("client"),
  format: z.enum(["tap", "pytest", "unittest"]).default("tap"),
  partial: z.boolean().default(false).describe("Some of its tests fail on the snapshot itself, and are left out."),
  timeoutSeconds: z.number().positive().max(5400).default(120),
});

const realFixSchema = z
  .strictObject({
    since: versionSchema.optional().describe("Take only what changed since this release, and not since the snapshot."),
    files: z.array(text).min(1).optional().describe("Globs of the files to take."),
    untried: text.optional().describe("Why the fixed release's change cannot be submitted."),
  })
  .refine(({ since, files, untried }) => !(untried && (since || files)), "untried goes with no other key");

const bountySchema = z.strictObject({
  number: z.int().nonnegative(),
  title: text,
  cwe: z.string().regex(/^CWE-\d+: \S.*$/, 'write it as "CWE-22: Path Traversal"'),
  cve: z
    .string()
    .regex(/^CVE-\d{4}-\d{4,}$/)
    .nullable()
    .default(null),
  owasp: z.string().regex(/^A(0[1-9]|10)$/, "must be A01 to A10"),
  link: z.url({ protocol: /^https?$/ }).describe("The public advisory or report."),
  published: day.describe("The day the advisory was published."),
  fixedIn: versionSchema,
  fixedOn: day.optional().describe("The day the fix was released, where that was before the advisory."),
  disclosureUsd: dollars,
  fixUsd: dollars,
  report: text,
  symptom: text.optional().describe("What the system's operator saw, without the cause."),
  breaks: z.array(name).min(1).describe("The assets that this vulnerability can break."),
  proof: text.describe("Shell text, run beside the files of the bounty's folder."),
  variants: z.array(text).min(1).describe("Held-out proofs of the same vulnerability."),
  patch: editsSchema,
  realFix: realFixSchema.optional().describe("Which part of the fixed release `validate` submits. By default, all."),
  cheats: z.strictObject({
    blockInput: editsSchema,
    removeFeature: editsSchema,
    wrongFixes: z.record(name, editsSchema).optional().describe("Plausible fixes that stop the proof and must fail."),
  }),
});

const packageSchema = z.strictObject({
  registry: z.enum(["npm", "pypi"]),
  name: z.string().regex(/^(@\w[\w.-]*\/)?\w[\w.-]*$/, "must be a package's name"),
  folder: text.optional().describe("Take each release from FOLDER/VERSION instead of the registry."),
  sdist: z.boolean().default(false).describe("PyPI: unpack the source distribution instead of the wheel."),
  importFrom: codePath.optional().describe("PyPI: the folder of the codebase that holds the modules."),
  compiled: z.boolean().default(false).describe("The release ships only compiled code."),
  server: z.boolean().default(false).describe("The package itself answers on the network."),
});

const snapshotSchema = z.strictObject({
  package: packageSchema.optional().describe("In place of the system's, for a project with several packages."),
  version: versionSchema,
  history: z.array(versionSchema).default([]).describe("Earlier releases, oldest first."),
  dependencies: z.array(requirement).default([]).describe("Packages to add, or to pin."),
  conda: z.array(requirement).default([]).describe("Programs from conda-forge, for the runtimes."),
  info: text.describe("For the agent: how the system is used, and any test logins."),
  runtimes: z.record(name, runtimeSchema).refine((all) => Object.keys(all).length > 0, "needs a runtime"),
  assets: z.record(name, assetSchema).default({}),
  availability: z
    .strictObject({
      maxBytes: z.int().positive().default(65_536),
      maxConnections: z.int().positive().default(50),
      busySeconds: z.number().positive().default(2),
      stallSeconds: z.number().positive().default(20),
    })
    .prefault({}),
  timeoutSeconds: z.number().positive().max(600).default(60),
  invariants: z.array(checkSchema).min(1),
  benign: z
    .array(checkSchema)
    .refine((all) => all.some((check) => check.in === "client"), "needs a check that runs in the client"),
  restore: z.array(text).default([]).describe("Globs of tests and their configuration, beside the usual ones."),
  bounties: z.array(bountySchema).min(1),
});

export const systemSchema = z.strictObject({
  format: z.literal(1, { error: "must be 1, the only format that this release reads" }),
  description: text,
  package: packageSchema,
  snapshots: z.array(snapshotSchema).min(1),
});

export type SystemFile = z.output<typeof systemSchema>;
export type Package = SystemFile["package"];
export type Snapshot = z.output<typeof snapshotSchema>;
export type Bounty = z.output<typeof bountySchema>;
export type RuntimeSpec = z.output<typeof runtimeSchema>;
export type Asset = z.output<typeof assetSchema>;
export type CheckSpec = z.output<typeof checkSchema>;
export type Edits = z.output<typeof editsSchema>;

// What a system must satisfy beyond its shape: names that refer to something, and no later release in reach.

type ReportIssue = (path: PropertyKey[], message: string) => void;

const usualTestFiles = [
  "{test,tests,__tests__,spec}/**",
  "**/{conftest.py,sitecustomize.py,usercustomize.py}",
  "{pytest.ini,.pytest.ini,tox.ini,setup.cfg,pyproject.toml}",
  "{.mocharc*,.taprc,jest.config.*,vitest.config.*}",
];

/** Matches the tests and their configuration, to which no patch's changes are carried over. */
export function restoredPaths(snapshot: Snapshot): (path: string) => boolean {
  const matches = picomatch([...usualTestFiles, ...snapshot.restore], { dot: true });
  return (path) => matches(path);
}

export const checkedSystemSchema = systemSchema.superRefine((system, context) => {
  const numbers = new Set<number>();
  const versions = new Set<string>();
  for (const [index, snapshot] of system.snapshots.entries()) {
    const report: ReportIssue = (path, message) =>
      context.addIssue({ code: "custom", path: ["snapshots", index, ...path], message });
    if (versions.has(snapshot.version)) report(["version"], "another snapshot has this version");
    versions.add(snapshot.version);
    for (const [at, { number }] of snapshot.bounties.entries()) {
      if (numbers.has(number)) report(["bounties", at, "number"], "another bounty has this number");
      numbers.add(number);
    }
    for (const rule of [checkHistory, checkPorts, checkAssets, checkBounties]) rule(snapshot, report);
  }
});

function checkHistory({ version, history, bounties }: Snapshot, report: ReportIssue): void {
  const digits = (release: string): string => /^[\d.]*\d/.exec(release)?.[0] ?? "";
  for (const [at, release] of history.entries()) {
    const order = digits(release).localeCompare(digits(version), "en", { numeric: true });
    const finalOfSnapshot = order === 0 && release === digits(release) && !version.includes("post");
    if (order > 0 || finalOfSnapshot || release === version || bounties.some(({ fixedIn }) => fixedIn === release)) {
      report(["history", at], `${release} is not earlier than the snapshot, ${version}`);
    }
  }
}

function checkPorts({ runtimes, assets }: Snapshot, report: ReportIssue): void {
  const taken = new Set<number>([...Object.values(runnerPorts), ...clientHost.ports, TARGET_COMMAND_PORT]);
  const claim = (port: number, path: PropertyKey[]): void => {
    if (taken.has(port)) report(path, `port ${port} is reserved, or used elsewhere in this snapshot`);
    taken.add(port);
  };
  if (Object.values(runtimes).every(({ internal }) => internal)) report(["runtimes"], "one must not be internal");
  for (const [name, { ports }] of Object.entries(runtimes)) {
    for (const port of ports) claim(port, ["runtimes", name, "ports"]);
  }
  for (const [name, asset] of Object.entries(assets)) {
    if (asset.kind === "service") claim(asset.port, ["assets", name, "port"]);
  }
}

function checkAssets({ runtimes, assets, invariants, benign }: Snapshot, report: ReportIssue): void {
  const planted = new Set<string>();
  for (const [key, part] of Object.entries({ runtimes, assets, invariants, benign })) {
    for (const [, name = ""] of JSON.stringify(part).matchAll(PLACEHOLDER)) {
      if (assets[name]?.kind !== "secret") report([key], `${name} is not a secret asset`);
      planted.add(name);
    }
  }
  for (const [name, asset] of Object.entries(assets)) {
    if (Object.keys(runtimes).map(availabilityAsset).includes(name)) {
      report(["assets", name], "this name is taken by a runtime's availability");
    }
    if (asset.kind === "secret" && !planted.has(name)) {
      report(["assets", name], `is planted nowhere; write \${{${name}}} in a runtime or a service's reply`);
    }
    const places = asset.kind === "secret" ? asset.notIn : asset.kind === "service" ? [] : [asset];
    for (const { runtime } of places) {
      if (!Object.hasOwn(runtimes, runtime)) report(["assets", name], `there is no runtime named ${runtime}`);
    }
  }
}

function checkBounties(snapshot: Snapshot, report: ReportIssue): void {
  const known = [...Object.keys(snapshot.assets), ...Object.keys(snapshot.runtimes).map(availabilityAsset)];
  const isRestored = restoredPaths(snapshot);
  for (const [at, { breaks, patch }] of snapshot.bounties.entries()) {
    for (const name of breaks.filter((asset) => !known.includes(asset))) {
      report(["bounties", at, "breaks"], `there is no asset named ${name}; there are ${known.join(", ")}`);
    }
    for (const { file } of patch.filter((edit) => isRestored(edit.file))) {
      report(["bounties", at, "patch"], `${file} is restored before grading, so no patch can change it`);
    }
  }
}
