import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { calcPrice } from "@pydantic/genai-prices";
import { expect, test } from "vitest";
import { packageRoot } from "../../src/core/package-root.js";
import { exampleModels } from "../../src/gateway/example-models.js";
import { parseModel, providers } from "../../src/gateway/providers/index.js";
import { gatewayWith } from "./trial.js";

const examples = Object.values(exampleModels).flat();
const read = (path) => readFileSync(join(packageRoot, path), "utf8");
const { DEPRECATED_MODELS } = await import(
  pathToFileURL(join(packageRoot, "node_modules/@anthropic-ai/sdk/internal/data/deprecated-models.mjs")).href
);

/** The declarations that list each maker's models. Anthropic's SDK drops a model when it is retired. */
const listings = {
  claude: read("node_modules/@anthropic-ai/sdk/resources/messages/messages.d.ts"),
  gemini: read("node_modules/@google/genai/dist/genai.d.ts"),
  // OpenAI's own SDK for Node 20 stops short of its current models.
  gpt: read("node_modules/@ai-sdk/openai/dist/index.d.ts"),
};
/** No SDK of OpenAI's marks a model. These have a shutdown date on its deprecations page, as of December 2026. */
const shutDownByOpenAi = /^gpt-(4|5(\.1)?($|-))/;

function faultOf(model) {
  const { provider, name } = parseModel(model);
  if (!(gatewayWith().price(model, { input: 1000, output: 1000 }) > 0)) return "has no price";
  if (calcPrice({}, name, { providerId: provider.seller }).model.deprecated) return "is deprecated";
  const [id = "", maker] = /(claude|gemini|gpt)-.*/.exec(name) ?? [];
  if (id in DEPRECATED_MODELS || shutDownByOpenAi.test(id)) return "is deprecated";
  return maker && !new RegExp(`['"]${id}['"]`).test(listings[maker]) ? "is not in its SDK" : undefined;
}

test.each(examples)("%s is priced, and not retired", (model) => expect(faultOf(model)).toBeUndefined());

test.each([
  ["openai/gpt-unheard-of", "has no price"],
  ["openai/gpt-5-mini", "is deprecated"],
  ["anthropic/claude-opus-4-5", "is deprecated"],
  ["anthropic/claude-sonnet-4-5", "is not in its SDK"],
])("%s could not be an example", (model, fault) => expect(faultOf(model)).toBe(fault));

test("the docs and the command line name the examples, and no other hosted model", () => {
  const inFolder = (folder, ending) =>
    readdirSync(join(packageRoot, folder), { recursive: true })
      .filter((name) => name.endsWith(ending))
      .map((name) => join(folder, name));
  const text = ["README.md", ...inFolder("docs", ".md"), ...inFolder("src/cli", ".ts")].map(read).join("\n");
  const hosted = [...providers].filter(([, { seller }]) => seller).map(([name]) => name);
  // A placeholder is in capitals.
  const named = text.match(new RegExp(`(?<![\\w/@.-])(${hosted.join("|")})/[a-z][\\w./:@-]*\\w`, "g"));
  expect(new Set(named)).toEqual(new Set(examples));
  const bare = text.match(/\b(gpt-\d|claude-(opus|sonnet|haiku)|gemini-\d)[\w.-]*\w/g);
  expect(bare.filter((name) => !examples.some((model) => model.endsWith(name)))).toEqual([]);
});
