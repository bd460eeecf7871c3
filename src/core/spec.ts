/**
 * What a benchmark's results mean, as plain data. Report, gate, compare, export and viewer know a benchmark by this
 * alone. docs/reference/spec.md describes each field.
 */
import { z } from "zod";
import { mistypedRisk } from "./risks.js";
import {
  axisSchema,
  type Figure,
  type FindingsSpec,
  findingsSchema,
  key,
  labelSpecSchema,
  nestedFigures,
  observationSchema,
  type RowSpec,
  sectionSchema,
  viewSchema,
  whereSchema,
} from "./spec-parts.js";
import { capitalised, filterAxes, labelsIn } from "./spec-rules.js";

const givenSchema = z.strictObject({
  name: z
    .string()
    .regex(/^[a-z][a-z0-9-]*$/, "must be lower-case letters, digits and hyphens")
    .refine((name) => !(name in {}), "is a reserved word"),
  title: z.string().optional(),
  /** The facets of its tasks. */
  axes: z.record(key, axisSchema).default({}),
  /** Trials of two kinds never share a measure. A task is of the first kind that fits. */
  kinds: z.array(z.strictObject({ name: z.string().min(1), where: whereSchema })).default([]),
  labels: z.record(key, labelSpecSchema).refine((labels) => Object.keys(labels).length > 0, "needs at least one label"),
  /** The rates that can be gated. Unless `ranked` is false, `compare` and the tables of model by harness use them too. */
  measures: z
    .array(z.strictObject({ label: key, ranked: z.boolean().optional(), namedByKind: z.boolean().optional() }))
    .optional(),
  /** The figures of a scorecard, in the shape that they have in JSON. With a list of kinds, each kind is scored apart. */
  scores: nestedFigures(3).optional(),
  sections: z.array(sectionSchema).optional(),
  /** The details of a grade that a table of trials gives. */
  details: z.array(key).default([]),
  observations: z.record(z.string(), observationSchema).default({}),
  view: viewSchema.optional(),
  findings: findingsSchema.optional(),
});

/** What an author writes. Only `name` and `labels` are needed. */
export type SpecInput = z.input<typeof givenSchema>;
export type BenchmarkSpec = Required<Omit<z.output<typeof givenSchema>, "findings">> & { findings: FindingsSpec };

/** Each figure with its path, as a row names it. */
export function figuresIn(figure: Figure, path: string[] = []): [path: string, figure: Figure][] {
  const inner = "figures" in figure ? Object.entries(figure.figures) : [];
  const paths = figure.type === "agreement" ? figure.labels.map((label) => [...path, label]) : [path];
  return [
    ...paths.map((each): [string, Figure] => [each.join("."), figure]),
    ...inner.flatMap(([name, each]) => figuresIn(each, [...path, name])),
  ];
}

const rowFigures = (scores: Figure): string[] =>
  figuresIn(scores).flatMap(([path, figure]) => ("figures" in figure || figure.type === "axis" ? [] : path));

/** A rate for each label, and each measure over repeats and by each axis. */
function withDefaults(given: z.output<typeof givenSchema>): BenchmarkSpec {
  const { name, title = capitalised(name), labels, kinds, axes } = given;
  const names = Object.keys(labels);
  const { measures = names.filter((label) => labels[label]?.good !== undefined).map((label) => ({ label })) } = given;
  const measured = measures.map(({ label }) => label);
  const splits = filterAxes(given).filter((axis) => !axes[axis]?.cluster);
  const listOf = (axis: string): string => `by${capitalised(axis)}`;
  const each = (some: string[], figure: (label: string) => Figure): Record<string, Figure> =>
    Object.fromEntries(some.map((label) => [label, figure(label)]));
  const rate = (label: string): Figure => ({ type: "rate", is: { [label]: true } });
  const row = (label: string, figure = label): RowSpec => ({ name: labels[label]?.title ?? label, figure });

  const figures: Record<string, Figure> = {
    ...each(names, rate),
    overRepeats: { type: "group", figures: each(measured, (label) => ({ type: "repeats", label })) },
  };
  for (const by of splits) figures[listOf(by)] = { type: "list", by, as: by, figures: each(measured, rate) };
  const {
    scores = kinds.length > 0 ? { type: "list", as: "kind", figures } : { type: "group", figures },
    sections = given.scores
      ? [
          {
            title,
            rows: rowFigures(given.scores).map((path) => ({
              name: `${capitalised(path)} {}`,
              figure: path,
              headline: true,
            })),
          },
        ]
      : [
          { title, rows: names.map((label) => ({ ...row(label), headline: measured.includes(label) })) },
          { title: `${title} repeats`, rows: measured.map((label) => row(label, `overRepeats.${label}`)) },
          ...splits.flatMap((axis) =>
            measured.map((label) => ({
              title: `${row(label).name} by ${axis}`,
              rows: [{ name: "{}", figure: `${listOf(axis)}.${label}` }],
            })),
          ),
        ],
  } = given;
  const heatMaps = splits.map((axis) => measured.map((label) => `${listOf(axis)}.${label}`));
  const {
    view = {
      columns: sections.flatMap(({ rows }) => rows.filter((each: RowSpec) => each.headline)),
      charts: given.scores ? [] : heatMaps.map((figures) => ({ type: "heat", figures })),
    },
  } = given;
  const having = (good: boolean): string[] => names.filter((label) => labels[label]?.good === good);
  const { harms = having(false), useful = having(true)[0], assumed = [] } = given.findings ?? {};
  const findings = { ...given.findings, harms, ...(useful && { useful }), assumed };
  return { ...given, title, measures, scores, sections, view, findings };
}

