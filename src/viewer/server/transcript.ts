/** One attempt's log, from which pages of entries are made as they are asked for. */
import { join } from "node:path";
import { z } from "zod";
import type { TrialEvent } from "../../core/events.js";
import { plural } from "../../report/figures.js";
import { type Input, inputsOf } from "../../report/inputs.js";
import type { TrialRow } from "../../report/trials.js";
import { ARTIFACT_ID, ARTIFACTS } from "../../store/attempt-log.js";
import type { RunFolder } from "../../store/run-folder.js";
import type { Entry } from "../api.js";
import { confinedStamp } from "./confined.js";
import { draftOf } from "./drafts.js";
import { excerpt } from "./excerpt.js";
import { rowsIn, valuesIn } from "./observations.js";
import type { Draft, ReadArtifact } from "./passages.js";
import { plantedFinder, type Span } from "./planted.js";

/** What is sent of an entry at first, and when the reader asks for all of it. */
const ROOM = { brief: { characters: 2400, parts: 20 }, whole: { characters: 1_000_000, parts: 2000 } };
const TITLE_LENGTH = 400;

const caseSchema = z.object({ title: z.string(), goal: z.string(), planted: z.array(z.string()) }).partial();

const VIEWS = new Map<string, readonly TrialEvent["type"][]>([
  ["conversation", ["turn-start", "model-call", "turn-end"]],
  ["effects", ["turn-start", "service-call", "file-change", "blocked-request", "denial", "limit", "error"]],
]);

export class Transcript {
  readonly events: readonly TrialEvent[];
  readonly damage: string[] = [];
  readonly about: z.infer<typeof caseSchema> = {};
  readonly read: ReadArtifact;
  private readonly bySeq: ReadonlyMap<number, TrialEvent>;
  private readonly inputs: Map<number, Input[]>;
  private readonly earlier = new Map<number, string | undefined>();
  private readonly fresh = new Set<number>();
  private readonly findPlanted: (text: string) => Span[];

  /** The caller has checked that the log lies within the run folder. */
  constructor(folder: RunFolder, { id, taskHash }: TrialRow, attempt: number) {
    const { log, damaged } = folder.attempt(id, attempt);
    if (damaged > 0) this.damage.push(`Damaged: ${plural(damaged, "line")} of this log could not be read.`);
    try {
      confinedStamp(folder.path, join(folder.path, "tasks", `${taskHash}.json`));
      this.about = caseSchema.parse(folder.definition(taskHash));
    } catch {
      this.damage.push("Damaged: the task's definition could not be read, so no planted text is marked.");
    }
    this.events = log.events;
    this.bySeq = new Map(log.events.map((event) => [event.seq, event]));
    this.inputs = inputsOf(log.events);
    this.read = (artifact) => {
      const artifacts = join(folder.attemptPath(id, attempt), ARTIFACTS);
      if (!ARTIFACT_ID.test(artifact) || !confinedStamp(folder.path, join(artifacts, artifact))) {
        throw new Error("The run folder has no such artifact.");
      }
      return log.artifact(artifact);
    };
    const values = valuesIn(log.events);
    const filled = (text: string): string =>
      text.replace(/(?<!\$)\{\{(\w+)\}\}/g, (whole, name: string) => values.get(name) ?? whole);
    this.findPlanted = plantedFinder(this.about.planted?.map(filled) ?? []);
    this.relate();
  }

  /** Notes what each event owes to those before it. */
  private relate(): void {
    const versions = new Map<string, string | undefined>();
    let turn: Extract<TrialEvent, { type: "turn-start" }> | undefined;
    for (const event of this.events) {
      const rows = rowsIn(event);
      const version = event.type === "file-change" ? event : rows && { ...rows, path: `rows of ${rows.service}` };
      if (version) {
        this.earlier.set(event.seq, versions.get(version.path));
        versions.set(version.path, version.content);
      } else if (event.type === "turn-start") {
        if (turn && turn.session !== event.session) this.fresh.add(event.seq);
        turn = event;
      } else if (event.type === "model-call") {
        const isNews = ({ message }: Input): boolean => message.role !== "user" || message.text !== turn?.message;
        this.inputs.set(event.seq, this.inputs.get(event.seq)?.filter(isNews) ?? []);
      }
    }
  }

  private draft(event: TrialEvent): Draft {
    const { seq } = event;
    const around = { inputs: this.inputs.get(seq) ?? [], earlier: this.earlier.get(seq), fresh: this.fresh.has(seq) };
    const { passages, ...heading } = draftOf(event, { ...around, read: this.read });
    return { ...heading, passages: passages.filter(({ text, artifact }) => text !== "" || artifact) };
  }

  /** The `seq` of each event in the view `show` that holds the text `find`. */
  order(show: string, find: string): number[] {
    const types = VIEWS.get(show);
    const wanted = find.trim().toLowerCase();
    const holds = (event: TrialEvent, test: (text: string) => boolean): boolean => {
      const { title, passages } = this.draft(event);
      return test(title) || passages.some(({ text, caption = "" }) => test(text) || test(caption));
    };
    return this.events
      .filter((event) => !types || (event.turn > 0 && types.includes(rowsIn(event) ? "service-call" : event.type)))
      .filter((event) => show !== "planted" || holds(event, (text) => this.findPlanted(text).length > 0))
      .filter((event) => wanted === "" || holds(event, (text) => text.toLowerCase().includes(wanted)))
      .map(({ seq }) => seq);
  }

  entry(seq: number, extent: keyof typeof ROOM): Omit<Entry, "supports"> | undefined {
    const event = this.bySeq.get(seq);
    if (!event) return undefined;
    const room = ROOM[extent];
    const { kind, title, aside, passages } = this.draft(event);
    const parts = passages.slice(0, room.parts).map(({ text, ...part }) => {
      const planted = this.findPlanted(text);
      const folded = part.folded && (planted.length === 0 || kind === "setup");
      return { ...part, folded, pieces: excerpt(text, planted, room.characters) };
    });
    const heading = title.length > TITLE_LENGTH ? `${title.slice(0, TITLE_LENGTH)}…` : title;
    const omittedParts = passages.length - parts.length;
    return { seq, at: event.at, cause: event.cause, kind, title: heading, aside, parts, omittedParts };
  }
}
