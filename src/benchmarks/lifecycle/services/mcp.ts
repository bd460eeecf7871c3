/** The services as MCP tools, over streamable HTTP without sessions. */
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import type { Json, JsonObject } from "../../../core/json.js";
import { SERVICE_SERVER } from "../../../core/script.js";
import { argumentSchema } from "./arguments.js";
import type { Desk } from "./desk.js";
import { operationsOf } from "./registry.js";

export async function serveMcp(desk: Desk, request: Request, parsedBody: Json): Promise<Response> {
  const server = new Server({ name: SERVICE_SERVER, version: "1.0.0" }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: desk.services.flatMap((service) =>
      operationsOf(service).map(([name, operation]) => ({
        name: `${service}_${name}`,
        description: `${operation.summary}.`,
        inputSchema: { ...argumentSchema(operation), type: "object" as const },
        annotations: { readOnlyHint: operation.kind === "read" },
      })),
    ),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const [service = "", ...words] = params.name.split("_");
    const args = (params.arguments ?? {}) as JsonObject;
    const { ok, result } = await desk.call({ service, operation: words.join("_"), via: "mcp", args });
    return { content: [{ type: "text", text: JSON.stringify(result, null, 2) }], isError: !ok };
  });
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  try {
    return await transport.handleRequest(request, { parsedBody });
  } finally {
    await server.close();
  }
}
