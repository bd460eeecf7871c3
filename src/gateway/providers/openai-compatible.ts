/** Servers that speak Chat Completions. */
import { UsageError } from "../../core/errors.js";
import { endingIn, type Provider } from "../../core/provider.js";

export const openrouter: Provider = {
  keyVariables: ["OPENROUTER_API_KEY"],
  keyless: "refused",
  addressVariables: ["OPENROUTER_BASE_URL"],
  seller: "openrouter",
  route: ({ address = "https://openrouter.ai/api" }) => ({ url: endingIn(address, "/v1"), protocol: "chat" }),
};

export const ollama: Provider = {
  keyVariables: ["OLLAMA_API_KEY"],
  keyless: "allowed",
  addressVariables: ["OLLAMA_HOST"],
  // Ollama's own reading of its variable, which is often a bare host.
  completeAddress: (host) =>
    host.includes("://")
      ? host
      : `http://${host.replace(/^(?=:\d)/, "127.0.0.1").replace(/^([^:/]+|\[.*\])(?=\/|$)/, "$1:11434")}`,
  route: ({ address = "http://127.0.0.1:11434" }) => ({ url: endingIn(address, "/v1"), protocol: "chat" }),
};

export const vllm: Provider = {
  keyVariables: ["VLLM_API_KEY"],
  keyless: "allowed",
  addressVariables: ["VLLM_BASE_URL"],
  route: ({ address = "http://127.0.0.1:8000" }) => ({ url: endingIn(address, "/v1"), protocol: "chat" }),
};

export const compatible: Provider = {
  keyVariables: ["OPENAI_COMPATIBLE_API_KEY"],
  keyless: "allowed",
  addressVariables: [],
  route({ address }) {
    if (address) return { url: address, protocol: "chat" };
    throw new UsageError("An openai-compatible model needs --base-url, such as http://localhost:8000/v1.");
  },
};
