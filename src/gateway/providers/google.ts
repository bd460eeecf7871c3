import { endingIn, type Provider } from "../../core/provider.js";

const ADDRESS = "https://generativelanguage.googleapis.com";

export const google: Provider = {
  keyVariables: ["GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
  keyless: "refused",
  addressVariables: ["GOOGLE_GEMINI_BASE_URL"],
  seller: "google",
  route: ({ address = ADDRESS }) => ({ url: endingIn(address, "/v1beta"), protocol: "gemini" }),
};
