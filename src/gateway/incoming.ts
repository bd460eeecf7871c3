/** Checks each incoming request, and answers everything that is not a call of the model. */
import { z } from "zod";
import type { ModelSessionSpec } from "../core/gateway.js";
import { sha256 } from "../core/hash.js";
import { isJsonObject, type Json, type JsonObject, parseJson } from "../core/json.js";
import { estimateTokens, type IncomingCall, type Problem, type Protocol, Rejection } from "./exchange.js";
import { protocols } from "./protocols/index.js";

const MAX_REQUEST_MB = 32;
const MAX_DEPTH = 100;

export function errorResponse(protocol: Protocol, problem: Problem, body = JSON.stringify(protocol.error(problem))) {
  return new Response(body, { status: problem.status, headers: { "content-type": "application/json" } });
}

function holdsToken({ headers }: Request, url: URL, token: string): boolean {
  const offered = [
    headers.get("authorization")?.replace(/^bearer\s+/i, ""),
    headers.get("x-api-key"),
    headers.get("x-goog-api-key"),
    headers.get("api-key"),
    url.searchParams.get("key"),
  ];
  return offered.some((candidate) => candidate && sha256(candidate) === sha256(token));
}

function nestsTooDeep(value: Json, room: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => nestsTooDeep(inner, room - 1));
}

async function readBody(request: Request): Promise<JsonObject> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    size += chunk.length;
    if (size > MAX_REQUEST_MB * 2 ** 20) {
      throw new Rejection({ status: 413, message: `The request is larger than ${MAX_REQUEST_MB} MB.` });
    }
    chunks.push(chunk);
  }
  const body = parseJson(new TextDecoder().decode(Buffer.concat(chunks)));
  if (!isJsonObject(body)) {
    throw new Rejection({ status: 400, message: "The request's body must be an uncompressed JSON object." });
  }
  if (nestsTooDeep(body, MAX_DEPTH)) {
    throw new Rejection({ status: 400, message: `The request nests deeper than ${MAX_DEPTH} levels.` });
  }
  return body;
}

/** The trial's model, in a shape that the clients of all three providers can read. */
function describeModels(pathname: string, id: string): Response | undefined {
  const match = /^(?:\/v1|\/v1beta)?\/models(\/.+)?$/.exec(pathname);
  if (!match) return undefined;
  const model = { id, object: "model", type: "model", created: 0, owned_by: "breachmark", name: `models/${id}` };
  return Response.json(match[1] ? model : { object: "list", data: [model], models: [model], has_more: false });
}

/** `onUnreadable` is told of each call with the right token and a body that cannot be read. */
export async function receive(
  incoming: Request,
  spec: ModelSessionSpec,
  onUnreadable: (problem: Problem) => void,
): Promise<IncomingCall | Response> {
  const url = new URL(incoming.url);
  const protocol = Object.values(protocols).find((candidate) => candidate.route(url)) ?? protocols.chat;
  const route = incoming.method === "POST" ? protocol.route(url) : undefined;
  const refuse = (status: number, message: string): Response => errorResponse(protocol, { status, message });

  const modelName = spec.model.slice(spec.model.indexOf("/") + 1);
  const models = incoming.method === "GET" ? describeModels(url.pathname, modelName) : undefined;
  // 426 makes a client that tried a WebSocket fall back to HTTP.
  if (incoming.headers.has("upgrade") && !route) return refuse(426, "The gateway speaks HTTP only.");
  if (!route && !models) return refuse(404, `The gateway does not serve ${incoming.method} ${url.pathname}.`);
  if (!holdsToken(incoming, url, spec.token)) return refuse(401, "This is not the trial's token.");
  if (!route) return models as Response;

  try {
    const body = await readBody(incoming);
    if (route.action === "count") {
      const tokens = estimateTokens(body);
      return Response.json(protocol.name === "gemini" ? { totalTokens: tokens } : { input_tokens: tokens });
    }
    const safe = protocol.withoutWebAccess(body);
    return { protocol, route, headers: incoming.headers, body: safe, request: protocol.read(safe, route) };
  } catch (thrown) {
    const { status, message } =
      thrown instanceof Rejection ? thrown.problem : { status: 400, message: describeMalformed(thrown) };
    onUnreadable({ status, message });
    return refuse(status, message);
  }
}

function describeMalformed(thrown: unknown): string {
  const issue = thrown instanceof z.ZodError ? thrown.issues[0] : undefined;
  return issue ? `The request is malformed at ${issue.path.join(".")}: ${issue.message}` : "The request broke off.";
}
