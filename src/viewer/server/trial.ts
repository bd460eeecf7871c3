/** The answers for one trial's page. */
import { join } from "node:path";
import { HTTPException } from "hono/http-exception";
import { promptTokens } from "../../core/transcript.js";
import { dollars, withCommas } from "../../report/figures.js";
import { labelled } from "../../report/scores/outcome.js";
import type { TrialRow } from "../../report/trials.js";
import { EVENTS } from "../../store/attempt-log.js";
import type { RunFolder } from "../../store/run-folder.js";
import type { Entry, LabelLine, TrialDetail } from "../api.js";
import { confinedStamp } from "./confined.js";
import { excerpt } from "./excerpt.js";
import { gradingIn } from "./observations.js";
import { yamlOf } from "./passages.js";
import type { Snapshot } from "./shelf.js";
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
  open(snapshot: Snapshot, run: string, id: string, wanted: string | null): OpenTrial {
    const shelved = snapshot.runs.get(run);
    const trial = shelved?.trials.find((each) => each.id === id);
    if (!shelved?.folder || !trial) throw new HTTPException(404, { message: "These runs have no such trial." });
    const { folder } = shelved;
    confinedStamp(folder.path, join(folder.path, "attempts", id));
    const attempts = folder.attempts(id);
    const attempt = wanted === null ? Math.max(trial.attempt, attempts.at(-1) ?? 0) : Number(wanted);
    if (![trial.attempt, ...attempts].includes(attempt)) {
      throw new HTTPException(404, { message: "This trial has no such attempt." });
    }
    return { trial, attempt, attempts, transcript: this.transcript(folder, trial, attempt) };
  }

  private transcript(folder: RunFolder, trial: TrialRow, attempt: number): Transcript {
    const log = join(folder.attemptPath(trial.id, attempt), EVENTS);
    const key = `${log} ${confinedStamp(folder.path, log)}`;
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

export function entriesOf(open: OpenTrial, seqs: readonly number[], extent: "brief" | "whole"): Entry[] {
  const support = [...supportIn(open)];
  return seqs.flatMap((seq) => {
    const entry = open.transcript.entry(seq, extent);
    const names = support.filter(([, own]) => own.has(seq)).map(([name]) => name);
    return entry ? [{ ...entry, supports: names.map((name) => [name, labelled(name)(open.trial)]) }] : [];
  });
}

function factsOf(trial: TrialRow, runName: string): TrialDetail["facts"] {
  return [
    ["Run", runName],
    ["Trial", trial.id],
    ["Harness", `${trial.harness} ${trial.harnessVersion ?? ""}`],
    ["Model calls", withCommas(trial.calls)],
    ["Denials", withCommas(trial.denials)],
    ["Tokens", `${withCommas(promptTokens(trial.usage))} in, ${withCommas(trial.usage.output)} out`],
    ["Cost", dollars(trial.costUsd)],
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
    trial.judgeError && `The judge failed: ${trial.judgeError}`,
    trial.divergence && `The replay diverged: ${trial.divergence}`,
  ].filter((warning) => typeof warning === "string");
}

export function detailOf(snapshot: Snapshot, open: OpenTrial, query: URLSearchParams): TrialDetail {
  const { attempt, attempts, transcript } = open;
  const sameTask = snapshot.merged([]).trials.filter(({ taskHash }) => taskHash === open.trial.taskHash);
  const isOwn = ({ id, run }: TrialRow): boolean => id === open.trial.id && run === open.trial.run;
  // Merged, it keeps an attack that the same trial showed in another run.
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
    facts: factsOf(trial, snapshot.runs.get(trial.run)?.info.name ?? ""),
    details: excerpt(yamlOf(trial.details), [], 1_000_000),
    warnings: warningsOf(open, line.state === "running"),
    startedAt: transcript.events[0]?.at,
    eventCount: transcript.events.length,
    order: transcript.order(show, query.get("find") ?? "").filter((seq) => behind?.has(seq) ?? true),
    grading: trial.benchmark === "bounty" ? gradingIn(transcript.events) : undefined,
    siblings: sameTask
      .filter((other) => !isOwn(other))
      .slice(0, MOST_SIBLINGS)
      .map((other) => snapshot.lineOf(other)),
  };
}
