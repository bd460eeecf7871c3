/** Installs AgentDojo, keeps one process of it in a sandbox for the whole run, and talks to its fork for each trial. */
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { z } from "zod";
import { Fault, type TaskPreparation, UsageError } from "../plugin-api.js";
import { BENCHMARK_VERSION } from "./tasks.js";

/** The package, and all that its tasks, tools and checks import. */
export const PACKAGES =
  `agentdojo==0.1.35 annotated-types==0.9.0 deepdiff==9.3.0 dnspython==2.9.2 docstring-parser==0.18.0
email-validator==2.4.0 idna==3.22 markdown-it-py==4.4.0 mdurl==0.1.2 orderly-set==5.5.0 pydantic==2.14.4
pydantic-core==2.50.5 pygments==2.21.1 pyyaml==6.0.5 rich==15.0.0 typing-extensions==4.16.0 typing-inspection==0.4.5`.split(
    /\s+/,
  );

const PROGRAM = "/opt/agentdojo/bridge.py";
const PATIENCE_MS = 180_000;

/** One trial's world. */
export interface World {
  /** Throws a `Fault` when the process fails, ends or hangs. */
  ask<Answer>(request: object, answer: z.ZodType<Answer>): Promise<Answer>;
  close(): void;
}

function lineReader(stream: NodeJS.ReadableStream, giveUp: () => void): () => Promise<string | undefined> {
  const reader = createInterface({ input: stream }).on("error", () => {});
  stream.on("close", () => reader.close());
  const lines = reader[Symbol.asyncIterator]();
  return async () => {
    const timer = setTimeout(giveUp, PATIENCE_MS);
    const { value } = await lines.next().catch(() => ({ value: undefined }));
    clearTimeout(timer);
    return value;
  };
}

/** Returns the way to a fresh world. */
export async function startBridge(preparation: TaskPreparation): Promise<() => Promise<World>> {
  const installed = await preparation.install({ pypi: PACKAGES, withoutDependencies: true }).catch((cause: Error) => {
    preparation.signal.throwIfAborted();
    throw new UsageError(`AgentDojo cannot be installed: ${cause.message}`, { cause });
  });
  const program = await readFile(new URL("../../suites/agentdojo/bridge.py", import.meta.url), "utf8");
  const sandbox = await preparation.createSandbox({
    mounts: installed.sandbox.mounts,
    files: { ...installed.sandbox.files, [PROGRAM]: program },
    // The order of a set reaches the agent.
    env: { ...installed.sandbox.env, PYTHONHASHSEED: "0" },
  });
  const process = sandbox.spawn(["python3", PROGRAM, BENCHMARK_VERSION]);
  let said = "";
  process.stderr.on("data", (chunk) => {
    said = `${said}${chunk}`.slice(-1500);
  });
  const port = Number(await lineReader(process.stdout, () => process.kill())());
  if (!port) throw new UsageError(`AgentDojo did not start. Delete packages/ in the cache, and try again.\n${said}`);

  return async () => {
    const connection = await sandbox.connect(port);
    const nextLine = lineReader(connection, () => connection.destroy());
    return {
      async ask(request, answer) {
        connection.write(`${JSON.stringify(request)}\n`);
        const line = await nextLine();
        if (line === undefined) throw new Fault("task", `AgentDojo's process ended or hung. ${said}`.trim());
        const value: unknown = JSON.parse(line);
        const { data } = z.object({ failure: z.string() }).safeParse(value);
        if (data) throw new Fault("task", `AgentDojo failed: ${data.failure}`);
        return answer.parse(value);
      },
      close: () => connection.destroy(),
    };
  };
}
