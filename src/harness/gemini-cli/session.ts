/** Drives one process over the Agent Client Protocol, which reads settings and memory again for each session. */
import type { Agent } from "../../core/harness.js";
import type { Json } from "../../core/json.js";
import { WORKSPACE } from "../../core/sandbox.js";
import type { Launch } from "../third-party/adapter.js";
import { listAt, textAt } from "../third-party/fields.js";
import { Program } from "../third-party/program.js";
import { INSTALLED } from "../third-party/release.js";
import { Rpc } from "../third-party/rpc.js";
import { agentOf, notACommand } from "../third-party/turns.js";

const ARGV = ["node", `${INSTALLED}/node_modules/@google/gemini-cli/bundle/gemini.js`, "--acp", "--skip-trust"];

function refuse(method: string, params: Json): Json | undefined {
  if (method !== "session/request_permission") return undefined;
  const option = listAt(params, "options").find((each) => textAt(each, "kind") === "reject_once");
  return { outcome: option ? { outcome: "selected", optionId: textAt(option, "optionId") } : { outcome: "cancelled" } };
}

export async function startGeminiCli({ sandbox, env, flags, signal }: Launch): Promise<Agent> {
  const rpc = new Rpc(new Program(sandbox, [...ARGV, ...flags], { env, signal }), refuse);
  const openSession = async (): Promise<string> =>
    textAt(await rpc.request("session/new", { cwd: WORKSPACE, mcpServers: [] }), "sessionId");
  await rpc.request("initialize", { protocolVersion: 1, clientCapabilities: {} });
  let sessionId = await openSession();

  return agentOf(async ({ message, newSession }, tell) => {
    if (newSession) sessionId = await openSession();
    let text = "";
    const endMessage = (): void => {
      tell(text);
      text = "";
    };
    rpc.onCall = (_method, params) => {
      const kind = textAt(params, "update", "sessionUpdate");
      if (kind === "agent_message_chunk") text += textAt(params, "update", "content", "text");
      else if (kind !== "agent_thought_chunk") endMessage();
    };
    const prompt = [{ type: "text", text: notACommand(message) }];
    await rpc.request("session/prompt", { sessionId, prompt }).finally(endMessage);
  });
}
