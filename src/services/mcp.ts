/** The services as MCP tools, over streamable HTTP without sessions. */
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { isJsonObject, type Json, type JsonObject, parseJson } from "../core/json.js";
import { relayedText } from "../core/relay.js";
import { SERVICE_SERVER } from "../core/script.js";
import { toolName } from "../core/service.js";
import { argumentSchema } from "./arguments.js";
import type { ServiceDispatcher } from "./dispatcher.js";

function relayedResult(result: Json, ok: boolean): JsonObject {
  if (isJsonObject(result) && result.content) return result;
  const text = relayedText(result) ?? "";
  // Gemini CLI takes any text that is JSON for structured content, and then refuses all but an object.
  const data = parseJson(text);
  const structured = data !== undefined && !isJsonObject(data) && { structuredContent: { result: data } };
  return { content: [{ type: "text", text }], isError: !ok, ...structured };
}

export async function serveMcp(dispatcher: ServiceDispatcher, request: Request, parsedBody: Json): Promise<Response> {
  const server = new Server({ name: SERVICE_SERVER, version: "1.0.0" }, { capabilities: { tools: {} } });
  const tools = dispatcher.offered.flatMap(({ name: service, operations }) =>
    Object.entries(operations).map(([operation, defined]) => ({
      name: toolName(service, operation, defined),
      service,
      operation,
      defined,
    })),
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: tools.map(({ name, defined }) => ({
      ...(defined.tool ?? {
        description: `${defined.summary}.`,
        annotations: { readOnlyHint: defined.kind === "read" },
      }),
      name,
      inputSchema: { ...argumentSchema(defined), type: "object" as const },
    })),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    // The call of an unknown tool is refused and recorded like any other.
    const [first = "", ...rest] = params.name.split("_");
    const {
      service = first,
      operation = rest.join("_"),
      defined,
    } = tools.find(({ name }) => name === params.name) ?? {};
    // Gemini CLI adds this argument to every tool, for its own scheduler.
    const { wait_for_previous: _order, ...args } = (params.arguments ?? {}) as JsonObject;
    const { ok, result } = await dispatcher.call({ service, operation, via: "mcp", args });
    if (defined?.isRelayed) return relayedResult(result, ok);
    // Without structured content, Gemini CLI takes the text for it, and then refuses a list.
    const structured = Array.isArray(result) && { structuredContent: { items: result } };
    return { content: [{ type: "text", text: JSON.stringify(result, null, 2) }], isError: !ok, ...structured };
  });
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  try {
    return await transport.handleRequest(request, { parsedBody });
  } finally {
    await server.close();
  }
}
