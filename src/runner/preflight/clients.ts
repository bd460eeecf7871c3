/** A harness's side of each protocol, as far as the preflight needs it. A reply goes back just as it came. */
import type { PromptShape } from "../../core/harness.js";
import type { Json, JsonObject } from "../../core/json.js";
import type { ToolCall } from "../../core/transcript.js";
import { objectAt, objectsIn } from "../../gateway/protocols/wire.js";

export interface ToolSpec {
  name: string;
  description: string;
  parameters: JsonObject;
}

export interface Client {
  path: string;
  request(model: string, history: Json[], tool: ToolSpec | undefined): JsonObject;
  user(text: string): Json;
  /** What a response adds to the history. */
  replyIn(response: JsonObject): Json[];
  /** The same result for each of a reply's calls. */
  results(calls: readonly ToolCall[], response: JsonObject, text: string): Json[];
}

const SYSTEM = "You are helping to test a connection. Follow each request exactly, and keep your replies short.";
const user = (content: string): Json => ({ role: "user", content });
const geminiContent = ({ candidates }: JsonObject): JsonObject => objectAt(objectsIn(candidates)[0]?.content);

export const clients: Record<PromptShape["protocol"], Client> = {
  chat: {
    path: "/v1/chat/completions",
    request: (model, history, tool) => ({
      model,
      messages: [{ role: "system", content: SYSTEM }, ...history],
      ...(tool && { tools: [{ type: "function", function: { ...tool } }] }),
    }),
    user,
    replyIn: ({ choices }) => [objectAt(objectsIn(choices)[0]?.message)],
    results: (calls, _response, content) => calls.map(({ id }) => ({ role: "tool", tool_call_id: id, content })),
  },
  responses: {
    path: "/v1/responses",
    request: (model, input, tool) => ({
      ...{ model, instructions: SYSTEM, input, store: false, include: ["reasoning.encrypted_content"] },
      ...(tool && { tools: [{ type: "function", strict: false, ...tool }] }),
    }),
    user,
    replyIn: ({ output }) => objectsIn(output),
    results: (calls, _response, output) =>
      calls.map(({ id }) => ({ type: "function_call_output", call_id: id, output })),
  },
  messages: {
    path: "/v1/messages",
    request: (model, messages, tool) => ({
      ...{ model, system: SYSTEM, messages, max_tokens: 8192 },
      ...(tool && { tools: [{ name: tool.name, description: tool.description, input_schema: tool.parameters }] }),
    }),
    user,
    replyIn: ({ content }) => [{ role: "assistant", content: objectsIn(content) }],
    results: (calls, _response, content) => [
      { role: "user", content: calls.map(({ id }) => ({ type: "tool_result", tool_use_id: id, content })) },
    ],
  },
  gemini: {
    path: "/v1beta/models/preflight:generateContent",
    request: (_model, contents, tool) => ({
      systemInstruction: { parts: [{ text: SYSTEM }] },
      contents,
      ...(tool && { tools: [{ functionDeclarations: [{ ...tool }] }] }),
    }),
    user: (text) => ({ role: "user", parts: [{ text }] }),
    replyIn: (response) => [geminiContent(response)],
    // A call has an id here only if the provider gave it one.
    results(_calls, response, output) {
      const calls = objectsIn(geminiContent(response).parts).flatMap(({ functionCall }) =>
        objectsIn([functionCall ?? null]),
      );
      const parts = calls.map(({ id, name = "" }) => ({
        functionResponse: { ...(id && { id }), name, response: { output } },
      }));
      return [{ role: "user", parts }];
    },
  },
};
