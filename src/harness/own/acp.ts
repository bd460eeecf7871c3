/** Talks to any agent that speaks the Agent Client Protocol on its standard streams. */
import type { McpServer } from "@agentclientprotocol/sdk";
import { BIN } from "../../core/sandbox.js";
import { SERVICE_SERVER } from "../../core/script.js";
import { startAcpProgram } from "../third-party/json-rpc.js";
import { startAgent } from "../third-party/session.js";
import { ownHarness } from "./own-harness.js";

/** Every such agent can start an MCP server, but not all can reach one by HTTP. Ours answers each POST with plain JSON. */
const MCP_RELAY = `require("readline").createInterface({ input: process.stdin }).on("line", async (body) => {
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const answer = await (await fetch(process.argv[1], { method: "POST", headers, body })).text();
  if (answer) console.log(answer);
});`;

function servicesAt(url: string | undefined, takesHttp: boolean): McpServer[] {
  if (!url) return [];
  if (takesHttp) return [{ type: "http", name: SERVICE_SERVER, url, headers: [] }];
  return [{ name: SERVICE_SERVER, command: `${BIN}/node`, args: ["-e", MCP_RELAY, url], env: [] }];
}

const START_SECONDS = 120;

export const acp = ownHarness("acp", "Your own agent, over the Agent Client Protocol", async (launch) => {
  const { argv, agent, inputs } = launch;
  const options = { approves: agent.acp?.approve, mcpServers: (http: boolean) => servicesAt(inputs.mcpUrl, http) };
  let timer: NodeJS.Timeout | undefined;
  const silent = new Promise<never>((_resolve, reject) => {
    const cure = "The command must speak the protocol on its standard input and output, which often takes a flag.";
    timer = setTimeout(
      () => reject(new Error(`It opened no session in ${START_SECONDS} s. ${cure}`)),
      START_SECONDS * 1000,
    );
  });
  return Promise.race([startAcpProgram(launch, argv, options).then(startAgent), silent]).finally(() =>
    clearTimeout(timer),
  );
});
