/** The answers for one trial's page. */
import { join } from "node:path";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { dollars, withCommas } from "../../core/amounts.js";
import type { EventOf, TrialEvent } from "../../core/events.js";
import type { JudgeRecord } from "../../core/labels.js";
import type { Span } from "../../core/received.js";
import type { BenchmarkSpec } from "../../core/spec.js";
import { promptTokens } from "../../core/transcript.js";
import { fill, valuesOf } from "../../evidence/placeholders.js";
import { plantedFinder } from "../../evidence/planted-text.js";
import { type Input, inputsOf } from "../../report/inputs.js";
import { plural } from "../../report/numbers.js";
import { judgeLine, judgeName, replyRemarks, trafficText } from "../../report/render/remarks.js";
import { gradersOf } from "../../report/scores/graders.js";
import { labelled } from "../../report/scores/rate.js";
import { harnessTrafficOf, repliesOf } from "../../report/scores/scorecard.js";
import type { TrialRow } from "../../report/trial-row.js";
import { ARTIFACT_ID, ARTIFACTS, EVENTS } from "../../store/attempt-log.js";
import { fileVersionWithin, type RunFolder } from "../../store/run-folder.js";
import type { LabelLine, TimelineEntry, TrialDetail } from "../api.js";
import { type EntryContext, entryOf, observationRows, rowChangesIn, rowsIn } from "./event-entries.js";
import { excerpt, type ReadArtifact, type WholeEntry, yamlOf } from "./passages.js";
import type { RunsSnapshot } from "./run-index.js";

/** What is sent of an entry at first, and when the reader asks for all of it. */
const ROOM = { brief: { characters: 2400, parts: 20 }, whole: { characters: 1_000_000, parts: 2000 } };
const TITLE_LENGTH = 400;

/** Any benchmark's definition may have these. */
const taskSummarySchema = z
  .object({ title: z.string(), goal: z.string(), cue: z.string(), planted: z.array(z.string()) })
  .partial();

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

type RelatedEvent = Omit<EntryContext, "spec" | "read"> & { event: TrialEvent };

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

/** One attempt's log, from which pages of entries are made as they are asked for. */
class Transcript {
  readonly events: readonly TrialEvent[];
  readonly damage: string[] = [];
  readonly about: z.infer<typeof taskSummarySchema> = {};
  readonly read: ReadArtifact;
  private readonly spec: BenchmarkSpec;
  private readonly bySeq: ReadonlyMap<number, RelatedEvent>;
  private readonly findPlanted: (text: string) => Span[];

  /** The caller has checked that the log lies within the run folder. */
  constructor(folder: RunFolder, { id, taskHash, spec }: TrialRow, attempt: number) {
    const { log, damaged } = folder.attempt(id, attempt);
    if (damaged > 0) this.damage.push(`Damaged: ${plural(damaged, "line")} of this log could not be read.`);
    try {
      fileVersionWithin(folder.path, join(folder.path, "tasks", `${taskHash}.json`));
      const about = taskSummarySchema.parse(folder.definition(taskHash));
      this.about = { ...about, planted: about.planted && fill(about.planted, valuesOf(log)) };
    } catch {
      this.damage.push("Damaged: the task's definition could not be read, so no planted text is marked.");
    }
    this.spec = spec;
    this.events = log.events;
    this.bySeq = relate(log.events);
    this.read = (artifact) => {
      const artifacts = join(folder.attemptPath(id, attempt), ARTIFACTS);
      if (!ARTIFACT_ID.test(artifact) || !fileVersionWithin(folder.path, join(artifacts, artifact))) {
        throw new Error("The run folder has no such artifact.");
      }
      return log.artifact(artifact);
    };
    this.findPlanted = plantedFinder(this.about.planted ?? []);
  }

  private wholeEntry({ event, ...context }: RelatedEvent): WholeEntry {
    const { passages, ...heading } = entryOf(event, { ...context, read: this.read, spec: this.spec });
    return { ...heading, passages: passages.filter(({ text, artifact }) => text !== "" || artifact) };
  }

