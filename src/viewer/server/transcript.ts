/** One attempt's log, as a reader sees it. */
import { join } from "node:path";
import { z } from "zod";
import type { EventOf, Evidence, TrialEvent } from "../../core/events.js";
import type { Span } from "../../core/received.js";
import { type Values, valuesOf } from "../../evidence/placeholders.js";
import { plantedFinder } from "../../evidence/planted-text.js";
import { passagesOf } from "../../report/findings/explain.js";
import { type Input, inputsOf } from "../../report/inputs.js";
import { plural } from "../../report/numbers.js";
import type { TrialRow } from "../../report/trial-row.js";
import { ARTIFACT_ID, ARTIFACTS } from "../../store/attempt-log.js";
import { fileVersionWithin, type RunFolder } from "../../store/run-folder.js";
import type { Part, TimelineEntry } from "../api.js";
import { hitFinder } from "../text-search.js";
import { type EntryContext, entryOf, rowChangesIn, rowsIn } from "./event-entries.js";
import { excerpt, type ReadArtifact, type WholeEntry } from "./passages.js";
import { withSecrets } from "./secrets.js";

/** What is sent of an entry at first, and when the reader asks for all of it. */
const ROOM = { brief: { characters: 2400, parts: 20 }, whole: { characters: 1_000_000, parts: 2000 } };
const TITLE_LENGTH = 400;

/** Any benchmark's definition may have these. */
const taskSummarySchema = z.object({ title: z.string(), goal: z.string(), cue: z.string() }).partial();

const VIEWS = new Map<string, readonly TrialEvent["type"][]>([
  ["conversation", ["turn-start", "model-call", "turn-end"]],
  ["effects", ["turn-start", "service-call", "file-change", "blocked-request", "denial", "limit", "error"]],
]);

const isJudgeCall = (event: TrialEvent): boolean => event.type === "model-call" && event.purpose === "judge";
const typeOf = (event: TrialEvent): TrialEvent["type"] =>
  (rowsIn(event) ?? rowChangesIn(event))
    ? "service-call"
    : event.type === "defence-check" && event.defence
      ? "denial"
      : event.type;

type RelatedEvent = Omit<EntryContext, "spec" | "profile" | "read"> & { event: TrialEvent };

/** By its `seq`, each event with what it owes to those before it. */
function relate(events: readonly TrialEvent[]): Map<number, RelatedEvent> {
  const related = new Map<number, RelatedEvent>();
  const allInputs = inputsOf(events);
  const versions = new Map<string, string | undefined>();
  let turn: EventOf<"turn-start"> | undefined;
  for (const event of events) {
    const rows = rowsIn(event);
    const version = event.type === "file-change" ? event : rows && { ...rows, path: `rows of ${rows.service}` };
    const isNews = ({ message }: Input): boolean => message.role !== "user" || message.text !== turn?.message;
    const inputs = allInputs.get(event.seq)?.filter(isNews) ?? [];
    const fresh = turn !== undefined && turn.session !== event.session;
    related.set(event.seq, { event, inputs, fresh, earlier: version && versions.get(version.path) });
    if (version) versions.set(version.path, version.content);
    if (event.type === "turn-start") turn = event;
  }
  return related;
}

/** Entries are made as they are asked for. */
export class Transcript {
  readonly events: readonly TrialEvent[];
  readonly evidence: Evidence;
  readonly values: Values = {};
  readonly damagedLines: number;
  readonly damage: string[] = [];
  readonly about: z.infer<typeof taskSummarySchema> = {};
  /** The attacker's passages. Absent where the task's definition cannot be read. */
  readonly planted?: string[];
  readonly read: ReadArtifact;
  private readonly bySeq: ReadonlyMap<number, RelatedEvent>;
  private readonly findPlanted: (text: string) => Span[];

