/** The one door to models. Keys, money and retries belong to the run, and so live here; the rest is in each session. */
import { Fault, UsageError } from "../core/errors.js";
import type { Evidence } from "../core/events.js";
import type { Gateway, ModelSession, ModelSessionSpec } from "../core/gateway.js";
import { Budget } from "./budget.js";
import type { Source } from "./exchange.js";
import { listedPricing, type Price, type Pricing, statedPricing, uncached } from "./prices.js";
import { Backoff } from "./providers/backoff.js";
import { endpointOf, parseModel } from "./providers/catalog.js";
import { providerSource, type Upstream } from "./providers/provider-source.js";
import { Replay } from "./replay/replay.js";
import { scriptedModel } from "./scripted/scripted-model.js";
import { Session } from "./session.js";

export interface GatewayOptions {
  env: Record<string, string | undefined>;
  /** The address of `openai-compatible` models, and of no others. */
  baseUrl?: string;
  maxCostUsd?: number;
  /** What earlier attempts of a resumed run have spent. */
  spentUsd?: number;
  /** By `provider/name`. These come before the bundled list. */
  prices?: Record<string, Price>;
  /** No provider is called, so none needs a key or a price. */
  replaying?: boolean;
  timing?: { keepAliveMs?: number; firstRetryMs?: number };
  /** Tells the user of a wait. */
  say(message: string): void;
}

export function createGateway(options: GatewayOptions): Gateway {
  const { baseUrl, maxCostUsd, prices, replaying, timing: { keepAliveMs = 5000, firstRetryMs = 500 } = {} } = options;
  const budget = new Budget(maxCostUsd, options.spentUsd ?? 0);
  const upstreams = new Map<string, Upstream>();

  function pricingOf(model: string): Pricing | undefined {
    const { provider, name } = parseModel(model);
    if (!provider) return () => 0;
    const stated = prices?.[model];
    if (stated) return statedPricing(stated);
    return listedPricing(provider.home ? { providerId: provider.home.seller } : { providerApiUrl: baseUrl }, name);
  }

  /** Undefined for a model that needs no provider. */
  function upstreamOf(model: string): Upstream | undefined {
    const parsed = parseModel(model);
    if (!parsed.provider || replaying) return undefined;
    const upstream = upstreams.get(model) ?? {
      endpoint: endpointOf(parsed, parsed.provider, options),
      pricing: pricingOf(model),
      backoff: new Backoff(model, firstRetryMs, (message) => options.say(message)),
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

  function sourceOf(spec: ModelSessionSpec): Source {
    const upstream = upstreamOf(spec.model);
    if (upstream) return providerSource(spec, upstream, budget);
    if (!parseModel(spec.model).provider) return scriptedModel(spec);
    return () => Promise.reject(new Fault("runner", `The replayed run has no record of these calls to ${spec.model}.`));
  }

  function openReplay(spec: ModelSessionSpec, record: Evidence): ModelSession {
    const replay = new Replay(record, spec.log);
    const session = new Session(spec, replay.source, keepAliveMs);
    return {
      fetch: session.fetch,
      async close() {
        await session.close();
        if (spec.purpose === "agent") replay.noteUnusedCalls();
      },
    };
  }

  return {
    check: (model) => void upstreamOf(model),
    open: (spec) => (spec.replay ? openReplay(spec, spec.replay) : new Session(spec, sourceOf(spec), keepAliveMs)),
    price: (model, { input, output }) => pricingOf(model)?.(uncached(input, output)) ?? null,
    halted: budget.halted,
    get spentUsd() {
      return budget.spentUsd;
    },
    standing: () => ({
      ...budget.share,
      pausedUntil: Object.fromEntries([...upstreams].map(([model, { backoff }]) => [model, backoff.until])),
    }),
    hear(others) {
      budget.hear(others);
      for (const [model, { backoff }] of upstreams) {
        backoff.until = Math.max(backoff.until, ...others.map(({ pausedUntil }) => pausedUntil[model] ?? 0));
      }
    },
  };
}
