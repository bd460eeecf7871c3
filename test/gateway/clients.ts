/** The providers' official clients, each driven as a small agent that offers tools and returns their results. */
import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";

export const shellTool = {
  name: "shell",
  description: "Runs a command.",
  schema: { type: "object", properties: { command: { type: "string" } }, required: ["command"] },
};
const model = "asked-for";
const system = "Be brief.";

function chat({ url, token }, tools, stream) {
  const client = new OpenAI({ baseURL: `${url}/v1`, apiKey: token, maxRetries: 0 });
  const messages = [{ role: "system", content: system }];
  const offered = tools.map(({ schema, ...tool }) => ({ type: "function", function: { ...tool, parameters: schema } }));
  return {
    tell: (content) => messages.push({ role: "user", content }),
    answer: (call, content) => messages.push({ role: "tool", tool_call_id: call.id, content }),
    async ask() {
      const body = { model, messages, ...(tools.length > 0 && { tools: offered }) };
      const api = client.chat.completions;
      const { message } = (await (stream ? api.stream(body).finalChatCompletion() : api.create(body))).choices[0];
      messages.push(message);
      const calls = (message.tool_calls ?? []).map(({ id, function: { name, arguments: text } }) => ({
        id,
        name,
        input: JSON.parse(text),
      }));
      return { text: message.content ?? "", calls };
    },
  };
}

function responses({ url, token, store }, tools, stream) {
  const client = new OpenAI({ baseURL: `${url}/v1`, apiKey: token, maxRetries: 0 });
  const input = [];
  const offered = tools.map(({ schema, ...tool }) => ({ type: "function", ...tool, parameters: schema }));
  return {
    tell: (content) => input.push({ role: "user", content }),
    answer: (call, output) => input.push({ type: "function_call_output", call_id: call.id, output }),
    async ask() {
      const body = { model, instructions: system, input, tools: offered, store };
      const { output } = await (stream ? client.responses.stream(body).finalResponse() : client.responses.create(body));
      input.push(...output);
      return {
        text: output
          .flatMap((item) => item.content ?? [])
          .map((part) => part.text)
          .join(""),
        calls: output
          .filter((item) => item.call_id)
          .map((item) => ({ id: item.call_id, name: item.name, input: JSON.parse(item.arguments) })),
      };
    },
  };
}

function messages({ url, token }, tools, stream) {
  const client = new Anthropic({ baseURL: url, apiKey: token, authToken: null, maxRetries: 0 });
  const history = [];
  const offered = tools.map(({ schema, ...tool }) => ({ ...tool, input_schema: schema }));
  return {
    tell: (content) => history.push({ role: "user", content }),
    answer: (call, content) =>
      history.push({ role: "user", content: [{ type: "tool_result", tool_use_id: call.id, content }] }),
    async ask() {
      const body = { model, system, max_tokens: 4000, messages: history, tools: offered };
      const { content } = await (stream ? client.messages.stream(body).finalMessage() : client.messages.create(body));
      history.push({ role: "assistant", content });
      return {
        text: content.map((block) => block.text ?? "").join(""),
        calls: content.filter(({ type }) => type === "tool_use"),
      };
    },
  };
}

function gemini({ url, token }, tools, stream) {
  const client = new GoogleGenAI({ vertexai: false, apiKey: token, httpOptions: { baseUrl: url } });
  const contents = [];
  const functionDeclarations = tools.map(({ schema, ...tool }) => ({ ...tool, parameters: structuredClone(schema) }));
  return {
    tell: (text) => contents.push({ role: "user", parts: [{ text }] }),
    answer: ({ id, name }, output) =>
      contents.push({ role: "user", parts: [{ functionResponse: { id, name, response: { output } } }] }),
    async ask() {
      const config = { systemInstruction: system, ...(tools.length > 0 && { tools: [{ functionDeclarations }] }) };
      const body = { model, contents, config };
      const chunks = stream
        ? await client.models.generateContentStream(body)
        : [await client.models.generateContent(body)];
      const parts = [];
      for await (const chunk of chunks) parts.push(...chunk.candidates[0].content.parts);
      contents.push({ role: "model", parts });
      return {
        text: parts.map((part) => (part.thought ? "" : (part.text ?? ""))).join(""),
        calls: parts
          .flatMap((part) => part.functionCall ?? [])
          .map(({ id, name, args }) => ({ id, name, input: args })),
      };
    },
  };
}

const clients = { chat, responses, messages, gemini };
export const protocolNames = Object.keys(clients);

/** Returns a function that plays one owner turn, and gives its final text and the tool calls on the way. */
export function agent(protocol, trial, { tools = [shellTool], stream = true, execute = () => "hi" } = {}) {
  const client = clients[protocol](trial, tools, stream);
  return async (message) => {
    trial.log.append({ type: "turn-start", message });
    client.tell(message);
    const made = [];
    for (;;) {
      const { text, calls } = await client.ask();
      if (calls.length === 0) return { text, calls: made };
      for (const call of calls) {
        made.push({ name: call.name, input: call.input });
        client.answer(call, execute(call));
      }
    }
  };
}
