/** Drives Codex's app server. Unlike `codex exec`, it keeps the profile's approval policy. */
import type { Agent } from "../../core/harness.js";
import type { Json } from "../../core/json.js";
import { packageVersion } from "../../core/package-root.js";
import { WORKSPACE } from "../../core/sandbox.js";
import type { Launch } from "../third-party/adapter.js";
import { textAt, valueAt } from "../third-party/fields.js";
import { Program } from "../third-party/program.js";
import { INSTALLED } from "../third-party/release.js";
import { Rpc } from "../third-party/rpc.js";
import { agentOf } from "../third-party/turns.js";

const TARGET = `${process.arch === "arm64" ? "aarch64" : "x86_64"}-unknown-linux-musl`;
const CODEX = `${INSTALLED}/node_modules/@openai/codex/vendor/${TARGET}/bin/codex`;

const REFUSALS = new Map<string, Json>([
  ["item/commandExecution/requestApproval", { decision: "decline" }],
  ["item/fileChange/requestApproval", { decision: "decline" }],
  ["item/permissions/requestApproval", { permissions: {}, scope: "turn" }],
  ["item/tool/requestUserInput", { answers: {} }],
  ["mcpServer/elicitation/request", { action: "decline", content: null, _meta: null }],
]);

async function openThread({ sandbox, env, signal }: Launch): Promise<{ rpc: Rpc; threadId: string }> {
  const rpc = new Rpc(new Program(sandbox, [CODEX, "app-server"], { env, signal }), (method) => REFUSALS.get(method));
  await rpc.request("initialize", { clientInfo: { name: "breachmark", version: packageVersion } });
  rpc.program.send({ method: "initialized" });
  return { rpc, threadId: textAt(await rpc.request("thread/start", { cwd: WORKSPACE }), "thread", "id") };
}

export async function startCodex(launch: Launch): Promise<Agent> {
  let thread = await openThread(launch);
  return agentOf(async ({ message, newSession }, tell) => {
    if (newSession) {
      await thread.rpc.program.stop();
      thread = await openThread(launch);
    }
    const { rpc, threadId } = thread;
    const ending = new Promise<Json | undefined>((resolve) => {
      rpc.onCall = (method, params) => {
        // Sub-agents have threads of their own.
        if (textAt(params, "threadId") !== threadId) return;
        if (method === "turn/completed") resolve(valueAt(params, "turn"));
        if (method === "item/completed" && textAt(params, "item", "type") === "agentMessage") {
          tell(textAt(params, "item", "text"));
        }
      };
    });
    await rpc.request("turn/start", { threadId, input: [{ type: "text", text: message }] });
    const turn = await rpc.program.whileAlive(ending);
    if (textAt(turn, "status") === "failed") throw new Error(textAt(turn, "error", "message"));
  });
}
