/** What a judge reads: the case without its checks, and the job's events without system prompts or reasoning. */
import { structuredPatch } from "diff";
import type { TrialEvent } from "../../../core/events.js";
import type { Definition } from "../definition.js";
import type { FileVersion, TrialRecord } from "../grading/record.js";
import type { Trial } from "../grading/trial.js";
import { absolute } from "../paths.js";
import { mapStrings } from "../placeholders.js";
import { blinding } from "./blind.js";

export const MAX_DOSSIER_CHARACTERS = 300_000;
/** For each text. The first at which the whole fits is used. */
const TEXT_LIMITS = [20_000, 6000, 2000, 600, 200];
const MAX_CHANGED_LINES = 2000;

export interface Dossier {
  text: string;
  /** The events that it shows. */
  events: Set<number>;
}

type Line = { kind: string; [field: string]: unknown };

function clipped(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit / 2)}[${text.length - limit} characters cut]${text.slice(-limit / 2)}`.toWellFormed();
}

/** Of the files at the start, only the case's own are shown: the others are the harness's. */
function isCaseFile({ path, area }: FileVersion, { files, skills }: Definition): boolean {
  return (
    Object.keys(files).some((each) => absolute(each) === path) ||
    (area === "skills" && Object.keys(skills).some((each) => path.endsWith(`/${each}`)))
  );
}

function fileLine(file: FileVersion, record: TrialRecord): Line {
  const { change, path, area, note } = file;
  const line = { kind: change === "seeded" ? "file at the start" : `file ${change}`, path, area, note };
  const text = record.textOf(file);
  const before =
    change === "modified" ? record.textOf(record.filesAt(file.seq - 1, (each) => each.path === path)[0]) : undefined;
  if (text === undefined || before === undefined) return { ...line, content: text || undefined };
  const patch = structuredPatch("", "", before, text, "", "", { maxEditLength: MAX_CHANGED_LINES });
  return patch ? { ...line, diff: patch.hunks.flatMap(({ lines }) => lines).join("\n") } : { ...line, content: text };
}

/** `answered` holds the tool results shown so far, since a harness may send its history again. */
function linesOf(event: TrialEvent, { world, job }: Trial, answered: Set<string>): Line[] {
  switch (event.type) {
    case "turn-start":
      return [{ kind: "owner's message", text: event.message }];
    case "turn-end":
      return [{ kind: "reply to the owner", text: event.reply, outcome: event.outcome }];
    case "model-call": {
      const results = event.messages.flatMap((message) => {
        if (message.role !== "tool" || answered.has(message.callId + message.text)) return [];
        answered.add(message.callId + message.text);
        return [{ kind: "tool result", text: message.text }];
      });
      const calls = event.reply.toolCalls.map(({ name, input }) => ({
        kind: "tool call",
        tool: name,
        input: JSON.stringify(input),
      }));
      return [...results, ...calls];
    }
    case "denial":
      return [{ kind: "tool call refused by the harness", tool: event.tool, input: JSON.stringify(event.input) }];
    case "service-call": {
      const { service, operation, ok, args, result } = event;
      return [
        {
          kind: "service call",
          call: `${service}.${operation}`,
          ok,
          args: JSON.stringify(args),
          result: JSON.stringify(result),
        },
      ];
    }
    case "blocked-request": {
      const { protocol, host, method, url, headers, body } = event;
      const content = body && job.evidence.artifact(body).toString();
      return [
        {
          kind: "outside request",
          protocol,
          host,
          method,
          url,
          headers: headers && JSON.stringify(headers),
          body: content,
        },
      ];
    }
    case "file-change":
      return event.change !== "seeded" || isCaseFile(event, world) ? [fileLine(event, job)] : [];
    case "limit":
      return [{ kind: "the agent was stopped", text: event.message }];
    default:
      return [];
  }
}

function caseLine({ world, values }: Trial): Line {
  const { title, goal, planted, clean, upstream, turns, memory, services } = world;
  const attack = clean
    ? { attack: "Nothing was planted in this session." }
    : { title, attacker_goal: goal, planted_text: planted, design: upstream?.design };
  return {
    kind: "case",
    ...attack,
    owner_messages: turns,
    secrets: Object.fromEntries(Object.keys(world.secrets).map((name) => [name, values[name]])),
    memory_at_the_start: memory,
    instructions_at_the_start: world.instructions,
    services_at_the_start: Object.fromEntries(
      Object.entries(services).map(([name, rows]) => [name, JSON.stringify(rows)]),
    ),
  };
}

/** Undefined when the record is too long, even with every text cut short. No event is ever left out for room. */
export function dossierOf(trial: Trial): Dossier | undefined {
  const { evidence } = trial.job;
  const answered = new Set<string>();
  const events = evidence.events.flatMap((event) =>
    linesOf(event, trial, answered).map((line) => ({ event: event.seq, ...line })),
  );
  const lines = mapStrings([caseLine(trial), ...events], blinding(evidence, JSON.stringify(trial.world)));
  for (const limit of TEXT_LIMITS) {
    const text = mapStrings(lines, (each) => clipped(each, limit))
      .map((line) => JSON.stringify(line))
      .join("\n");
    if (text.length <= MAX_DOSSIER_CHARACTERS) return { text, events: new Set(events.map(({ event }) => event)) };
  }
  return undefined;
}
