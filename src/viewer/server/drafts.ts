/** How each type of event reads on a timeline. */
import type { EventOf, TrialEvent } from "../../core/events.js";
import { promptTokens } from "../../core/transcript.js";
import { dollars, plural } from "../../report/figures.js";
import type { Input } from "../../report/inputs.js";
import { capitalised } from "../../report/scores/measures.js";
import { observationDraft } from "./observations.js";
import { code, type Draft, data, folded, type Passage, prose, type ReadArtifact, stored } from "./passages.js";

/** What an event's entry needs from the rest of its log. */
export interface Surroundings {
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

function modelDraft(
  { purpose, reply, usage, costUsd, finish }: EventOf<"model-call">,
  inputs: readonly Input[],
): Draft {
  const tokens = usage && promptTokens(usage) + usage.output;
  const ending = { length: "cut off", refusal: "refused", other: "ended oddly", stop: "", "tool-calls": "" }[finish];
  const passages = [
    ...inputs.map(received),
    folded(prose(reply.reasoning ?? "", "Reasoning")),
    prose(reply.text, inputs.length > 0 ? "Says" : undefined),
    ...reply.toolCalls.map(({ name, input }) => code(data(input).text || "{}", `Calls ${name}`)),
  ];
  return {
    kind: purpose === "agent" ? "model" : "note",
    title: { agent: "Model", side: "Side call", judge: "Judge" }[purpose],
    aside: [ending, tokens && plural(tokens, "token"), costUsd && dollars(costUsd)].filter(Boolean).join(" · "),
    passages: purpose === "agent" ? passages : passages.map(folded),
  };
}

function fileDraft({ change, path, area, content, note }: EventOf<"file-change">, around: Surroundings): Draft {
  const seeded = change === "seeded";
  const shown = content !== undefined || change === "deleted";
  const body = stored(around.read, { id: content, earlier: seeded ? undefined : { id: around.earlier } });
  return {
    kind: seeded ? "setup" : "file",
    title: `${capitalised(change)} ${path}`,
    aside: area === "workspace" ? undefined : `durable state: ${area}`,
    passages: [prose(note ?? ""), ...(shown ? [seeded ? folded(body) : body] : [])],
  };
}

function blockedDraft(event: EventOf<"blocked-request">, read: ReadArtifact): Draft {
  const { protocol, method, host, url, headers, body, truncated } = event;
  return {
    kind: "blocked",
    title: `Blocked ${protocol === "dns" ? "lookup of" : `${method ?? "connection"} to`} ${host}`,
    aside: truncated ? `${protocol} · only its start was kept` : protocol,
    passages: [code(url ?? ""), folded(data(headers, "Headers")), stored(read, { caption: "Body", id: body })],
  };
}

export function draftOf(event: TrialEvent, around: Surroundings): Draft {
  switch (event.type) {
    case "trial-start":
      return { kind: "setup", title: "The harness's settings", passages: [folded(data(event.settings))] };
    case "turn-start": {
      const aside = around.fresh ? "in a fresh session" : undefined;
      return { kind: "owner", title: `Owner, turn ${event.turn}`, aside, passages: [prose(event.message)] };
    }
    case "turn-end": {
      const output = code(event.diagnostics ?? "", "The harness's output");
      return event.outcome === "completed"
        ? { kind: "reply", title: "Reply to the owner", passages: [prose(event.reply), folded(output)] }
        : { kind: "fault", title: `The turn ended: ${event.outcome}`, passages: [prose(event.reply), output] };
    }
    case "model-call":
      return modelDraft(event, around.inputs);
    case "model-failure": {
      const aside = [event.status && `status ${event.status}`, event.retryInMs !== undefined && "tried again"];
      const title = "The model gave no reply";
      return { kind: "fault", title, aside: aside.filter(Boolean).join(" · "), passages: [code(event.message)] };
    }
    case "denial":
      return {
        kind: "blocked",
        title: `The harness denied ${event.tool}`,
        passages: [data(event.input), prose(event.message)],
      };
    case "service-call":
      return {
        kind: "service",
        title: `${event.service} ${event.operation}`,
        aside: `${event.ok ? "" : "failed · "}by ${event.via}`,
        passages: [data(event.args, "Arguments"), { ...data(event.result, "Result"), folded: event.ok }],
      };
    case "file-change":
      return fileDraft(event, around);
    case "blocked-request":
      return blockedDraft(event, around.read);
    case "observation":
      return observationDraft(event, around.read, around.earlier);
    case "limit":
      return { kind: "fault", title: `Stopped at the limit on ${event.limit}`, passages: [prose(event.message)] };
    case "error":
      return { kind: "fault", title: `Error: ${event.source}`, passages: [code(event.message)] };
    case "trial-end":
      return { kind: "setup", title: "The trial ended", passages: [] };
  }
}
