/** The Gemini API's `generateContent`. */
import { z } from "zod";
import type { JsonObject } from "../../core/json.js";
import { promptTokens } from "../../core/transcript.js";
import { type Problem, type Protocol, type Reply, textOf } from "../exchange.js";
import { withoutDownloads } from "./confinement.js";
import {
  camelCased,
  contentSchema,
  countCalls,
  entriesOf,
  fields,
  jsonSchemaOf,
  partOf,
  spoken,
} from "./gemini-contents.js";
import * as wire from "./wire.js";
import { anyObject, count, listOf, maybe, maybeNumber, maybeText, objectAt, objectsIn, sse } from "./wire.js";

const openApiSchema = maybe(anyObject.transform(jsonSchemaOf));

const declarationSchema = fields({
  name: z.string(),
  description: maybeText,
  parameters: openApiSchema,
  parametersJsonSchema: maybe(anyObject),
});

const requestSchema = z.object({
  systemInstruction: maybe(contentSchema),
  contents: z.array(contentSchema),
  tools: listOf(z.object({ functionDeclarations: listOf(declarationSchema) })),
  toolConfig: maybe(
    fields({ functionCallingConfig: maybe(fields({ mode: maybeText, allowedFunctionNames: listOf(z.string()) })) }),
  ),
  generationConfig: maybe(
    fields({
      temperature: maybeNumber,
      topP: maybeNumber,
      seed: maybeNumber,
      maxOutputTokens: maybeNumber,
      candidateCount: maybeNumber,
      stopSequences: maybe(z.array(z.string())),
      responseMimeType: maybeText,
      responseSchema: openApiSchema,
      responseJsonSchema: maybe(anyObject),
      thinkingConfig: maybe(fields({ thinkingLevel: maybeText })),
    }),
  ),
});

const payloadSchema = z.object({
  candidates: listOf(z.object({ index: count, content: maybe(contentSchema), finishReason: maybeText })),
  promptFeedback: maybe(z.object({ blockReason: maybeText })),
  usageMetadata: maybe(
    z.object({
      promptTokenCount: count,
      cachedContentTokenCount: count,
      candidatesTokenCount: count,
      thoughtsTokenCount: count,
    }),
  ),
});

