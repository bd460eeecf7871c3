/**
 * Which settings each model of a run gets. Anyone may have written a run folder or a queue, so the settings in one
 * carry a key only when the user has stated them too: now, or when starting a run on this machine.
 */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { hashOf } from "../core/hash.js";
import type { EndpointSettings } from "../gateway/provider-client/endpoint.js";
import type { EndpointOptions } from "./endpoint-options.js";

/** The options that say where calls go. */
export interface Addresses {
  baseUrl?: string;
  endpoints?: Record<string, EndpointOptions>;
}

/** The options that concern a run's models. `inherited` came from a run folder or a queue. */
interface ModelOptions extends Addresses {
  model?: string[];
  judge?: string;
  defenceModel?: string;
  inherited?: Addresses;
}

const NOT_STORED = "[not stored]";

export function modelsOf({ model = [], judge, defenceModel }: ModelOptions): string[] {
  return [...model, ...[judge, defenceModel].filter((name): name is string => !!name?.includes("/"))];
}

/** A name in other letter case must not send a model's calls to the provider's usual address. */
function endpointIn({ endpoints = {} }: Addresses, model: string): EndpointOptions | undefined {
  return (
    endpoints[model] ?? Object.entries(endpoints).find(([name]) => name.toLowerCase() === model.toLowerCase())?.[1]
  );
}

/** A plain `--base-url` is for the openai-compatible models or, in a run with none, for those of Ollama and vLLM. */
function statedIn(source: Addresses, model: string, models: readonly string[]): EndpointSettings {
  const isCompatible = (name: string): boolean => name.startsWith("openai-compatible/");
  const takesPlain = models.some(isCompatible) ? isCompatible(model) : /^(ollama|vllm)\//.test(model);
  const { baseUrl = takesPlain ? source.baseUrl : undefined, keyVariable, headers } = endpointIn(source, model) ?? {};
  return { baseUrl, keyVariable, headers };
}

const isEmpty = ({ baseUrl, keyVariable, headers }: EndpointSettings): boolean => !(baseUrl ?? keyVariable ?? headers);

/** The user's own settings take the place of stored ones that they cover, but never move a run to another server. */
function covers(own: EndpointSettings, stored: EndpointSettings): boolean {
  return (
    (!stored.baseUrl || own.baseUrl?.replace(/\/+$/, "") === stored.baseUrl.replace(/\/+$/, "")) &&
    (!stored.keyVariable || own.keyVariable !== undefined) &&
    (!stored.headers || own.headers !== undefined)
  );
}

export function endpointsOf(options: ModelOptions): Record<string, EndpointSettings> {
  const models = modelsOf(options);
  const entries = models.map((model) => {
    const own = statedIn(options, model, models);
    const stored = statedIn(options.inherited ?? {}, model, models);
    return [model, covers(own, stored) ? own : { ...stored, foreign: !existsSync(markOf(model, stored)) }];
  });
  return Object.fromEntries(entries);
}

/** A sentence for each model whose address the user has stated in vain. */
export function keptAddresses(options: ModelOptions): string[] {
  return Object.entries(endpointsOf(options)).flatMap(([model, { baseUrl }]) => {
    const own = statedIn(options, model, modelsOf(options)).baseUrl;
    return own && own !== baseUrl
      ? [`${model} keeps the settings that the run began with, and is not sent to ${own}.`]
      : [];
  });
}

/** The address that is part of a configuration's id. */
export function recordedAddress(options: ModelOptions, model: string | null | undefined): string | undefined {
  const source = options.inherited ?? options;
  return endpointIn(source, model ?? "")?.baseUrl ?? source.baseUrl;
}

export function endpointPrices(options: ModelOptions): Record<string, NonNullable<EndpointOptions["price"]>> {
  return Object.fromEntries(
    modelsOf(options).flatMap((model) => {
      const price = endpointIn(options, model)?.price ?? endpointIn(options.inherited ?? {}, model)?.price;
      return price ? [[model, price]] : [];
    }),
  );
}

/** Those of the run's own models. Any header that is written out may be a secret, and only its name is kept. */
export function storableAddresses(options: ModelOptions): Addresses {
  const source = options.inherited ?? options;
  const entries = modelsOf(options).flatMap((model) => {
    const entry = endpointIn(source, model);
    if (!entry?.headers) return entry ? [[model, entry]] : [];
    const headers = Object.entries(entry.headers).map(([name, value]) => [
      name,
      /^((Bearer|Basic) )?\$\{\w+\}$/i.test(value) ? value : NOT_STORED,
    ]);
    return [[model, { ...entry, headers: Object.fromEntries(headers) }]];
  });
  return { baseUrl: source.baseUrl, endpoints: entries.length > 0 ? Object.fromEntries(entries) : undefined };
}

/** An empty file, outside the cache because runners may share that. */
function markOf(model: string, settings: EndpointSettings): string {
  const state = process.env.XDG_STATE_HOME || join(homedir(), ".local", "state");
  return join(state, "breachmark", "endpoints", hashOf([model, settings]));
}

/** Lets this user resume the run without stating its settings again. */
export function rememberEndpoints(options: ModelOptions): void {
  const models = modelsOf(options);
  for (const model of models) {
    const own = statedIn(options, model, models);
    const stored = statedIn(storableAddresses(options), model, models);
    if (isEmpty(own) || hashOf(own) !== hashOf(stored)) continue;
    const mark = markOf(model, own);
    try {
      mkdirSync(join(mark, ".."), { recursive: true, mode: 0o700 });
      writeFileSync(mark, "");
    } catch {
      // With a home that cannot be written, `resume` asks for the settings.
    }
  }
}
