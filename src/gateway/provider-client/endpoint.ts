/** All that is needed to call one model, from its provider, its own settings and the environment. */
import { UsageError } from "../../core/errors.js";
import { type Environment, firstSet, type Provider, type ProviderRoute } from "../../core/provider.js";
import type { ModelName } from "../providers/index.js";

/** A model's own settings, which come before the provider's variables. */
export interface EndpointSettings {
  baseUrl?: string | undefined;
  keyVariable?: string | undefined;
  /** `${NAME}` in a value stands for that variable. */
  headers?: Record<string, string> | undefined;
  /** Someone else may have chosen these settings, so nothing of the user's is sent by them. */
  foreign?: boolean;
}

export interface Endpoint extends ProviderRoute {
  providerName: string;
  model: string;
  key: string | undefined;
  /** What to check when access is refused. */
  keyVariable: string;
  headers: Record<string, string>;
  /** The key, secret header values, and each token that a request has carried. */
  secrets: Set<string>;
  fetch: typeof fetch;
}

const VARIABLE = /\$\{(\w+)\}/g;
const CREDENTIAL_HEADER = /auth|key|token|secret|passw|cookie|credential|signature/i;

export function endpointOf(
  { providerName, name }: ModelName,
  provider: Provider,
  settings: EndpointSettings,
  env: Environment,
): Endpoint {
  const model = `${providerName}/${name}`;
  const variables = settings.keyVariable ? [settings.keyVariable] : provider.keyVariables;
  const { name: variable = variables[0], value: key } = firstSet(env, variables) ?? {};
  const signsIn = !key && provider.keyless === "signs-in";
  if (settings.foreign && (key || signsIn || settings.keyVariable || settings.headers)) {
    throw foreignSettings(model, settings, signsIn && !settings.keyVariable ? "your cloud credentials" : variable);
  }
  if (!key && (settings.keyVariable || provider.keyless === "refused")) {
    throw new UsageError(`${model} needs a key. Set ${variable}.`);
  }
  if (key && !/^[!-~]+$/.test(key)) {
    throw new UsageError(`${variable} holds a space or a character that no key has. Set it again.`);
  }
  const secrets = new Set(key ? [key] : []);
  const headers = headersOf(model, settings.headers ?? {}, env, secrets);
  const fetch = proxiedFetch(env);
  const route = provider.route({ name, address: addressOf(provider, settings, env), key, env, fetch });
  const keyVariable = signsIn ? `the credentials for ${providerName}` : String(variable);
  return { ...route, providerName, model: name, key, keyVariable, headers, secrets, fetch };
}

function foreignSettings(model: string, settings: EndpointSettings, key: string | undefined): UsageError {
  const { baseUrl, keyVariable, headers } = settings;
  const what = headers ? `the headers ${Object.keys(headers).join(", ")}` : key;
  const flag = keyVariable || headers ? "" : ", or by giving the address with --base-url MODEL=URL";
  return new UsageError(
    `The run would send ${what} to ${baseUrl ?? "the provider"} for ${model}, and a run folder or a queue cannot ` +
      `decide that. If it is right, say so under endpoints in your breachmark.yaml${flag}.`,
  );
}

function addressOf(provider: Provider, { baseUrl }: EndpointSettings, env: Environment): string | undefined {
  const stated = baseUrl?.trim()
    ? { name: "--base-url", value: baseUrl.trim() }
    : firstSet(env, provider.addressVariables);
  if (!stated) return undefined;
  const url = URL.parse(provider.completeAddress?.(stated.value) ?? stated.value);
  // The address is not quoted, since it may hold a password.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new UsageError(`${stated.name} must be an http:// or https:// address with no password and no query.`);
  }
  return url.origin + url.pathname.replace(/(\/chat\/completions)?\/*$/, "");
}

/** Adds to `secrets` what came from a variable, and the values of headers that are named as credentials. */
function headersOf(
  model: string,
  stated: Record<string, string>,
  env: Environment,
  secrets: Set<string>,
): Record<string, string> {
  const entries = Object.entries(stated).map(([header, template]) => {
    const value = template.replace(VARIABLE, (_whole, variable: string) => {
      const found = firstSet(env, [variable])?.value;
      if (!found) throw new UsageError(`The header ${header} of ${model} needs a value. Set ${variable}.`);
      secrets.add(found);
      return found;
    });
    if (!/^[ -~]+$/.test(value)) {
      throw new UsageError(`The header ${header} of ${model} holds a line break or a character outside ASCII.`);
    }
    if (CREDENTIAL_HEADER.test(header)) secrets.add(value.replace(/^(Bearer|Basic) +/i, ""));
    return [header.toLowerCase(), value];
  });
  return Object.fromEntries(entries);
}

/** A shorter key is a placeholder such as "none", and removing that word would damage replies. */
const SHORTEST_SECRET = 8;

export function withoutKey(text: string, { secrets }: Endpoint): string {
  return [...secrets]
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, secret.replaceAll("/", "\\/"), encodeURIComponent(secret)])
    .reduce((rest, spelling) => rest.replaceAll(spelling, "[key removed]"), text);
}

function proxyIn(env: Environment, variable: string): string {
  const stated = firstSet(env, [variable.toLowerCase(), variable]);
  if (!stated) return "";
  const url = URL.parse(stated.value.includes("://") ? stated.value : `http://${stated.value}`);
  if (url && /^https?:$/.test(url.protocol)) return url.href;
  // The address is not quoted, since it may hold a password.
  throw new UsageError(`${stated.name} must be the http:// or https:// address of a proxy.`);
}

/** Node's `fetch` ignores HTTP_PROXY, HTTPS_PROXY and NO_PROXY. This follows them, and leaves the global dispatcher alone. */
export function proxiedFetch(env: Environment): typeof fetch {
  const [httpProxy, httpsProxy] = [proxyIn(env, "HTTP_PROXY"), proxyIn(env, "HTTPS_PROXY")];
  if (!httpProxy && !httpsProxy) return fetch;
  const noProxy = firstSet(env, ["no_proxy", "NO_PROXY"])?.value ?? "";
  let agent: Promise<unknown> | undefined;
  async function openAgent(): Promise<unknown> {
    // This makes Node install its own global dispatcher. Importing undici would fill an empty place with another.
    new Headers();
    const { EnvHttpProxyAgent } = await import("undici");
    // Proxies commonly refuse a tunnel to any port but 443, so plain HTTP is forwarded.
    return new EnvHttpProxyAgent({ httpProxy, httpsProxy, noProxy, proxyTunnel: false });
  }
  return async (input, init) => {
    agent ??= openAgent();
    const dispatcher = (await agent) as RequestInit["dispatcher"];
    // Node 20 adds the length to one that is stated, and the agent refuses the two.
    if (input instanceof Request) input.headers.delete("content-length");
    return fetch(input, { ...init, dispatcher });
  };
}