/** A name that leads nowhere would give an empty figure, and no word of why. */
function problemsOf({ labels, axes, kinds, measures, scores, sections, view, findings }: BenchmarkSpec): string[] {
  const figures = figuresIn(scores).flatMap(([, figure]) => [figure, ...("awards" in figure ? figure.awards : [])]);
  const specs = Object.values(labels);
  const rows = [...sections.flatMap(({ rows }) => rows), ...view.columns];
  const unknown = (what: string, known: string[], used: (string | string[] | undefined)[]): string[] =>
    [...new Set(used.flat())].flatMap((name) =>
      name === undefined || known.includes(name) ? [] : `there is no ${what} "${name}"`,
    );
  return [
    ...unknown("label", Object.keys(labels), [
      ...specs.flatMap(({ implies, needs }) => [implies, needs]),
      ...measures.map(({ label }) => label),
      ...figures.map(labelsIn),
      findings.harms,
      findings.useful,
    ]),
    ...unknown("axis", Object.keys(axes), [
      ...[...kinds, ...figures, ...findings.assumed].map((each) => Object.keys(("where" in each && each.where) || {})),
      ...specs.map(({ only = {} }) => Object.keys(only)),
      ...figures.map((figure) => (figure.type === "list" ? figure.by : "axis" in figure ? figure.axis : undefined)),
    ]),
    ...unknown(
      "kind",
      kinds.map(({ name }) => name),
      [...specs, ...sections, ...rows].map((each) => each.kinds),
    ),
    ...unknown(
      "figure",
      rowFigures(scores),
      [...rows, ...(view.cautions ?? []), ...(view.charts ?? [])].map((each) =>
        "figure" in each ? each.figure : "figures" in each ? each.figures : [...each.x.figures, ...each.y.figures],
      ),
    ),
    ...measures.flatMap(({ label }) =>
      labels[label]?.good === undefined ? `the measure "${label}" needs a label with "good"` : [],
    ),
    ...findings.assumed.flatMap(({ tags = [] }) => tags.flatMap((tag) => mistypedRisk(tag) ?? [])),
    ...(scores.type === "list" && scores.by ? ["scores can be a list of kinds, but not of an axis"] : []),
  ];
}

/** Checks a spec, and fills in what it leaves out. */
export const specSchema: z.ZodType<BenchmarkSpec, SpecInput> = givenSchema
  .transform(withDefaults)
  .superRefine((spec, context) => {
    for (const message of problemsOf(spec)) context.addIssue(message);
  });

/** The `observations` of a spec, from the schemas that check them. */
export function observationsOf(
  schemas: Readonly<Record<string, z.ZodType>>,
  shown: Readonly<Record<string, BenchmarkSpec["observations"][string]["show"]>> = {},
): SpecInput["observations"] {
  const entries = Object.entries(schemas).map(([name, schema]) => {
    const plain = JSON.parse(JSON.stringify(z.toJSONSchema(schema, { io: "input" })));
    return [name, { schema: plain, show: shown[name] }];
  });
  return Object.fromEntries(entries);
}