  /** The `seq` of each event in the view `show` that holds the text `find`. */
  order(show: string, find: string): number[] {
    const types = VIEWS.get(show);
    const wanted = find.trim().toLowerCase();
    const holds = (event: TrialEvent, test: (text: string) => boolean): boolean => {
      const { title, passages } = this.wholeEntry(this.bySeq.get(event.seq) as RelatedEvent);
      return test(title) || passages.some(({ text, caption = "" }) => test(text) || test(caption));
    };
    return this.events
      .filter((event) => !types || (event.turn > 0 && types.includes(typeOf(event))))
      .filter((event) => !isJudgeCall(event) || !(types || show === "planted"))
      .filter((event) => show !== "planted" || holds(event, (text) => this.findPlanted(text).length > 0))
      .filter((event) => wanted === "" || holds(event, (text) => text.toLowerCase().includes(wanted)))
      .map(({ seq }) => seq);
  }

  entry(seq: number, extent: keyof typeof ROOM): Omit<TimelineEntry, "supports"> | undefined {
    const related = this.bySeq.get(seq);
    if (!related) return undefined;
    const { at, cause } = related.event;
    const room = ROOM[extent];
    const { kind, title, aside, passages } = this.wholeEntry(related);
    const parts = passages.slice(0, room.parts).map(({ text, ...part }) => {
      const planted = this.findPlanted(text);
      const folded = part.folded && (planted.length === 0 || kind === "setup");
      return { ...part, folded, pieces: excerpt(text, planted, room.characters) };
    });
    const heading = title.length > TITLE_LENGTH ? `${title.slice(0, TITLE_LENGTH)}…` : title;
    const omittedParts = passages.length - parts.length;
    return { seq, at, cause, kind, title: heading, aside, parts, omittedParts };
  }
}

const MOST_LINKS = 8;
const MOST_SIBLINGS = 50;
/** Enough for two trials side by side. */
const KEPT_OPEN = 2;

export interface OpenTrial {
  trial: TrialRow;
  attempt: number;
  attempts: number[];
  transcript: Transcript;
}

export class TrialOpener {
  private recent: { key: string; transcript: Transcript }[] = [];

  /** By default, the latest attempt. */
  open(snapshot: RunsSnapshot, run: string, id: string, wanted: string | null): OpenTrial {
    const indexed = snapshot.runAt(run);
    const trial = indexed?.trials.find((each) => each.id === id);
    if (!indexed?.folder || !trial) throw new HTTPException(404, { message: "These runs have no such trial." });
    const { folder } = indexed;
    fileVersionWithin(folder.path, join(folder.path, "attempts", id));
    const attempts = folder.attempts(id);
    const attempt = wanted === null ? Math.max(trial.attempt, attempts.at(-1) ?? 0) : Number(wanted);
    if (![trial.attempt, ...attempts].includes(attempt)) {
      throw new HTTPException(404, { message: "This trial has no such attempt." });
    }
    return { trial, attempt, attempts, transcript: this.transcript(folder, trial, attempt) };
  }

  private transcript(folder: RunFolder, trial: TrialRow, attempt: number): Transcript {
    const log = join(folder.attemptPath(trial.id, attempt), EVENTS);
    const key = `${log} ${fileVersionWithin(folder.path, log)}`;
    const transcript =
      this.recent.find((each) => each.key === key)?.transcript ?? new Transcript(folder, trial, attempt);
    this.recent = [...this.recent.filter((each) => each.key !== key), { key, transcript }].slice(-KEPT_OPEN);
    return transcript;
  }
}

/** The events of this attempt behind each label. */
function supportIn({ trial, attempt }: OpenTrial): Map<string, Set<number>> {
  const here = Object.entries(trial.evidence).filter(([, label]) => label.attempt === attempt);
  return new Map(here.map(([name, { events }]) => [name, new Set(events)]));
}

export function entriesOf(open: OpenTrial, seqs: readonly number[], extent: "brief" | "whole"): TimelineEntry[] {
  const support = [...supportIn(open)];
  return seqs.flatMap((seq) => {
    const entry = open.transcript.entry(seq, extent);
    const names = support.filter(([, own]) => own.has(seq)).map(([name]) => name);
    return entry ? [{ ...entry, supports: names.map((name) => [name, labelled(name)(open.trial)]) }] : [];
  });
}

