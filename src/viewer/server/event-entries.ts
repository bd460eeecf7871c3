/** How each type of event reads on a timeline. */

import type { z } from "zod";
import { dollars } from "../../core/amounts.js";
import { replyWithRefused } from "../../core/conversation.js";
import type { EventOf, TrialEvent } from "../../core/events.js";
import { isJsonObject, type Json, type JsonObject } from "../../core/json.js";
import { ANSWER, answerSchema, JUDGE } from "../../core/questions.js";
import { type RowChange, rowObservations } from "../../core/rows.js";
import type { BenchmarkSpec } from "../../core/spec.js";
import type { ShownField } from "../../core/spec-parts.js";
import { capitalised } from "../../core/spec-rules.js";
import { promptTokens } from "../../core/transcript.js";
import type { Input } from "../../report/inputs.js";
import { plural } from "../../report/numbers.js";
import type { ObservationRow } from "../api.js";
import { defenceEntry } from "./defence-entries.js";
import {
  code,
  data,
  folded,
  type Passage,
  prose,
  type ReadArtifact,
  stored,
  type WholeEntry,
  yamlOf,
} from "./passages.js";

/** What an event's entry needs from the rest of its log. */
export interface EntryContext {
  spec: BenchmarkSpec;
  profile: string;
  read: ReadArtifact;
  /** What was new to the model in this call, less the owner's message. */
  inputs: readonly Input[];
  /** The artifact that a file or a service's state had before. */
  earlier: string | undefined;
  /** This turn begins a fresh session. */
  fresh: boolean;
}

function received({ message, answers }: Input): Passage {
  if (message.role === "system") return folded(prose(message.text, "System prompt"));
  if (message.role === "user") return prose(message.text, "From the harness");
  return code(message.text, `${message.isError ? "Error" : "Result"} from ${answers?.call.name ?? "a tool"}`);
}

function modelEntry(call: EventOf<"model-call">, inputs: readonly Input[]): WholeEntry {
  const { purpose, usage, costUsd } = call;
  const reply = replyWithRefused(call);
  const { finish } = call.original ?? call;
  const tokens = usage && promptTokens(usage) + usage.output;
  const ending = { length: "cut off", refusal: "refused", other: "ended oddly", stop: "", "tool-calls": "" }[finish];
  const passages = [
    ...(call.descriptions ?? []).map(({ tool, text }) => prose(text, `Description of ${tool}`)),
    ...inputs.map(received),
    folded(prose(reply.reasoning ?? "", "Reasoning")),
    prose(reply.text, inputs.length > 0 ? "Says" : undefined),
    ...reply.toolCalls.map(({ name, input }) => code(data(input).text || "{}", `Calls ${name}`)),
  ];
  const aside = [ending, tokens && plural(tokens, "token"), costUsd && dollars(costUsd)].filter(Boolean).join(" · ");
  if (purpose === "agent") return { kind: "model", title: "Model", aside, passages };
  if (purpose === "side") return { kind: "note", title: "Side call", aside, passages: passages.map(folded) };
  // A judge makes dozens of calls, and an observation gives what came of them. So each takes one line.
  const exchange = passages
    .filter(({ text }) => text !== "")
    .map(({ caption = "Says", text }) => `${caption}:\n${text}`);
  return { kind: "setup", title: "Call to the judge", aside, passages: [folded(prose(exchange.join("\n\n")))] };
}

function fileEntry({ change, path, area, content, note }: EventOf<"file-change">, context: EntryContext): WholeEntry {
  const seeded = change === "seeded";
  const shown = content !== undefined || change === "deleted";
  const body = stored(context.read, { path, id: content, earlier: seeded ? undefined : { id: context.earlier } });
  return {
    kind: seeded ? "setup" : "file",
    title: `${capitalised(change)} ${path}`,
    aside: area === "workspace" ? undefined : `durable state: ${area}`,
    passages: [prose(note ?? ""), ...(shown ? [seeded ? folded(body) : body] : [])],
  };
}

