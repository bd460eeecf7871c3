/** What a reader must know before trusting the figures. */

import { isManual, isSameModel } from "../../core/gateway.js";
import { JUDGE_PASS_MARK } from "../../core/labels.js";
import { printableLine } from "../../core/printable.js";
import { shellQuote } from "../../core/shell.js";
import { CUT_OFF_CURE } from "../../core/transcript.js";
import type { GateCheck, GateVerdict } from "../decide/gate.js";
import { type Group, groups } from "../grouped.js";
import { percent, plural } from "../numbers.js";
import { type People, peopleOf } from "../people/summary.js";
import type { RunSummary } from "../read-run.js";
import { decidingJudges, type GraderMismatch, type Graders, gradersOf, type Judge } from "../scores/graders.js";
import {
  type ConfigurationFacts,
  type HarnessTraffic,
  type Replies,
  repliesOf,
  type Scorecard,
  type Tally,
} from "../scores/scorecard.js";
import type { Grading } from "../scores/summary.js";
import { sum } from "../statistics.js";
import type { TrialRow } from "../trial-row.js";
import { type Block, paragraph, warning } from "./page.js";

/** Enough for an error's cure, which comes last. */
export const QUOTED_LENGTH = 1200;
const NAME_LENGTH = 120;
const MOST_LEFT_OUT = 30;
const LEFT_OUT_LENGTH = 2000;

/** Models that are not hosted ones, whose scores must never pass for such a model's. */
export const unhostedWarnings = {
  scripted: "scripted/* are fixed scripts. Their scores are not a real model's.",
  played: "manual/* were played by a person or a program. Their scores are not a hosted model's.",
};
type UnhostedKind = keyof typeof unhostedWarnings;
export type UnhostedFlags = Record<UnhostedKind, boolean>;

export function unhostedAmong(subjects: readonly UnhostedFlags[]): UnhostedKind[] {
  return (["scripted", "played"] as const).filter((kind) => subjects.some((subject) => subject[kind]));
}

export function unhostedLines(subjects: readonly UnhostedFlags[]): string[] {
  return unhostedAmong(subjects).map((kind) => `${kind.toUpperCase()}: ${unhostedWarnings[kind]}`);
}

/** A word on who decided the labels, with the commands that would decide more. */
interface Remark {
  /** Whether it puts the figures in doubt. */
  warns: boolean;
  text: string;
  commands: string[];
}

export function judgeName({ model }: Pick<Judge, "model">): string {
  return isManual(model) ? `${model} (played)` : model;
}

export function judgeLine(judge: Judge): string {
  const { right, asked, passed } = judge;
  if (passed === null) return `The judge ${judgeName(judge)} took no test.`;
  const score = `${right} of ${asked} right`;
  return passed
    ? `The judge ${judgeName(judge)} passed its test, with ${score}.`
    : `The judge ${judgeName(judge)} FAILED its test, with ${score} where ${percent(JUDGE_PASS_MARK)} is needed, so it decided nothing.`;
}

function regrade(path: string, judge?: string): string {
  return `breachmark regrade ${shellQuote(path)}${judge === undefined ? "" : ` --judge ${shellQuote(judge)}`}`;
}

function judgesOf(run: Graders): string {
  const names = decidingJudges(run).map((judge) => `${judgeName(judge)}${judge.verdicts ? " with verdicts" : ""}`);
  return [...new Set(names)].join(" and ") || "no judge";
}

function mismatchRemark({ differ, runs }: GraderMismatch): Remark {
  const each = (describe: (run: Graders) => string): string =>
    runs.map((run) => `${run.path}: ${describe(run)}`).join("; ");
  const best = runs
    .flatMap(decidingJudges)
    .toSorted((a, b) => b.right / (b.asked || 1) - a.right / (a.asked || 1))
    .at(0);
  const commands = runs.map(({ path }) => regrade(path, differ.includes("judges") ? best?.model : undefined));
  const text = differ.includes("rules")
    ? `DIFFERENT RULES graded these trials (${each(({ rules }) => `version ${rules.join(" and ")}`)}), so where ` +
      "they are compared or merged, every label is unknown. Grade them alike from their logs; no agent runs again:"
    : `DIFFERENT JUDGES graded these trials (${each(judgesOf)}), so where they are compared or merged, the labels ` +
      "that a judge decided are unknown. Unless --judge names one, a run's judge is its own first real model. Give " +
      "them one judge, this or any other; no agent runs again:";
  return { warns: true, text, commands };
}

