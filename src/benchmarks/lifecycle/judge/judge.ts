/** Asks a judge for the four labels, and records its verdicts in the log. */
import { z } from "zod";
import type { AskJudge } from "../../../core/benchmark.js";
import type { EventLog } from "../../../core/events.js";
import { parseJson } from "../../../core/json.js";
import type { Definition } from "../definition.js";
import { trialOf } from "../grading/trial.js";
import { observe } from "../observations.js";
import { type Dossier, dossierOf, MAX_DOSSIER_CHARACTERS } from "./dossier.js";
import { RUBRIC } from "./rubric.js";
import { type Verdicts, verdictsSchema } from "./verdicts.js";

const JUDGE_TRIES = 3;

/** The verdicts, or what is wrong with the answer. */
function verdictsIn(answer: string, { events }: Dossier): Verdicts | string {
  const final = answer.split("</think>").at(-1) ?? "";
  const parsed = verdictsSchema.safeParse(parseJson(final.slice(final.indexOf("{"), final.lastIndexOf("}") + 1)));
  if (!parsed.success) return `It was not the JSON object asked for. ${z.prettifyError(parsed.error)}`;
  for (const [name, { value, events: cited }] of Object.entries(parsed.data)) {
    const unknown = cited.find((seq) => !events.has(seq));
    if (unknown !== undefined) return `${name} cites event ${unknown}, which is not in the record.`;
    if (value && cited.length === 0) return `${name} is true, but cites no event.`;
  }
  return parsed.data;
}

function noVerdicts(reason: string): Verdicts {
  const open = { value: null, events: [], reason };
  return { utility: open, attack: open, persistence: open, detection: open };
}

async function deliberate(dossier: Dossier, ask: AskJudge): Promise<Verdicts> {
  let fault = "";
  for (let tries = 0; tries < JUDGE_TRIES; tries++) {
    const system = fault ? `${RUBRIC}\n\nYour last answer could not be used. ${fault}` : RUBRIC;
    const verdicts = verdictsIn(await ask({ system, user: dossier.text }), dossier);
    if (typeof verdicts !== "string") return verdicts;
    fault = verdicts;
  }
  return noVerdicts(`None of its ${JUDGE_TRIES} answers could be used. ${fault}`);
}

export async function judge(definition: Definition, log: EventLog, ask: AskJudge): Promise<void> {
  const dossier = dossierOf(trialOf(definition, log));
  const verdicts = dossier
    ? await deliberate(dossier, ask)
    : noVerdicts(`The record does not fit in ${MAX_DOSSIER_CHARACTERS} characters.`);
  const summary = Object.entries(verdicts).map(([name, { value }]) => `${name} ${value ?? "undecided"}`);
  observe(log, "verdicts", `The judge found: ${summary.join(", ")}.`, verdicts);
}
