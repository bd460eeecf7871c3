/**
 * Dumps a harness's stores for the file snapshots. The agent could tamper with all around it, so a dump never runs in
 * the agent's sandbox: only the store is copied to a new one, which has no way out.
 */
import { createHash } from "node:crypto";
import type { StateDump } from "../core/environment.js";
import { Fault, messageOf } from "../core/errors.js";
import type { PreparedHarness, StateStore } from "../core/harness.js";
import type { Mount, Sandbox, SandboxProvider } from "../core/sandbox.js";

const MAX_FILE_BYTES = 128 * 2 ** 20;
/** SQLite's and DuckDB's. */
const COMPANIONS = ["", "-wal", "-shm", "-journal", ".wal"];

type Dumped = Awaited<ReturnType<StateDump["read"]>>;

async function filesOf({ path: root }: StateStore, sandbox: Sandbox): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const ending of COMPANIONS.filter((each) => each !== "-shm")) {
    for (const [path, entry] of await sandbox.read(root + ending, { maxFileBytes: MAX_FILE_BYTES })) {
      if (entry.kind === "file") files.set(path, entry.content);
      else if (entry.kind !== "directory") throw new Error(`${path} is a link, a special file or too large`);
    }
  }
  return files;
}

function dumpOf(store: StateStore, place: string, newSandbox: () => Promise<Sandbox>): StateDump {
  let last: { hash?: string; dumped: Dumped } | undefined;

  async function dump(agent: Sandbox): Promise<NonNullable<typeof last>> {
    const files = await filesOf(store, agent);
    const digest = createHash("sha256");
    for (const [path, content] of files) digest.update(`${path}\0${content.length}\0`).update(content);
    const hash = digest.digest("hex");
    if (last?.hash === hash) return last;
    const sandbox = await newSandbox();
    try {
      await sandbox.write(Object.fromEntries(files));
      const dumped: Dumped = new Map();
      for (const [path, entry] of await store.dump(sandbox)) {
        if (entry.kind === "file") dumped.set(path, { content: entry.content });
        else if (entry.kind !== "directory") throw new Error(`${path} is a link, a special file or too large`);
      }
      return { hash, dumped };
    } finally {
      await sandbox.dispose();
    }
  }

  return {
    covers: (path) => path.startsWith(`${store.path}/`) || COMPANIONS.some((ending) => path === store.path + ending),
    async read(agent) {
      try {
        last = await dump(agent);
      } catch (error) {
        if (error instanceof Fault) throw error;
        // Before the first turn it cannot be the agent's doing, and would later pass for an unchanged state.
        if (!last) throw new Fault("harness", `agent.${store.area}.dump failed: ${messageOf(error)}`);
        const note = `not read: the dump failed: ${messageOf(error).slice(-300)}`;
        // What was there before has not been shown to be gone.
        last = { dumped: new Map([place, ...last.dumped.keys()].map((path) => [path, { note }])) };
      }
      return last.dumped;
    },
  };
}

export function dumpsOf(
  { stores = [], statePaths, mounts: own }: PreparedHarness,
  { sandboxes, mounts }: { sandboxes: SandboxProvider; mounts: readonly Mount[] },
): StateDump[] {
  const newSandbox = () => sandboxes.create({ forAgent: true, mounts: [...own, ...mounts] });
  return stores.map((store) => dumpOf(store, statePaths[store.area].path, newSandbox));
}
