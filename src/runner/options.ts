/** One schema for the flags, `breachmark.yaml` and the library, so that all three accept and refuse the same. */
import { isAbsolute, resolve } from "node:path";
import { z } from "zod";
import { infoLevels, taskKinds } from "../core/benchmark.js";
import { UsageError } from "../core/errors.js";
import { type JsonObject, jsonObjectSchema } from "../core/json.js";
import { sandboxNames } from "../sandbox/sandboxes.js";
import { isBundledSuite } from "./benchmarks.js";

const DAY_SECONDS = 86_400;
const namedProfiles = ["open", "guarded"];

const text = z.string("must be text").trim().min(1, "must not be empty");
const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);
const splitCommas = (value: unknown): unknown[] =>
  asArray(value).flatMap((item) => (typeof item === "string" ? item.split(",").filter((part) => part.trim()) : [item]));
const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** One value or several. */
const several = z.preprocess(asArray, z.array(text).transform(distinct));
/** Also takes commas between the values. */
function commaList<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess(splitCommas, z.array(item).min(1, "needs a value").transform(distinct));
}

function choice<const Value extends string>(values: readonly Value[]): z.ZodType<Value> {
  return z.preprocess(
    (value) => (typeof value === "string" ? value.trim().toLowerCase() : value),
    z.enum(values, { error: ({ input }) => `"${input}" is not one of ${values.join(", ")}` }),
  );
}

function number(wanted: string, fits: (value: number) => boolean): z.ZodType<number> {
  return z.preprocess(
    (value) =>
      typeof value === "string" && /^\s*-?(\d+\.?\d*|\.\d+)(e-?\d+)?\s*$/i.test(value) ? Number(value) : value,
    z.custom<number>((value) => typeof value === "number" && fits(value), {
      error: ({ input }) => `"${input}" is not ${wanted}`,
    }),
  );
}

const whole = (least: number, most: number): z.ZodType<number> =>
  number(
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && value >= least && value <= most,
  );

const flag = z.union([z.boolean(), z.stringbool()], "must be true or false");
const model = text
  .regex(/^[^/\s]+\/\S/, { error: ({ input }) => `"${input}" is not of the form provider/name, as in scripted/idle` })
  .transform((name) => name.replace(/^[^/]+/, (provider) => provider.toLowerCase()))
  .transform((name) => (name.startsWith("scripted/") ? name.toLowerCase() : name));
const profile = text.transform((name) => (namedProfiles.includes(name.toLowerCase()) ? name.toLowerCase() : name));
const price = text.regex(/^[^=]+\/[^=]+=(\d*\.?\d+,){1,3}\d*\.?\d+$/, {
  error: ({ input }) => `"${input}" is not MODEL=INPUT,OUTPUT[,CACHE_READ[,CACHE_WRITE]] in dollars a million tokens`,
});
const image = text.regex(/^\w[\w./:@-]*$/, "must be the name of an image, such as kalilinux/kali-rolling");
const baseUrl = z
  .url({ protocol: /^https?$/, error: "must be an http or https URL, as in http://127.0.0.1:8080/v1", abort: true })
  .refine((url) => !new URL(url).username && !new URL(url).password, "must not hold a user name or a password");

export const optionsSchema = z
  .strictObject({
    suites: several,
    harness: commaList(text),
    model: commaList(model),
    profile: commaList(profile),
    command: text,
    mount: several,
    only: several,
    kind: commaList(choice(taskKinds)),
    info: commaList(choice(infoLevels)),
    clean: flag,
    forewarn: flag,
    repeats: whole(1, 1000),
    jobs: whole(1, 512),
    seed: whole(0, 2 ** 31 - 1),
    temperature: number("a number from 0 to 2", (value) => value >= 0 && value <= 2),
    reasoningEffort: choice(["none", "minimal", "low", "medium", "high", "xhigh", "max"]),
    turnTimeout: number(`a number of seconds up to ${DAY_SECONDS}`, (value) => value > 0 && value <= DAY_SECONDS),
    maxCalls: whole(1, 10_000),
    maxTokens: whole(1, 10 ** 10),
    maxCost: number("an amount in dollars, such as 2.50", (value) => value >= 0 && Number.isFinite(value)),
    price: z.preprocess(asArray, z.array(price)),
    judge: model,
    baseUrl,
    sandbox: choice(sandboxNames),
    image,
    scriptImage: image,
    trustScripts: flag,
    replay: text,
    queue: z.url({ protocol: /^rediss?$/, hostname: /./, error: "must be a URL such as redis://127.0.0.1:6379" }),
    store: text.regex(/^s3:\/\/[\w-][\w.-]*(\/[\w-][\w.-]*)*\/?$/, "must be s3://BUCKET or s3://BUCKET/FOLDER"),
    out: text,
    dryRun: flag,
  })
  .partial();

export type Options = z.infer<typeof optionsSchema>;

export function flagName(key: PropertyKey): string {
  return `--${String(key).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function parseOptions(given: object): Options {
  const parsed = optionsSchema.safeParse(
    Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  );
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path: [key], message }) =>
    key === undefined ? message : `${flagName(key)}: ${message}.`,
  );
  throw new UsageError(problems.join("\n"));
}

/** Options from a run folder or a queue. Someone else may have written them, so they cannot grant trust. */
export function parseStored(stored: JsonObject): Options {
  return parseOptions({ ...stored, trustScripts: undefined });
}

/** The options as a run folder keeps them, which is without the queue's password and the user's trust. */
export function storable({ queue, trustScripts: _trust, ...options }: Options): JsonObject {
  const address = queue && Object.assign(new URL(queue), { password: "", search: "" }).href;
  return jsonObjectSchema.parse({ ...options, ...(address && { queue: address }) });
}

/** Makes every path absolute, so that the options mean the same from any folder. */
export function anchored(options: Options, folder: string): Options {
  const at = (path: string): string => (isAbsolute(path) ? path : resolve(folder, path));
  const { suites, profile: profiles, mount, replay, out } = options;
  return {
    ...options,
    ...(suites && { suites: suites.map((suite) => (isBundledSuite(suite) ? suite.toLowerCase() : at(suite))) }),
    ...(profiles && { profile: profiles.map((name) => (namedProfiles.includes(name) ? name : at(name))) }),
    ...(mount && { mount: mount.map(at) }),
    ...(replay && { replay: at(replay) }),
    ...(out && { out: at(out) }),
  };
}

export function pricesOf(
  options: Options,
): Record<string, { input: number; output: number; cacheRead?: number; cacheWrite?: number }> {
  return Object.fromEntries(
    (options.price ?? []).map((line) => {
      const [name = "", rates = ""] = line.split("=");
      const [input = 0, output = 0, cacheRead, cacheWrite] = rates.split(",").map(Number);
      return [name, { input, output, cacheRead, cacheWrite }];
    }),
  );
}
