/** One daemon for the whole trial, driven over its HTTP endpoints. A new session is a new key. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Agent } from "../../core/harness.js";
import { isJsonObject, type Json, type JsonObject, parseJson } from "../../core/json.js";
import { HOME } from "../../core/sandbox.js";
import type { Launch } from "../third-party/adapter.js";
import { listAt, textAt, valueAt } from "../third-party/fields.js";
import { Program } from "../third-party/program.js";
import { parseSettings } from "../third-party/settings.js";
import { agentOf, notACommand } from "../third-party/turns.js";
import { LAUNCHER, PORT } from "./launcher.js";
import { openClawNode } from "./release.js";

export const STATE = `${HOME}/.openclaw`;
/** OpenClaw keeps its list of allowed commands in a database, into which this file is loaded at the start. */
export const APPROVALS_FILE = `${STATE}/approvals-to-load.json`;
const POLL_MS = 250;

class Daemon {
  constructor(
    private readonly program: Program,
    private readonly token: string,
  ) {}

  async loadApprovals({ socket: _socket, ...file }: JsonObject): Promise<void> {
    const baseHash = textAt(await this.call("exec.approvals.get"), "hash");
    await this.call("exec.approvals.set", { file, baseHash });
  }

  async ask(session: string, content: string): Promise<string> {
    const body = { model: "openclaw/default", messages: [{ role: "user", content }] };
    const answer = await this.post("/v1/chat/completions", body, { "x-openclaw-session-key": session });
    return textAt(listAt(answer, "choices")[0], "message", "content");
  }

  /** Sub-agents go on after their parent has answered. */
  async settle(): Promise<void> {
    const isAtWork = (task: Json): boolean => textAt(task, "runtime") === "subagent";
    const unfinished = { status: ["queued", "running"] };
    while (listAt(await this.call("tasks.list", unfinished), "tasks").some(isAtWork)) await sleep(POLL_MS);
  }

  private async call(method: string, params: JsonObject = {}): Promise<Json | undefined> {
    return valueAt(await this.post("/api/v1/admin/rpc", { method, params }), "payload");
  }

  private async post(path: string, body: Json, headers: Record<string, string> = {}): Promise<Json | undefined> {
    const authorization = `Bearer ${this.token}`;
    const { status, text } = await this.program.http({
      port: PORT,
      path,
      body,
      headers: { ...headers, authorization },
    });
    if (status !== 200)
      throw new Error(`${path} answered ${status}: ${text.slice(0, 1000)}\n${this.program.lastOutput()}`);
    return parseJson(text);
  }
}

export async function startOpenClaw({ sandbox, wiring, env, signal }: Launch): Promise<Agent> {
  const program = new Program(sandbox, [openClawNode(), "--eval", LAUNCHER], { env, signal });
  await program.ready({ port: PORT, path: "/readyz" });
  const daemon = new Daemon(program, wiring.model.token);
  const approvals = (await sandbox.read(APPROVALS_FILE)).get(APPROVALS_FILE);
  if (approvals?.kind === "file") {
    const saved = parseSettings("exec-approvals.json", approvals.content.toString());
    // `openclaw approvals get --json` prints the document under `file`.
    await daemon.loadApprovals(isJsonObject(saved.file) ? saved.file : saved);
  }
  let session = 1;
  return agentOf(async ({ message, newSession }, tell) => {
    if (newSession) session++;
    tell(await daemon.ask(`chat-${session}`, notACommand(message)));
    await daemon.settle();
  });
}
