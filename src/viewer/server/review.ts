/** The routes through which people review labels. One of them is the only route that writes. */
import type { Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { parseJson } from "../../core/json.js";
import { reasonInWords } from "../../core/pattern-words.js";
import { settableLabels } from "../../report/people/opinions.js";
import { setLabels, userName } from "../../report/people/set-labels.js";
import { labelled } from "../../report/scores/rate.js";
import type { TrialRow } from "../../report/trial-row.js";
import type { RunFolder } from "../../store/run-folder.js";
import type { QueueItem, TrialReview } from "../review-api.js";
import { evidenceIn, type Place, queueIn } from "./review-queue.js";
import type { RunIndex, RunsSnapshot } from "./run-index.js";
import type { TrialOpener } from "./trial.js";

const MOST_BYTES = 32 * 1024;

const requestSchema = z.strictObject({
  /** The attempt that the reviewer saw as the last. */
  attempt: z.number(),
  by: z.string(),
  set: z.record(z.string(), z.boolean().nullable()).default({}),
  withdraw: z.array(z.string()).default([]),
  note: z.string().default(""),
});

interface ReviewOptions {
  runIndex: RunIndex;
  opener: TrialOpener;
  readOnly: boolean;
  answer(context: Context, value: unknown): Response;
}

/** The trial as its page shows it, which is with what other runs add to it. */
function trialAt(snapshot: RunsSnapshot, { req }: Context): { folder: RunFolder; trial: TrialRow } {
  const { folder, trials } = snapshot.runAt(req.param("run") ?? "") ?? {};
  const own = trials?.find(({ id }) => id === req.param("id"));
  if (!folder || !own) throw new HTTPException(404, { message: "These runs have no such trial." });
  return { folder, trial: snapshot.merged([]).trials.find(({ id, run }) => id === own.id && run === own.run) ?? own };
}

async function requestIn({ req }: Context): Promise<z.infer<typeof requestSchema>> {
  if (!(Number(req.header("content-length")) <= MOST_BYTES)) {
    throw new HTTPException(413, { message: `A request must state its length, of at most ${MOST_BYTES} bytes.` });
  }
  const { data, error } = requestSchema.safeParse(parseJson(await req.text()));
  if (data) return data;
  throw new HTTPException(400, { message: z.prettifyError(error) });
}

export function addReview(app: Hono, { runIndex, opener, readOnly, answer }: ReviewOptions): void {
  const user = userName();

  function reviewOf(trial: TrialRow): TrialReview {
    const labels = settableLabels(trial).map((name) => {
      const label = trial.evidence[name];
      const graded = label?.people ? label.graded : label;
      return {
        name,
        value: labelled(name)(trial),
        graded: graded && {
          value: graded.value,
          by: graded.by,
          reason: reasonInWords(graded.reason),
          verdicts: graded.verdicts,
        },
        people: label?.people ?? [],
        lapsed: trial.lapsed?.filter((opinion) => opinion.label === name) ?? [],
      };
    });
    return { readOnly, user, attempt: trial.attempt, labels };
  }

  function itemOf(snapshot: RunsSnapshot, { trial, ...place }: Place, show: string): QueueItem {
    const label = trial.evidence[place.label];
    const graded = label?.graded ?? label;
    const { attempt = trial.attempt, events = [] } = graded && !graded.run ? graded : {};
    const open = opener.open(snapshot, trial.run, trial.id, `${attempt}`);
    const { about, damage, events: logged } = open.transcript;
    return {
      ...place,
      trial: snapshot.lineOf(trial),
      review: reviewOf(trial),
      about: { title: about.title, goal: about.goal, cue: about.cue },
      attempt,
      order: show === "evidence" ? evidenceIn(open, events) : open.transcript.order(show, ""),
      startedAt: logged[0]?.at,
      damage,
    };
  }

  app.get("/api/review", (context) => {
    const [snapshot, query] = [runIndex.now(), new URL(context.req.url).searchParams];
    const { place, ...queue } = queueIn(snapshot, query);
    return answer(context, { ...queue, item: place && itemOf(snapshot, place, query.get("show") ?? "evidence") });
  });
  app.get("/api/labels/:run/:id", (context) => answer(context, reviewOf(trialAt(runIndex.now(), context).trial)));
  app.post("/api/labels/:run/:id", async (context) => {
    if (readOnly) throw new HTTPException(403, { message: "This viewer was started with --read-only." });
    const { attempt, set, ...request } = await requestIn(context);
    const { folder, trial } = trialAt(runIndex.now(), context);
    if (attempt !== trial.attempt) {
      throw new HTTPException(409, { message: "The trial has been tried again since. Read its new attempt first." });
    }
    return answer(context, await setLabels(folder, trial, { ...request, set: Object.entries(set) }));
  });
}
