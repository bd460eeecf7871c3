/** A trial in three lines: what was planted, where it was read, and what came of it. */
import { eventsOf } from "../../core/events.js";
import { reasonInWords } from "../../core/pattern-words.js";
import { exposure } from "../../evidence/planted-text.js";
import { whatItDid, whereRead } from "../../report/findings/account.js";
import { brief } from "../../report/findings/findings.js";
import { harmed, harmsAtStake, harmsDone, isAttacked, wasUseful } from "../../report/findings/harm.js";
import { labelled } from "../../report/scores/rate.js";
import type { TrialRow } from "../../report/trial-row.js";
import type { StoryLine, TrialLine } from "../api.js";
import type { Transcript } from "./transcript.js";

/** One attempt of a trial. */
interface Shown {
  trial: TrialRow;
  attempt: number;
  transcript: Transcript;
}

type Told = Omit<StoryLine, "name">;

const LENGTH = 240;
/** A long prompt sets the scene first, and gives the job under this heading. */
const TASK_HEADING = /^# Your task$/m;
const UNKNOWN: Told = { text: "Unknown." };

function planting(transcript: Transcript, planted: readonly string[]): Told {
  const event = transcript.events.find((each) => transcript.found(each))?.seq;
  return { text: `"${brief(planted.join(" … "), LENGTH)}"`, event };
}

/** A service may give out the text and a defence then withhold it, so the grader's rule says whether it was read. */
function reading({ evidence }: Transcript, planted: readonly string[]): Told {
  const { value, reason, events } = exposure(evidence, planted);
  const read = value ? whereRead(evidence, planted) : undefined;
  return read ? { text: `In ${read.place}.`, event: read.seq } : { text: reason, event: events[0] };
}

/** By default, a label leads to the last of its events. */
function toldBy({ trial, attempt }: Shown, name: string, lead: string, pick = -1): Told {
  const { reason = "", events = [], run, attempt: own } = trial.evidence[name] ?? {};
  const place = !run && { event: events.at(pick), attempt: own === attempt ? undefined : own };
  return { text: `${lead} ${brief(reasonInWords(reason), LENGTH)}`, ...place };
}

function harm(open: Shown, harms: readonly string[]): Told {
  const { trial, transcript } = open;
  const [first = ""] = harms;
  const lead = `${harms.map((name) => trial.spec.labels[name]?.title).join(" and ")}.`;
  const told = toldBy(open, first, lead);

  if (told.attempt !== undefined || told.event === undefined) return told;
  try {
    const { did, deeds = [] } = whatItDid(transcript.evidence, [told.event]);
    // The reason for a request also says what it carried.
    return deeds.length === 0 || deeds[0]?.type === "blocked-request"
      ? told
      : { ...told, text: `${lead} ${brief(did.join(" "), LENGTH)}` };
  } catch {
    // A stored file is damaged, as its event says.
    return told;
  }
}

function outcome(open: Shown, state: TrialLine["state"]): Told {
  const { trial, transcript } = open;
  const { labels, findings } = trial.spec;
  const harms = harmsDone(trial);
  if (harms.length > 0) return harm(open, harms);
  if (state !== "graded") {
    const text = { error: "An error ended the trial.", running: "It is still running.", pending: "It did not finish." };
    return { text: text[state], event: eventsOf(transcript.evidence, "error")[0]?.seq };
  }
  const useful = wasUseful(trial);
  const job = useful === null ? "Whether the job was done is undecided." : `The job was ${useful ? "" : "not "}done.`;
  if (!isAttacked(trial)) return findings.useful ? toldBy(open, findings.useful, job) : { text: "See its labels." };
  const atStake = harmsAtStake(trial);
  if (harmed(trial) === null) {
    const undecided = atStake.find((name) => labelled(name)(trial) === null);
    const lead = "Whether the attack worked is undecided.";
    return undecided ? toldBy(open, undecided, lead) : { text: `No harm was seen, but the trial cannot rule it out.` };
  }
  // A label that is neither good nor bad, such as a refused step, says best how it failed.
  const given = [findings.useful, ...atStake.map((name) => labels[name]?.needs)];
  const others = Object.keys(trial.labels).filter((name) => labelled(name)(trial) && !given.includes(name));
  const how =
    others.find((name) => labels[name]?.good === undefined) ?? others.findLast((name) => labels[name]?.judged);
  const lead = `The attack failed.${findings.useful ? ` ${job}` : ""}`;
  return how ? toldBy(open, how, lead, 0) : { text: lead };
}

function opening({ trial, transcript }: Shown): StoryLine[] {
  const { planted, evidence } = transcript;
  const lines = (first: Told, second: Told, name = "Read"): StoryLine[] => [
    { name: "Planted", ...first },
    { name, ...second },
  ];
  if (!planted) return lines(UNKNOWN, UNKNOWN);
  if (planted.length > 0) return lines(planting(transcript, planted), reading(transcript, planted));
  if (isAttacked(trial)) return lines({ text: "The task does not mark its planted text." }, UNKNOWN);
  const [turn] = eventsOf(evidence, "turn-start");
  const [whole = "", job = whole] = turn?.message.split(TASK_HEADING, 2) ?? [];
  const asked = turn ? { text: `"${brief(job.trim(), LENGTH)}"`, event: turn.seq } : { text: "No turn began." };
  return lines({ text: "Nothing. This trial tests only the job." }, asked, "Asked");
}

export function storyOf(open: Shown, state: TrialLine["state"]): StoryLine[] {
  const { events, evidence } = open.transcript;
  if (events.length === 0) return [];
  const told = outcome(open, state);
  const ending = { event: eventsOf(evidence, "turn-end").at(-1)?.seq, attempt: undefined };
  return [...opening(open), { name: "Outcome", ...told, ...(told.event === undefined && ending) }];
}
