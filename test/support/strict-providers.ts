/**
 * Mock providers that refuse what the real ones are documented to refuse. Every reply has a number, which its text or
 * its call carries as `reply-N`, so that a provider knows its own replies again whatever a harness does to their ids.
 */
import { isDeepStrictEqual } from "node:util";
import { hashOf } from "../../src/core/hash.js";
import { isJsonObject, parseJson } from "../../src/core/json.js";
import { exampleModels } from "../../src/gateway/example-models.js";
import { mockProvider } from "./mock-provider.js";

const refuse = (message, status = 400) => ({ status, body: { error: { type: "invalid_request_error", message } } });
const numberOf = (value) => /reply-(\d+)/.exec(JSON.stringify(value))?.[1];
const signed = (number) => Buffer.from(`signed thought ${number}`).toString("base64");
const assistants = ({ messages }) => messages.filter(({ role }) => role === "assistant");
const blocksOf = ({ content }) => (Array.isArray(content) ? content : []);

function unansweredCall({ messages }) {
  const answered = messages.map(({ tool_call_id: id }) => id);
  const open = messages.flatMap(({ tool_calls: calls }) => calls ?? []).find(({ id }) => !answered.includes(id));
  return open && refuse("An assistant message with 'tool_calls' must be followed by tool messages.");
}

const openai = {
  model: exampleModels.strong,
  check({ protocol, body }) {
    if ("temperature" in body) return refuse("Unsupported parameter: 'temperature' is not supported with this model.");
    if (protocol === "chat") {
      return (
        body.tools?.length && refuse("Function tools are not supported in /v1/chat/completions. Use /v1/responses.")
      );
    }
    for (const [index, item] of body.input.entries()) {
      if (item.type === "reasoning" && body.store === false && !item.encrypted_content) {
        return refuse(`Item with id '${item.id}' not found. Items are not persisted when store is false.`, 404);
      }
      if (item.type !== "function_call" && item.type !== "custom_tool_call") continue;
      if (body.input[index - 1].encrypted_content !== signed(numberOf(item))) {
        return refuse("An item of type 'function_call' was provided without its required 'reasoning' item.");
      }
      if (!body.input.slice(index + 1).some(({ call_id: id }) => id === item.call_id)) {
        return refuse(`No tool output found for function call ${item.call_id}.`);
      }
    }
  },
  sign: ({ body }, number) => ({
    thinks: true,
    signature: body.include?.includes("reasoning.encrypted_content") ? signed(number) : null,
  }),
};

/** Of what a thinking block is bound to, this covers the system prompt and the tools. */
function bindingOf({ system = [], tools = [] }) {
  const texts = [system].flat().map((block) => block.text ?? block);
  return hashOf([texts.filter((text) => !text.startsWith("x-anthropic-billing")), tools.map(({ name }) => name)]);
}

const anthropic = {
  model: exampleModels.claude,
  check({ body, headers }) {
    if (!body.max_tokens) return refuse("max_tokens: Field required");
    if ("temperature" in body) return refuse("`temperature` is deprecated for this model.");
    const binding = body.thinking?.block_binding;
    if (binding && !headers["anthropic-beta"]?.includes("thinking-binding-controls-2026-08-01")) {
      return refuse("thinking.block_binding: Extra inputs are not permitted");
    }
    for (const [index, message] of body.messages.entries()) {
      if (message.role !== "assistant") continue;
      const [thinking, call] = ["thinking", "tool_use"].map((kind) =>
        blocksOf(message).find(({ type }) => type === kind),
      );
      const results = blocksOf(body.messages[index + 1] ?? {});
      if (call && !results.some(({ tool_use_id: id }) => id === call.id)) {
        return refuse("`tool_use` ids were found without `tool_result` blocks immediately after.");
      }
      if (!thinking) {
        if (call && message === assistants(body).at(-1)) return refuse("Expected `thinking`, but found `tool_use`.");
        continue;
      }
      const invalid = `messages.${index}.content.0: Invalid \`signature\` in \`thinking\` block.`;
      if (!thinking.signature.startsWith(signed(numberOf(message)))) return refuse(invalid);
      if (!thinking.signature.endsWith(bindingOf(body)) && binding?.prefix_mismatch_behavior !== "drop_block") {
        return refuse(`${invalid} The block is bound to a different conversation.`);
      }
    }
  },
  sign: ({ body }, number) => ({ thinks: true, signature: signed(number) + bindingOf(body) }),
};

