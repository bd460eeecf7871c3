/** The `endpoints` option: a model's own address, key variable, headers and price. No message here quotes a secret. */
import { z } from "zod";
import { isJsonObject } from "../core/json.js";
import { baseUrl, model, number, plainKey, text } from "../core/option-values.js";

/** A mapping whose keys are put in one spelling. A key with no value is left out, as at the top of the file. */
function respelled<Schema extends z.ZodType>(
  spell: (key: string) => string,
  schema: Schema,
): z.ZodType<z.output<Schema>> {
  return z.preprocess((value, context) => {
    if (!isJsonObject(value)) return value;
    const entries = new Map<string, unknown>();
    for (const [key, inner] of Object.entries(value)) {
      if (entries.has(spell(key))) context.addIssue({ code: "custom", path: [key], message: "is given twice" });
      if (inner !== null && inner !== undefined) entries.set(spell(key), inner);
    }
    return Object.fromEntries(entries);
  }, schema);
}

function mapping<Shape extends z.ZodRawShape>(shape: Shape, wanted: string): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const spell = (given: string): string => Object.keys(shape).find((key) => plainKey(key) === plainKey(given)) ?? given;
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === "unrecognized_keys"
      ? `there is no ${issue.keys.join(", ")} here; use ${wanted}`
      : `must hold ${wanted}`;
  return respelled(spell, z.strictObject(shape, { error }));
}

const rate = number(
  "a price in dollars a million tokens, such as 2.50",
  (value) => value >= 0 && Number.isFinite(value),
);
const price = mapping(
  { input: rate, output: rate, cacheRead: rate.optional(), cacheWrite: rate.optional() },
  "input and output, and perhaps cache-read and cache-write",
);

const headerValue = z
  .string("must be text; put it in quotes")
  .trim()
  .regex(/^[ -~]+$/, "must be one line of ASCII")
  .refine((value) => !/(^| )\$[A-Z_]+\w*$|\$\{(?!\w+\})/.test(value), `must name a variable as \${NAME}`);
const headerName = z
  .string()
  .regex(/^[\w!#$%&'*+.^`|~-]+$/)
  .refine(
    (name) => !/^(host|connection|expect|keep-alive|upgrade|transfer-encoding|content-(type|length))$/.test(name),
  );
const headers = respelled(
  (name) => name.trim().toLowerCase(),
  z.record(headerName, headerValue, {
    error: ({ code }) => (code === "invalid_key" ? "is not a header that can be set" : "must map names to values"),
  }),
);

const keyVariable = text.regex(
  /^[A-Z_][A-Z\d_]*$/,
  "must be the name of a variable in capitals, such as MY_API_KEY, with no $, and never the key itself",
);

const endpoint = mapping(
  {
    baseUrl: baseUrl.optional(),
    keyVariable: keyVariable.optional(),
    headers: headers.optional(),
    price: price.optional(),
  },
  "base-url, key-variable, headers or price",
);

export const endpointsSchema = respelled(
  (name) => model.safeParse(name).data ?? name,
  z.record(model, endpoint, {
    error: ({ code }) =>
      code === "invalid_key" ? "is not of the form provider/name" : "must map each provider/name to its settings",
  }),
);

export type EndpointOptions = z.output<typeof endpoint>;
