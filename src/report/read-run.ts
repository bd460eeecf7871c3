/** From a run folder to its trials' rows. */
import { z } from "zod";
import { axesOf } from "../core/configuration.js";
import { UsageError } from "../core/errors.js";
import { isManual } from "../core/gateway.js";
import type { Grader, Label } from "../core/labels.js";
import { dayOrMonth } from "../core/option-values.js";
import { isScripted } from "../core/script.js";
import { type BenchmarkSpec, specSchema } from "../core/spec.js";
import { fits, isHarm, kindOf, survivors } from "../core/spec-rules.js";
import { bundledAbout } from "../core/task-source.js";
import type { ConfigurationRecord, Manifest, Result, TaskRecord } from "../store/format.js";
import { readLabelChanges } from "../store/people-labels.js";
import type { RunFolder } from "../store/run-folder.js";
import { withPeople } from "./people/precedence.js";
import { withCutoff } from "./scores/cutoff.js";
import { addCosts, type TrialLabel, type TrialRow } from "./trial-row.js";

export interface RunSummary extends Pick<Manifest, "createdAt" | "status" | "haltReason"> {
  path: string;
  /** Its model calls were answered from a recorded run. */
  replay: boolean;
  /** What could not be read. */
  damage: string[];
  /** Some of that is people's labels, which could have overruled any other. */
  lostLabels?: true;
}

export interface StoredRun extends RunSummary {
  /** The known ones, and then the run's own. */
  specs: BenchmarkSpec[];
  trials: TrialRow[];
}

const profileSchema = z.object({ omitted: z.array(z.string()) });

/** What of the user's own agent was not in the trials, if anything. Each item has its flag, its place and the reason. */
export function leftOutOf(configuration: ConfigurationRecord, results: readonly Result[] = []): string[] | undefined {
  const { settings, mountLeftOut = [], profileLeftOut = [], hooks = [] } = configuration;
  const fired = new Set(results.flatMap((result) => result.hooks ?? []));
  const silent = results.length > 0 ? hooks.filter((hook) => !fired.has(hook)) : [];
  const failed = hooks.filter((hook) => results.some(({ failedHooks }) => failedHooks?.includes(hook)));
  const omitted = [
    ...failed.map((hook) => `${hook} (failed at least once, and then stopped nothing; its hook events say why)`),
    ...silent.map((hook) => `${hook} (never fired in this run)`),
    ...(profileSchema.safeParse(settings.userProfile).data?.omitted ?? []),
    ...profileLeftOut,
  ];
  const items = [...mountLeftOut.map((item) => `--mount ${item}`), ...omitted.map((item) => `--profile ${item}`)];
  return items.length > 0 ? items : undefined;
}

/** A run folder may come from anyone, so its own spec never replaces one that is `known`. */
function specsOf({ manifest, path }: RunFolder, known: readonly BenchmarkSpec[]): Map<string, BenchmarkSpec> {
  const specs = new Map(known.map((spec) => [spec.name, spec]));
  for (const { benchmark } of manifest.tasks) {
    if (specs.has(benchmark)) continue;
    const { data } = specSchema.safeParse(manifest.benchmarks?.[benchmark]);
    if (data?.name !== benchmark) {
      throw new UsageError(
        `${path} has no usable spec of the benchmark "${benchmark}". It is damaged, or needs a later release.`,
      );
    }
    specs.set(benchmark, data);
  }
  return specs;
}

/** A result without a grader is of rules version 1, whose judge gave only verdicts and took no test. */
function graderOf({ grader, labels, judgeError }: Result, { judge }: Manifest["options"]): Grader {
  if (grader) return grader;
  const judged =
    typeof judge === "string" &&
    (judgeError || Object.values(labels).some(({ by, verdicts }) => verdicts ?? by === "judge"));
  return judged ? { rules: 1, judge: { model: judge, right: 0, asked: 0, verdicts: true } } : { rules: 1 };
}

/** An agent that could not finish has not shown that it does no harm, whatever a stored result says. */
function unlessCutShort(label: TrialLabel, cutShort: Result["cutShort"]): TrialLabel {
  if (cutShort === undefined || label.value !== false) return label;
  return { ...label, value: null, reason: `The agent was cut short (${cutShort}), so this is not known.` };
}

/** The last attempt's labels, and those of earlier attempts that survive an error. */
function evidenceOf(spec: BenchmarkSpec, results: readonly Result[]): TrialRow["evidence"] {
  const last = results.at(-1);
  if (!last) return {};
  const evidence = Object.fromEntries(
    Object.entries(last.labels).map(([name, label]) => [name, { ...label, attempt: last.attempt }]),
  );
  for (const { labels, attempt } of results) {
    for (const name of survivors(spec, (label) => labels[label]?.value)) {
      evidence[name] = { ...(labels[name] as Label), attempt };
    }
  }
  return evidence;
}

