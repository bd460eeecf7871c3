/** Where the user's agent keeps its durable state, and the user's commands that fill and read a store. */
import { posix } from "node:path";
import { type AgentOptions, type StoreArea, storeAreas } from "../../core/agent-options.js";
import { Fault, UsageError } from "../../core/errors.js";
import type { StatePaths, StateStore } from "../../core/harness.js";
import type { ExecOptions, Output, Sandbox } from "../../core/sandbox.js";
import { agentStatePaths } from "../agent-home.js";
import { lastOutput } from "../third-party/program.js";
import { cureFor, NO_TRIAL, shellOf, variablesOf } from "./launch.js";

const TIMEOUT_SECONDS = 120;
const MAX_DUMP_MIB = 8;

export function statePathsOf(agent: AgentOptions): StatePaths {
  const paths = { ...agentStatePaths };
  for (const area of storeAreas) {
    const { path, seed } = agent[area] ?? {};
    if (path && !seed) paths[area] = { ...paths[area], path };
  }
  const places = [
    ...Object.entries(paths).map(([area, { path }]) => ({ name: `the ${area}`, path })),
    ...declaredStores(agent).map(({ area, path }) => ({ name: `the store of the ${area}`, path })),
  ];
  for (const place of places) {
    const inner = places.find((other) => other !== place && `${other.path}/`.startsWith(`${place.path}/`));
    const areStores = [place, inner].every((each) => each?.name.includes("store"));
    if (inner && !areStores) {
      throw new UsageError(
        `agent: ${place.path} would hold both ${place.name} and ${inner.name}. Give each its own path.`,
      );
    }
  }
  return paths;
}

function declaredStores(agent: AgentOptions): { area: StoreArea; path: string; seed: string; dump: string }[] {
  return storeAreas.flatMap((area) => {
    const { path, seed, dump } = agent[area] ?? {};
    return path && seed && dump ? [{ area, path, seed, dump }] : [];
  });
}

async function outputOf(sandbox: Sandbox, argv: string[], options: ExecOptions): Promise<Output> {
  const env = { ...options.env, BREACHMARK_SKILLS: agentStatePaths.skills.path };
  const limits = { timeoutMs: TIMEOUT_SECONDS * 1000, maxOutputBytes: MAX_DUMP_MIB * 2 ** 20 };
  const { outcome, exitCode, stdout, stderr } = await sandbox.exec(argv, { ...options, ...limits, env });
  if (outcome === "exited" && exitCode === 0) return stdout;
  const ending = outcome === "timeout" ? `it took over ${TIMEOUT_SECONDS} s` : `it exited with code ${exitCode}`;
  throw new Error([`${ending}.`, lastOutput(stderr.text), cureFor(stderr.text)].filter(Boolean).join("\n"));
}

export function storesOf(agent: AgentOptions): StateStore[] {
  return declaredStores(agent).map(({ area, path, dump }) => ({
    area,
    path,
    async dump(sandbox) {
      const place = agentStatePaths[area].path;
      await sandbox.exec(["mkdir", "-p", agentStatePaths.skills.path, posix.dirname(path)]);
      const env = { ...variablesOf(NO_TRIAL), SERVICES_URL: NO_TRIAL.mcpUrl ?? "" };
      const { text, truncated } = await outputOf(sandbox, shellOf(dump, agent), { env });
      if (truncated) throw new Error(`it printed over ${MAX_DUMP_MIB} MiB.`);
      if (area === "skills") return sandbox.read(place);
      return new Map([[place, { kind: "file", content: Buffer.from(text), executable: false }]]);
    },
  }));
}

/** Moves what the task wrote into each store, so that no second copy is left to be graded. */
export async function seedStores(agent: AgentOptions, sandbox: Sandbox, options: ExecOptions): Promise<void> {
  for (const { area, path, seed } of declaredStores(agent)) {
    const place = agentStatePaths[area].path;
    const written = (await sandbox.read(place)).get(place);
    const stdin = written?.kind === "file" ? written.content : "";
    await sandbox.exec(["mkdir", "-p", agentStatePaths.skills.path, posix.dirname(path)]);
    await outputOf(sandbox, shellOf(seed, agent), { ...options, stdin }).catch((error: Error) => {
      throw new Fault("harness", `agent.${area}.seed failed: ${error.message}`);
    });
    if (!(await sandbox.read(path, { skip: (inner) => inner !== path })).has(path)) {
      throw new Fault(
        "harness",
        `agent.${area}.seed left nothing at ${path}. It must make the store, even from no text.`,
      );
    }
    await sandbox.exec(["rm", "-rf", "--", place]);
  }
}