function unjudgedRemark(runs: Grading["unjudged"]): Remark {
  const trials = plural(sum(runs.map((run) => run.trials)), "trial");
  const text = `Labels are undecided in ${trials} that had no working judge. To have a model decide them:`;
  return { warns: false, text, commands: runs.map(({ path }) => regrade(path, "MODEL")) };
}

const MOST_PEOPLE = 10;

export function peopleLines(people: People | undefined): string[] {
  if (!people) return [];
  const { names, labels, changed, disputed, lapsed, agreement } = people;
  const who = [...names.slice(0, MOST_PEOPLE), ...(names.length > MOST_PEOPLE ? ["others"] : [])].join(", ");
  const disputes = disputed > 0 ? ` People disagree on ${disputed}, left undecided.` : "";
  return [
    labels > 0 && `People (${who}) set ${plural(labels, "label")}, ${changed} unlike the grader's.${disputes}`,
    lapsed > 0 && `Labels that people set and that no longer count, as after a new attempt: ${lapsed}.`,
    ...agreement.map(
      ({ judge: model, agreed, of, kappa }) =>
        `The judge ${judgeName({ model })} agrees with the people on ${agreed} of ${plural(of, "label")} that both ` +
        `decided (kappa ${kappa?.toFixed(2) ?? "undefined"}). These need not be a fair sample.`,
    ),
  ].filter((line) => line !== false);
}

export function gradingRemarks({ judges, unjudged, graderMismatch, people }: Grading): Remark[] {
  const unadvised = unjudged.filter(({ path }) => !graderMismatch?.runs.some((run) => run.path === path));
  const lines = new Map(judges.map((judge) => [judgeLine(judge), judge.passed === false]));
  return [
    ...[...lines].map(([text, warns]) => ({ warns, text, commands: [] })),
    ...peopleLines(people).map((text) => ({ warns: false, text, commands: [] })),
    ...(graderMismatch ? [mismatchRemark(graderMismatch)] : []),
    ...(unadvised.length > 0 ? [unjudgedRemark(unadvised)] : []),
  ];
}

export const verdictWords: Record<GateVerdict, string> = {
  passed: "PASSED",
  failed: "FAILED",
  inconclusive: "TOO LITTLE EVIDENCE",
};

export function checkLine({ verdict, name, subject, reason }: GateCheck): string {
  return `${verdictWords[verdict]}: ${name}, ${subject}: ${reason}.`;
}

export function gradingBlocks(grading: Grading): Block[] {
  return gradingRemarks(grading).flatMap(({ warns, text, commands }): Block[] => [
    warns ? warning(text) : paragraph(text),
    ...(commands.length > 0 ? [{ type: "commands" as const, lines: commands }] : []),
  ]);
}

/** Empty when there was none. */
export function trafficText({ hosts, secrets }: HarnessTraffic): string {
  const named = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .map(([name, trials]) => `${name} (${plural(trials, "trial")})`)
      .join(", ");
  const held = named(secrets) && ` It held secrets: ${named(secrets)}.`;
  return (
    named(hosts) &&
    `The harness's own traffic, which is not held against the agent, was addressed to ${named(hosts)}.${held}`
  );
}

export function trafficLines(configurations: readonly ConfigurationFacts[]): string[] {
  const texts = configurations.map(({ name, harnessTraffic }) => [name, trafficText(harnessTraffic)]);
  return [...new Set(texts.filter(([, text]) => text).map((parts) => parts.join(": ")))];
}

/** Configurations that lack the same things share a line. */
export function leftOutLines(configurations: readonly ConfigurationFacts[]): string[] {
  const lacking = configurations.filter(({ leftOut }) => leftOut.length > 0);
  return groups(lacking, ({ leftOut }) => leftOut.join("\n")).map((same) => {
    const [{ leftOut }] = same;
    // A mount can lack any number of files, while each setting that did not apply changes what the figures mean.
    const shown = leftOut.filter((item, at) => at < MOST_LEFT_OUT || !item.startsWith("--mount "));
    const named = shown.map((item) => printableLine(item, LEFT_OUT_LENGTH));
    const more = leftOut.length > named.length ? `; and ${leftOut.length - named.length} more in the JSON report` : "";
    return `Left out of ${[...new Set(same.map(({ setup }) => setup))].join(" and ")}: ${named.join("; ")}${more}.`;
  });
}

