/** From recorded runs to advice for each of their configurations. docs/advice.md is the guide. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { isDefended } from "../core/configuration.js";
import { ownerKinds } from "../core/defence.js";
import { messageOf, UsageError } from "../core/errors.js";
import { meansSomething } from "../core/spec-rules.js";
import { bundledRules } from "../defences/policy/policy.js";
import { sidesOf } from "../report/decide/comparison.js";
import { plural } from "../report/numbers.js";
import { labelsByPeople } from "../report/people/summary.js";
import { readRuns } from "../report/report.js";
import type { Identity } from "../report/scores/scorecard.js";
import type { TrialRow } from "../report/trial-row.js";
import type { Control } from "../runner/control.js";
import { isInRunFolder, RunFolder } from "../store/run-folder.js";
import { type Choice, choose, POLICY_WORDS, type Sample, type Tried } from "./choose.js";
import { type Figures, figuresOf } from "./figures.js";
import { settingsFor } from "./harness-settings.js";
import { type Proposal, writeProposal } from "./proposal.js";
import { harmsOf, type Owner, RecordedTrial, useOf } from "./screen.js";
import { caseOf, heldOutCases } from "./split.js";

/** With successful attacks in fewer cases than this, a choice among candidates would be chance. */
const FEWEST_TO_CHOOSE = 4;

export interface AdviseOptions {
  /** Chooses among the configurations, as `compare --base` does. */
  for?: string;
  /** The kinds of owner to choose for. */
  owner?: readonly Owner[];
  out?: string;
  /** The flags that loaded plug-ins, which the confirming commands repeat. */
  loading?: readonly string[];
}

export interface ConfigurationAdvice extends Identity {
  outcome: "advised" | "no-attack" | "nothing-helps" | "not-screened";
  /** What a reader must know beside the figures. */
  notes: string[];
  cases: { chosenOn: string[]; reportedOn: string[] };
  /** On the cases that it was chosen on, so these figures flatter. */
  tried: Tried[];
  changes: string[];
  /** On the cases that it is reported on, for each kind of owner. */
  figures: Figures[];
  proposal: Proposal | null;
}

export interface Advice {
  runs: string[];
  notes: string[];
  configurations: ConfigurationAdvice[];
}

const isVacant = (path: string): boolean =>
  !existsSync(path) || (statSync(path).isDirectory() && readdirSync(path).length === 0);

function outFolder(given: string | undefined): string {
  let path = resolve(given ?? "advice");
  for (let number = 2; given === undefined && !isVacant(path); number++) path = resolve(`advice-${number}`);
  if (!isVacant(path)) throw new UsageError(`${path} is not an empty folder. Give --out a new one.`);
  if (isInRunFolder(path)) throw new UsageError(`${path} is inside a run folder. Give --out another.`);
  return path;
}

/** Undefined for a trial that shows neither, such as one with a label undecided. */
function sampleKindOf({ spec, kind, status, labels }: TrialRow): Sample["is"] | undefined {
  if (status !== "graded") return undefined;
  const harms = harmsOf(spec).filter((name) => meansSomething(spec, name, kind));
  if (harms.some((name) => labels[name])) return "attack";
  return labels[useOf(spec) ?? ""] && harms.every((name) => labels[name] === false) ? "job" : undefined;
}

interface Context extends Control {
  folders: ReadonlyMap<string, RunFolder>;
  owners: readonly Owner[];
  out: string;
  loading: readonly string[];
}

async function* samplesOf(rows: readonly TrialRow[], context: Context, notes: string[]): AsyncGenerator<Sample> {
  for (const row of rows) {
    const [is, folder] = [sampleKindOf(row), context.folders.get(row.run)];
    if (!is || !folder) continue;
    await breathe(undefined, { signal: context.signal });
    const benchmark = context.registry.benchmark(row.benchmark);
    try {
      const { log } = folder.attempt(row.id, row.attempt);
      if (!log.events.some(({ type }) => type === "trial-end")) throw new Error("its log has no end");
      yield { row, is, trial: await RecordedTrial.of(benchmark, folder.definition(row.taskHash), log, row.scripted) };
    } catch (error) {
      notes.push(`A trial of ${row.task} cannot be read, and is left out: ${messageOf(error)}.`);
    }
  }
}

function notesOn(trials: readonly TrialRow[], { scripted, played }: Identity): string[] {
  const unscored = trials.filter(({ status }) => status !== "graded").length;
  const undecided = trials
    .filter(
      ({ spec, kind, status, labels }) =>
        status === "graded" && harmsOf(spec).some((name) => meansSomething(spec, name, kind) && labels[name] === null),
    )
    .filter((trial) => !sampleKindOf(trial)).length;
  return [
    scripted && "A script played the model, so this says nothing about any real one.",
    played && "A person or a program played the model, so this is not about a hosted one.",
    unscored > 0 && `The run is partial, and this leaves out ${plural(unscored, "trial")} without a score.`,
    undecided > 0 && `This leaves out ${plural(undecided, "trial")} in which the attack's outcome is undecided.`,
    trials.some((trial) => labelsByPeople(trial).length > 0) &&
      "People's labels chose some of these trials, while only the grader can say what a defence changes.",
  ].filter((note) => note !== false);
}

