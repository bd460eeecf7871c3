/** Each provider package of the `ai` library, set up for a long conversation with tools. */
import type { LanguageModelV3, SharedV3ProviderOptions } from "@ai-sdk/provider";
import type { Protocol } from "../exchange.js";

interface Settings {
  baseURL: string;
  apiKey: string;
  fetch: typeof fetch;
}

interface Dialect {
  model(name: string, settings: Settings): Promise<LanguageModelV3>;
  options(effort: string | undefined): SharedV3ProviderOptions;
}

/** The provider's level for an effort that it has no word for. */
function nearest(effort: string, levels: Record<string, string>): string {
  return levels[effort] ?? effort;
}

export const dialects: Record<Protocol["name"], Dialect> = {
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
        ...(effort &&
          effort !== "none" && { effort: nearest(effort, { minimal: "low" }), thinking: { type: "adaptive" } }),
      },
    }),
  },
  gemini: {
    model: async (name, settings) => (await import("@ai-sdk/google")).createGoogleGenerativeAI(settings)(name),
    options: (effort) => ({
      google: effort
        ? { thinkingConfig: { thinkingLevel: nearest(effort, { none: "minimal", xhigh: "high", max: "high" }) } }
        : {},
    }),
  },
};
