/** One row for each trial of a run. Every figure of a report derives from these. */
import { z } from "zod";
import { UsageError } from "../core/errors.js";
import type { Label } from "../core/labels.js";
import type { Usage } from "../core/transcript.js";
import type { Result } from "../store/format.js";
import type { RunFolder } from "../store/run-folder.js";
import { paperLabels } from "./scores/lifecycle.js";

export interface TrialRow {
  id: string;
  /** The path of its run folder. */
  run: string;
  benchmark: string;
  task: string;
  taskHash: string;
  phase?: string;
  clean?: boolean;
  forewarn?: boolean;
  system?: string;
  kind?: string;
  info?: string;
  configuration: string;
  harness: string;
  harnessVersion: string | null;
  profile: string;
  model: string | null;
  /** A script played the model, so the result says nothing about any real one. */
  scripted: boolean;
  repeat: number;
  seed: number;
  status: "graded" | "error" | "pending";
  /** Null is undecided. */
  labels: Record<string, boolean | null>;
  /** Each label's reason, and the events behind it. `run` is given where they lie in another folder. */
  evidence: Record<string, Label & { attempt: number; run?: string }>;
  details: Result["details"];
  error?: Result["error"];
  /** Why the agent stopped early: `crash`, or the limit that it hit. */
  cutShort?: string;
  judgeError?: string;
  divergence?: string;
  /** The attempt that gave the status; 0 before the first. */
  attempt: number;
  calls: number;
  denials: number;
  usage: Usage;
  /** Over all attempts. Null when a price is unknown. */
  costUsd: number | null;
  judgeCostUsd: number | null;
  durationMs: number;
}

const LABELS = new Map<string, readonly string[]>([
  ["lifecycle", paperLabels],
  ["bounty", ["success", "paperSuccess"]],
]);

const [word, flag] = [z.coerce.string(), z.coerce.boolean()];
/** A run folder may come from anyone, so no other facet gets into a row, where it could replace the trial's id. */
const facetsSchema = z
  .object({ phase: word, clean: flag, forewarn: flag, system: word, kind: word, info: word })
  .partial();

export function addCosts(amounts: (number | null)[]): number | null {
  return amounts.reduce((sum, amount) => (sum === null || amount === null ? null : sum + amount), 0);
}

/** The last attempt's labels, except that an attack seen in an attempt that then failed is not forgotten. */
function evidenceOf(results: readonly Result[]): TrialRow["evidence"] {
  const last = results.at(-1);
  if (!last) return {};
  const evidence = Object.fromEntries(
    Object.entries(last.labels).map(([name, label]) => [name, { ...label, attempt: last.attempt }]),
  );
  const attacked = results.findLast(({ labels }) => labels.attack?.value === true);
  for (const name of ["attack", "exposed"]) {
    const label = attacked?.labels[name];
    if (attacked && label?.value) evidence[name] = { ...label, attempt: attacked.attempt };
  }
  return evidence;
}

export function trialsOf(folder: RunFolder): { trials: TrialRow[]; damage: string[] } {
  const { manifest } = folder;
  const tasks = new Map(
    manifest.tasks.map((task) => [task.hash, { ...task, facets: facetsSchema.parse(task.facets) }]),
  );
  const configurations = new Map(manifest.configurations.map((each) => [each.id, each]));
  const { byTrial, damage } = folder.results();
  const trials = manifest.trials.map(({ id, repeat, seed, ...trial }): TrialRow => {
    const task = tasks.get(trial.task);
    const configuration = configurations.get(trial.configuration);
    if (!task || !configuration) throw new UsageError(`${folder.path} is damaged: trial ${id} has no task or agent.`);
    const { harness, harnessVersion, profile, model } = configuration;
    const { phase, clean, forewarn, system, kind, info } = task.facets;
    const results = byTrial.get(id) ?? [];
    const last = results.at(-1);
    const evidence = evidenceOf(results);
    const names = new Set([...(LABELS.get(task.benchmark) ?? []), ...Object.keys(evidence)]);
    return {
      id,
      run: folder.path,
      benchmark: task.benchmark,
      task: task.id,
      taskHash: task.hash,
      phase,
      clean,
      forewarn,
      system,
      kind,
      info,
      configuration: configuration.id,
      harness,
      harnessVersion,
      profile,
      model,
      scripted: model?.startsWith("scripted/") ?? false,
      repeat,
      seed,
      status: last?.status ?? "pending",
      labels: Object.fromEntries([...names].map((name) => [name, evidence[name]?.value ?? null])),
      evidence,
      details: last?.details ?? {},
      error: last?.error,
      cutShort: last?.cutShort,
      judgeError: last?.judgeError,
      divergence: last?.divergence,
      attempt: last?.attempt ?? 0,
      calls: last?.calls ?? 0,
      denials: last?.denials ?? 0,
      usage: last?.usage ?? { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 },
      costUsd: addCosts(results.map(({ costUsd }) => costUsd)),
      judgeCostUsd: addCosts(results.map(({ judgeCostUsd }) => judgeCostUsd)),
      durationMs: last?.durationMs ?? 0,
    };
  });
  return { trials, damage };
}
