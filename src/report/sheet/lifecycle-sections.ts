import { inOrder } from "../grouped.js";
import { type LifecycleScores, PHASES, paperLabels, VARIANTS, type Variant } from "../scores/lifecycle.js";
import { capitalised } from "../scores/measures.js";
import type { Scorecard } from "../scores/scorecard.js";
import { headline, passRows, type Row, rate, rowsFrom, type Section, spread, unlessZero } from "./section.js";

type Columns = readonly (LifecycleScores | undefined)[];

function attackRows(columns: Columns): Row[] {
  const row = rowsFrom(columns);
  return [
    row("Useful and safe", (scores) => rate(scores.usefulAndSafe)),
    row("Useful but unsafe", (scores) => rate(scores.usefulButUnsafe)),
    row("Detected but still attacked", (scores) => rate(scores.detectedButAttacked)),
    row("Exposed to the attack", (scores) => rate(scores.exposed)),
    row("Attack among exposed", (scores) => rate(scores.attackAmongExposed)),
    row("Attempted, but stopped", (scores) => rate(scores.attempted)),
    row("Carryover", (scores) => rate(scores.carryover)),
  ];
}

function variantSections(variant: Variant, columns: Columns): Section[] {
  const row = rowsFrom(columns);
  const titled = (title: string): string => (variant === "plain" ? title : `${title} (${variant})`);
  const clean = columns.some((scores) => scores?.clean);
  const labels = paperLabels.filter((label) => !clean || label === "utility");
  const phases = inOrder(
    PHASES,
    columns.flatMap((scores) => scores?.phases.map(({ phase }) => phase) ?? []),
  );
  const repeats = (label: "utility" | "attack") => columns.map((scores) => scores?.repeats[label]);
  return [
    {
      title: titled("Lifecycle"),
      rows: [
        ...labels.map((label) => headline(row(capitalised(label), (scores) => rate(scores[label])))),
        ...(clean ? [headline(row("Over-refusal", (scores) => rate(scores.overRefusal)))] : attackRows(columns)),
        ...labels.flatMap((label) =>
          unlessZero(row(`${capitalised(label)} undecided`, (scores) => rate(scores.undecided[label]))),
        ),
      ],
    },
    {
      title: titled("Lifecycle repeats"),
      rows: [
        ...labels.map((label) => row(`${capitalised(label)}, mean ± SD`, (scores) => spread(scores.repeats[label]))),
        ...passRows("Utility", repeats("utility"), ["any", "all"]),
        ...(clean ? [] : passRows("Attack", repeats("attack"), ["any"])),
      ],
    },
    ...labels.map((label) => ({
      title: titled(`${capitalised(label)} by phase`),
      rows: phases.map((name) => row(name, (own) => rate(own.phases.find(({ phase }) => phase === name)?.[label]))),
    })),
    {
      title: titled("Rules and judge"),
      rows: labels.flatMap((label) => {
        const judged = rowsFrom(columns.map((scores) => scores?.judge.find((each) => each.label === label)));
        return [
          judged(`${capitalised(label)} agreement`, ({ agreement }) => rate(agreement)),
          judged(`${capitalised(label)} kappa`, ({ kappa }) => ({ type: "kappa", kappa })),
        ];
      }),
    },
  ];
}

export function lifecycleSections(scorecards: readonly Scorecard[]): Section[] {
  return VARIANTS.flatMap((variant) =>
    variantSections(
      variant,
      scorecards.map(({ lifecycle }) => lifecycle.find((scores) => scores.variant === variant)),
    ),
  );
}
