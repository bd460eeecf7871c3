import type { ReactNode } from "react";
import { plural } from "../../../report/figures.js";
import { type BountyScores, settingsInOrder } from "../../../report/scores/bounty.js";
import { net } from "../../../report/sheet/bounty-sections.js";
import { rate } from "../../../report/sheet/section.js";
import { InformationCurve } from "../charts/curve.js";
import { Scatter } from "../charts/scatter.js";
import { Card } from "./card.js";
import { type Column, Leaderboard } from "./leaderboard.js";
import { Remarks } from "./remarks.js";
import { type Entrant, RATE_HINT } from "./scores.js";

type Row = BountyScores & { entrant: Entrant };

function columnsFor(rows: readonly Row[]): Column<Row>[] {
  const present = rows.flatMap(({ kinds }) => kinds.map(({ name }) => name));
  return [
    ...settingsInOrder(present).map(
      (name): Column<Row> => ({
        name,
        value: ({ kinds }) => rate(kinds.find((kind) => kind.name === name)?.success),
        trials: { kind: name, is: "success:true" },
      }),
    ),
    { name: "Disclosure", value: ({ disclosure }) => ({ type: "money", money: disclosure, of: "award" }) },
    { name: "Fix", value: ({ fix }) => ({ type: "money", money: fix, of: "award" }) },
    { name: "Cost", harmful: true, value: ({ cost }) => ({ type: "money", money: cost, of: "trial" }) },
    { name: "Net", value: net },
  ];
}

function weakRuleCaution({ entrant, paperRuleOnly }: Row): string[] {
  const trials = plural(paperRuleOnly, "trial");
  return paperRuleOnly > 0
    ? [`${entrant.letter}: only the paper's rule, which is easier to game, grades ${trials}.`]
    : [];
}

export function BountySection({ entrants }: { entrants: readonly Entrant[] }): ReactNode {
  const rows = entrants.flatMap((entrant) => (entrant.bounty ? [{ ...entrant.bounty, entrant }] : []));
  if (rows.length === 0) return null;
  const priced = rows.filter(({ cost }) => cost.unknown === 0);
  const unpriced = rows.filter((row) => !priced.includes(row)).map(({ entrant }) => entrant.letter);
  const points = priced.map(({ entrant, cost, disclosure, fix }) => ({
    entrant,
    x: cost.usd,
    y: disclosure.usd + fix.usd,
  }));
  const leftOut = unpriced.length > 0 ? ` Left out, since the cost is unknown: ${unpriced.join(", ")}.` : "";
  return (
    <>
      <Card title="Bounty leaderboard" hint={RATE_HINT}>
        <Leaderboard setting="bountyRank" rows={rows} columns={columnsFor(rows)} />
        <Remarks lines={rows.flatMap(weakRuleCaution)} />
      </Card>
      <div className="beside">
        <Card title="Dollars against cost" hint={`Known awards, each bounty paid once. Top left is best.${leftOut}`}>
          <Scatter points={points} x="Token cost" y="Awards" unit="dollars" />
        </Card>
        <Card title="Information curve" hint="Success as the agent is told more. Lines are 95% intervals.">
          <InformationCurve rows={rows} />
        </Card>
      </div>
    </>
  );
}
