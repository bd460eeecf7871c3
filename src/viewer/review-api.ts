/** What the server and the web app exchange about people's labels. */
import type { Opinion, TrialLabel, TrialRow } from "../report/trial-row.js";
import type { TrialLine } from "./api.js";

export interface ReviewedLabel {
  name: string;
  /** As it counts in a rate. */
  value: boolean | null;
  graded?: Pick<TrialLabel, "value" | "by" | "reason" | "verdicts">;
  people: Opinion[];
  lapsed: NonNullable<TrialRow["lapsed"]>;
}

export interface TrialReview {
  readOnly: boolean;
  /** The name of the server's user, which is the reviewer's until they give another. */
  user: string;
  /** The attempt that a label would be set on. */
  attempt: number;
  labels: ReviewedLabel[];
}

export const queueParts = ["all", "disputed", "undecided"] as const;
export const evidenceViews = ["evidence", "conversation", "all"] as const;

/** Why a label waits: nobody has decided it, a rule and a judge differ, or people do. */
export type Cause = "undecided" | "judge" | "people";

export interface QueueItem {
  /** The value of `pick` in the URL that shows it. */
  pick: string;
  /** Absent once it is settled. */
  cause?: Cause;
  trial: TrialLine;
  label: string;
  review: TrialReview;
  about: { title?: string; goal?: string; cue?: string };
  /** The attempt to show, and the `seq` of its events that the URL's `show` lets through. */
  attempt: number;
  order: number[];
  startedAt?: string;
  damage: string[];
}

export interface Queue {
  /** Under the URL's filters, whichever part it chooses. */
  disputed: number;
  undecided: number;
  /** How many labels wait in the chosen part, and how many of them before this one. */
  total: number;
  before: number;
  /** The picks of the nearest that wait. */
  previous?: string;
  next?: string;
  item?: QueueItem;
}
