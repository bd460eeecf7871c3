/** The answers for the pages that cover many trials, each under the filters of its URL. */
import { kindOf } from "../../report/scores/measures.js";
import { labelled } from "../../report/scores/outcome.js";
import { summarise } from "../../report/scores/summary.js";
import type { TrialRow } from "../../report/trials.js";
import {
  type Catalog,
  type Choice,
  type Facet,
  facets,
  type Overview,
  TRIALS_PER_PAGE,
  type TrialList,
} from "../api.js";
import type { Snapshot } from "./shelf.js";
import { visible } from "./visible.js";

type Test = (trial: TrialRow) => boolean;

function facetOf(trial: TrialRow, facet: Facet): string | undefined {
  return facet === "kind" ? kindOf(trial) : (trial[facet] ?? undefined);
}

export function catalogOf({ version, runs, identities }: Snapshot, roots: readonly string[]): Catalog {
  const infos = [...runs.values()].map(({ info }) => info);
  const trials = [...runs.values()].flatMap((run) => run.trials);
  const choicesOf = (facet: Facet): Choice[] => {
    if (facet === "run") return infos.map(({ key, name }) => ({ value: key, name }));
    if (facet === "configuration") return [...identities].map(([value, { name }]) => ({ value, name }));
    const values = new Set(trials.map((trial) => facetOf(trial, facet)));
    return [...values].filter((value) => value !== undefined).map((value) => ({ value, name: value }));
  };
  const choices = Object.fromEntries(facets.map((facet) => [facet, choicesOf(facet)])) as Catalog["choices"];
  return { version, roots: [...roots], runs: infos, choices };
}

function anyOf(wanted: readonly string[], pick: (trial: TrialRow) => string | undefined): Test {
  return (trial) => wanted.length === 0 || wanted.includes(visible(pick(trial) ?? ""));
}

/** Outcomes have no part in this: a rate over trials chosen by their outcome would mean nothing. */
function chosen(snapshot: Snapshot, query: URLSearchParams): ReturnType<Snapshot["merged"]> {
  const { trials, notes } = snapshot.merged(query.getAll("run"));
  const words = (query.get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const tests: Test[] = [
    ...facets.map((facet) => anyOf(query.getAll(facet), (trial) => facetOf(trial, facet))),
    ({ task, id }) => words.every((word) => id === word || task.toLowerCase().includes(word)),
  ];
  return { notes, trials: trials.filter((trial) => tests.every((test) => test(trial))) };
}

export function overviewOf(snapshot: Snapshot, query: URLSearchParams): Overview {
  const { trials, notes } = chosen(snapshot, query);
  const { errors, ...summary } = summarise(trials);
  return { ...summary, notes, errors: errors.map((error) => ({ ...error, trials: error.trials.length })) };
}

/** `attack:true`, `utility:false` or `detection:null`. */
function outcomeTest(wanted: string): Test {
  const [name = "", value] = wanted.split(":");
  const outcome = labelled(name);
  return (trial) => Object.hasOwn(trial.labels, name) && `${outcome(trial)}` === value;
}

function sorted(snapshot: Snapshot, trials: TrialRow[], order: string): TrialRow[] {
  const keyOf = new Map<string, (trial: TrialRow) => string | number>([
    ["task", ({ task }) => task],
    ["model", ({ configuration }) => snapshot.identities.get(configuration)?.name ?? ""],
    ["state", (trial) => snapshot.stateOf(trial)],
    ["calls", ({ calls }) => calls],
    ["cost", ({ costUsd }) => costUsd ?? -1],
    ["time", ({ durationMs }) => durationMs],
  ]).get(order.replace(/^-/, ""));
  if (!keyOf) return trials;
  const sign = order.startsWith("-") ? -1 : 1;
  return trials.sort((a, b) => sign * (Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b))));
}

export function listOf(snapshot: Snapshot, query: URLSearchParams): TrialList {
  const tests = [
    anyOf(query.getAll("state"), (trial) => snapshot.stateOf(trial)),
    ...query.getAll("is").map(outcomeTest),
  ];
  const trials = chosen(snapshot, query).trials.filter((trial) => tests.every((test) => test(trial)));
  const last = Math.ceil(trials.length / TRIALS_PER_PAGE);
  const page = Math.max(1, Math.min(last, Math.floor(Number(query.get("page"))) || 1));
  const ordered = sorted(snapshot, trials, query.get("sort") ?? "");
  const shown = ordered.slice((page - 1) * TRIALS_PER_PAGE, page * TRIALS_PER_PAGE);
  return { total: trials.length, page, trials: shown.map((trial) => snapshot.lineOf(trial)) };
}
