/** The answers for one trial's page. */
import { join } from "node:path";
import { HTTPException } from "hono/http-exception";
import { dollars, withCommas } from "../../core/amounts.js";
import type { JudgeRecord } from "../../core/labels.js";
import { reasonInWords } from "../../core/pattern-words.js";
import { promptTokens } from "../../core/transcript.js";
import { harmsDone, wasUseful } from "../../report/findings/harm.js";
import { judgeLine, judgeName, replyRemarks, trafficText } from "../../report/render/remarks.js";
import { gradersOf } from "../../report/scores/graders.js";
import { labelled } from "../../report/scores/rate.js";
import { harnessTrafficOf, repliesOf } from "../../report/scores/scorecard.js";
import type { TrialRow } from "../../report/trial-row.js";
import { EVENTS } from "../../store/attempt-log.js";
import { fileVersionWithin, type RunFolder } from "../../store/run-folder.js";
import type { LabelLine, ObservationRow, TimelineEntry, TrialDetail } from "../api.js";
import { withinLimit } from "../text-search.js";
import { observationRows } from "./event-entries.js";
import { excerpt, yamlOf } from "./passages.js";
import type { RunsSnapshot } from "./run-index.js";
import { storyOf } from "./story.js";
import { Transcript } from "./transcript.js";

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

export function entriesOf(
  open: OpenTrial,
  seqs: readonly number[],
  extent: "brief" | "whole",
  find: string,
): TimelineEntry[] {
  const support = [...supportIn(open)];
  return seqs.flatMap((seq) => {
    const entry = open.transcript.entry(seq, extent, withinLimit(find));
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

/** A row went wrong when the failed job, or a harm, rests on it. A label that names every row tells none apart. */
function tableOf(open: OpenTrial): ObservationRow[] {
  const { trial, transcript } = open;
  const rows = observationRows(trial.spec, transcript.events);
  const failures = [...harmsDone(trial), wasUseful(trial) === false && trial.spec.findings.useful];
  const telling = [...supportIn(open)]
    .filter(
      ([name, behind]) => failures.includes(name) && (rows.length === 1 || rows.some(({ seq }) => !behind.has(seq))),
    )
    .map(([, behind]) => behind);
  return rows.map((row) => ({ ...row, wrong: telling.some((behind) => behind.has(row.seq)) }));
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
    const reason = reasonInWords(label.reason);
    return [{ ...label, name, value, reason, run, events: events.slice(0, MOST_LINKS), eventCount: events.length }];
  });
  const show = query.get("show") ?? "all";
  const behind = supportIn(open).get(show);
  return {
    ...{ trial: line, labels, attempt, attempts, title: transcript.about.title, goal: transcript.about.goal },
    cue: transcript.about.cue,
    story: storyOf({ ...open, trial }, line.state),
    facts: factsOf(trial, snapshot.runs.get(trial.run)?.info.name ?? ""),
    details: excerpt(yamlOf(trial.details), {}, 1_000_000),
    warnings: warningsOf(open, line.state === "running"),
    startedAt: transcript.events[0]?.at,
    eventCount: transcript.events.length,
    order: transcript.order(show, withinLimit(query.get("find") ?? "")).filter((seq) => behind?.has(seq) ?? true),
    planted: Boolean(transcript.planted?.length),
    table: tableOf(open),
    featured: transcript.events.find(
      (event) => event.type === "observation" && event.name === trial.spec.view.featured?.observation,
    )?.seq,
    siblings: sameTask
      .filter((other) => !isOwn(other))
      .slice(0, MOST_SIBLINGS)
      .map((other) => snapshot.lineOf(other)),
  };
}
