/** What a provider must say about itself. `gateway/providers` has a module for each. */
import type { LanguageModelV3 } from "@ai-sdk/provider";
import type { ProtocolName } from "./events.js";
import type { JsonObject } from "./json.js";

export type Environment = Record<string, string | undefined>;

export interface Provider {
  /** The first that is set holds the key. */
  keyVariables: readonly [string, ...string[]];
  /** Without a key, a provider refuses, does without, or signs in with the machine's cloud credentials. */
  keyless: "refused" | "allowed" | "signs-in";
  /** The first that is set holds the address, unless the model has its own. */
  addressVariables: readonly string[];
  /** For a provider whose own tools take less than a whole URL. */
  completeAddress?(stated: string): string;
  /** Its id in the price list. Without one, the address decides. */
  seller?: string;
  /** Throws a `UsageError` when a setting is missing. It does not use the network. */
  route(given: RouteOptions): ProviderRoute;
}

export interface RouteOptions {
  /** The model's name, without the provider's. */
  name: string;
  /** As the user gave it, with no final slash. */
  address: string | undefined;
  key: string | undefined;
  env: Environment;
  /** Goes through the user's proxy. */
  fetch: typeof fetch;
}

/** How one model is called. */
export interface ProviderRoute {
  /** Versioned, with no final slash. */
  url: string;
  /** A call that is not passed through is translated to this. */
  protocol: ProtocolName;
  /** By default, the calls that are in `protocol` already. */
  passesThrough?(protocol: ProtocolName, offersTools: boolean): boolean;
  /** The AI SDK's model that translates, where the protocol's own will not do. */
  translator?(settings: TranslatorSettings): Promise<LanguageModelV3>;
  /** The provider's last changes to a request. */
  adapt?(body: JsonObject): JsonObject;
  /** By default the key goes in the header that is usual for the protocol. */
  authorize?(request: { url: string; body: string }): Promise<Credentials>;
  /** Puts a response in the protocol's own form. */
  decode?(response: Response): Promise<Response>;
}

export interface TranslatorSettings {
  baseURL: string;
  /** A placeholder, since credentials are added when the request is sent. */
  apiKey: string;
  fetch: typeof fetch;
}

export interface Credentials {
  headers: Record<string, string>;
  /** Tokens that were obtained on the way. Like the key, they are removed from all that comes back. */
  secrets?: string[];
}

/** The first of these variables that is not blank. */
export function firstSet(env: Environment, names: readonly string[]): { name: string; value: string } | undefined {
  return names.map((name) => ({ name, value: env[name]?.trim() ?? "" })).find(({ value }) => value);
}

export function endingIn(address: string, version: string): string {
  return address.endsWith(version) ? address : address + version;
}
