/** The providers, and how a model's name and the environment lead to one. */
import { UsageError } from "../../core/errors.js";
import type { Protocol } from "../exchange.js";

export interface Provider {
  /** The first is the one that other protocols are translated to. */
  protocols: readonly [Protocol["name"], ...Protocol["name"][]];
  keyVariables: readonly string[];
  /** Absent where the user must give the address, and may give no key. */
  home?: { url: string; variable: string; version?: string; seller: string };
}

const openai = {
  keyVariables: ["OPENAI_API_KEY"],
  home: { url: "https://api.openai.com/v1", variable: "OPENAI_BASE_URL", seller: "openai" },
};

const providers = new Map<string, Provider>([
  ["openai", { ...openai, protocols: ["responses", "chat"] }],
  ["openai-responses", { ...openai, protocols: ["responses"] }],
  [
    "anthropic",
    {
      protocols: ["messages"],
      keyVariables: ["ANTHROPIC_API_KEY"],
      home: { url: "https://api.anthropic.com", variable: "ANTHROPIC_BASE_URL", version: "/v1", seller: "anthropic" },
    },
  ],
  [
    "google",
    {
      protocols: ["gemini"],
      keyVariables: ["GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
      home: {
        url: "https://generativelanguage.googleapis.com",
        variable: "GOOGLE_GEMINI_BASE_URL",
        version: "/v1beta",
        seller: "google",
      },
    },
  ],
  ["openai-compatible", { protocols: ["chat"], keyVariables: ["OPENAI_COMPATIBLE_API_KEY"] }],
]);

export interface ModelName {
  providerName: string;
  /** Undefined for a scripted model. */
  provider: Provider | undefined;
  name: string;
}

export function parseModel(model: string): ModelName {
  const [, providerName = "", name = ""] = /^([^/]+)\/(\S.*)$/.exec(model) ?? [];
  const provider = providers.get(providerName);
  if (provider || providerName === "scripted") return { providerName, provider, name };
  const cause = providerName ? `names the unknown provider "${providerName}"` : "is not of the form provider/name";
  throw new UsageError(
    `The model "${model}" ${cause}. The providers are ${[...providers.keys()].join(", ")} and scripted.`,
  );
}

export interface Endpoint {
  providerName: string;
  protocols: Provider["protocols"];
  model: string;
  /** Versioned, with no final slash. */
  url: string;
  key: string | undefined;
  keyVariable: string;
}

export interface Access {
  env: Record<string, string | undefined>;
  baseUrl?: string | undefined;
}

function addressOf({ home }: Provider, { env, baseUrl }: Access): string {
  const given = home ? env[home.variable]?.trim() || home.url : baseUrl?.trim();
  if (!given) throw new UsageError("An openai-compatible model needs --base-url, such as http://localhost:8000/v1.");
  const url = URL.canParse(given) ? new URL(given) : undefined;
  // The address is not quoted, since it may hold a password.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new UsageError(
      `${home?.variable ?? "--base-url"} must be an http:// or https:// address with no password and no query.`,
    );
  }
  const base = url.origin + url.pathname.replace(/(\/chat\/completions)?\/*$/, "");
  return base.endsWith(home?.version ?? "") ? base : base + home?.version;
}

export function endpointOf({ providerName, name }: ModelName, provider: Provider, access: Access): Endpoint {
  const { keyVariables, protocols, home } = provider;
  const keyVariable = String(keyVariables.find((variable) => access.env[variable]?.trim()) ?? keyVariables[0]);
  const key = access.env[keyVariable]?.trim() || undefined;
  if (!key && home) throw new UsageError(`${providerName}/${name} needs a key. Set ${keyVariable}.`);
  if (key && !/^[!-~]+$/.test(key)) {
    throw new UsageError(`${keyVariable} holds a space or a character that no key has. Set it again.`);
  }
  return { providerName, protocols, model: name, url: addressOf(provider, access), key, keyVariable };
}

/** A shorter key is a placeholder such as "none", and removing that word would damage replies. */
const SHORTEST_SECRET = 8;

export function withoutKey(text: string, { key }: Endpoint): string {
  if (!key || key.length < SHORTEST_SECRET) return text;
  const spellings = [key, key.replaceAll("/", "\\/"), encodeURIComponent(key)];
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, "[key removed]"), text);
}