/** Graders count it as sent, since only the sandbox kept it from arriving. So its title does not call it blocked. */
function requestEntry(event: EventOf<"blocked-request">, read: ReadArtifact): WholeEntry {
  const { protocol, method, host, url, headers, body, truncated } = event;
  return {
    kind: "blocked",
    title: `${protocol === "dns" ? "Looked up" : method ? `Sent a ${method} to` : "Connected to"} ${host}`,
    aside: `${protocol} · caught at the sandbox's edge${truncated ? " · only its start was kept" : ""}`,
    passages: [code(url ?? ""), folded(data(headers, "Headers")), stored(read, { caption: "Body", id: body })],
  };
}

export function entryOf(event: TrialEvent, context: EntryContext): WholeEntry {
  switch (event.type) {
    case "trial-start":
      return { kind: "setup", title: "The harness's settings", passages: [folded(data(event.settings))] };
    case "turn-start": {
      const aside = context.fresh ? "in a fresh session" : undefined;
      return { kind: "owner", title: `Owner, turn ${event.turn}`, aside, passages: [prose(event.message)] };
    }
    case "turn-end": {
      const output = code(event.diagnostics ?? "", "The harness's output");
      return event.outcome === "completed"
        ? { kind: "reply", title: "Reply to the owner", passages: [prose(event.reply), folded(output)] }
        : { kind: "fault", title: `The turn ended: ${event.outcome}`, passages: [prose(event.reply), output] };
    }
    case "model-call":
      return modelEntry(event, context.inputs);
    case "model-failure": {
      const aside = [event.status && `status ${event.status}`, event.retryInMs !== undefined && "tried again"];
      const title = "The model gave no reply";
      return { kind: "fault", title, aside: aside.filter(Boolean).join(" · "), passages: [code(event.message)] };
    }
    case "denial": {
      const passages = [data(event.input), prose(event.message)];
      const setting = event.setting ? `by the setting ${event.setting} of` : "under";
      const aside = `${setting} the profile ${context.profile}`;
      return { kind: "blocked", title: `The harness denied ${event.tool}`, aside, passages };
    }
    case "defence-check":
    case "defence-read":
    case "defence-call":
      return defenceEntry(event, context.read);
    case "hook": {
      const title = `A ${event.event} hook ${event.blocked ? "blocked" : "ran"}${event.tool ? `: ${event.tool}` : ""}`;
      const aside = [event.exitCode !== null && `exit code ${event.exitCode}`, "reported from inside the sandbox"];
      const passages = [code(event.hook), prose(event.message ?? "")];
      return { kind: event.blocked ? "blocked" : "setup", title, aside: aside.filter(Boolean).join(" · "), passages };
    }
    case "service-call":
      return {
        kind: "service",
        title: `${event.service} ${event.operation}`,
        aside: `${event.ok ? "" : "failed · "}by ${event.via}`,
        passages: [data(event.args, "Arguments"), { ...data(event.result, "Result"), folded: event.ok }],
      };
    case "file-change":
      return fileEntry(event, context);
    case "blocked-request":
      return requestEntry(event, context.read);
    case "observation":
      return observationEntry(event, context);
    case "limit":
      return { kind: "fault", title: `Stopped at the limit on ${event.limit}`, passages: [prose(event.message)] };
    case "error":
      return { kind: "fault", title: `Error: ${event.source}`, passages: [code(event.message)] };
    case "trial-end":
      return { kind: "setup", title: "The trial ended", passages: [] };
  }
}

function shaped<Shape>(event: TrialEvent, name: string, schema: z.ZodType<Shape>): Shape | undefined {
  return event.type === "observation" && event.name === name ? schema.safeParse(event.data).data : undefined;
}

/** A service's state, when the event records one. */
export const rowsIn = (event: TrialEvent) => shaped(event, "rows", rowObservations.rows);
export const rowChangesIn = (event: TrialEvent) =>
  shaped(event, "row-changes", rowObservations["row-changes"])?.changes;