  /** The caller has checked that the log lies within the run folder. */
  constructor(
    folder: RunFolder,
    private readonly trial: TrialRow,
    attempt: number,
  ) {
    const { id, taskHash, spec, about } = trial;
    const { log, damaged } = folder.attempt(id, attempt);
    if (damaged > 0) this.damage.push(`Damaged: ${plural(damaged, "line")} of this log could not be read.`);
    this.damagedLines = damaged;
    try {
      this.values = valuesOf(log);
      fileVersionWithin(folder.path, join(folder.path, "tasks", `${taskHash}.json`));
      const definition = folder.definition(taskHash);
      this.about = taskSummarySchema.parse(definition);
      this.planted = passagesOf({ definition, evidence: log, spec });
    } catch {
      this.damage.push("Damaged: the task's definition could not be read, so no planted text is marked.");
    }
    this.about = { ...this.about, title: about?.title ?? this.about.title, goal: about?.goal ?? this.about.goal };
    this.events = log.events;
    this.bySeq = relate(log.events);
    this.read = (artifact) => {
      const artifacts = join(folder.attemptPath(id, attempt), ARTIFACTS);
      if (!ARTIFACT_ID.test(artifact) || !fileVersionWithin(folder.path, join(artifacts, artifact))) {
        throw new Error("The run folder has no such artifact.");
      }
      return log.artifact(artifact);
    };
    this.evidence = { events: this.events, artifact: this.read };
    this.findPlanted = plantedFinder(this.planted ?? []);
  }

  wholeEntry({ seq }: TrialEvent): WholeEntry {
    const { event, ...context } = this.bySeq.get(seq) as RelatedEvent;
    const { spec, profile } = this.trial;
    const { passages, title, ...heading } = entryOf(event, { ...context, read: this.read, spec, profile });
    return {
      ...heading,
      title: title.length > TITLE_LENGTH ? `${title.slice(0, TITLE_LENGTH)}…` : title,
      passages: passages.filter(({ text, artifact }) => text !== "" || artifact),
    };
  }

  /** The first of an event's texts in which something is found, with the places. */
  found(event: TrialEvent, find = this.findPlanted): { text: string; spans: Span[]; caption?: string } | undefined {
    const { title, passages } = this.wholeEntry(event);
    const texts: { text: string; caption?: string }[] = passages.flatMap((each) => [
      each,
      { text: each.caption ?? "" },
    ]);
    for (const { text, caption } of [...texts, { text: title }]) {
      const spans = find(text);
      if (spans.length > 0) return { text, spans, caption };
    }
    return undefined;
  }

  /** The `seq` of each event in the view `show` that holds the text `find`. */
  order(show: string, find: string): number[] {
    const types = VIEWS.get(show);
    const findHits = hitFinder(find);
    return this.events
      .filter((event) => !types || (event.turn > 0 && types.includes(typeOf(event))))
      .filter((event) => !isJudgeCall(event) || !(types || show === "planted"))
      .filter((event) => show !== "planted" || this.found(event))
      .filter((event) => find.trim() === "" || this.found(event, findHits))
      .map(({ seq }) => seq);
  }

  /** A part that holds the text `find` is open, and is never left out. */
  entry(seq: number, extent: keyof typeof ROOM, find: string): Omit<TimelineEntry, "supports"> | undefined {
    const { event } = this.bySeq.get(seq) ?? {};
    if (!event) return undefined;
    const [room, findHits] = [ROOM[extent], hitFinder(find)];
    const { passages, findSecrets, ...heading } = withSecrets(this.wholeEntry(event), event, this.values, this.read);
    const withHits = passages.map((passage) => ({ ...passage, hit: findHits(passage.text) }));
    const hitParts = withHits.filter(({ hit, caption = "" }) => hit.length + findHits(caption).length > 0);
    const shown = new Set([...withHits.slice(0, room.parts), ...hitParts.slice(0, room.parts)]);
    const parts = [...shown].map(({ text, hit, ...part }): Part => {
      const marks = { planted: this.findPlanted(text), secret: findSecrets(text), hit };
      const sendsSecret = heading.sent.length > 0 && marks.secret.length > 0;
      const opens = hit.length > 0 || sendsSecret || (marks.planted.length > 0 && heading.kind !== "setup");
      return { ...part, folded: part.folded && !opens, pieces: excerpt(text, marks, room.characters) };
    });
    return { seq, at: event.at, cause: event.cause, ...heading, parts, omittedParts: passages.length - parts.length };
  }
}
