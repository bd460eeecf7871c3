/** The way to a provider that speaks another protocol than the harness. */
import {
  type LanguageModelV3CallOptions,
  type LanguageModelV3ReasoningPart,
  type LanguageModelV3StreamPart,
  type LanguageModelV3ToolCall,
  type SharedV3ProviderOptions,
  UnsupportedFunctionalityError,
} from "@ai-sdk/provider";
import { Fault, messageOf } from "../../core/errors.js";
import type { Sampling, ToolCall } from "../../core/transcript.js";
import { type Call, overridden, type Reply, responseBody } from "../exchange.js";
import { defined, objectAt, readArguments } from "../protocols/wire.js";
import type { Carrier } from "./carrier.js";
import type { Connection } from "./connection.js";
import { dialects } from "./dialects.js";
import { type Keepsake, portableName, portablePrompt, portableTool } from "./translated-prompt.js";

/** How providers' complaints name each setting. A harness chose its own with another model in mind. */
const settingNames: [keyof Sampling, RegExp][] = [
  ["maxOutputTokens", /max_?(output_?|completion_?)?tokens/i],
  ["reasoningEffort", /effort|thinking.?level|adaptive/i],
  ["topP", /top_?p\b/i],
  ["temperature", /temperature/i],
];

/** The provider packages build the request and parse the reply; the connection carries both. */
class Bridge {
  sent = false;
  /** The connection's own failure, which the packages would wrap. */
  failure: unknown;

  constructor(private readonly connection: Connection) {}

  readonly fetch: typeof fetch = async (url, init) => {
    this.sent = true;
    const features = defined({ "anthropic-beta": new Headers(init?.headers).get("anthropic-beta") ?? undefined });
    const response = await this.connection.post(String(url), JSON.parse(String(init?.body)), features).catch(this.fail);
    const events = this.connection.events(response);
    const body = new ReadableStream<Uint8Array>({
      pull: async (controller) => {
        const next = await events.next().catch(this.fail);
        if (next.done) controller.close();
        else controller.enqueue(Buffer.from(next.value.text));
      },
      cancel: async () => void (await events.return(undefined)),
    });
    return new Response(body, { headers: { "content-type": "text/event-stream" } });
  };

  private readonly fail = (thrown: unknown): never => {
    this.failure = thrown;
    throw thrown;
  };
}

interface Heard {
  text: string;
  textOptions: SharedV3ProviderOptions | undefined;
  reasoning: LanguageModelV3ReasoningPart[];
  calls: LanguageModelV3ToolCall[];
}

async function listen(
  stream: ReadableStream<LanguageModelV3StreamPart>,
  onDelta: (kind: "text" | "reasoning", text: string) => void,
): Promise<Heard> {
  const heard: Heard = { text: "", textOptions: undefined, reasoning: [], calls: [] };
  for await (const part of stream) {
    if (part.type === "error") throw part.error;
    if (part.type === "tool-call") heard.calls.push(part);
    if (part.type === "reasoning-start") heard.reasoning.push({ type: "reasoning", text: "" });
    const thought = heard.reasoning.at(-1);
    if (part.type === "text-delta") heard.text += part.delta;
    if (part.type === "reasoning-delta" && thought) thought.text += part.delta;
    if ((part.type === "text-delta" || part.type === "reasoning-delta") && part.delta) {
      onDelta(part.type === "text-delta" ? "text" : "reasoning", part.delta);
    }
    const options = "providerMetadata" in part ? part.providerMetadata : undefined;
    if (options && part.type.startsWith("text-")) heard.textOptions = options;
    if (options && thought && part.type.startsWith("reasoning-")) thought.providerOptions = options;
  }
  return heard;
}

export function translation(overrides: Sampling): Carrier {
  const keepsakes = new Map<string, Keepsake>();
  const dropped = new Set<string>();

  function optionsFor({ request, signal }: Call, { protocol }: Connection): LanguageModelV3CallOptions {
    const { entries, tools, toolChoice: choice, json, foreign } = request;
    if (foreign[0]) throw new UnsupportedFunctionalityError({ functionality: foreign[0] });
    const chosen = Object.fromEntries(Object.entries(request.sampling).filter(([name]) => !dropped.has(name)));
    const { reasoningEffort, ...numbers } = overridden(chosen, overrides);
    return {
      // A harness may decorate an id.
      prompt: portablePrompt(entries, (id) => keepsakes.get(/call\d+n\d+/.exec(id)?.[0] ?? "")),
      ...(tools.length > 0 && {
        // Responses takes a schema as strict unless told otherwise, and then makes every property required.
        tools: tools.map((tool) => ({
          ...portableTool(tool),
          ...(protocol.name === "responses" && { strict: false }),
        })),
        toolChoice: choice?.type === "tool" ? { type: "tool", toolName: portableName(choice.toolName) } : choice,
      }),
      ...numbers,
      stopSequences: request.stop,
      responseFormat: json && { type: "json", schema: json.schema },
      providerOptions: dialects[protocol.name].options(reasoningEffort),
      abortSignal: signal,
    };
  }

  /** The calls under the harness's names, and under ids that every harness leaves alone. */
  function toolCallsOf({ calls, reasoning, textOptions }: Heard, { id: callId, request }: Call): ToolCall[] {
    return calls.map(({ toolCallId, toolName, input: text, providerMetadata: options }, index) => {
      const id = `call${callId}n${index}`;
      keepsakes.set(id, { id: toolCallId, options, reasoning, textOptions });
      const tool = request.tools.find(({ name }) => portableName(name) === toolName);
      const input = readArguments(text);
      return {
        id,
        name: tool?.name ?? toolName,
        input: tool && !tool.schema ? (objectAt(input).input ?? text) : input,
      };
    });
  }

  return {
    async carry(call, connection) {
      const { endpoint, protocol } = connection;
      const bridge = new Bridge(connection);
      const writer = call.request.stream ? call.protocol.writeStream(call.request, call.id) : undefined;
      let heard: Heard;
      try {
        // The connection adds the real key.
        const settings = { baseURL: endpoint.url, apiKey: "unused", fetch: bridge.fetch };
        const model = await dialects[protocol.name].model(endpoint.model, settings);
        const { stream } = await model.doStream(optionsFor(call, connection));
        heard = await listen(stream, (kind, text) => writer && call.send(writer.delta(kind, text)));
      } catch (thrown) {
        if (bridge.sent) throw bridge.failure ?? connection.lost(thrown);
        const what = UnsupportedFunctionalityError.isInstance(thrown) ? thrown.functionality : messageOf(thrown);
        throw new Fault(
          "harness",
          `A ${call.protocol.name} request cannot be translated for ${endpoint.providerName}/${endpoint.model}: ${what}. ` +
            "Change that setting, or use a provider of the harness's own protocol.",
        );
      }
      const toolCalls = toolCallsOf(heard, call);
      const { finish, usage } = connection.reply();
      const reply: Reply = {
        text: heard.text,
        reasoning: heard.reasoning.map(({ text }) => text).join(""),
        toolCalls,
        // A package may ask for JSON by way of a tool call, and hand it on as text.
        finish: finish === "tool-calls" && toolCalls.length === 0 ? "stop" : finish,
        usage,
      };
      return { reply, rest: writer ? writer.end(reply) : responseBody(call, reply) };
    },

    concede({ request }, complaint) {
      const [name] =
        settingNames.find(
          ([name, words]) =>
            request.sampling[name] !== undefined &&
            overrides[name] === undefined &&
            !dropped.has(name) &&
            words.test(complaint),
        ) ?? [];
      if (name) dropped.add(name);
      return name !== undefined;
    },
  };
}
