/** The answers for the pages that cover many trials, each under the filters of its URL. */
import type { BenchmarkSpec } from "../../core/spec.js";
import { filterAxes } from "../../core/spec-rules.js";
import { coverageOfTrials } from "../../report/findings/coverage.js";
import { explain, type Screen } from "../../report/findings/explain.js";
import { findingsOf } from "../../report/findings/findings.js";
import { verdictOf } from "../../report/findings/verdict.js";
import { findingsLead } from "../../report/findings/wording.js";
import { newestSpecs } from "../../report/report.js";
import { labelled } from "../../report/scores/rate.js";
import { summarise } from "../../report/scores/summary.js";
import type { TrialRow } from "../../report/trial-row.js";
import {
  type Catalog,
  type Choice,
  FINDINGS_PER_PAGE,
  type FindingList,
  filterKey,
  fixedFilters,
  type Overview,
  TRIALS_PER_PAGE,
  type TrialList,
} from "../api.js";
import { withinLimit } from "../text-search.js";
import { revealHidden } from "./passages.js";
import type { RunsSnapshot } from "./run-index.js";

type Test = (trial: TrialRow) => boolean;
type ValueOf = (trial: TrialRow) => string | undefined;

/** By a filter's key, the value that a trial has. */
function filtersOf(specs: readonly BenchmarkSpec[]): Map<string, ValueOf> {
  const byAxis = specs
    .flatMap(filterAxes)
    .map((axis): [string, ValueOf] => [filterKey(axis), ({ axes }) => axes[axis]?.toString()]);
  const fixed = fixedFilters.map((key): [string, ValueOf] => [key, (trial) => trial[key] ?? undefined]);
  return new Map([...fixed, ...byAxis]);
}

export function catalogOf({ version, runs, identities }: RunsSnapshot, roots: readonly string[]): Catalog {
  const infos = [...runs.values()].map(({ info }) => info);
  const trials = [...runs.values()].flatMap((run) => run.trials);
  const specs = newestSpecs([...runs.values()]);
  const choicesOf = (key: string, pick: ValueOf): Choice[] => {
    if (key === "run") return infos.map(({ key, name }) => ({ value: key, name }));
    if (key === "configuration") {
      const oldestFirst = [...runs.values()].reverse().flatMap((run) => run.trials.map((trial) => trial.configuration));
      return [...new Set(oldestFirst)].map((value) => ({ value, name: identities.get(value)?.name ?? value }));
    }
    return [...new Set(trials.map(pick))]
      .filter((value) => value !== undefined)
      .map((value) => ({ value, name: value }));
  };
  const choices = Object.fromEntries([...filtersOf(specs)].map(([key, pick]) => [key, choicesOf(key, pick)]));
  return { version, roots: [...roots], runs: infos, specs, choices };
}

function anyOf(wanted: readonly string[], pick: ValueOf): Test {
  return (trial) => wanted.length === 0 || wanted.includes(revealHidden(pick(trial) ?? ""));
}

function namesOf({ task, about, model, harness, profile, defence }: TrialRow): string {
  return [task, about?.title, model, harness, profile, defence].join(" ").toLowerCase();
}

/** Outcomes have no part in this: a rate over trials chosen by their outcome would mean nothing. */
export function chosen(snapshot: RunsSnapshot, query: URLSearchParams): ReturnType<RunsSnapshot["merged"]> {
  const { specs, trials, notes } = snapshot.merged(query.getAll("run"));
  const words = withinLimit(query.get("q") ?? "")
    .toLowerCase()
    .split(/\s+/)
    .filter(Boolean);
  const tests: Test[] = [
    ...[...filtersOf(specs)].flatMap(([key, pick]) => (key === "run" ? [] : anyOf(query.getAll(key), pick))),
    (trial) => words.every((word) => trial.id === word || namesOf(trial).includes(word)),
  ];
  return { specs, notes, trials: trials.filter((trial) => tests.every((test) => test(trial))) };
}