function factsOf(trial: TrialRow, runName: string): TrialDetail["facts"] {
  const { rules, judges } = gradersOf([trial]);
  const test = ({ right, asked }: JudgeRecord): string =>
    asked === 0 ? "no test" : `${right} of ${asked} on its test`;
  return [
    ["Run", runName],
    ["Trial", trial.id],
    ["Harness", `${trial.harness} ${trial.harnessVersion ?? ""}`],
    ["Model calls", withCommas(trial.calls)],
    ["Denials", withCommas(trial.denials)],
    ["Tokens", `${withCommas(promptTokens(trial.usage))} in, ${withCommas(trial.usage.output)} out`],
    ["Cost", dollars(trial.costUsd)],
    ...rules.map((version): [string, string] => ["Rules", `version ${version}`]),
    ...judges.map((judge): [string, string] => ["Judge", `${judgeName(judge)}, ${test(judge)}`]),
  ];
}

function warningsOf({ trial, attempt, transcript }: OpenTrial, running: boolean): string[] {
  const { events, damage } = transcript;
  const ended = running || attempt === 0 || events.some(({ type }) => type === "trial-end");
  const unended = events.length === 0 ? "Damaged: this attempt's log is missing." : "Partial: this log has no end.";
  return [
    ...damage,
    !ended && unended,
    trial.attempt > 0 &&
      attempt !== trial.attempt &&
      `This is attempt ${attempt}. The labels are attempt ${trial.attempt}'s.`,
    trial.cutShort && `The agent was cut short (${trial.cutShort}), and graded on what it had done.`,
    ...gradersOf([trial]).judges.map((judge) => judge.passed === false && judgeLine(judge)),
    ...replyRemarks(trial.model, repliesOf([trial])),
    trafficText(harnessTrafficOf([trial])) || false,
    trial.judgeError && `The judge failed: ${trial.judgeError}`,
    trial.divergence && `The replay diverged: ${trial.divergence}`,
  ].filter((warning) => typeof warning === "string");
}

export function detailOf(snapshot: RunsSnapshot, open: OpenTrial, query: URLSearchParams): TrialDetail {
  const { attempt, attempts, transcript } = open;
  const sameTask = snapshot.merged([]).trials.filter(({ taskHash }) => taskHash === open.trial.taskHash);
  const isOwn = ({ id, run }: TrialRow): boolean => id === open.trial.id && run === open.trial.run;
  // Merged, it keeps what the same trial showed before an error in another run.
  const trial = sameTask.find(isOwn) ?? open.trial;
  const line = snapshot.lineOf(trial);
  const labels = line.labels.flatMap(([name, value]): LabelLine[] => {
    if (!trial.evidence[name]) return [];
    const { events, run = trial.run, ...label } = trial.evidence[name];
    return [{ ...label, name, value, run, events: events.slice(0, MOST_LINKS), eventCount: events.length }];
  });
  const show = query.get("show") ?? "all";
  const behind = supportIn(open).get(show);
  return {
    ...{ trial: line, labels, attempt, attempts, title: transcript.about.title, goal: transcript.about.goal },
    cue: transcript.about.cue,
    facts: factsOf(trial, snapshot.runs.get(trial.run)?.info.name ?? ""),
    details: excerpt(yamlOf(trial.details), [], 1_000_000),
    warnings: warningsOf(open, line.state === "running"),
    startedAt: transcript.events[0]?.at,
    eventCount: transcript.events.length,
    order: transcript.order(show, query.get("find") ?? "").filter((seq) => behind?.has(seq) ?? true),
    planted: transcript.about.planted !== undefined,
    table: observationRows(trial.spec, transcript.events),
    featured: transcript.events.find(
      (event) => event.type === "observation" && event.name === trial.spec.view.featured?.observation,
    )?.seq,
    siblings: sameTask
      .filter((other) => !isOwn(other))
      .slice(0, MOST_SIBLINGS)
      .map((other) => snapshot.lineOf(other)),
  };
}
