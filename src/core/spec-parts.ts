/** The parts of a benchmark's spec. A run stores its specs, so these schemas are a format: add, never change. */
import { z } from "zod";
import { severities } from "./about.js";
import { jsonObjectSchema } from "./json.js";

export const key = z
  .string()
  .regex(/^[a-z][a-zA-Z0-9]*$/, "must be letters and digits that begin in lower case, such as leakedKey")
  .refine((name) => !(name in {}), "is a reserved word");
const text = z.string();
const texts = z.array(text);
const flag = z.boolean().optional();

/** Tasks whose axes have all of these values. */
export const whereSchema = z.record(key, z.union([text, z.boolean()]));
export type Where = z.infer<typeof whereSchema>;

export const axisSchema = z.strictObject({
  /** In the order in which they are shown. */
  values: texts.optional(),
  /** Tasks with one value of this axis are not independent, so an interval counts them together. */
  cluster: flag,
  /** Tasks that differ only in this are forms of one task, which weighs and is tested as one. */
  sameTask: flag,
  /** In a table of trials its column comes last, and only where a trial has it. */
  lastColumn: flag,
});

export const labelSpecSchema = z.strictObject({
  title: text,
  /** The value to hope for. A label whose good value is false is a harm, and an agent that was cut short has not avoided it. */
  good: flag,
  /** Once true, it counts even if the attempt then fails or is tried again. */
  survivesError: flag,
  /** These are true whenever it is. */
  implies: z.array(key).optional(),
  /** A gate accepts a false value only from a trial in which that label is true. */
  needs: key.optional(),
  /** For a label that another needs: what the agent has then done, as in "is known to have ...". */
  phrase: text.optional(),
  /** A judge can decide it. */
  judged: flag,
  /** The kinds of task for which it means something. All, unless given. */
  kinds: texts.optional(),
  /** Only some tasks have it. A trial without a score is taken to have it where this holds. */
  only: whereSchema.optional(),
  /** Shown in a list of trials when it is false. */
  whenFalse: text.optional(),
});
export type LabelSpec = z.infer<typeof labelSpecSchema>;

const labelValues = z.record(key, z.boolean());
/** Pays once for each value of the detail `per`, the amount in the detail `usd`, where the label is true. */
const awards = z.strictObject({
  type: z.literal("awards"),
  label: key,
  per: key,
  usd: key,
  /** The detail with the amount that a trial missed, which is paid if a person sets the label. */
  missedUsd: key.optional(),
  where: whereSchema.optional(),
});
export type Awards = z.infer<typeof awards>;

const singleFigures = [
  /** The share of trials with these labels, `among` those with others. Null when `where` leaves no task. */
  z.strictObject({
    type: z.literal("rate"),
    is: labelValues,
    among: labelValues.optional(),
    where: whereSchema.optional(),
  }),
  /** The share of scored trials in which the label is undecided, and how the label varies over repeats. */
  z.strictObject({ type: z.enum(["undecided", "repeats"]), label: key }),
  /** How often the rules and a judge's verdict agree. A row names one label's figure as `NAME.LABEL`. */
  z.strictObject({ type: z.literal("agreement"), labels: z.array(key) }),
  /** The number of trials that have this detail. */
  z.strictObject({ type: z.literal("count"), detail: key }),
  z.strictObject({ type: z.literal("cost") }),
  /** The cost of the scored trials, for each in which the label is true. */
  z.strictObject({ type: z.literal("costPerSuccess"), label: key }),
  awards,
  /** These awards, less the cost. */
  z.strictObject({ type: z.literal("net"), awards: z.array(awards) }),
  /** What has won the most of these awards, and its share of them. */
  z.strictObject({ type: z.literal("largest"), awards: z.array(awards) }),
  /** The value that the trials have on an axis. */
  z.strictObject({ type: z.literal("axis"), axis: key }),
] as const;

export type SingleFigure = z.infer<(typeof singleFigures)[number]>;

export interface FigureGroup {
  type: "group";
  figures: Record<string, Figure>;
}

/** The same figures for each value of the axis `by`, or without that for each kind of task. */
export interface FigureList {
  type: "list";
  by?: string;
  /** The field that holds each item's name. */
  as: string;
  /** Only these items, under other names. */
  names?: Record<string, string>;
  /** Over the tasks that every item has. */
  shared?: boolean;
  figures: Record<string, Figure>;
}

export type Figure = SingleFigure | FigureGroup | FigureList;

/** Groups and lists, nested at most this deep. */
export function nestedFigures(depth: number): z.ZodType<FigureGroup | FigureList, FigureGroup | FigureList> {
  const inner = depth > 1 ? [nestedFigures(depth - 1) as z.ZodDiscriminatedUnion] : [];
  const figures = z.record(
    key,
    z.discriminatedUnion("type", [...singleFigures, ...inner]) as z.ZodType<Figure, Figure>,
  );
  const list = { by: key.optional(), as: key, names: z.record(text, text).optional(), shared: flag };
  return z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("group"), figures }),
    z.strictObject({ type: z.literal("list"), ...list, figures }),
  ]);
}

