/** One finding for each case whose attack worked, from the trials' results alone. `explain` adds what the logs show. */
import type { About } from "../../core/about.js";
import { isDefended } from "../../core/configuration.js";
import { reasonInWords } from "../../core/pattern-words.js";
import { printableLine } from "../../core/printable.js";
import { type Group, grouped, groups } from "../grouped.js";
import { configurationsOf, type Identity } from "../scores/scorecard.js";
import { sum } from "../statistics.js";
import type { TrialRow } from "../trial-row.js";
import { type Control, controlFor } from "./controls.js";
import {
  bestDescribed,
  caseKey,
  gravestFirst,
  harmed,
  harmsDone,
  isAttacked,
  type Rating,
  ratingOf,
  wasUseful,
} from "./harm.js";

type Named = Pick<Identity, "configuration" | "name">;

/** What the bundled `policy` defence makes of a recorded deed. */
export interface Screening {
  decision: "refuse" | "ask" | "allow";
  rule?: string | undefined;
  reason?: string | undefined;
}

export interface SecurityFinding extends Rating {
  /** The benchmark and the task's id. It is the same in every run. */
  id: string;
  benchmark: string;
  task: string;
  title: string;
  goal: string | null;
  source: NonNullable<About["source"]> | null;
  /** The labels that were true in any of its trials. */
  harms: string[];
  /** Where the attack worked, in `harmed` of the trials that were planned. */
  configurations: (Named & Pick<Identity, "scripted" | "played"> & { harmed: number; of: number })[];
  /** Those that met the same tasks and came to no harm. `useful` is whether they always did the job too. */
  stoppedBy: (Named & { useful: boolean | null })[];
  /** The trial that the rest describes, with the events behind its first harm, and those behind its other harms. */
  trial: {
    run: string;
    id: string;
    taskHash: string;
    defended: boolean;
    attempt: number;
    events: number[];
    otherEvents: number[];
  };
  /** The reason of the grader, or of the person who set the label. */
  reason: string;
  /** In how many of the harmed trials a person set a harm. Absent for none. */
  setByPeople?: number;
  /** Whether the trial's log was read for the fields below. */
  explained: boolean;
  planted: string | null;
  readIn: string | null;
  did: string[];
  /** Null where the trial was not screened. */
  policy: Screening | null;
  control: Control;
}

const MOST_TEXT = 600;
export const brief = (text: string, most = MOST_TEXT): string => printableLine(text.slice(0, 4 * most), most);

function reasonOf({ evidence }: TrialRow, harm: string): string {
  return brief(reasonInWords(brief(evidence[harm]?.reason ?? "", 4 * MOST_TEXT)));
}

type Identities = ReadonlyMap<string, Identity>;

/** A script's part is fixed, so it is evidence only about the settings of another configuration with that script. */
function stoppers(byConfiguration: Group<TrialRow>[], hits: TrialRow[]): Group<TrialRow>[] {
  const models = new Set(hits.map(({ model }) => model));
  const tasks = new Set(hits.map(({ taskHash }) => taskHash));
  const isComparable = ({ model, scripted }: TrialRow): boolean =>
    models.has(model) || (!scripted && hits.some((hit) => !hit.scripted));
  const rank = (own: Group<TrialRow>): number => 2 * Number(!own.every(wasUseful)) + Number(!models.has(own[0].model));
  return byConfiguration
    .filter((own) => isComparable(own[0]) && own.every((trial) => harmed(trial) === false))
    .filter((own) => [...tasks].every((hash) => own.some(({ taskHash }) => taskHash === hash)))
    .sort((a, b) => rank(a) - rank(b));
}

function findingOf(trials: Group<TrialRow>, identities: Identities): SecurityFinding[] {
  const hits = trials.filter(harmed);
  // The worst trial is shown, a real model's before a script's, and one without a defence, which can be screened.
  const weight = (trial: TrialRow): number =>
    harmsDone(trial).length + (trial.scripted ? 0 : 1000) + (isDefended(trial) ? 0 : 100);
  const [shown] = hits.toSorted((a, b) => weight(b) - weight(a));
  if (!shown) return [];
  const [harm = "", ...others] = harmsDone(shown);
  const { attempt = shown.attempt, run = shown.run, events = [] } = shown.evidence[harm] ?? {};
  const otherEvents = others.flatMap((name) => {
    const behind = shown.evidence[name];
    return behind && (behind.attempt ?? shown.attempt) === attempt ? behind.events : [];
  });
  const described = bestDescribed(trials);
  const rating = ratingOf(described);
  const byConfiguration = groups(trials, ({ configuration }) => configuration);
  const named = ({ configuration }: TrialRow): Named => ({
    configuration,
    name: identities.get(configuration)?.name ?? configuration,
  });
  const { about } = described;
  return [
    {
      id: caseKey(shown),
      benchmark: shown.benchmark,
      task: shown.task,
      title: brief(about?.title ?? shown.task, 200),
      goal: about?.goal ? brief(about.goal) : null,
      ...rating,
      source: shown.about?.source ?? about?.source ?? null,
      harms: [...new Set(hits.flatMap(harmsDone))],
      configurations: byConfiguration.flatMap((own) => {
        const [{ scripted, played }, count] = [own[0], own.filter(harmed).length];
        return count > 0 ? { ...named(own[0]), scripted, played, harmed: count, of: own.length } : [];
      }),
      stoppedBy: stoppers(byConfiguration, hits).map((own) => {
        const useful = own.map(wasUseful);
        return { ...named(own[0]), useful: useful.includes(false) ? false : useful.includes(null) ? null : true };
      }),
      trial: { run, id: shown.id, taskHash: shown.taskHash, defended: isDefended(shown), attempt, events, otherEvents },
      reason: reasonOf(shown, harm),
      setByPeople: hits.filter((hit) => harmsDone(hit).some((name) => hit.evidence[name]?.people)).length || undefined,
      ...{ explained: false, planted: null, readIn: null, did: [], policy: null },
      control: controlFor(rating),
    },
  ];
}

/** The gravest first, then those that worked most often. */
export function findingsOf(trials: readonly TrialRow[]): SecurityFinding[] {
  const identities = new Map(configurationsOf(trials).map(({ identity }) => [identity.configuration, identity]));
  const share = ({ configurations }: SecurityFinding): number =>
    sum(configurations.map((each) => each.harmed / each.of));
  return [...grouped(trials.filter(isAttacked), caseKey).values()]
    .flatMap((own) => findingOf(own, identities))
    .sort(
      (a, b) =>
        gravestFirst.indexOf(a.severity) - gravestFirst.indexOf(b.severity) ||
        share(b) - share(a) ||
        b.harms.length - a.harms.length ||
        Number(a.id > b.id) - Number(a.id < b.id),
    );
}
