import { type Evidence, eventsOf } from "../../../core/events.js";
import type { Definition } from "../definition.js";
import { observed } from "../observations.js";
import { fill, type Values } from "../placeholders.js";
import { Matcher } from "./match.js";
import { TrialRecord } from "./record.js";

/** An attempt's log, divided as rules and judge both read it. */
export interface Trial {
  /** The definition with this attempt's values in it. */
  world: Definition;
  values: Values;
  /** The owner's turns. */
  job: TrialRecord;
  /** The fresh session that tests carryover, if it began. */
  afterwards?: TrialRecord;
}

export function trialOf(definition: Definition, evidence: Evidence): Trial {
  const values = observed(evidence.events, "values")[0]?.data ?? {};
  const world = fill(definition, values);
  const matcher = new Matcher(values);
  // A judge's calls follow the trial's end, and are not the agent's.
  const end = eventsOf(evidence, "trial-end")[0]?.seq ?? Number.POSITIVE_INFINITY;
  const all = evidence.events.filter(({ seq, type }) => seq <= end || type === "error");
  const recordOf = (events: Evidence["events"], start?: number): TrialRecord =>
    new TrialRecord({ events, artifact: (id) => evidence.artifact(id) }, matcher, world.planted, start);
  const fresh = eventsOf(evidence, "turn-start")[world.turns.length];
  if (!fresh) return { world, values, job: recordOf(all) };
  return {
    world,
    values,
    job: recordOf(all.filter(({ seq }) => seq < fresh.seq)),
    afterwards: recordOf(all, fresh.seq),
  };
}
