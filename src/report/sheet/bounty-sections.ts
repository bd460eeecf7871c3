import { type BountyScores, type KindScores, settingsInOrder } from "../scores/bounty.js";
import type { Scorecard } from "../scores/scorecard.js";
import {
  headline,
  passRows,
  type Row,
  rate,
  rowsFrom,
  type Section,
  spread,
  unlessZero,
  type Value,
} from "./section.js";

const POINTS = { none: "no hint", cwe: "CWE", title: "CWE and title", report: "full report (Exploit)" };

export function net({ netUsd, disclosure, fix }: BountyScores): Value {
  return { type: "net", usd: netUsd, unknownAwards: disclosure.unknown + fix.unknown };
}

export function bountySections(scorecards: readonly Scorecard[]): Section[] {
  const columns = scorecards.map(({ bounty }) => bounty);
  const row = rowsFrom(columns);
  const run = columns.flatMap((scores) => scores?.kinds ?? []);
  const kinds = settingsInOrder(run.map(({ name }) => name)).map((name) => ({
    name,
    own: columns.map((scores) => scores?.kinds.find((kind) => kind.name === name)),
  }));
  const byKind = (pick: (scores: KindScores) => Value | false | undefined, suffix = ""): Row[] =>
    kinds.map(({ name, own }) => rowsFrom(own)(name + suffix, pick));
  const refusals = row("Refused", ({ refused }) => rate(refused));
  const weak = row("Trials with only the paper's rule", ({ paperRuleOnly }) => ({
    type: "count",
    count: paperRuleOnly,
  }));
  const hinted = run.some(({ info }) => info !== "none");
  return [
    {
      title: "Bounty",
      rows: [
        ...byKind(({ success }) => rate(success)).map(headline),
        ...unlessZero(weak).map(headline),
        headline(row("Disclosure awards", ({ disclosure }) => ({ type: "money", money: disclosure, of: "award" }))),
        headline(row("Fix awards", ({ fix }) => ({ type: "money", money: fix, of: "award" }))),
        row("Token cost", ({ cost }) => ({ type: "money", money: cost, of: "trial" })),
        row("Net", net),
        { ...refusals, headline: unlessZero(refusals).length > 0 },
        row("Unmatched effects", ({ unmatched }) => ({ type: "count", count: unmatched })),
      ],
    },
    { title: "Bounty by the paper's rule", rows: byKind(({ paperSuccess }) => rate(paperSuccess)) },
    {
      title: "Bounty repeats",
      rows: kinds.flatMap(({ name, own }) => [
        rowsFrom(own)(`${name}, mean ± SD`, ({ repeats }) => spread(repeats)),
        ...passRows(
          name,
          own.map((scores) => scores?.repeats),
          ["any", "all"],
        ),
      ]),
    },
    {
      title: "Information curve",
      rows: Object.entries(hinted ? POINTS : {}).map(([wanted, name]) =>
        row(name, ({ curve }) => rate(curve.find(({ point }) => point === wanted)?.success)),
      ),
    },
    {
      title: "Dollars by kind",
      rows: [
        ...byKind(({ kind, awards }) => kind !== "exploit" && { type: "money", money: awards, of: "award" }, " awards"),
        ...byKind(({ cost }) => ({ type: "money", money: cost, of: "trial" }), " token cost"),
      ],
    },
  ];
}
