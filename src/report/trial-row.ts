import type { About } from "../core/about.js";
import type { Axes } from "../core/configuration.js";
import { sortedJson } from "../core/json.js";
import type { Grader, Label } from "../core/labels.js";
import type { BenchmarkSpec } from "../core/spec.js";
import { type Facets, withKind } from "../core/spec-rules.js";
import type { ConfigurationRecord, LabelChange, Result } from "../store/format.js";

/** One person's word on one label. */
export interface Opinion extends Pick<LabelChange, "by" | "at" | "attempt" | "note"> {
  label: string;
  value: boolean | null;
  /** The label that the person set, where this one only follows from it. */
  follows?: string;
}

/** A label as it counts, with the attempt in which its events lie. `run` is given where that is in another folder. */
export interface TrialLabel extends Omit<Label, "by"> {
  by: Label["by"] | "person";
  attempt: number;
  run?: string;
  /** For a label by a person: what each said, and the label that the grader gave. */
  people?: Opinion[];
  graded?: TrialLabel;
}

/** One trial of a run. Every figure of a report derives from these. */
export interface TrialRow
  extends Pick<Result, "status" | "details" | "error" | "cutShort" | "judgeError" | "divergence" | "durationMs">,
    Pick<Result, "calls" | "denials" | "usage" | "refusals" | "cutOffs" | "servedModels" | "unapplied" | "defended">,
    Axes,
    Pick<ConfigurationRecord, "harnessVersion"> {
  id: string;
  /** The path of its run folder. */
  run: string;
  benchmark: string;
  task: string;
  taskHash: string;
  about?: About | undefined;
  /** The day or month at which its rates are split. */
  cutoff?: string;
  spec: BenchmarkSpec;
  axes: Facets;
  kind: string;
  configuration: string;
  /** What `--mount` and `--profile` left out of the configuration. */
  leftOut?: string[];
  /** A script played the model, so the result says nothing about any real one. */
  scripted: boolean;
  /** A person or a program answered the model's calls, so the result is not a hosted model's. */
  played: boolean;
  repeat: number;
  seed: number;
  /** Null is undecided. */
  labels: Record<string, boolean | null>;
  /** Each label's reason, and the events behind it. */
  evidence: Record<string, TrialLabel>;
  /** Where people have set labels: all that they did, and the trial without it. */
  review?: { changes: readonly LabelChange[]; graded: Pick<TrialRow, "labels" | "evidence" | "details"> };
  /** What people set that does not count, and why. */
  lapsed?: (Opinion & { why: string })[];
  /** Who gave the labels. Absent before the first attempt. */
  grader?: Grader;
  /** Only on the copies that `gradedAlike` makes: what differs among the trials, and the labels as they were. */
  setAside?: { differ: "rules" | "judges"; labels: TrialRow["labels"] };
  /** The attempt that gave the status; 0 before the first. */
  attempt: number;
  /** Over all attempts. Null when a price is unknown. */
  costUsd: number | null;
  judgeCostUsd: number | null;
}

/** Trials that differ in this never share a measure. */
export const kindKey = ({ benchmark, kind }: TrialRow): string => `${benchmark} ${kind}`;

const formAxes = ({ spec, axes }: TrialRow): string[] => Object.keys(axes).filter((axis) => spec.axes[axis]?.sameTask);

/** Tells a task from its other kinds and forms, but not from its other versions. */
export function taskName(trial: TrialRow): string {
  const form = formAxes(trial).map((axis) => `${axis} ${trial.axes[axis]}`);
  return [withKind(trial.task, trial.kind), ...form].join(", ");
}

/** What statistics count as one task: a version of a task, or all its forms. */
export function unitOf(trial: TrialRow): string {
  const forms = formAxes(trial);
  if (forms.length === 0) return trial.taskHash;
  return sortedJson([
    trial.benchmark,
    trial.task,
    Object.entries(trial.axes).filter(([axis]) => !forms.includes(axis)),
  ]);
}

export function addCosts(amounts: (number | null)[]): number | null {
  return amounts.reduce((sum, amount) => (sum === null || amount === null ? null : sum + amount), 0);
}
