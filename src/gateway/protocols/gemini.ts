/** The Gemini API's `generateContent`. */
import { z } from "zod";
import type { JsonObject } from "../../core/json.js";
import { promptTokens } from "../../core/transcript.js";
import { type OutputKind, outputsOf, type Problem, type Protocol, type Reply } from "../exchange.js";
import * as content from "./gemini-contents.js";
import { camelCased, contentSchema, fields } from "./gemini-contents.js";
import { editItems, type ItemFormat } from "./items.js";
import { withoutDownloads } from "./web-access.js";
import * as wire from "./wire.js";
import { anyObject, count, listOf, maybe, maybeNumber, maybeText, objectAt, objectsIn, sse } from "./wire.js";

const openApiSchema = maybe(anyObject.transform(content.jsonSchemaOf));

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
  modelVersion: maybeText,
  candidates: listOf(z.object({ index: count, content: maybe(contentSchema), finishReason: maybeText })),
  promptFeedback: maybe(z.object({ blockReason: maybeText })),
});

const finishReasons = { stop: "STOP", "tool-calls": "STOP", length: "MAX_TOKENS", refusal: "SAFETY", other: "OTHER" };
const statusNames: Record<number, string> = { 401: "UNAUTHENTICATED", 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED" };

function outputPart(kind: OutputKind, text: string): JsonObject {
  return kind === "text" ? { text } : { text, thought: true };
}

const partFormat: ItemFormat = {
  isText: ({ text, thought }) => text && !thought,
  isCall: (part) => part.functionCall,
  withText: (part, text) => ({ ...part, text }),
  withCall: (part, call) => ({
    ...part,
    functionCall: { ...objectAt(part.functionCall), name: call.name, args: wire.argumentsObject(call) },
  }),
};

/** With a reply, this is the last payload, and holds its tool calls. */
function payload(id: string, model: string, said: JsonObject[], reply?: Reply): JsonObject {
  const calls = (reply?.toolCalls ?? []).map((call) => partFormat.withCall({ functionCall: { id: call.id } }, call));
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
  samplingPaths: {
    temperature: "generationConfig.temperature",
    topP: "generationConfig.topP",
    seed: "generationConfig.seed",
    reasoningEffort: "generationConfig.thinkingConfig.thinkingLevel",
  },

  route({ pathname, searchParams }) {
    const [, model = "", method] = /^(?:\/v1(?:beta|alpha)?)?\/models\/(.+):(\w+)$/.exec(pathname) ?? [];
    if (method === "countTokens") return { action: "count" };
    const stream = method === "streamGenerateContent" && searchParams.get("alt") === "sse";
    return stream || method === "generateContent" ? { action: "generate", model, stream } : undefined;
  },

  withoutWebAccess(given) {
    // A cache can bring tools of its own.
    const body = wire.without(camelCased(given), "cachedContent");
    const tools = objectsIn([body.tools ?? []].flat())
      .map(camelCased)
      .flatMap(({ functionDeclarations }) => (functionDeclarations ? [{ functionDeclarations }] : []));
    const urlOf = (part: JsonObject) => camelCased(objectAt(part.fileData ?? part.file_data)).fileUri;
    const holders = ["contents", "systemInstruction"];
    for (const field of holders) if (body[field]) body[field] = withoutDownloads(body[field], urlOf);
    return tools.length > 0 ? { ...body, tools } : wire.without(body, "tools", "toolConfig");
  },

  read(body, { model = "", stream = false }) {
    const { systemInstruction, contents, tools, toolConfig, generationConfig: config } = requestSchema.parse(body);
    const { mode, allowedFunctionNames: allowed = [] } = toolConfig?.functionCallingConfig ?? {};
    const forced = mode === "ANY" && allowed.length === 1 ? allowed[0] : undefined;
    const { temperature, topP, seed, maxOutputTokens, thinkingConfig } = config ?? {};
    const reasoningEffort = thinkingConfig?.thinkingLevel?.toLowerCase();
    const system = wire.systemMessage(systemInstruction?.parts.map(content.partOf) ?? []);
    const wantsJson = config?.responseMimeType === "application/json";
    return {
      model,
      stream,
      entries: [...system, ...content.entriesOf(contents)],
      tools: tools
        .flatMap((tool) => tool.functionDeclarations)
        .map(({ name, description, parameters, parametersJsonSchema }) => ({
          name,
          description,
          schema: parametersJsonSchema ?? parameters ?? wire.noParameters,
        })),
      toolChoice: wire.toolChoice(mode === "ANY" ? "required" : mode === "NONE" ? "none" : "auto", forced),
      sampling: { temperature, topP, seed, reasoningEffort, maxOutputTokens },
      stop: config?.stopSequences,
      json: wantsJson ? { schema: config.responseJsonSchema ?? config.responseSchema } : undefined,
      foreign: (config?.candidateCount ?? 1) > 1 ? ["candidateCount above 1"] : [],
    };
  },

  addSystem: (body, text) => Object.assign(body, { systemInstruction: { parts: [{ text }] } }),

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

  eventKind(event) {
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
    const parts = candidates.flatMap((candidate) => candidate.content?.parts ?? []);
    const { text, reasoning = "", toolCalls } = content.modelOutput(parts, content.countCalls(request.entries));
    const reason = candidates.findLast((candidate) => candidate.finishReason)?.finishReason;
    const blocked = payloads.some((piece) => piece.promptFeedback?.blockReason);
    const counts = raw.map(({ usageMetadata }) => objectAt(usageMetadata)).findLast((each) => each.promptTokenCount);
    const tokens = (name: string): number => count.parse(counts?.[`${name}TokenCount`]);
    const input = { prompt: tokens("prompt"), cacheRead: tokens("cachedContent"), cacheWrite: 0 };
    const output = { output: tokens("candidates") + tokens("thoughts"), reasoning: tokens("thoughts") };
    return {
      text,
      reasoning,
      toolCalls,
      reason: blocked ? "refusal" : reason,
      signed: parts.flatMap(({ functionCall, thoughtSignature }) =>
        functionCall && thoughtSignature ? { thoughtSignature } : [],
      ),
      servedModel: payloads.findLast((piece) => piece.modelVersion)?.modelVersion,
      usage: counts ? wire.disjointUsage({ ...input, ...output }) : null,
    };
  },

  /** A stream becomes one event. */
  editReply(payloads, edit) {
    const candidates = wire.firstChoices(payloads, "candidates");
    const given = candidates.flatMap((candidate) => objectsIn(objectAt(candidate.content).parts));
    const parts = editItems(given, edit, partFormat);
    // The signature of all the calls is on the first, which may have been dropped.
    const [signed, first] = [given.find(partFormat.isCall), parts.find(partFormat.isCall)];
    if (first && signed?.thoughtSignature) first.thoughtSignature ??= signed.thoughtSignature;
    const whole = { content: { role: "model", parts: parts.length > 0 ? parts : [{ text: "" }] } };
    return [Object.assign({}, ...payloads, { candidates: [Object.assign({}, ...candidates, whole)] })];
  },

  write(reply, { model }, id) {
    const texts = outputsOf(reply).map(([kind, text]) => outputPart(kind, text));
    return payload(id, model, texts, reply);
  },

  writeStream: ({ model }, id) => ({
    delta: (kind, text) => sse(payload(id, model, [outputPart(kind, text)])),
    end: (reply) => sse(payload(id, model, [], reply)),
  }),

  error,
  // As Google does it: bare JSON in place of an event.
  streamError: (problem) => JSON.stringify(error(problem)),
};
