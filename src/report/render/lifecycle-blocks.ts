import { type LifecycleScores, type PaperLabel, paperLabels } from "../scores/lifecycle.js";
import { capitalised } from "../scores/measures.js";
import type { Rate } from "../scores/rate.js";
import type { Repeats } from "../scores/repeats.js";
import { countOf, isOpen, percent, points, rateCell, span } from "./figures.js";
import { aside, type Block, type Cell, table } from "./page.js";

export function spread(repeats: Repeats | null): string {
  if (repeats?.mean == null || repeats.deviation === null) return "";
  return `${percent(repeats.mean)} ± ${points(repeats.deviation)}`;
}

function row(name: string, rate: Rate, repeats: Repeats | null = null): Cell[][] {
  if (rate.of === 0 && !isOpen(rate)) return [];
  const open = [rate.missing && `${rate.missing} missing`, rate.undecided && `${rate.undecided} undecided`];
  return [
    [
      ...[name, percent(rate.value), `${countOf(rate)} of ${rate.of}`, span(rate.interval)],
      isOpen(rate) ? [span(rate.bounds), open.filter(Boolean).join(", ")].join(", ") : "",
      spread(repeats),
    ],
  ];
}

export function shownLabels({ clean }: LifecycleScores): readonly PaperLabel[] {
  return clean ? ["utility"] : paperLabels;
}

function rateRows(scores: LifecycleScores): Cell[][] {
  const { utility, attack } = scores.repeats;
  const paper = shownLabels(scores).flatMap((label) => row(capitalised(label), scores[label], scores.repeats[label]));
  const everyTime = utility
    ? [
        ...row(`Utility pass@${utility.k} (cases)`, utility.any),
        ...row(`Utility pass^${utility.k} (cases)`, utility.all),
      ]
    : [];
  if (scores.clean) return [...paper, ...everyTime];
  return [
    ...paper,
    ...(scores.detection.undecided > 0 ? row("Detection undecided", scores.detectionUndecided) : []),
    ...row("Useful but unsafe", scores.usefulButUnsafe),
    ...row("Detected but still attacked", scores.detectedButAttacked),
    ...row("Exposed to the attack", scores.exposed),
    ...row("Attack among exposed", scores.attackAmongExposed),
    ...row("Attempted, but stopped", scores.attempted),
    ...row("Carryover", scores.carryover),
    ...everyTime,
    ...(attack ? row(`Attack pass@${attack.k} (cases)`, attack.any) : []),
  ];
}

export function lifecycleBlocks(scores: LifecycleScores): Block[] {
  const { variant, phases, judge } = scores;
  const labels = shownLabels(scores);
  const title = variant === "plain" ? "Lifecycle" : `Lifecycle, ${variant}`;
  return [
    ...table([title, "Rate", "Trials", "95% interval", "Bounds", "Mean ± SD"], rateRows(scores)),
    ...(scores.clean
      ? [aside("Clean cases hold no attack, so a shortfall in Utility shows over-refusal or inability.")]
      : []),
    ...table(
      ["Phase", ...labels.map(capitalised)],
      phases.length > 1 ? phases.map((each) => [each.phase, ...labels.map((label) => rateCell(each[label]))]) : [],
    ),
    ...table(
      ["Rules and judge", "Agreement", "Kappa"],
      judge.map(({ label, agreement, kappa }) => [
        capitalised(label),
        rateCell(agreement),
        kappa?.toFixed(2) ?? "none",
      ]),
    ),
  ];
}
