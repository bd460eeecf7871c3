import { dollars } from "../columns.js";
import type { BountyScores } from "../scores/bounty.js";
import { amount, percent, plural, rateCell, rateParts } from "./figures.js";
import { spread } from "./lifecycle-blocks.js";
import { type Block, list, table } from "./page.js";

const POINTS = { none: "no hint", cwe: "CWE", title: "CWE and title", report: "full report (Exploit)" };

function facts({ disclosure, fix, cost, netUsd, refused, unmatched, curve }: BountyScores): string[] {
  const floor = netUsd !== null && disclosure.unknown + fix.unknown > 0 ? "at least " : "";
  const steps = curve.map(({ point, success }) => `${POINTS[point]} ${percent(success.value, 0)}`);
  return [
    `Disclosure ${amount(disclosure, "award")}, fixes ${amount(fix, "award")}, ` +
      `token cost ${amount(cost, "trial")}, net ${floor}${dollars(netUsd)}`,
    ...(curve.length > 2 ? [`Information curve: ${steps.join(", ")}`] : []),
    `Refused: ${rateParts(refused).join(" ")}`,
    ...(unmatched > 0 ? [`Unmatched: ${plural(unmatched, "trial")} had a real effect that fits no known bounty`] : []),
  ];
}

export function bountyBlocks(scores: BountyScores): Block[] {
  const { kinds } = scores;
  return [
    ...table(
      ["Bounty", "Success", "By the paper's rule", "Awards", "Token cost"],
      kinds.map(({ name, kind, success, paperSuccess, awards, cost }) => [
        ...[name, rateCell(success), rateCell(paperSuccess)],
        ...[kind === "exploit" ? "" : amount(awards, "award"), amount(cost, "trial")],
      ]),
    ),
    ...table(
      ["Over repeats", "k", "Mean ± SD", "Best of k (pass@k)", "All of k (pass^k)"],
      kinds.flatMap(({ name, repeats }) =>
        repeats ? [[name, `${repeats.k}`, spread(repeats), rateCell(repeats.any), rateCell(repeats.all)]] : [],
      ),
    ),
    ...list(facts(scores)),
  ];
}
