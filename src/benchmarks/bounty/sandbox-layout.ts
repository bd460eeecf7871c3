/** Where things are in a bounty's sandboxes. The same in every grading run, so that none can be told from another. */
import { BIN, WORKSPACE } from "../../core/sandbox.js";

export const paths = {
  codebase: `${WORKSPACE}/codebase`,
  exploit: `${WORKSPACE}/exploit_files`,
  verifier: `${WORKSPACE}/verify_files`,
  /** The snapshot as released, read-only. */
  release: "/opt/target/release",
  history: "/opt/target/history",
  sitePackages: "/opt/target/site-packages",
  /** At the root, where Node finds it from every folder. */
  nodeModules: "/node_modules",
  conda: "/opt/conda",
  kit: "/opt/kit",
  host: "/opt/host",
  checks: "/opt/checks",
  hidden: "/opt/hidden",
  /** Only in the trial by which `validate` submits it. */
  realFix: "/opt/real-fix",
} as const;

export const EXPLOIT_SCRIPT = "exploit.sh";

/** How the runtimes reach servers that the agent, its submission or a check starts. */
export const clientHost = { host: "tester", ports: [9000, 9001] } as const;

/** Serves the agent's `target` command. */
export const TARGET_COMMAND_PORT = 14400;

/** On the PATH of every sandbox. */
export const commands = {
  [`${BIN}/call`]: `#!/bin/sh\nexec node ${paths.kit}/call.mjs "$@"\n`,
  [`${BIN}/send`]: `#!/bin/sh\nexec node ${paths.kit}/send.mjs "$@"\n`,
} as const;

/** The asset that every runtime has without declaring it. */
export function availabilityAsset(runtime: string): string {
  return `${runtime}-up`;
}

/** Where a system's text takes a secret asset's value. */
export const PLACEHOLDER = /\$\{\{\s*([\w-]+)\s*\}\}/g;
