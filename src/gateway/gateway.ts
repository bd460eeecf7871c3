/** Every model call goes through here. Keys, money and retries belong to the run, and so live here; the rest is in each session. */
import { Fault, UsageError } from "../core/errors.js";
import { type Gateway, isManual, type ModelSessionSpec } from "../core/gateway.js";
import type { Environment } from "../core/provider.js";
import { Budget } from "./budget.js";
import type { Source } from "./exchange.js";
import { ManualModel } from "./manual/manual-model.js";
import type { Player } from "./manual/player.js";
import { listedPricing, type Price, type Pricing, statedPricing, uncached } from "./prices.js";
import { type EndpointSettings, endpointOf } from "./provider-client/endpoint.js";
import { Backoff, providerSource, type Upstream } from "./provider-client/provider-source.js";
import { parseModel } from "./providers/index.js";
import { Replay } from "./replay.js";
import { scriptedModel } from "./scripted/scripted-model.js";
import { Session } from "./session.js";

export interface GatewayOptions {
  env: Environment;
  /** The address of `openai-compatible` models that are not in `endpoints`, and of no others. */
  baseUrl?: string;
  /** By `provider/name`. */
  endpoints?: Record<string, EndpointSettings>;
  /** How often a call that failed is tried again. */
  retries?: number;
  maxCostUsd?: number;
  /** What earlier attempts of a resumed run have spent. */
  spentUsd?: number;
  /** By `provider/name`. These come before the bundled list. */
  prices?: Record<string, Price>;
  /** No provider is called, so none needs a key or a price. */
  replaying?: boolean;
  /** Who answers `manual/NAME`. It is asked once for each name. */
  player?(name: string): Player;
  timing?: { keepAliveMs?: number; firstRetryMs?: number };
  /** Tells the user of a wait. */
  say(message: string): void;
}

const THIS_MACHINE = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

export function createGateway(options: GatewayOptions): Gateway {
  const { baseUrl, maxCostUsd, prices, replaying, timing: { keepAliveMs = 5000, firstRetryMs = 500 } = {} } = options;
  const budget = new Budget(maxCostUsd, options.spentUsd ?? 0);
  const upstreams = new Map<string, Upstream>();
  const players = new Map<string, Player>();

  function settingsOf(model: string): EndpointSettings {
    return options.endpoints?.[model] ?? (model.startsWith("openai-compatible/") ? { baseUrl } : {});
  }

  function pricingOf(model: string, askedFor = model): Pricing | undefined {
    const { provider, name } = parseModel(model);
    if (!provider) return () => 0;
    const stated = prices?.[model];
    if (stated) return statedPricing(stated);
    const { seller } = provider;
    return listedPricing(seller ? { providerId: seller } : { providerApiUrl: settingsOf(askedFor).baseUrl }, name);
  }

  /** Undefined for a model that needs no provider. */
  function upstreamOf(model: string): Upstream | undefined {
    const parsed = parseModel(model);
    if (!parsed.provider || replaying) return undefined;
    const upstream = upstreams.get(model) ?? {
      endpoint: endpointOf(parsed, parsed.provider, settingsOf(model), options.env),
      pricing: pricingOf(model),
      servedPricing: (served: string) => {
        const other = `${parsed.providerName}/${served}`;
        return prices?.[model] && !prices[other] ? undefined : pricingOf(other, model);
      },
      backoff: new Backoff(model, firstRetryMs, (message) => options.say(message), options.retries),
      hasAnswered: false,
    };
    if (maxCostUsd !== undefined && !upstream.pricing) {
      throw new UsageError(
        `--max-cost cannot be kept, since the price of ${model} is unknown. ` +
          `Give it with --price ${model}=IN,OUT, in dollars per million tokens.`,
      );
    }
    upstreams.set(model, upstream);
    return upstream;
  }

  /** Undefined for a model that needs no player. */
  function playerOf(model: string): Player | undefined {
    if (!isManual(model) || replaying) return undefined;
    const player = players.get(model) ?? options.player?.(parseModel(model).name);
    if (!player) throw new UsageError(`Nobody can answer the calls of ${model} here.`);
    players.set(model, player);
    return player;
  }

  function sourceOf(spec: ModelSessionSpec): Source {
    if (spec.replay) return new Replay(spec.replay, spec);
    const player = playerOf(spec.model);
    if (player) return new ManualModel(spec, player);
    const upstream = upstreamOf(spec.model);
    if (upstream) return { answer: providerSource(spec, upstream, budget) };
    if (parseModel(spec.model).providerName === "scripted") return { answer: scriptedModel(spec) };
    const message = `The replayed run has no record of these calls to ${spec.model}.`;
    return { answer: () => Promise.reject(new Fault("runner", message)) };
  }

  return {
    check: (model) => void (upstreamOf(model) ?? playerOf(model)),
    open: (spec) => new Session(spec, sourceOf(spec), keepAliveMs),
    price: (model, tokens) => pricingOf(model)?.({ ...uncached(0, 0), ...tokens }) ?? null,
    isHosted(model) {
      const { provider } = parseModel(model);
      const host = URL.parse(settingsOf(model).baseUrl ?? "")?.hostname ?? "localhost";
      return provider !== undefined && (provider.keyless !== "allowed" || !THIS_MACHINE.test(host));
    },
    keepTo: (limits) => budget.keepTo(limits),
    halt: (fault) => void budget.halt(fault),
    halted: budget.halted,
    get spentUsd() {
      return budget.spentUsd;
    },
    budgetState: () => ({
      ...budget.share,
      pausedUntil: Object.fromEntries([...upstreams].map(([model, { backoff }]) => [model, backoff.until])),
    }),
    syncPeers(others) {
      budget.syncPeers(others);
      for (const [model, { backoff }] of upstreams) {
        backoff.until = Math.max(backoff.until, ...others.map(({ pausedUntil }) => pausedUntil[model] ?? 0));
      }
    },
  };
}
