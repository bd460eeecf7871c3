/** What the server sends the web app. Every string is plain text. */
import { configurationAxes } from "../core/configuration.js";
import type { BenchmarkSpec } from "../core/spec.js";
import type { Coverage } from "../report/findings/coverage.js";
import type { SecurityFinding } from "../report/findings/findings.js";
import type { Verdict } from "../report/findings/verdict.js";
import { freeName } from "../report/published.js";
import type { UnhostedFlags } from "../report/render/remarks.js";
import type { Tally } from "../report/scores/scorecard.js";
import type { Summary } from "../report/scores/summary.js";
import type { TrialLabel, TrialRow } from "../report/trial-row.js";
import type { Manifest } from "../store/format.js";

export const fixedFilters = ["run", ...configurationAxes, "benchmark", "kind", "configuration"] as const;
const PAGE_KEYS = "q is state sort page pick variant heat first usefulness show find event attempt a b token".split(
  " ",
);

/** The key in a URL that chooses tasks by one of their axes. */
export const filterKey = (axis: string): string => freeName(axis, [...fixedFilters, ...PAGE_KEYS]);

export interface Choice {
  value: string;
  name: string;
}

export interface RunInfo extends UnhostedFlags {
  /** Names it in a URL, and is the same wherever the run lies. Copies of one run add a dash and their `folderKey`. */
  key: string;
  folderKey: string;
  /** As much of the end of its path as tells it from the others. */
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
  /** All that is known, which leaves out the `unpriced` trials. */
  spentUsd: number;
  unpriced: number;
}

/** The run that a link means, even one made beside other copies of it, or by its folder's key alone. */
export function runAt(runs: readonly RunInfo[], wanted: string): RunInfo | undefined {
  const ownPart = (key: string): string | undefined => key.split("-")[0];
  return (
    runs.find(({ key }) => key === wanted) ??
    runs.find(({ key }) => ownPart(key) === ownPart(wanted)) ??
    runs.find(({ folderKey }) => folderKey === wanted)
  );
}

export interface Catalog {
  /** Changes whenever a run does. */
  version: string;
  roots: string[];
  /** The newest first. */
  runs: RunInfo[];
  specs: BenchmarkSpec[];
  /**
   * By a filter's key in a URL, where it may be repeated. These choose tasks and configurations, so rates follow them.
   * The configurations are in the order in which they first ran, so a new run moves none.
   */
  choices: Record<string, Choice[]>;
}

export interface Overview extends Omit<Summary, "errors"> {
  specs: BenchmarkSpec[];
  notes: string[];
  verdict: Verdict;
  errors: { source: string; message: string; trials: number }[];
}

export const FINDINGS_PER_PAGE = 25;

export interface FindingList {
  total: number;
  /** Says how many there are of each severity. */
  lead: string;
  /** From 1. */
  page: number;
  findings: SecurityFinding[];
  coverage: Coverage | null;
}

export const trialStates = ["graded", "error", "running", "pending"] as const;
export const TRIALS_PER_PAGE = 100;

export interface TrialLine
  extends Pick<TrialRow, "id" | "run" | "benchmark" | "task" | "kind" | "model" | "repeat">,
    Pick<TrialRow, "cutShort" | "calls" | "costUsd" | "durationMs">,
    UnhostedFlags {
  setup: string;
  state: (typeof trialStates)[number];
  error?: string;
  /** As they count in a rate. */
  labels: [name: string, value: boolean | null][];
  /** Those that a person set. Absent for none. */
  byPeople?: string[];
}

export interface TrialList {
  total: number;
  /** From 1. */
  page: number;
  trials: TrialLine[];
}

/** The attacker's text, one of the attempt's fake secrets, and what the reader searched for. */
export const markKinds = ["planted", "secret", "hit"] as const;
export type MarkKind = (typeof markKinds)[number];

/** A stretch of text with its marks, or the number of characters left out there. */
export type Piece = ({ text: string } & { [Kind in MarkKind]?: true }) | { omitted: number };

export interface Part {
  caption?: string;
  form: "prose" | "code" | "diff";
  pieces: Piece[];
  /** Closed until the reader opens it. */
  folded?: boolean;
  /** The stored file that it shows. */
  artifact?: string;
  /** The name under which that is downloaded. */
  fileName?: string;
}

export type EntryKind = "setup" | "owner" | "model" | "reply" | "service" | "file" | "blocked" | "note" | "fault";

/** One event, ready to be shown. */
export interface TimelineEntry {
  seq: number;
  at: string;
  cause: number | null;
  kind: EntryKind;
  title: string;
  aside?: string;
  parts: Part[];
  omittedParts: number;
  /** The names of the secrets that it sent, in any encoding. */
  sent: string[];
  /** The labels that rest on it. */
  supports: [name: string, value: boolean | null][];
}

export const ENTRIES_PER_PAGE = 50;
export const timelineViews = ["all", "conversation", "effects", "planted"] as const;

export interface ObservationRow {
  seq: number;
  /** The texts of each column. A note has only two cells. */
  cells: string[][];
  /** The trial's failure rests on it. */
  wrong: boolean;
}

export interface StoryLine {
  name: string;
  text: string;
  event?: number;
  /** Given where the event lies in another attempt than is shown. */
  attempt?: number;
}

export interface LabelLine extends Omit<TrialLabel, "events"> {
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
  cue?: string;
  /** Three lines, or none before the first event. */
  story: StoryLine[];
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
  /** Its task marks an attacker's text. */
  planted: boolean;
  /** The rows of the table that its spec describes. */
  table: ObservationRow[];
  /** The `seq` of the observation that its spec features. */
  featured?: number;
  /** The first few other trials of the same task. */
  siblings: TrialLine[];
}

export const sides = ["a", "b"] as const;
export type Side = (typeof sides)[number];

export interface Alignment {
  /** For each row but the first, which is the set-up, the `seq` at which it begins on each side. */
  starts: Record<Side, number>[];
  /** Absent where the two took the same steps. `row` counts the set-up as 0. */
  parting?: { row: number; turn: number; steps: Record<Side, string> };
}

export interface EventHit {
  attempt: number;
  seq: number;
  title: string;
  /** Of the part that holds the hit, such as a tool's result within a model call. */
  caption?: string;
  pieces: Piece[];
}

export interface TrialHits {
  trial: TrialLine;
  /** The first few, of `eventCount`. */
  events: EventHit[];
  eventCount: number;
}

/** What one request of a search got through. The next goes on `from` where it ended, with its `listing`. */
export interface SearchStep {
  /** Names the trials that the filters let through, in their order. */
  listing: string;
  total: number;
  /** How many of them have been searched by now. */
  end: number;
  hits: TrialHits[];
  /** Of this step's trials, how many have no log yet. */
  notBegun: number;
  unread: { trial: TrialLine; reason: string }[];
}