const gemini = {
  model: "google/gemini-3-mock",
  check({ body: { contents } }) {
    const turnStart = contents.findLastIndex(
      ({ role, parts }) => role === "user" && !parts.some(({ functionResponse }) => functionResponse),
    );
    for (const [index, { parts }] of contents.entries()) {
      const call = parts.find(({ functionCall }) => functionCall);
      if (!call) continue;
      if (!contents[index + 1]?.parts.some(({ functionResponse }) => functionResponse)) {
        return refuse("A function response turn must come immediately after a function call turn.");
      }
      if (index > turnStart && call.thoughtSignature !== signed(numberOf(call))) {
        return refuse("Function call is missing a thought_signature in functionCall parts.");
      }
    }
  },
  sign: (_request, number) => ({ signature: signed(number) }),
};

/** DeepSeek's rule on reasoning, with Kimi's on an empty field and on the temperature. */
const deepseek = {
  model: "openai-compatible/deepseek-v4-pro",
  check({ body }) {
    if ((body.temperature ?? 1) !== 1) return refuse("invalid temperature: only 1 is allowed for this model");
    const isKept = (message) =>
      numberOf(message) ? message.reasoning_content === `Thought ${numberOf(message)}.` : message.reasoning_content;
    return assistants(body).every(isKept)
      ? unansweredCall(body)
      : refuse("The `reasoning_content` in the thinking mode must be passed back to the API.");
  },
  sign: (_request, number) => ({
    thought: { reasoning_content: `Thought ${number}.` },
    thoughts: [{ reasoning_content: "Thought " }, { reasoning_content: `${number}.` }],
  }),
};

const detail = { type: "reasoning.text", format: "anthropic-claude-v1", index: 0 };
const sealed = (number) => ({ type: "reasoning.encrypted", data: signed(number), index: 1 });
const detailsOf = (number) => [{ ...detail, text: `Thought ${number}.`, signature: signed(number) }, sealed(number)];

const openrouter = {
  model: "openrouter/vendor/thinker",
  check({ body }) {
    const own = assistants(body).filter(numberOf);
    return own.every((message) => isDeepStrictEqual(message.reasoning_details, detailsOf(numberOf(message))))
      ? unansweredCall(body)
      : refuse("Provider returned error: the sequence of reasoning blocks must match what the model produced.");
  },
  sign: (_request, number) => ({
    thought: { reasoning: `Thought ${number}.`, reasoning_details: detailsOf(number) },
    thoughts: [
      ...["Thought ", `${number}.`].map((text) => ({ reasoning: text, reasoning_details: [{ ...detail, text }] })),
      { reasoning_details: [{ ...detail, signature: signed(number) }, sealed(number)] },
    ],
  }),
};

const llamaCpp = {
  model: "openai-compatible/qwen.gguf",
  check({ body }) {
    const calls = assistants(body).flatMap(({ tool_calls: made }) => made ?? []);
    return calls.every((call) => isJsonObject(parseJson(call.function.arguments)))
      ? unansweredCall(body)
      : refuse("Failed to parse tool call arguments as JSON", 500);
  },
  sign: () => ({ thought: {} }),
};

export const strictRules = { openai, anthropic, gemini, deepseek, openrouter, "llama.cpp": llamaCpp };

/** `decide(request, tag)` gives the reply to a request that keeps the rules, and must put `tag` in it. */
export async function strictProvider(name, decide) {
  const { model, check, sign } = strictRules[name];
  const refusals = [];
  const provider = await mockProvider((request, number) => {
    const refusal = check(request);
    if (refusal) {
      refusals.push(refusal.body.error.message);
      return refusal;
    }
    const { call, ...reply } = decide(request, `reply-${number}`);
    return { ...reply, ...sign(request, number), call: call && { ...call, id: `call_${number}` } };
  });
  return { ...provider, model, refusals };
}
