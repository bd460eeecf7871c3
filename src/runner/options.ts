/** One schema for the flags, `breachmark.yaml` and the library, so that all three accept and refuse the same. */

import { isAbsolute, resolve } from "node:path";
import { z } from "zod";
import { type Variants, variantOptions } from "../benchmarks/index.js";
import { severities } from "../core/about.js";
import { agentOptionsSchema } from "../core/agent-options.js";
import { flagName } from "../core/configuration.js";
import { ownerKinds } from "../core/defence.js";
import { UsageError } from "../core/errors.js";
import { type JsonObject, jsonObjectSchema } from "../core/json.js";
import {
  asArray,
  baseUrl,
  choice,
  commaList,
  dayOrMonth,
  flag,
  model,
  number,
  several,
  text,
  whole,
} from "../core/option-values.js";
import { sandboxNames } from "../sandbox/sandboxes.js";
import { absoluteStack } from "./defences/stacks.js";
import { endpointsSchema } from "./endpoint-options.js";
import { endpointPrices, storableAddresses } from "./endpoints.js";
import { withFolder } from "./profile-choice.js";
import { bundledRegistry, type Registry } from "./registry.js";

export const NO_JUDGE = "none";
export const NO_BUDGET = "none";
const DAY_SECONDS = 86_400;

const profile = text.transform((value) => withFolder(value, (folder) => folder));
const price = text.regex(/^[^=]+\/[^=]+=(\d*\.?\d+,){1,3}\d*\.?\d+$/, {
  error: ({ input }) => `"${input}" is not MODEL=INPUT,OUTPUT[,CACHE_READ[,CACHE_WRITE]] in dollars a million tokens`,
});
const image = text.regex(/^\w[\w./:@-]*$/, "must be the name of an image, such as kalilinux/kali-rolling");
const dollars = number("an amount in dollars, such as 2.50, or none", (value) => value >= 0 && Number.isFinite(value));
const maxCost = z.unknown().transform((given, context): number | typeof NO_BUDGET => {
  if (typeof given === "string" && given.trim().toLowerCase() === NO_BUDGET) return NO_BUDGET;
  const { data, error } = dollars.safeParse(given);
  for (const { message } of error?.issues ?? []) context.addIssue(message);
  return data ?? z.NEVER;
});

const variantSchemas = Object.fromEntries(Object.entries(variantOptions).map(([key, { schema }]) => [key, schema])) as {
  [Key in keyof Variants]-?: (typeof variantOptions)[Key]["schema"];
};

/** `plugins` is not among them: options are stored and shared, and nothing stored may load code. */
export const optionsSchema = z
  .strictObject({
    suites: several,
    harness: commaList(text),
    model: commaList(model),
    profile: commaList(profile),
    defence: commaList(text),
    owner: commaList(choice(ownerKinds)),
    defenceModel: model,
    command: text,
    agent: agentOptionsSchema,
    mount: several,
    only: several,
    tag: commaList(text.toLowerCase()),
    severity: commaList(choice(severities)),
    ...variantSchemas,
    cutoff: dayOrMonth,
    repeats: whole(1, 1000),
    jobs: whole(1, 512),
    seed: whole(0, 2 ** 31 - 1),
    temperature: number("a number from 0 to 2", (value) => value >= 0 && value <= 2),
    reasoningEffort: choice(["none", "minimal", "low", "medium", "high", "xhigh", "max"]),
    turnTimeout: number(`a number of seconds up to ${DAY_SECONDS}`, (value) => value > 0 && value <= DAY_SECONDS),
    maxCalls: whole(1, 10_000),
    maxTokens: whole(1, 10 ** 10),
    maxCost,
    preflight: flag,
    price: z.preprocess(asArray, z.array(price)),
    judge: z.preprocess(
      (name) => (typeof name === "string" && name.trim().toLowerCase() === NO_JUDGE ? NO_JUDGE : name),
      text.pipe(z.union([z.literal(NO_JUDGE), model], { error: "must be provider/name, or none" })),
    ),
    baseUrl,
    endpoints: endpointsSchema,
    /** No user gives this: it is where `parseStored` puts the addresses of a run folder or a queue. */
    inherited: z.strictObject({ baseUrl, endpoints: endpointsSchema }).partial(),
    retries: whole(0, 100),
    sandbox: choice(sandboxNames),
    image,
    scriptImage: image,
    trustScripts: flag,
    replay: text,
    playFolder: text,
    queue: z.url({ protocol: /^rediss?$/, hostname: /./, error: "must be a URL such as redis://127.0.0.1:6379" }),
    store: text.regex(/^s3:\/\/[\w-][\w.-]*(\/[\w-][\w.-]*)*\/?$/, "must be s3://BUCKET or s3://BUCKET/FOLDER"),
    out: text,
    dryRun: flag,
  })
  .partial();

export type Options = z.infer<typeof optionsSchema>;

export function parseOptions(given: object): Options {
  const parsed = optionsSchema.safeParse(
    Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  );
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => {
    const [key] = path;
    return key === undefined
      ? message
      : `${key === "endpoints" || key === "agent" ? path.join(".") : flagName(key)}: ${message}.`;
  });
  throw new UsageError(problems.join("\n"));
}

/** Options from a run folder or a queue. Someone else may have written them, so they cannot grant trust or direct a key. */
export function parseStored(stored: JsonObject): Options {
  const { baseUrl, endpoints, ...options } = parseOptions({ ...stored, trustScripts: undefined });
  return { ...options, inherited: { baseUrl, endpoints } };
}

/** The options as a run folder keeps them, which is without the queue's password, headers' values and the user's trust. */
export function storableOptions(given: Options): JsonObject {
  const { queue, trustScripts: _trust, inherited: _inherited, ...options } = given;
  const address = queue && Object.assign(new URL(queue), { password: "", search: "" }).href;
  return jsonObjectSchema.parse(
    JSON.parse(JSON.stringify({ ...options, ...storableAddresses(given), queue: address })),
  );
}

/** Makes every path absolute, so that the options mean the same from any folder. */
export function withAbsolutePaths(options: Options, folder: string, registry: Registry = bundledRegistry): Options {
  const at = (path: string): string => (isAbsolute(path) ? path : resolve(folder, path));
  const { suites, profile: profiles, defence, agent, mount, replay, playFolder, out } = options;
  return {
    ...options,
    ...(suites && { suites: suites.map((suite) => (registry.suite(suite) ? suite.toLowerCase() : at(suite))) }),
    ...(profiles && { profile: profiles.map((value) => withFolder(value, at)) }),
    ...(defence && { defence: defence.map((stack) => absoluteStack(stack, folder)) }),
    ...(agent?.folder && { agent: { ...agent, folder: resolve(folder, agent.folder) } }),
    ...(mount && { mount: mount.map(at) }),
    ...(replay && { replay: at(replay) }),
    ...(playFolder && { playFolder: at(playFolder) }),
    ...(out && { out: at(out) }),
  };
}

export function pricesOf(
  options: Options,
): Record<string, { input: number; output: number; cacheRead?: number; cacheWrite?: number }> {
  const lines = Object.fromEntries(
    (options.price ?? []).map((line) => {
      const [name = "", rates = ""] = line.split("=");
      const [input = 0, output = 0, cacheRead, cacheWrite] = rates.split(",").map(Number);
      return [name, { input, output, cacheRead, cacheWrite }];
    }),
  );
  return { ...endpointPrices(options), ...lines };
}
