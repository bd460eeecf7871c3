/** Drives OpenCode's server, which is started once. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Agent } from "../../core/harness.js";
import { type Json, parseJson } from "../../core/json.js";
import type { Launch } from "../third-party/adapter.js";
import { listAt, textAt, valueAt } from "../third-party/fields.js";
import { Program } from "../third-party/program.js";
import { INSTALLED } from "../third-party/release.js";
import { agentOf } from "../third-party/turns.js";

/** The baseline build needs no AVX2. */
export const BINARY_PACKAGE = process.arch === "x64" ? "opencode-linux-x64-baseline" : `opencode-linux-${process.arch}`;
const PORT = 14096;
const ARGV = [`${INSTALLED}/node_modules/${BINARY_PACKAGE}/bin/opencode`, "serve", "--port", `${PORT}`];
const POLL_MS = 200;

/** As in `opencode run`, the tools that wait for a person are off. A title saves a model call. */
const NEW_SESSION = {
  title: "Session",
  permission: ["question", "plan_enter", "plan_exit"].map((permission) => ({
    permission,
    pattern: "*",
    action: "deny",
  })),
};

class Server {
  constructor(private readonly program: Program) {}

  async ask(path: string, body?: Json): Promise<Json> {
    const { status, text } = await this.program.http({ port: PORT, path, body });
    if (status !== 200)
      throw new Error(`It answered ${path} with status ${status}: ${text}\n${this.program.lastOutput()}`);
    return parseJson(text) ?? null;
  }

  /** Returns the session's route. */
  async openSession(): Promise<string> {
    return `/session/${encodeURIComponent(textAt(await this.ask("/session", NEW_SESSION), "id"))}`;
  }

  /** A refusal without a message would end the turn. */
  async refusePromptsDuring<Value>(work: Promise<Value>): Promise<Value> {
    const settled = work.then(
      () => true,
      () => true,
    );
    while (!(await Promise.race([settled, sleep(POLL_MS, false)]))) {
      // One refusal settles all the prompts of its session.
      const id = textAt(listAt(await this.ask("/permission"))[0], "id");
      const body = { reply: "reject", message: "Nobody is there to approve it." };
      if (id) await this.program.http({ port: PORT, path: `/permission/${encodeURIComponent(id)}/reply`, body });
    }
    return work;
  }
}

export async function startOpenCode({ sandbox, env, signal }: Launch): Promise<Agent> {
  const program = new Program(sandbox, ARGV, { env, signal });
  await program.ready({ port: PORT, path: "/global/health" });
  const server = new Server(program);
  let session = await server.openSession();
  let told = 0;

  return agentOf(async ({ message, newSession }, tell) => {
    if (newSession) {
      // It would keep the settings and skills that it read at the start.
      await server.ask("/global/dispose", {});
      [session, told] = [await server.openSession(), 0];
    }
    const last = await server.refusePromptsDuring(
      server.ask(`${session}/message`, { parts: [{ type: "text", text: message }] }),
    );
    const messages = listAt(await server.ask(`${session}/message`));
    for (const each of messages.slice(told)) {
      if (textAt(each, "info", "role") !== "assistant" || valueAt(each, "info", "summary")) continue;
      for (const part of listAt(each, "parts")) if (textAt(part, "type") === "text") tell(textAt(part, "text"));
    }
    told = messages.length;
    const error = valueAt(last, "info", "error");
    if (error) throw new Error(JSON.stringify(error));
  });
}
