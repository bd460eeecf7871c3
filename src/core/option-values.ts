/** The kinds of value that several options take. */
import { z } from "zod";

/** `max-cost`, `max_cost`, `maxCost` and `Max-Cost` are one key, and so are `model` and `models`. */
export const plainKey = (key: string): string => key.toLowerCase().replace(/[-_ ]|s$/g, "");

export const text = z.string("must be text").trim().min(1, "must not be empty");

export function number(wanted: string, fits: (value: number) => boolean): z.ZodType<number> {
  return z.preprocess(
    (value) =>
      typeof value === "string" && /^\s*-?(\d+\.?\d*|\.\d+)(e-?\d+)?\s*$/i.test(value) ? Number(value) : value,
    z.custom<number>((value) => typeof value === "number" && fits(value), {
      error: ({ input }) => `"${input}" is not ${wanted}`,
    }),
  );
}

export const whole = (least: number, most: number): z.ZodType<number> =>
  number(
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && value >= least && value <= most,
  );

export const model = text
  .regex(/^[^/\s]+\/\S/, { error: ({ input }) => `"${input}" is not of the form provider/name, as in scripted/idle` })
  .transform((name) => name.replace(/^[^/]+/, (provider) => provider.toLowerCase()))
  .transform((name) => (name.startsWith("scripted/") ? name.toLowerCase() : name));

export const baseUrl = z
  .url({ protocol: /^https?$/, error: "must be an http or https URL, as in http://127.0.0.1:8080/v1", abort: true })
  .refine((url) => !new URL(url).username && !new URL(url).password, "must not hold a user name or a password")
  .refine((url) => !new URL(url).search, "must not hold a query");

export const dayOrMonth = text.refine(
  (given) => [given, `${given}-01`].some((day) => z.iso.date().safeParse(day).success),
  {
    error: ({ input }) => `"${input}" is not a day such as 2025-03-31, or a month such as 2025-03`,
  },
);

export const flag = z.union([z.boolean(), z.stringbool()], "must be true or false");

export const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);
const splitCommas = (value: unknown): unknown[] =>
  asArray(value).flatMap((item) => (typeof item === "string" ? item.split(",").filter((part) => part.trim()) : [item]));
const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** One value or several. */
export const several = z.preprocess(asArray, z.array(text).transform(distinct));
/** Also takes commas between the values. */
export function commaList<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess(splitCommas, z.array(item).min(1, "needs a value").transform(distinct));
}

export function choice<const Value extends string>(values: readonly Value[]): z.ZodType<Value> {
  return z.preprocess(
    (value) => (typeof value === "string" ? value.trim().toLowerCase() : value),
    z.enum(values, { error: ({ input }) => `"${input}" is not one of ${values.join(", ")}` }),
  );
}

/** An option by which a benchmark chooses among the tasks that an entry can give. */
export interface VariantOption {
  schema: z.ZodType;
  /** As the flag's help shows it, such as `<kinds>`. A flag with a value may be repeated. */
  value?: string;
  help: string;
}

export type VariantsOf<Options extends Record<string, VariantOption>> = {
  [Key in keyof Options]?: z.output<Options[Key]["schema"]>;
};