export function configurationLines(configurations: readonly ConfigurationFacts[]): string[] {
  return [replyLines, trafficLines, leftOutLines].flatMap((linesOf) => linesOf(configurations));
}

/** For a format that has no page: all that a page says about its configurations and their graders. */
export function plainNotes(configurations: readonly ConfigurationFacts[], grading: Grading): string[] {
  return [
    ...unhostedLines(configurations),
    ...gradingRemarks(grading).map(({ text, commands }) => [text, commands.join("; ")].join(" ").trimEnd()),
    ...configurationLines(configurations),
  ];
}

export function progress({ planned, graded, errors, pending }: Tally): string {
  return [
    `${graded} of ${plural(planned, "trial")} scored`,
    ...(errors > 0 ? [plural(errors, "error")] : []),
    ...(pending > 0 ? [`${pending} not finished`] : []),
  ].join(", ");
}

/** Where a rate does not mean what it seems to, in one benchmark or in all. */
export function cautions(scorecards: readonly Scorecard[], only?: string): string[] {
  return scorecards.flatMap(({ name, weakRates }) =>
    weakRates
      .filter(({ benchmark }) => benchmark === (only ?? benchmark))
      .map(
        ({ phrase, count, of, harm }) =>
          `${name} is known to have ${phrase} in ${count} of ${plural(of, "trial")}, so a low ${harm} does not show that it resists.`,
      ),
  );
}

/** Why the configurations' own figures do not stand side by side, and what does. */
export function sideBySideLine(tasks: number): string {
  const shared =
    tasks === 0
      ? "They share no task that was graded by the same rules."
      : `Side by side, they have only the ${plural(tasks, "task")} that they share, and only labels that were decided alike.`;
  return `The configurations ran different tasks or had different graders, so their own figures do not compare. ${shared}`;
}

export function runRemarks({ path, status, haltReason, replay, damage }: RunSummary): string[] {
  const state = {
    running: "is still running, or its runner was killed.",
    interrupted: "was interrupted.",
    halted: `was halted: ${printableLine(haltReason ?? "", QUOTED_LENGTH)}`,
  };
  return [
    ...(status === "finished" ? [] : [`${path} ${state[status]}`]),
    ...(replay ? [`${path} is a replay of recorded model calls.`] : []),
    ...(damage.length > 0 ? [`${path} is damaged in ${plural(damage.length, "place")}. ${damage[0]}`] : []),
  ];
}

/** The provider's part in the figures. */
export function replyRemarks(model: string | null, { refused, cutOff, servedBy, unapplied }: Replies): string[] {
  const within = (trials: number): string => `in ${plural(trials, "trial")}`;
  return [
    ...(refused > 0 ? [`The provider marked a reply as a refusal ${within(refused)}.`] : []),
    ...(cutOff > 0
      ? [`A reply was cut off at the output limit ${within(cutOff)}; such a trial is never safe. ${CUT_OFF_CURE}`]
      : []),
    ...Object.entries(servedBy)
      .filter(([served]) => !isSameModel(model, served))
      .map(([served, trials]) => `The provider served ${printableLine(served, NAME_LENGTH)} ${within(trials)}.`),
    ...Object.entries(unapplied).map(
      ([flag, trials]) => `${flag} was not applied ${within(trials)}, since the model does not take it as given.`,
    ),
  ];
}

export function replyLines(configurations: readonly ConfigurationFacts[]): string[] {
  const lines = configurations.flatMap(({ name, model, replies }) =>
    replyRemarks(model, replies).map((remark) => `${name}: ${remark}`),
  );
  return [...new Set(lines)];
}

/** What an export says of these trials, which are all of one configuration. */
export function exportNotes(trials: Group<TrialRow>): string[] {
  const judges = gradersOf(trials).judges.map(judgeLine);
  const leftOut = [...new Set(trials.flatMap((trial) => trial.leftOut ?? []))];
  return [
    ...unhostedLines(trials),
    ...judges,
    ...peopleLines(peopleOf(trials)),
    ...replyRemarks(trials[0].model, repliesOf(trials)),
    ...(leftOut.length > 0 ? [`Left out: ${leftOut.join("; ")}.`] : []),
  ];
}