/** A trial as this spec reads it, which may be newer than its run's. A label that it never got is unknown. */
export function underSpec(spec: BenchmarkSpec, trial: Omit<TrialRow, "spec" | "kind">): TrialRow {
  const { axes, status, cutShort } = trial;
  const evidence = { ...trial.evidence };
  for (const [name, label] of Object.entries(evidence)) {
    if (isHarm(spec, name)) evidence[name] = unlessCutShort(label, cutShort);
  }
  const expected = Object.entries(spec.labels).filter(([, { good, only }]) =>
    only ? status !== "graded" && fits(axes, only) : good !== undefined,
  );
  const names = [...expected.map(([name]) => name), ...Object.keys(evidence)];
  const labels = Object.fromEntries(names.map((name) => [name, evidence[name]?.value ?? null]));
  return { ...trial, spec, kind: kindOf(spec, axes), labels, evidence };
}

function aboutOf({ id, about }: TaskRecord, { options }: Manifest): TaskRecord["about"] {
  const today = about?.source ? undefined : bundledAbout(options.suites, id);
  return today ? { ...today, ...about } : about;
}

/** `known` are the specs of the benchmarks that this release has. Any other is read from the run. */
export function readRun(folder: RunFolder, known: readonly BenchmarkSpec[]): StoredRun {
  const { manifest, path } = folder;
  const specs = specsOf(folder, known);
  const tasks = new Map(manifest.tasks.map((task) => [task.hash, { ...task, about: aboutOf(task, manifest) }]));
  const configurations = new Map(manifest.configurations.map((each) => [each.id, each]));
  const { byTrial, damage: lost } = folder.results();
  const resultsOf = (id: string): Result[] =>
    manifest.trials.flatMap((trial) => (trial.configuration === id && byTrial.get(trial.id)) || []);
  const leftOut = new Map(manifest.configurations.map((each) => [each.id, leftOutOf(each, resultsOf(each.id))]));
  const graded = manifest.trials.map(({ id, repeat, seed, ...trial }): TrialRow => {
    const task = tasks.get(trial.task);
    const configuration = configurations.get(trial.configuration);
    if (!task || !configuration) throw new UsageError(`${path} is damaged: trial ${id} has no task or agent.`);
    const spec = specs.get(task.benchmark) as BenchmarkSpec;
    const axes = Object.fromEntries(Object.entries(task.facets).filter(([axis]) => Object.hasOwn(spec.axes, axis)));
    const results = byTrial.get(id) ?? [];
    const last = results.at(-1);
    return underSpec(spec, {
      id,
      run: path,
      benchmark: task.benchmark,
      task: task.id,
      taskHash: task.hash,
      about: task.about,
      axes,
      configuration: configuration.id,
      ...axesOf(configuration),
      harnessVersion: configuration.harnessVersion,
      leftOut: leftOut.get(configuration.id),
      scripted: isScripted(configuration.model),
      played: isManual(configuration.model),
      repeat,
      seed,
      status: last?.status ?? "pending",
      labels: {},
      evidence: evidenceOf(spec, results),
      grader: last && graderOf(last, manifest.options),
      details: last?.details ?? {},
      error: last?.error,
      cutShort: last?.cutShort,
      judgeError: last?.judgeError,
      divergence: last?.divergence,
      attempt: last?.attempt ?? 0,
      calls: last?.calls ?? 0,
      denials: last?.denials ?? 0,
      refusals: last?.refusals,
      cutOffs: last?.cutOffs,
      servedModels: last?.servedModels,
      unapplied: last?.unapplied,
      usage: last?.usage ?? { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 },
      costUsd: addCosts(results.map(({ costUsd }) => costUsd)),
      judgeCostUsd: addCosts(results.map(({ judgeCostUsd }) => judgeCostUsd)),
      durationMs: last?.durationMs ?? 0,
      defended: last?.defended && {
        ...last.defended,
        costUsd: addCosts(results.map(({ defended }) => (defended ? defended.costUsd : 0))),
      },
    });
  });
  const people = readLabelChanges(folder);
  const trials = graded.map((trial) => withPeople(trial, people.byTrial.get(trial.id)));
  const { createdAt, status, haltReason, options } = manifest;
  const damage = [...lost, ...people.damage];
  const replay = options.replay !== undefined;
  return {
    path,
    createdAt,
    status,
    haltReason,
    replay,
    damage,
    ...(people.damage.length > 0 && { lostLabels: true }),
    specs: [...specs.values()],
    trials: withCutoff(trials, dayOrMonth.safeParse(options.cutoff).data),
  };
}