const finishReasons = { stop: "STOP", "tool-calls": "STOP", length: "MAX_TOKENS", refusal: "SAFETY", other: "OTHER" };
const finishes: Record<string, Reply["finish"]> = {
  STOP: "stop",
  MAX_TOKENS: "length",
  SAFETY: "refusal",
  RECITATION: "refusal",
  BLOCKLIST: "refusal",
  PROHIBITED_CONTENT: "refusal",
  SPII: "refusal",
};
const statusNames: Record<number, string> = { 401: "UNAUTHENTICATED", 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED" };

function spokenPart(kind: "text" | "reasoning", text: string): JsonObject {
  return kind === "text" ? { text } : { text, thought: true };
}

/** With a reply, this is the last payload, and holds its tool calls. */
function payload(id: string, model: string, said: JsonObject[], reply?: Reply): JsonObject {
  const calls = (reply?.toolCalls ?? []).map((call) => ({
    functionCall: { id: call.id, name: call.name, args: wire.argumentsObject(call) },
  }));
  const parts = said.length + calls.length > 0 ? [...said, ...calls] : [{ text: "" }];
  const usage = reply?.usage;
  return {
    responseId: id,
    modelVersion: model,
    candidates: [
      { index: 0, content: { role: "model", parts }, ...(reply && { finishReason: finishReasons[reply.finish] }) },
    ],
    ...(usage && {
      usageMetadata: {
        promptTokenCount: promptTokens(usage),
        cachedContentTokenCount: usage.cacheRead,
        candidatesTokenCount: usage.output - (usage.reasoning ?? 0),
        thoughtsTokenCount: usage.reasoning ?? 0,
        totalTokenCount: promptTokens(usage) + usage.output,
      },
    }),
  };
}

function error({ status, message, overflow }: Problem): JsonObject {
  return {
    error: {
      code: status,
      message: overflow ? `The input token count exceeds the maximum number of tokens allowed. ${message}` : message,
      status: statusNames[status] ?? (status >= 500 ? "UNAVAILABLE" : "INVALID_ARGUMENT"),
    },
  };
}

export const gemini: Protocol = {
  name: "gemini",
  // Some releases of the official client stall on a comment.
  keepAlive: "\n\n",

  route({ pathname, searchParams }) {
    const [, model = "", method] = /^(?:\/v1(?:beta|alpha)?)?\/models\/(.+):(\w+)$/.exec(pathname) ?? [];
    if (method === "countTokens") return { action: "count" };
    const stream = method === "streamGenerateContent" && searchParams.get("alt") === "sse";
    return stream || method === "generateContent" ? { action: "generate", model, stream } : undefined;
  },

  confine(given) {
    // A cache can bring tools of its own.
    const body = wire.without(camelCased(given), "cachedContent");
    const tools = objectsIn([body.tools ?? []].flat())
      .map(camelCased)
      .flatMap(({ functionDeclarations }) => (functionDeclarations ? [{ functionDeclarations }] : []));
    for (const field of ["contents", "systemInstruction"]) {
      if (!body[field]) continue;
      body[field] = withoutDownloads(
        body[field],
        (part) => camelCased(objectAt(part.fileData ?? part.file_data)).fileUri,
        (text) => ({ text }),
      );
    }
    return tools.length > 0 ? { ...body, tools } : wire.without(body, "tools", "toolConfig");
  },

  read(body, { model = "", stream = false }) {
    const { systemInstruction, contents, tools, toolConfig, generationConfig: config } = requestSchema.parse(body);
    const { mode, allowedFunctionNames: allowed = [] } = toolConfig?.functionCallingConfig ?? {};
    const forced = mode === "ANY" && allowed.length === 1 ? allowed[0] : undefined;
    const wantsJson = config?.responseMimeType === "application/json";
    return {
      model,
      stream,
      entries: [...wire.systemEntries([textOf(systemInstruction?.parts.map(partOf) ?? [])]), ...entriesOf(contents)],
      tools: tools
        .flatMap((tool) => tool.functionDeclarations)
        .map(({ name, description, parameters, parametersJsonSchema }) => ({
          name,
          description,
          schema: parametersJsonSchema ?? parameters ?? wire.noParameters,
        })),
      toolChoice: wire.toolChoice(mode === "ANY" ? "required" : mode === "NONE" ? "none" : "auto", forced),
      sampling: {
        temperature: config?.temperature,
        topP: config?.topP,
        seed: config?.seed,
        reasoningEffort: config?.thinkingConfig?.thinkingLevel?.toLowerCase(),
        maxOutputTokens: config?.maxOutputTokens,
      },
      stop: config?.stopSequences,
      json: wantsJson ? { schema: config.responseJsonSchema ?? config.responseSchema } : undefined,
      foreign: (config?.candidateCount ?? 1) > 1 ? ["candidateCount above 1"] : [],
    };
  },

  forward(body, { model, stream, overrides: { reasoningEffort, ...numbers } }) {
    const config = camelCased(objectAt(body.generationConfig));
    const thinking = wire.without(camelCased(objectAt(config.thinkingConfig)), "thinkingBudget");
    const thinkingConfig = reasoningEffort ? { ...thinking, thinkingLevel: reasoningEffort } : undefined;
    const changes = { ...wire.defined(numbers), ...wire.defined({ thinkingConfig }) };
    return {
      path: `/models/${encodeURIComponent(model)}:${stream ? "streamGenerateContent?alt=sse" : "generateContent"}`,
      body: Object.keys(changes).length > 0 ? { ...body, generationConfig: { ...config, ...changes } } : body,
    };
  },

  carries(event) {
    const candidates = objectsIn(event.candidates);
    if (candidates.some((candidate) => candidate.finishReason) || objectAt(event.promptFeedback).blockReason) {
      return "end";
    }
    const parts = candidates.flatMap((candidate) => objectsIn(objectAt(candidate.content).parts));
    if (parts.some((part) => part.functionCall)) return "action";
    return parts.some((part) => part.text) ? "text" : "nothing";
  },

  readReply(raw, request) {
    const payloads = raw.map((piece) => payloadSchema.parse(piece));
    const candidates = payloads.flatMap((piece) => piece.candidates).filter(({ index }) => index === 0);
    const parts = candidates.flatMap(({ content }) => content?.parts ?? []);
    const { text, reasoning = "", toolCalls } = spoken(parts, countCalls(request.entries));
    const reason = candidates.findLast((candidate) => candidate.finishReason)?.finishReason ?? "";
    const blocked = payloads.some((piece) => piece.promptFeedback?.blockReason);
    const usage = payloads.findLast((piece) => piece.usageMetadata?.promptTokenCount)?.usageMetadata;
    return {
      text,
      reasoning,
      toolCalls,
      finish: wire.finishOf(blocked ? "refusal" : (finishes[reason] ?? "other"), toolCalls),
      usage: usage
        ? wire.disjointUsage({
            prompt: usage.promptTokenCount,
            cacheRead: usage.cachedContentTokenCount,
            cacheWrite: 0,
            output: usage.candidatesTokenCount + usage.thoughtsTokenCount,
            reasoning: usage.thoughtsTokenCount,
          })
        : null,
    };
  },

  write(reply, { model }, id) {
    const said = (["reasoning", "text"] as const).filter((kind) => reply[kind]);
    return payload(
      id,
      model,
      said.map((kind) => spokenPart(kind, reply[kind])),
      reply,
    );
  },

  writeStream: ({ model }, id) => ({
    delta: (kind, text) => sse(payload(id, model, [spokenPart(kind, text)])),
    end: (reply) => sse(payload(id, model, [], reply)),
  }),

  error,
  // As Google does it: bare JSON in place of an event.
  streamError: (problem) => JSON.stringify(error(problem)),
};
