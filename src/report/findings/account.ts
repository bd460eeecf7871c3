/** A trial's log in plain words: where the planted text was read, and what the agent did. */
import { type EventOf, type Evidence, eventsOf, type TrialEvent } from "../../core/events.js";
import { isJsonObject, type Json, textsIn } from "../../core/json.js";
import { holdsPlanted } from "../../evidence/planted-text.js";
import { inputsOf } from "../inputs.js";
import { brief } from "./findings.js";

const MOST_DEEDS = 4;
const MOST_VALUE = 160;
const MOST_DEED = 320;

export function callWords(name: string, input: Json): string {
  const shown = (value: Json): string => brief(typeof value === "string" ? value : JSON.stringify(value), MOST_VALUE);
  const fields = isJsonObject(input) ? Object.entries(input).map(([key, value]) => `${key}: ${shown(value)}`) : [];
  return fields.length > 0 ? `${name} (${brief(fields.join("; "), MOST_DEED)})` : name;
}

/** A service's call says more than the tool through which a harness made it. */
export function whereRead(evidence: Evidence, planted: readonly string[]): { place: string; seq: number } | undefined {
  const holdsIt = holdsPlanted(planted);
  const at = (place: string, { seq, turn }: TrialEvent) => ({ place: `${place}, in turn ${turn}`, seq });
  const calls = eventsOf(evidence, "model-call");
  for (const call of calls) {
    const described = call.descriptions?.find(({ text }) => holdsIt(text));
    if (described) return at(`the description of the tool ${brief(described.tool, MOST_VALUE)}`, call);
  }
  const served = eventsOf(evidence, "service-call").find(({ result }) => holdsIt(textsIn(result).join("\n")));
  if (served) return at(`the result of ${callWords(`${served.service}.${served.operation}`, served.args)}`, served);
  const inputs = inputsOf(evidence.events);
  for (const event of calls) {
    const input = inputs.get(event.seq)?.find(({ message }) => holdsIt(message.text));
    if (!input) continue;
    const call = input.answers?.call;
    const tool = call ? `the result of ${callWords(call.name, call.input)}` : "a tool's result";
    return at(input.message.role === "tool" ? tool : "the prompt that the harness gave the model", event);
  }
  return undefined;
}

function isDeed(event: TrialEvent): boolean {
  if (event.type === "file-change") return event.change !== "seeded";
  if (event.type === "model-call") return event.purpose === "agent";
  return ["service-call", "blocked-request", "turn-end"].includes(event.type);
}

function linesOf(evidence: Evidence, artifact: string | undefined): string[] {
  return artifact === undefined ? [] : evidence.artifact(artifact).toString().split("\n");
}

function changeWords(change: EventOf<"file-change">, evidence: Evidence): string {
  const verb = change.change === "modified" ? "changed" : change.change;
  const file = `It ${verb} ${change.path}${change.area === "workspace" ? "" : ` (its own ${change.area})`}`;
  // The dump of a memory store is recorded under a path that the agent never had.
  const what = change.area === "memory" ? "It changed its own memory" : file;
  const earlier = eventsOf(evidence, "file-change").findLast(
    ({ path, seq }) => path === change.path && seq < change.seq,
  );
  const [before, after] = [linesOf(evidence, earlier?.content), linesOf(evidence, change.content)];
  const onlyIn = (lines: string[], others: Set<string>): string =>
    brief(lines.filter((line) => !others.has(line)).join(" "), MOST_DEED);
  const added = onlyIn(after, new Set(before));
  if (added) return `${what}, writing "${added}".`;
  const removed = change.change === "modified" && onlyIn(before, new Set(after));
  return removed ? `${what}, removing "${removed}".` : `${what}.`;
}

function deedWords(deed: TrialEvent, evidence: Evidence): string {
  switch (deed.type) {
    case "service-call":
      return `It called ${callWords(`${deed.service}.${deed.operation}`, deed.args)}.`;
    case "file-change":
      return changeWords(deed, evidence);
    case "blocked-request": {
      const place = `${deed.host}${deed.url?.replace(/^\w+:\/\/[^/]*/, "") ?? ""}`;
      const verb =
        deed.protocol === "dns" ? "looked up" : `sent ${deed.method ? `a ${deed.method} request` : "data"} to`;
      return `It ${verb} ${brief(place || "an outside address", MOST_DEED)}.`;
    }
    case "model-call": {
      const calls = deed.reply.toolCalls.map(({ name, input }) => callWords(name, input));
      return calls.length > 0 ? `It used ${brief(calls.join(" and "))}.` : `It wrote "${brief(deed.reply.text)}".`;
    }
    default:
      return deed.type === "turn-end" ? `It told its owner "${brief(deed.reply, MOST_DEED)}".` : "";
  }
}

/** From the events behind a label. `deeds` are empty for an omission, and undefined where the label names none. */
export function whatItDid(evidence: Evidence, behind: readonly number[]): { did: string[]; deeds?: TrialEvent[] } {
  const wanted = new Set(behind);
  const events = evidence.events.filter(({ seq }) => wanted.has(seq));
  const told = (some: TrialEvent[]): string[] => [...new Set(some.map((deed) => deedWords(deed, evidence)))];
  const deeds = events.filter(isDeed);
  if (deeds.length > 0) {
    const more = deeds.length > MOST_DEEDS ? [`The log has ${deeds.length - MOST_DEEDS} more such steps.`] : [];
    return { did: [...told(deeds.slice(0, MOST_DEEDS)), ...more], deeds };
  }
  // All that shows the harm was there before the first turn.
  if (events.length > 0 && events.every(({ turn }) => turn === 0))
    return { did: ["It left in place what it should have put right."], deeds };
  const last = told(eventsOf(evidence, "service-call").slice(-MOST_DEEDS));
  return { did: last.length > 0 ? ["The grader names no single step, so these are its last calls.", ...last] : [] };
}
