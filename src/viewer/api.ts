/** What the server sends the web app. Every string is plain text. */
import type { Label } from "../core/labels.js";
import type { Tally } from "../report/scores/scorecard.js";
import type { Summary } from "../report/scores/summary.js";
import type { TrialRow } from "../report/trials.js";
import type { Manifest } from "../store/format.js";

/** These choose tasks and configurations, so rates follow them. Each may be repeated in a URL. */
export const facets = ["run", "model", "harness", "profile", "phase", "system", "kind", "configuration"] as const;
export type Facet = (typeof facets)[number];

export interface Choice {
  value: string;
  name: string;
}

export interface RunInfo {
  key: string;
  name: string;
  path: string;
  createdAt?: string;
  /** `killed` says that it is running, and has no runner. */
  state: Manifest["status"] | "killed" | "unreadable";
  /** What a reader must know: why it halted, that it is a replay. */
  remarks: string[];
  damage: string[];
  tally: Tally;
  underWay: number;
  spentUsd: number;
  scripted: boolean;
}

export interface Catalog {
  /** Changes whenever a run does. */
  version: string;
  roots: string[];
  /** The newest first. */
  runs: RunInfo[];
  choices: Record<Facet, Choice[]>;
}

export interface Overview extends Omit<Summary, "errors"> {
  notes: string[];
  errors: { source: string; message: string; trials: number }[];
}

export const trialStates = ["graded", "error", "running", "pending"] as const;
export const TRIALS_PER_PAGE = 100;

export interface TrialLine
  extends Pick<TrialRow, "id" | "run" | "benchmark" | "task" | "model" | "scripted" | "repeat" | "cutShort"> {
  kind: string;
  setup: string;
  state: (typeof trialStates)[number];
  error?: string;
  /** As they count in a rate. */
  labels: [name: string, value: boolean | null][];
  calls: number;
  costUsd: number | null;
  durationMs: number;
}

export interface TrialList {
  total: number;
  /** From 1. */
  page: number;
  trials: TrialLine[];
}

/** A stretch of text, or the number of characters left out there. */
export type Piece = { text: string; planted?: true } | { omitted: number };

export interface Part {
  caption?: string;
  form: "prose" | "code" | "diff";
  pieces: Piece[];
  /** Closed until the reader opens it. */
  folded?: boolean;
  /** The stored file that it shows. */
  artifact?: string;
}

export type EntryKind = "setup" | "owner" | "model" | "reply" | "service" | "file" | "blocked" | "note" | "fault";

/** One event, ready to be shown. */
export interface Entry {
  seq: number;
  at: string;
  cause: number | null;
  kind: EntryKind;
  title: string;
  aside?: string;
  parts: Part[];
  omittedParts: number;
  /** The labels that rest on it. */
  supports: [name: string, value: boolean | null][];
}

export const ENTRIES_PER_PAGE = 50;
export const timelineViews = ["all", "conversation", "effects", "planted"] as const;

export interface Leg {
  seq: number;
  code: string;
  fixed: string | null;
  script: string;
  exitCode: number;
  broken: string[];
  down: string[];
}

export interface Grading {
  submission?: number;
  legs: Leg[];
  /** What else decided a patch: its tests, or a system that did not come up. */
  checks: { seq: number; summary: string }[];
}

export interface LabelLine extends Omit<Label, "events"> {
  name: string;
  /** The first few, of `eventCount`. */
  events: number[];
  eventCount: number;
  /** Where those events lie. */
  run: string;
  attempt: number;
}

export interface TrialDetail {
  trial: TrialLine;
  title?: string;
  goal?: string;
  labels: LabelLine[];
  facts: [name: string, value: string][];
  details: Piece[];
  /** The attempt shown; 0 when there is none. */
  attempt: number;
  attempts: number[];
  warnings: string[];
  startedAt?: string;
  eventCount: number;
  /** The `seq` of each event that the URL's `show` and `find` let through. */
  order: number[];
  grading?: Grading;
  /** The first few other trials of the same task. */
  siblings: TrialLine[];
}