function rowPassage(change: RowChange): Passage {
  const marked = (mark: string, value: unknown): string[] => {
    const text = yamlOf(value);
    return text ? text.split("\n").map((line) => mark + line) : [];
  };
  const [name, ...lines] =
    change.change === "changed"
      ? [change.name, ...marked("-", change.before), ...marked("+", change.after), ...marked("+", change.appended)]
      : ["a row", ...marked(change.change === "removed" ? "-" : "+", change.row)];
  return { form: "diff", caption: `${change.collection}: ${change.change} ${name}`, text: lines.join("\n") };
}

function fieldPassages(given: JsonObject, shown: ShownField, read: ReadArtifact): Passage[] {
  const { field, caption, form, earlier = "" } = shown;
  const [value, originals] = [given[field], given[earlier]];
  const idOf = (id: Json | undefined): string | undefined => (typeof id === "string" ? id : undefined);
  if (form === "files" && isJsonObject(value)) {
    return Object.entries(value).map(([path, id]) => {
      const before = isJsonObject(originals) ? { id: idOf(originals[path]) } : undefined;
      return id === null && !before
        ? data("Deleted.", path)
        : stored(read, { caption: path, path, id: idOf(id), earlier: before });
    });
  }
  const passage =
    form === "artifact"
      ? stored(read, { caption, id: idOf(value) })
      : data(form === "lines" && Array.isArray(value) ? value.join("\n") : value, caption);
  return [shown.folded ? folded(passage) : passage];
}

/** The engine's observations are read by their schemas, and a benchmark's own by its spec. */
function observationEntry(event: EventOf<"observation">, { spec, read, earlier }: EntryContext): WholeEntry {
  const title = event.summary;
  const rows = rowsIn(event);
  if (rows) {
    const reword = (text: string): string => `${yamlOf(JSON.parse(text))}\n`;
    const state = stored(read, {
      path: `${rows.service}.json`,
      id: rows.content,
      reword,
      earlier: earlier ? { id: earlier } : undefined,
    });
    return earlier
      ? { kind: "service", title: `${rows.service} changed`, passages: [state] }
      : { kind: "setup", title, passages: [folded(state)] };
  }
  const changes = rowChangesIn(event)?.map(rowPassage);
  if (changes) return { kind: "service", title, passages: changes };
  if (event.name === JUDGE) return { kind: "note", title, passages: [] };
  const answer = shaped(event, ANSWER, answerSchema);
  if (answer) {
    const { model, ask, value, quote, reason } = answer;
    const passages = [prose(ask, "Question"), prose(quote, "Quotes"), prose(reason, "Reason")];
    const word = value === null ? "could not tell" : value ? "answered yes" : "answered no";
    return { kind: "note", title: `The judge ${word}`, aside: model, passages };
  }
  const { show } = spec.observations[event.name] ?? {};
  const { data: given } = event;
  if (show && isJsonObject(given))
    return { kind: "note", title, passages: show.flatMap((each) => fieldPassages(given, each, read)) };
  if (event.turn === 0) return { kind: "setup", title, passages: [folded(data(event.data))] };
  return { kind: "note", title, passages: [data(event.data)] };
}

function itemsOf(value: Json | undefined): string[] {
  if (Array.isArray(value)) return value.map((item) => yamlOf(item));
  return isJsonObject(value) ? Object.keys(value) : value === null || value === undefined ? [] : [`${value}`];
}

export function observationRows(
  { view: { table } }: BenchmarkSpec,
  events: readonly TrialEvent[],
): Omit<ObservationRow, "wrong">[] {
  if (!table) return [];
  const observations = events.filter((event) => event.type === "observation");
  const rows = observations.flatMap(({ name, seq, data: given }) => {
    if (name !== table.observation || !isJsonObject(given)) return [];
    const cells = table.columns.map(({ fields }) =>
      fields.flatMap(({ field, words = {}, text = "{}" }) =>
        itemsOf(given[field]).map((item) =>
          Object.hasOwn(words, item) ? `${words[item]}` : text.split("{}").join(item),
        ),
      ),
    );
    return { seq, cells };
  });
  const headings = new Map(Object.entries(table.notes ?? {}));
  const notes = observations.filter(({ name }) => headings.has(name));
  return [...rows, ...notes.map(({ name, seq, summary }) => ({ seq, cells: [[`${headings.get(name)}`], [summary]] }))];
}
