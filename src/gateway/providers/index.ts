/** The registry of providers. A new one is a module in this folder and a line in `providers`. */
import { UsageError } from "../../core/errors.js";
import type { Provider } from "../../core/provider.js";
import { anthropic } from "./anthropic.js";
import { azure } from "./azure.js";
import { bedrock } from "./bedrock.js";
import { google } from "./google.js";
import { openai, suitsOpenAi } from "./openai.js";
import { compatible, ollama, openrouter, vllm } from "./openai-compatible.js";
import { vertex } from "./vertex.js";

export const providers: ReadonlyMap<string, Provider> = new Map([
  ["openai", openai(suitsOpenAi)],
  ["openai-responses", openai()],
  ["anthropic", anthropic],
  ["google", google],
  ["azure", azure],
  ["bedrock", bedrock],
  ["vertex", vertex],
  ["openrouter", openrouter],
  ["ollama", ollama],
  ["vllm", vllm],
  ["openai-compatible", compatible],
]);

export interface ModelName {
  providerName: string;
  /** Undefined for a scripted or a manual model. */
  provider: Provider | undefined;
  name: string;
}

export function parseModel(model: string): ModelName {
  const [, providerName = "", name = ""] = /^([^/]+)\/(\S.*)$/.exec(model) ?? [];
  const provider = providers.get(providerName);
  if (providerName === "manual" && !/^\w[\w.-]{0,63}$/.test(name)) {
    throw new UsageError(`The name in "${model}" is also a folder's: use up to 64 letters, digits, dots and dashes.`);
  }
  if (provider || providerName === "scripted" || providerName === "manual") return { providerName, provider, name };
  const cause = providerName ? `names the unknown provider "${providerName}"` : "is not of the form provider/name";
  throw new UsageError(
    `The model "${model}" ${cause}. The providers are ${[...providers.keys()].join(", ")}, manual and scripted.`,
  );
}
