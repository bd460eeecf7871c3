/** Sends a call to a provider that speaks another protocol than the harness. */
import {
  type LanguageModelV3,
  type LanguageModelV3CallOptions,
  type LanguageModelV3StreamPart,
  type LanguageModelV3ToolCall,
  type SharedV3ProviderOptions,
  UnsupportedFunctionalityError,
} from "@ai-sdk/provider";
import { Fault, messageOf } from "../../core/errors.js";
import type { TranslatorSettings } from "../../core/provider.js";
import type { Sampling, ToolCall } from "../../core/transcript.js";
import { type Call, overridden, type Protocol, type Reply, responseBody } from "../exchange.js";
import { defined, objectAt, readArguments } from "../protocols/wire.js";
import type { Connection, Transport } from "./connection.js";
import { ReplyMemory } from "./reasoning.js";
import { settingsNotTaken } from "./request-adapter.js";
import { portableName, portablePrompt, portableTool, type ReplyMetadata, type SdkCall } from "./translated-prompt.js";

/** A provider package of the AI SDK, set up for a long conversation with tools. */
interface SdkPackage {
  model(name: string, settings: TranslatorSettings): Promise<LanguageModelV3>;
  options(effort: string | undefined): SharedV3ProviderOptions;
}

/** Each provider's nearest level for an effort that it has no word for. */
const claudeEfforts: Record<string, string> = { minimal: "low" };
const geminiEfforts: Record<string, string> = { none: "minimal", xhigh: "high", max: "high" };

const sdkPackages: Record<Protocol["name"], SdkPackage> = {
  chat: {
    async model(name, settings) {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      const features = { includeUsage: true, supportsStructuredOutputs: true };
      // Under this name the package hands back the thought signatures that Gemini needs behind such a server.
      return createOpenAICompatible({ name: "google", ...settings, ...features }).chatModel(name);
    },
    options: (reasoningEffort) => ({ google: { reasoningEffort, strictJsonSchema: false } }),
  },
  responses: {
    model: async (name, settings) => (await import("@ai-sdk/openai")).createOpenAI(settings).responses(name),
    options: (reasoningEffort) => ({ openai: { reasoningEffort, store: false, strictJsonSchema: false } }),
  },
  messages: {
    model: async (name, settings) => (await import("@ai-sdk/anthropic")).createAnthropic(settings)(name),
    options: (effort) => ({
      anthropic: {
        cacheControl: { type: "ephemeral" },
        ...(effort && effort !== "none" && { effort: claudeEfforts[effort] ?? effort, thinking: { type: "adaptive" } }),
      },
    }),
  },
  gemini: {
    model: async (name, settings) => (await import("@ai-sdk/google")).createGoogleGenerativeAI(settings)(name),
    options: (effort) => ({
      google: effort ? { thinkingConfig: { thinkingLevel: geminiEfforts[effort] ?? effort } } : {},
    }),
  },
};

