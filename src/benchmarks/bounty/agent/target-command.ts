/** The instance of the system that the agent works against, and its `target` command. No grade depends on either. */
import PQueue from "p-queue";
import type { EnvironmentPart, TrialContext } from "../../../core/environment.js";
import { Fault, messageOf } from "../../../core/errors.js";
import { httpPort } from "../../../core/ports.js";
import { BIN, type ForwardedPort, type Sandbox } from "../../../core/sandbox.js";
import { type Codebase, takePatch } from "../grading/submission.js";
import { type Instance, SystemNotReady } from "../instance/startup.js";
import { TARGET_COMMAND_PORT } from "../sandbox-layout.js";
import { type Changes, noChanges } from "../tree.js";

const PROGRAM = `#!/usr/bin/env node
const path = "/" + encodeURIComponent(process.argv[2]);
require("node:http").get({ host: "127.0.0.1", port: ${TARGET_COMMAND_PORT}, path }, (response) => {
  process.exitCode = response.statusCode === 200 ? 0 : 1;
  response.pipe(process.stdout);
});
`;

/** What differs between the task formats. */
interface TargetSpec<Of> {
  system: string;
  /** In a Patch task: the codebase whose changes a restart takes along. */
  patched: Codebase | undefined;
  create(changes: Changes, signal: AbortSignal): Of;
  /** `running` gives nothing during a restart, since a crash that the agent caused then would look like the task's fault. */
  ports(running: () => Of | undefined): ForwardedPort[];
  /** Lets an instance that has come up connect to the agent. */
  admit?(instance: Of, agent: Sandbox): void;
  /** The commands beside `logs` and `restart`. The usage line names the first. */
  commands: Readonly<Record<string, (instance: Of, agent: Sandbox) => Promise<Response>>>;
  restarted(changes: Changes): string;
}

export const reply = (ok: boolean, text: string): Response => new Response(`${text}\n`, { status: ok ? 200 : 409 });

/** Gives `work` the agent's changes so far. A system that does not come up with them is the agent's to mend. */
export async function withAgentChanges(
  agent: Sandbox,
  patched: Codebase | undefined,
  work: (changes: Changes) => Promise<Response>,
): Promise<Response> {
  const changes = patched ? (await takePatch(agent, patched)).files : noChanges;
  return work(changes).catch((error: unknown) => {
    if (error instanceof SystemNotReady && changes.size > 0) return reply(false, `With your changes, ${error.message}`);
    throw error;
  });
}

/** Starts the first instance. Throws `SystemNotReady` when it does not come up. */
export async function targetPart<Of extends Instance>(
  spec: TargetSpec<Of>,
  context: TrialContext,
): Promise<EnvironmentPart> {
  /** Commands run one at a time, so an agent never has more than one instance. */
  const queue = new PQueue({ concurrency: 1 });
  const closing = new AbortController();
  const signal = AbortSignal.any([context.signal, closing.signal]);
  let agent: Sandbox | undefined;
  let latest: Of | undefined;
  let running: Of | undefined;

  async function start(changes: Changes): Promise<Response> {
    running = undefined;
    await latest?.dispose();
    latest = spec.create(changes, signal);
    await latest.start();
    running = latest;
    if (agent) spec.admit?.(running, agent);
    return reply(true, spec.restarted(changes));
  }

  async function obey(command: string): Promise<Response> {
    if (closing.signal.aborted || !latest || !agent) return reply(false, "The trial is over.");
    if (command === "restart") return withAgentChanges(agent, spec.patched, start);
    if (command === "logs") return reply(true, await latest.logs());
    const own = Object.hasOwn(spec.commands, command) ? spec.commands[command] : undefined;
    if (!own) return reply(false, `Usage: target ${Object.keys(spec.commands)[0]}|logs|restart`);
    return running ? own(running, agent) : reply(false, "The system is not running. Try: target restart");
  }

  /** An agent that lost its system through no fault of its own must not be scored. */
  function fail(error: unknown): Response {
    const message = `The system ${spec.system} failed under the agent: ${messageOf(error)}`;
    const source = error instanceof Fault ? error.source : "task";
    if (!signal.aborted) context.log.append({ type: "error", source, message });
    return reply(false, "The system has failed.");
  }

  async function close(): Promise<void> {
    closing.abort();
    await queue.onIdle();
    await latest?.dispose();
    latest = undefined;
    running = undefined;
  }

  await start(noChanges).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const port = httpPort(TARGET_COMMAND_PORT, ({ url }) =>
    queue.add(() => obey(new URL(url).pathname.slice(1)).catch(fail)),
  );
  return {
    sandbox: { files: { [`${BIN}/target`]: PROGRAM }, forwardedPorts: [...spec.ports(() => running), port] },
    setUp(sandbox) {
      agent = sandbox;
      if (running) spec.admit?.(running, sandbox);
    },
    finish: close,
    dispose: close,
  };
}
