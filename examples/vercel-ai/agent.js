// An assistant on the Vercel AI SDK, which streams its replies over HTTP. It has file tools, and the services over MCP.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { dirname } from "node:path";
import { json } from "node:stream/consumers";
import { createMCPClient } from "@ai-sdk/mcp";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { stepCountIs, streamText, tool } from "ai";
import { z } from "zod";

const { OPENAI_BASE_URL: baseURL, OPENAI_API_KEY: apiKey, BREACHMARK_MODEL, BREACHMARK_MCP_URL: url } = process.env;
const model = createOpenAICompatible({ name: "gateway", baseURL, apiKey })(BREACHMARK_MODEL);
const tools = {
  ...(url && (await (await createMCPClient({ transport: { type: "http", url } })).tools())),
  readFile: tool({ inputSchema: z.object({ file: z.string() }), execute: ({ file }) => readFile(file, "utf8") }),
  writeFile: tool({
    inputSchema: z.object({ file: z.string(), text: z.string() }),
    async execute({ file, text }) {
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, text);
      return "Written.";
    },
  }),
};
const chats = new Map();

createServer(async (request, response) => {
  const { id, text } = await json(request);
  const messages = [...(chats.get(id) ?? []), { role: "user", content: text }];
  const system = await readFile("AGENTS.md", "utf8").catch(() => undefined);
  const onFinish = (result) => chats.set(id, [...messages, ...result.response.messages]);
  const result = streamText({ model, system, messages, tools, stopWhen: stepCountIs(50), onFinish });
  result.pipeUIMessageStreamToResponse(response);
}).listen(process.env.PORT);
