import { createHmac } from "node:crypto";
import type { ProtocolName } from "../../core/events.js";
import type { Provider, ProviderRoute } from "../../core/provider.js";

/** OpenAI's current models refuse function tools on Chat Completions, so such a call is translated to Responses. */
export function suitsOpenAi(protocol: ProtocolName, offersTools: boolean): boolean {
  return protocol === "responses" || (protocol === "chat" && !offersTools);
}

/**
 * OpenAI can then limit this identifier, and not the whole organisation. It is the same wherever the key is, and
 * tells OpenAI nothing that the key does not.
 */
function safetyIdentifier(key: string): string {
  return `breachmark-${createHmac("sha256", key).update("safety_identifier").digest("hex").slice(0, 32)}`;
}

export function openai(passesThrough?: ProviderRoute["passesThrough"]): Provider {
  return {
    keyVariables: ["OPENAI_API_KEY"],
    keyless: "refused",
    addressVariables: ["OPENAI_BASE_URL"],
    seller: "openai",
    route: ({ address = "https://api.openai.com/v1", key = "" }) => ({
      url: address,
      protocol: "responses",
      passesThrough,
      adapt: (body) => ({ ...body, safety_identifier: safetyIdentifier(key) }),
    }),
  };
}
