/** Google Vertex AI: Gemini, Claude, and open models named `publisher/model`. */
import { UsageError } from "../../core/errors.js";
import { firstSet, type Provider, type ProviderRoute, type RouteOptions } from "../../core/provider.js";
import { signIn, withCacheMarkOnLastBlock } from "../provider-client/cloud.js";

const NO_CREDENTIALS =
  "Google gave no credentials. Set GOOGLE_APPLICATION_CREDENTIALS, " +
  "or see that `gcloud auth application-default print-access-token` works.";

function hostOf(location: string): string {
  if (location === "global") return "https://aiplatform.googleapis.com";
  if (location === "us" || location === "eu") return `https://aiplatform.${location}.rep.googleapis.com`;
  return `https://${location}-aiplatform.googleapis.com`;
}

/** The address up to the location. A key of express mode has neither a project nor a location. */
function rootOf({ address, key, env }: RouteOptions, version: string): string {
  const [whole] = /^.*\/projects\/[^/]+\/locations\/[^/]+/.exec(address ?? "") ?? [];
  if (whole) return whole;
  if (key) return `${address ?? hostOf("global")}/v1`;
  const project = firstSet(env, ["GOOGLE_VERTEX_PROJECT", "GOOGLE_CLOUD_PROJECT"])?.value ?? "";
  if (!/^[\w.:-]+$/.test(project)) throw new UsageError("A vertex model needs a project's id in GOOGLE_CLOUD_PROJECT.");
  const stated = firstSet(env, ["GOOGLE_VERTEX_LOCATION", "GOOGLE_CLOUD_LOCATION"]);
  const location = stated?.value.toLowerCase() ?? "global";
  if (!/^[a-z\d-]+$/.test(location)) throw new UsageError(`${stated?.name} must be a location, such as us-east5.`);
  return `${address ?? hostOf(location)}/${version}/projects/${project}/locations/${location}`;
}

function authorizer(key: string | undefined): ProviderRoute["authorize"] {
  if (key) return async () => ({ headers: { "x-goog-api-key": key } });
  return signIn(NO_CREDENTIALS, async () => {
    const { GoogleAuth } = await import("google-auth-library");
    const auth = new GoogleAuth({ scopes: "https://www.googleapis.com/auth/cloud-platform" });
    return async () => {
      const headers = Object.fromEntries(await auth.getRequestHeaders());
      return { headers, secrets: headers.authorization?.split(" ").slice(1) };
    };
  });
}

export const vertex: Provider = {
  keyVariables: ["GOOGLE_VERTEX_API_KEY"],
  keyless: "signs-in",
  addressVariables: ["GOOGLE_VERTEX_BASE_URL"],
  seller: "google",
  route(given) {
    const { name, key } = given;
    // The name becomes part of an address that gets the user's token.
    if (!/^\w[\w.@-]*(\/\w[\w.@-]*)?$/.test(name)) throw new UsageError(`"${name}" is not the name of a vertex model.`);
    const authorize = authorizer(key);
    if (name.includes("/")) return { authorize, url: `${rootOf(given, "v1")}/endpoints/openapi`, protocol: "chat" };
    // Vertex refuses fields that harnesses send to the makers' own APIs, so every call is translated.
    const common = { authorize, passesThrough: () => false };
    if (!name.startsWith("claude")) {
      return {
        ...common,
        url: `${rootOf(given, "v1beta1")}/publishers/google`,
        protocol: "gemini",
        translator: async (settings) => (await import("@ai-sdk/google-vertex")).createVertex(settings)(name),
      };
    }
    return {
      ...common,
      url: `${rootOf(given, "v1")}/publishers/anthropic/models`,
      protocol: "messages",
      async translator({ apiKey, ...settings }) {
        const { createVertexAnthropic } = await import("@ai-sdk/google-vertex/anthropic");
        return createVertexAnthropic({ ...settings, generateAuthToken: async () => apiKey })(name);
      },
      adapt: withCacheMarkOnLastBlock,
    };
  },
};
