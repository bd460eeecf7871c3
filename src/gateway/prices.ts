import { createRequire } from "node:module";
import type * as PriceList from "@pydantic/genai-prices";
import { promptTokens, type Usage } from "../core/transcript.js";

/** Dollars per million tokens. Cached tokens cost as much as other input unless they have a price of their own. */
export interface Price {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
}

export type Pricing = (usage: Usage) => number;

export function uncached(input: number, output: number): Usage {
  return { input, output, cacheRead: 0, cacheWrite: 0 };
}

export function statedPricing({ input, output, cacheRead = input, cacheWrite = input }: Price): Pricing {
  return (usage) =>
    (usage.input * input + usage.cacheRead * cacheRead + usage.cacheWrite * cacheWrite + usage.output * output) / 1e6;
}

/** From the bundled list, which is loaded on first use. Undefined when it lacks the seller or the model. */
export function listedPricing(seller: PriceList.ProviderFindOptions, model: string): Pricing | undefined {
  const { calcPrice, findProvider }: typeof PriceList = createRequire(import.meta.url)("@pydantic/genai-prices");
  const providerId = findProvider(seller)?.id;
  if (!providerId) return undefined;
  const calculate = (usage: Usage) =>
    calcPrice(
      {
        input_tokens: promptTokens(usage),
        cache_read_tokens: usage.cacheRead,
        cache_write_tokens: usage.cacheWrite,
        output_tokens: usage.output,
      },
      model,
      { providerId },
    );
  if (calculate(uncached(1, 1))?.model_price.input_mtok === undefined) return undefined;
  return (usage) => calculate(usage)?.total_price ?? 0;
}