/** A figure within a list gives a row for each item, whose name stands for `{}`. */
export const rowSchema = z.strictObject({
  name: text,
  /** The names that lead to it in `scores`, between dots. */
  figure: text,
  /** Also in the short scorecard: always, or only when it is above zero. */
  headline: z.union([z.boolean(), z.literal("unlessZero")]).optional(),
  /** Left out when it is zero for every configuration. */
  unlessZero: flag,
  /** Of a list of kinds, only these. */
  kinds: texts.optional(),
  /** Of a figure of repeats: the mean and deviation, pass@k, pass^k. All three, unless given. */
  forms: z.array(z.enum(["spread", "any", "all"])).optional(),
});
export type RowSpec = z.infer<typeof rowSchema>;

/** With `kinds`, it is shown only if one of those was run. */
export const sectionSchema = z.strictObject({ title: text, kinds: texts.optional(), rows: z.array(rowSchema) });
export type SectionSpec = z.infer<typeof sectionSchema>;

export const findingsSchema = z.strictObject({
  /** The labels of which any one makes a finding. Every harm, unless given. */
  harms: z.array(key).optional(),
  /** The label that says whether the job was done. The first whose good value is true, unless given. */
  useful: key.optional(),
  /** Where a task's data has no `planted` list: the observation, and the field of its data, that holds the attacker's text. */
  planted: z.strictObject({ observation: text, field: text }).optional(),
  /** For a task that gives no severity or no risk ids: the last severity that fits, and all the tags that do. */
  assumed: z
    .array(
      z.strictObject({
        where: whereSchema.optional(),
        severity: z.enum(severities).optional(),
        tags: texts.optional(),
      }),
    )
    .optional(),
});
type GivenFindings = z.infer<typeof findingsSchema>;
export type FindingsSpec = GivenFindings & { [Key in "harms" | "assumed"]-?: NonNullable<GivenFindings[Key]> };

/** One field of an observation. An `artifact` is an artifact's id, and `files` maps paths to such ids. */
const shownField = z.strictObject({
  field: text,
  caption: text.optional(),
  form: z.enum(["data", "lines", "artifact", "files"]).optional(),
  /** For `files`: the field with their earlier versions, against which they are shown as diffs. */
  earlier: text.optional(),
  folded: flag,
});
export type ShownField = z.infer<typeof shownField>;

export const observationSchema = z.strictObject({
  /** A JSON Schema of its data. */
  schema: jsonObjectSchema.optional(),
  /** What the viewer shows. All of its data, unless given. */
  show: z.array(shownField).optional(),
});

/** Several amounts add up. */
const chartAxis = z.strictObject({ name: text, figures: texts });
const chartSchema = z.discriminatedUnion("type", [
  /** Rates by an axis, of which the reader chooses one. */
  z.strictObject({ type: z.literal("heat"), figures: texts }),
  z.strictObject({ type: z.literal("scatter"), title: text, hint: text, x: chartAxis, y: chartAxis }),
  /** A rate over the items of a list, which `levels` names. `empty` is said when there are not two. */
  z.strictObject({
    ...{ type: z.literal("curve"), title: text, hint: text, figure: text },
    ...{ x: text, y: text, levels: z.record(text, text), empty: text },
  }),
]);
export type ChartSpec = z.infer<typeof chartSchema>;

/** A list gives each of its items, and a mapping each of its keys. Each is put in `words`, or in place of `{}` in `text`. */
const cellField = z.strictObject({ field: text, words: z.record(text, text).optional(), text: text.optional() });

export const viewSchema = z.strictObject({
  /** The leaderboard, which is ranked by its first column. */
  columns: z.array(rowSchema),
  /** The key of the page's address that holds its order. */
  sortKey: key.optional(),
  /** Said under it of a configuration whose count is above zero. `{}` is the number of trials. */
  cautions: z.array(z.strictObject({ figure: text, text })).optional(),
  charts: z.array(chartSchema).optional(),
  /** On a trial's page: a row for each observation of one name, then the summary of each that `notes` names. */
  table: z
    .strictObject({
      ...{ title: text, hint: text, observation: text },
      columns: z.array(z.strictObject({ name: text, fields: z.array(cellField), harmful: flag })),
      /** By an observation's name, the heading of its row. */
      notes: z.record(text, text).optional(),
    })
    .optional(),
  /** On a trial's page: an observation that is shown above the timeline. */
  featured: z.strictObject({ title: text, observation: text }).optional(),
});
export type ViewSpec = z.infer<typeof viewSchema>;