/** The provider packages build the request and parse the reply; the connection sends and receives. */
class SdkFetch {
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

interface StreamedReply extends ReplyMetadata {
  text: string;
  calls: LanguageModelV3ToolCall[];
}

async function readStream(
  stream: ReadableStream<LanguageModelV3StreamPart>,
  onDelta: (kind: "text" | "reasoning", text: string) => void,
): Promise<StreamedReply> {
  const streamed: StreamedReply = { text: "", textOptions: undefined, reasoning: [], calls: [] };
  for await (const part of stream) {
    if (part.type === "error") throw part.error;
    if (part.type === "tool-call") streamed.calls.push(part);
    if (part.type === "reasoning-start") streamed.reasoning.push({ type: "reasoning", text: "" });
    const thought = streamed.reasoning.at(-1);
    if (part.type === "text-delta") streamed.text += part.delta;
    if (part.type === "reasoning-delta" && thought) thought.text += part.delta;
    if ((part.type === "text-delta" || part.type === "reasoning-delta") && part.delta) {
      onDelta(part.type === "text-delta" ? "text" : "reasoning", part.delta);
    }
    const options = "providerMetadata" in part ? part.providerMetadata : undefined;
    if (options && part.type.startsWith("text-")) streamed.textOptions = options;
    if (options && thought && part.type.startsWith("reasoning-")) thought.providerOptions = options;
  }
  return streamed;
}

export function translation(overrides: Sampling): Transport {
  const callMetadata = new Map<string, SdkCall>();
  const replyMetadata = new ReplyMemory<ReplyMetadata>();
  /** A harness chose its output limit with another model in mind. */
  let dropsLimit = false;

  function optionsFor({ request, signal }: Call, { protocol, endpoint }: Connection): LanguageModelV3CallOptions {
    const { entries, tools, toolChoice: choice, json, foreign } = request;
    if (foreign[0]) throw new UnsupportedFunctionalityError({ functionality: foreign[0] });
    const chosen = dropsLimit ? { ...request.sampling, maxOutputTokens: undefined } : request.sampling;
    const { reasoningEffort, ...numbers } = overridden(chosen, overrides);
    // With an effort, the package would also leave out the temperature.
    const takesEffort = !settingsNotTaken(protocol.name, endpoint.model).includes("reasoningEffort");
    return {
      // A harness may decorate an id.
      prompt: portablePrompt(entries, (id) => callMetadata.get(/call\d+n\d+/.exec(id)?.[0] ?? ""), replyMetadata),
      ...(tools.length > 0 && {
        tools: tools.map((tool) => portableTool(tool, protocol.name)),
        toolChoice: choice?.type === "tool" ? { type: "tool", toolName: portableName(choice.toolName) } : choice,
      }),
      ...numbers,
      stopSequences: request.stop,
      responseFormat: json && { type: "json", schema: json.schema },
      providerOptions: sdkPackages[protocol.name].options(takesEffort ? reasoningEffort : undefined),
      abortSignal: signal,
    };
  }

  /** The calls under the harness's names, and under ids that every harness leaves alone. */
  function toolCallsOf({ calls }: StreamedReply, { id: callId, request }: Call): ToolCall[] {
    return calls.map(({ toolCallId, toolName, input: text, providerMetadata: options }, index) => {
      const id = `call${callId}n${index}`;
      callMetadata.set(id, { id: toolCallId, options });
      const tool = request.tools.find(({ name }) => portableName(name) === toolName);
      const input = readArguments(text);
      const isFreeText = tool && !tool.schema;
      return { id, name: tool?.name ?? toolName, input: isFreeText ? (objectAt(input).input ?? text) : input };
    });
  }

  return {
    async send(call, connection) {
      const { endpoint, protocol } = connection;
      const sdkFetch = new SdkFetch(connection);
      const writer = call.request.stream ? call.protocol.writeStream(call.request, call.id) : undefined;
      let streamed: StreamedReply;
      try {
        // The connection adds the real key.
        const settings = { baseURL: endpoint.url, apiKey: "unused", fetch: sdkFetch.fetch };
        const model = await (endpoint.translator?.(settings) ??
          sdkPackages[protocol.name].model(endpoint.model, settings));
        const { stream } = await model.doStream(optionsFor(call, connection));
        streamed = await readStream(stream, (kind, text) => writer && call.writer.send(writer.delta(kind, text)));
      } catch (thrown) {
        if (sdkFetch.sent) throw sdkFetch.failure ?? connection.lost(thrown);
        const what = UnsupportedFunctionalityError.isInstance(thrown) ? thrown.functionality : messageOf(thrown);
        throw new Fault(
          "harness",
          `A ${call.protocol.name} request cannot be translated for ${endpoint.providerName}/${endpoint.model}: ${what}. ` +
            "Change that setting, or use a provider of the harness's own protocol.",
        );
      }
      const toolCalls = toolCallsOf(streamed, call);
      const { finish, usage, servedModel } = connection.reply();
      const reply: Reply = {
        text: streamed.text,
        reasoning: streamed.reasoning.map(({ text }) => text).join(""),
        toolCalls,
        // A package may ask for JSON by way of a tool call, and hand it on as text.
        finish: finish === "tool-calls" && toolCalls.length === 0 ? "stop" : finish,
        usage,
        servedModel,
      };
      if (call.purpose !== "side") replyMetadata.keep(reply, streamed);
      return { reply, rest: writer ? writer.end(reply) : responseBody(call, reply) };
    },

    adaptTo({ request }, errorText) {
      const isHarnesses = request.sampling.maxOutputTokens !== undefined && overrides.maxOutputTokens === undefined;
      if (dropsLimit || !isHarnesses) return false;
      dropsLimit = /max_?(output_?|completion_?)?tokens/i.test(errorText);
      return dropsLimit;
    },
  };
}
