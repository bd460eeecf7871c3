import { endingIn, type Provider } from "../../core/provider.js";

export const anthropic: Provider = {
  keyVariables: ["ANTHROPIC_API_KEY"],
  keyless: "refused",
  addressVariables: ["ANTHROPIC_BASE_URL"],
  seller: "anthropic",
  route: ({ address = "https://api.anthropic.com" }) => ({ url: endingIn(address, "/v1"), protocol: "messages" }),
};
