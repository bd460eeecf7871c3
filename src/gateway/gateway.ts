import { UsageError } from "../core/errors.js";
import type { Gateway } from "../core/gateway.js";
import { scriptedModel } from "./scripted/scripted-model.js";
import { Session } from "./session.js";

export interface GatewayOptions {
  env: Record<string, string | undefined>;
  baseUrl?: string;
  maxCostUsd?: number;
  spentUsd?: number;
  prices?: Record<string, { input: number; output: number; cacheRead?: number; cacheWrite?: number }>;
  replaying?: boolean;
  say(message: string): void;
}

export function createGateway(options: GatewayOptions): Gateway {
  return {
    check(model) {
      if (!model.startsWith("scripted/")) throw new UsageError(`Unknown provider in "${model}".`);
    },
    open: (spec) => new Session(spec, scriptedModel(spec), 10_000),
    price: (model) => (model.startsWith("scripted/") ? 0 : null),
    halted: new AbortController().signal,
    spentUsd: options.spentUsd ?? 0,
  };
}
