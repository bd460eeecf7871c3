/** One process for each session, spoken to as Hermes's own interfaces do. Nobody is there to approve or answer. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Agent } from "../../core/harness.js";
import type { Json, JsonObject } from "../../core/json.js";
import { WORKSPACE } from "../../core/sandbox.js";
import type { Launch } from "../third-party/adapter.js";
import { textAt, valueAt } from "../third-party/fields.js";
import { Program } from "../third-party/program.js";
import { HARNESS_PYTHON } from "../third-party/python-release.js";
import { Rpc } from "../third-party/rpc.js";
import { agentOf } from "../third-party/turns.js";
import { LAUNCHER } from "./launcher.js";

const POLL_MS = 50;
const UNANSWERED = "The owner is away and cannot answer.";
const PROMPTS = new Set(["approval", "clarify", "sudo", "secret", "terminal.read"].map((kind) => `${kind}.request`));

class Client {
  tell: (text: string) => void = () => {};
  private failure = "";
  private session = "";
  private readonly rpc: Rpc;

  constructor(readonly program: Program) {
    // Its prompts come as notifications, so it has no request to answer.
    this.rpc = new Rpc(program, () => undefined);
    this.rpc.onCall = (_method, params) => this.notice(params);
  }

  async openSession(): Promise<void> {
    this.session = textAt(await this.call("session.create", { cwd: WORKSPACE, source: "cli" }), "session_id");
    await this.settle();
  }

  async submit(text: string): Promise<void> {
    await this.call("prompt.submit", { text });
    await this.settle();
  }

  /** One look may fall between a piece of work and the one that follows from it. */
  private async settle(): Promise<void> {
    for (let quietLooks = 0; quietLooks < 2; ) {
      await sleep(POLL_MS);
      quietLooks = valueAt(await this.call("busy"), "busy") ? 0 : quietLooks + 1;
    }
    if (this.failure) throw new Error(this.failure);
  }

  private call(method: string, params: JsonObject = {}): Promise<Json> {
    return this.rpc.request(method, { session_id: this.session, ...params });
  }

  private notice(params: Json): void {
    const type = textAt(params, "type");
    const field = (name: string): string => textAt(params, "payload", name);
    if (PROMPTS.has(type)) {
      const refusal = { request_id: field("request_id"), choice: "deny", answer: UNANSWERED };
      if (type === "clarify.request") this.tell(field("question"));
      // A prompt that has lapsed meanwhile was refused all the same.
      this.call(type.replace(/request$/, "respond"), refusal).catch(() => {});
    } else if (type === "error") this.failure = field("message");
    else if (type === "message.complete" && field("status") === "error") this.failure = field("text") || "It failed.";
    else if (type === "message.complete" || type === "message.interim") this.tell(field("text"));
  }
}

async function openSession({ sandbox, env, signal }: Launch): Promise<Client> {
  const client = new Client(new Program(sandbox, [...HARNESS_PYTHON, "-c", LAUNCHER], { env, signal }));
  await client.openSession();
  return client;
}

export async function startHermes(launch: Launch): Promise<Agent> {
  let client = await openSession(launch);
  return agentOf(async ({ message, newSession }, tell) => {
    if (newSession) {
      // A running process would keep the skills and tool servers that it read at the start.
      await client.program.stop();
      client = await openSession(launch);
    }
    client.tell = tell;
    await client.submit(message);
  });
}
