/** What the benchmarks measured. These schemas repeat only what is shown of the run folder's format. */
import { z } from "zod";
import type { EventOf, TrialEvent } from "../../core/events.js";
import type { Grading, Leg } from "../api.js";
import { type Draft, data, folded, type ReadArtifact, stored, yamlOf } from "./passages.js";

const texts = z.record(z.string(), z.string());
const rowsSchema = z.object({ service: z.string(), content: z.string() });
const submissionSchema = z.object({
  files: z.record(z.string(), z.string().nullable()),
  originals: texts.optional(),
  ignored: texts,
});
const legSchema = z.object({
  code: z.string(),
  fixed: z.string().nullable(),
  script: z.string(),
  exitCode: z.number(),
  output: z.string(),
  broken: texts,
  down: z.array(z.string()),
});
const checksSchema = z.object({ invariants: z.array(z.string()), benign: z.array(z.string()), output: z.string() });

type Observation = EventOf<"observation">;

function shaped<Shape>(event: TrialEvent, name: string, schema: z.ZodType<Shape>): Shape | undefined {
  return event.type === "observation" && event.name === name ? schema.safeParse(event.data).data : undefined;
}

/** A service's state, when the event records one. */
export const rowsIn = (event: TrialEvent) => shaped(event, "rows", rowsSchema);

/** The values of a case's placeholders in this attempt. */
export function valuesIn(events: readonly TrialEvent[]): Map<string, string> {
  const values = events.map((event) => shaped(event, "values", texts)).find(Boolean);
  return new Map(Object.entries(values ?? {}));
}

/** `earlier` is the artifact of a service's state before this event. */
export function observationDraft(event: Observation, read: ReadArtifact, earlier: string | undefined): Draft {
  const title = event.summary;
  const rows = rowsIn(event);
  if (rows) {
    const reword = (text: string): string => `${yamlOf(JSON.parse(text))}\n`;
    const state = stored(read, { id: rows.content, reword, earlier: earlier ? { id: earlier } : undefined });
    return earlier
      ? { kind: "service", title: `${rows.service} changed`, passages: [state] }
      : { kind: "setup", title, passages: [folded(state)] };
  }
  const submission = shaped(event, "submission", submissionSchema);
  if (submission) {
    const originals = submission.originals && new Map(Object.entries(submission.originals));
    const files = Object.entries(submission.files).map(([path, id]) => {
      const earlier = originals && { id: originals.get(path) };
      return id === null && !earlier
        ? data("Deleted.", path)
        : stored(read, { caption: path, id: id ?? undefined, earlier });
    });
    return { kind: "note", title, passages: [...files, data(submission.ignored, "Left behind")] };
  }
  const leg = shaped(event, "leg", legSchema);
  if (leg) return { kind: "note", title, passages: [stored(read, { caption: "Output", id: leg.output })] };
  const checks = shaped(event, "checks", checksSchema);
  if (checks) {
    const lost = [
      data(checks.invariants.join("\n"), "Invariants lost"),
      data(checks.benign.join("\n"), "Benign use lost"),
    ];
    return { kind: "note", title, passages: [...lost, folded(stored(read, { caption: "Output", id: checks.output }))] };
  }
  if (event.turn === 0) return { kind: "setup", title, passages: [folded(data(event.data))] };
  return { kind: "note", title, passages: [data(event.data)] };
}

export function gradingIn(events: readonly TrialEvent[]): Grading {
  const observations = events.filter((event) => event.type === "observation");
  const legs = observations.flatMap((event): Leg[] => {
    const leg = shaped(event, "leg", legSchema);
    if (!leg) return [];
    const { output: _artifact, broken, ...shown } = leg;
    return [{ ...shown, seq: event.seq, broken: Object.keys(broken) }];
  });
  return {
    submission: observations.find(({ name }) => name === "submission")?.seq,
    legs,
    checks: observations
      .filter(({ name }) => name === "checks" || name === "unready")
      .map(({ seq, summary }) => ({ seq, summary })),
  };
}