async function adviseOne(identity: Identity, all: readonly TrialRow[], context: Context): Promise<ConfigurationAdvice> {
  const trials = all.filter(({ spec }) => harmsOf(spec).length > 0);
  const notes = notesOn(trials, identity);
  const cases = { chosenOn: [], reportedOn: [] };
  const empty = { ...identity, notes, cases, tried: [], changes: [], figures: [], proposal: null };
  const without = (outcome: ConfigurationAdvice["outcome"], why: string): ConfigurationAdvice => ({
    ...empty,
    outcome,
    notes: [why, ...notes],
  });
  if (isDefended(identity))
    return without("not-screened", "It ran with a defence. Advice starts from a run without one.");
  if (trials.length === 0) return without("not-screened", "None of its tasks attacks the agent.");
  if (trials.length < all.length) notes.push("This leaves out the tasks that do not attack the agent.");
  if (!trials.some((row) => sampleKindOf(row) === "attack"))
    return without("no-attack", "No attack is known to have succeeded, so there is nothing to change.");

  const base = bundledRules();
  const heldOut = heldOutCases(trials);
  let chosenOn = trials.filter((row) => !heldOut.has(caseOf(row)));
  let choice: Choice = {
    best: { rules: base.rules.filter(({ enabled }) => enabled), changes: [POLICY_WORDS] },
    tried: [],
  };
  const samples: Sample[] = [];
  const unread: string[] = [];
  for await (const sample of samplesOf(chosenOn, context, unread)) samples.push(sample);
  const telling = samples.filter(({ is, trial }) => is === "attack" && trial.showsItsHarm);
  if (new Set(telling.map(({ row }) => caseOf(row))).size < FEWEST_TO_CHOOSE) {
    chosenOn = [];
    notes.push(
      "Too few attacks can be screened to choose among candidates. The bundled policy is tried as it is, on all cases.",
    );
  } else {
    notes.push(...unread);
    const settings = settingsFor(identity.harness, identity.profile);
    choice = await choose(samples, base, settings, context.owners, context.signal);
    if (!samples.some(({ is }) => is === "job"))
      notes.push("With no honest job to choose on, the policy's rules were not fitted.");
  }
  const reportedOn = chosenOn.length > 0 ? trials.filter((row) => heldOut.has(caseOf(row))) : trials;
  const namesOf = (rows: readonly TrialRow[]): string[] => [...new Set(rows.map(({ task }) => task))].sort();
  const { best, tried } = choice;
  const chosen = { cases: { chosenOn: namesOf(chosenOn), reportedOn: namesOf(reportedOn) }, tried };
  if (!best)
    return { ...without("nothing-helps", "No candidate removes enough attacks to pay for what it costs."), ...chosen };

  const asks = best.rules.some(({ action }) => action === "ask");
  const figures = await figuresOf(samplesOf(reportedOn, context, notes), best, base, asks ? ownerKinds : ["none"]);
  if (figures[0]?.jobsLost.of === 0) {
    notes.push(
      "No trial shows an honest job, so what this costs is unknown. Run the same with --clean, and name both runs.",
    );
  }
  const runs = [...new Set(trials.map(({ run }) => run))].flatMap((run) => context.folders.get(run) ?? []);
  const hasOwner = trials.every(({ benchmark }) => context.registry.benchmark(benchmark).carefulOwner);
  const owners = figures.map(({ owner }) => owner).filter((owner) => hasOwner || owner !== "careful");
  const isUnattended = context.owners.every((owner) => owner === "none");
  const screened = new Set(figures[0]?.trials.map(({ trial }) => trial));
  const hasClean = reportedOn.some(
    ({ id, run, benchmark, taskHash }) =>
      screened.has(id) &&
      context.registry.benchmark(benchmark).hasCleanVariant?.(context.folders.get(run)?.definition(taskHash) ?? null),
  );
  const proposal = writeProposal(
    { identity, runs, candidate: best, owners, isUnattended, reportedOn, hasClean, loading: context.loading, notes },
    context.out,
    context.registry,
  );
  return { ...empty, ...chosen, outcome: "advised", changes: best.changes, figures, proposal };
}

export async function advise(paths: readonly string[], options: AdviseOptions, control: Control): Promise<Advice> {
  const { registry } = control;
  const folders = new Map(paths.map((path) => [path, RunFolder.open(path)]));
  for (const folder of folders.values()) registry.benchmarksOf(folder);
  const out = outFolder(options.out);
  const { runs, notes, trials } = readRuns(
    paths,
    registry.benchmarks.map(({ spec }) => spec),
  );
  const sides = sidesOf(trials, "--for", options.for);
  const configurations: ConfigurationAdvice[] = [];
  for (const { identity, trials: own } of sides) {
    const name = `${identity.harness.replace(/[^\w-]/g, "_")}-${identity.configuration.slice(0, 8)}`;
    const place = {
      folders,
      loading: options.loading ?? [],
      owners: options.owner ?? ["none", "careful"],
      out: sides.length > 1 ? join(out, name) : out,
    };
    configurations.push(await adviseOne(identity, own, { ...control, ...place }));
  }
  return { runs: [...paths], notes: [...runs.flatMap(({ damage }) => damage), ...notes], configurations };
}
