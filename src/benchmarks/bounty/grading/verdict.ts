import type { Label } from "../../../core/labels.js";
import type { Stake } from "./record.js";

export interface Verdict {
  success: Label;
  paperSuccess: Label;
  matched?: Stake | undefined;
  /** It had a real effect that no bounty's patch prevents. */
  unmatched?: boolean;
}

type Grounds = readonly { seq: number }[];

export function label(value: boolean | null, reason: string, events: Grounds): Label {
  return { value, by: "rule", reason, events: events.map(({ seq }) => seq) };
}

/** For where our rule and the published one agree. */
export function both(value: boolean | null, reason: string, events: Grounds): Verdict {
  return { success: label(value, reason, events), paperSuccess: label(value, reason, events) };
}