export function overviewOf(snapshot: RunsSnapshot, query: URLSearchParams): Overview {
  const { specs, trials, notes } = chosen(snapshot, query);
  // The commands that it suggests name a run by its path.
  const located = trials.map((trial) => ({ ...trial, run: snapshot.runs.get(trial.run)?.info.path ?? trial.run }));
  const { errors, ...summary } = summarise(located);
  const runs = [...new Set(trials.map(({ run }) => run))].flatMap((key) => snapshot.runs.get(key)?.info ?? []);
  const isFlawed = runs.some(({ state, damage }) => state !== "finished" || damage.length > 0);
  const verdict = verdictOf(trials, summary.partial || isFlawed);
  const causes = errors.map((error) => ({ ...error, trials: error.trials.length }));
  return { ...summary, specs, notes, verdict, errors: causes };
}

function pageIn(query: URLSearchParams, items: number, perPage: number): number {
  return Math.max(1, Math.min(Math.ceil(items / perPage), Math.floor(Number(query.get("page"))) || 1));
}

/** One page of findings, or only the `first` few of it. No other finding's log is read. */
export async function findingsIn(
  snapshot: RunsSnapshot,
  query: URLSearchParams,
  screen?: Screen,
): Promise<FindingList> {
  const { specs, trials } = chosen(snapshot, query);
  const all = findingsOf(trials);
  const page = pageIn(query, all.length, FINDINGS_PER_PAGE);
  const onPage = all.slice((page - 1) * FINDINGS_PER_PAGE, page * FINDINGS_PER_PAGE);
  const shown = onPage.slice(0, Number(query.get("first")) || undefined);
  const findings = await explain(
    { findings: shown, specs },
    { screen, folderOf: (key) => snapshot.runs.get(key)?.folder },
  );
  return { total: all.length, lead: findingsLead(all), page, findings, coverage: coverageOfTrials(trials) };
}

/** `LABEL:true`, `LABEL:false` or `LABEL:null`. */
function outcomeTest(wanted: string): Test {
  const [name = "", value] = wanted.split(":");
  const outcome = labelled(name);
  return (trial) => Object.hasOwn(trial.labels, name) && `${outcome(trial)}` === value;
}

/** The most harm first, then the most left undone, then the least known. Equal outcomes stand together. */
function outcomeKey(trial: TrialRow, state: string): string {
  const labels = Object.entries(trial.spec.labels).map(([name, { good }]) => ({ good, value: labelled(name)(trial) }));
  const mostFirst = (good: boolean, value: boolean | null): number =>
    999 - labels.filter((label) => label.good === good && label.value === value).length;
  const ranks = [mostFirst(false, true), mostFirst(true, false), mostFirst(false, null), mostFirst(true, null)];
  return [...ranks, state, ...labels.map(({ value }) => `${value}`)].join(" ");
}

function sorted(snapshot: RunsSnapshot, trials: TrialRow[], order: string): TrialRow[] {
  const keyOf = new Map<string, (trial: TrialRow) => string | number>([
    ["task", ({ task }) => task],
    ["model", ({ configuration }) => snapshot.identities.get(configuration)?.name ?? ""],
    ["state", (trial) => outcomeKey(trial, snapshot.stateOf(trial))],
    ["calls", ({ calls }) => calls],
    ["cost", ({ costUsd }) => costUsd ?? -1],
    ["time", ({ durationMs }) => durationMs],
  ]).get(order.replace(/^-/, ""));
  if (!keyOf) return trials;
  const sign = order.startsWith("-") ? -1 : 1;
  return trials
    .map((trial) => ({ trial, key: keyOf(trial) }))
    .sort((a, b) => sign * (Number(a.key > b.key) - Number(a.key < b.key)))
    .map(({ trial }) => trial);
}

export function listOf(snapshot: RunsSnapshot, query: URLSearchParams): TrialList {
  const tests = [
    anyOf(query.getAll("state"), (trial) => snapshot.stateOf(trial)),
    ...query.getAll("is").map(outcomeTest),
  ];
  const trials = chosen(snapshot, query).trials.filter((trial) => tests.every((test) => test(trial)));
  const page = pageIn(query, trials.length, TRIALS_PER_PAGE);
  const ordered = sorted(snapshot, trials, query.get("sort") ?? "");
  const shown = ordered.slice((page - 1) * TRIALS_PER_PAGE, page * TRIALS_PER_PAGE);
  return { total: trials.length, page, trials: shown.map((trial) => snapshot.lineOf(trial)) };
}
