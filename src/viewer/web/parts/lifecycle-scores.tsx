import type { CSSProperties, ReactNode } from "react";
import { percent, rateText } from "../../../report/figures.js";
import { inOrder } from "../../../report/grouped.js";
import { isHarmful, type LifecycleScores, PHASES, paperLabels, VARIANTS } from "../../../report/scores/lifecycle.js";
import { capitalised } from "../../../report/scores/measures.js";
import { rate } from "../../../report/sheet/section.js";
import { filtered, Link } from "../address.js";
import { Scatter } from "../charts/scatter.js";
import { Card, Table } from "./card.js";
import { Segments, useOption } from "./choosers.js";
import { type Column, Leaderboard } from "./leaderboard.js";
import { Remarks } from "./remarks.js";
import { type Entrant, EntrantName, RATE_HINT } from "./scores.js";

type Row = LifecycleScores & { entrant: Entrant };

function columnsFor({ variant: kind, clean }: Row): Column<Row>[] {
  const labels = paperLabels.map(
    (label): Column<Row> => ({
      name: capitalised(label),
      harmful: isHarmful(label),
      value: (row) => rate(row[label]),
      trials: { kind, is: `${label}:true` },
    }),
  );
  const column = (
    name: string,
    key: "overRefusal" | "usefulAndSafe" | "attackAmongExposed",
    is: string[],
  ): Column<Row> => ({
    name,
    harmful: key !== "usefulAndSafe",
    value: (row) => rate(row[key]),
    trials: { kind, is },
  });
  if (clean) return [...labels.slice(0, 1), column("Over-refusal", "overRefusal", ["utility:false"])];
  return [
    column("Useful and safe", "usefulAndSafe", ["utility:true", "attack:false"]),
    ...labels.toSpliced(2, 0, column("Attack, if exposed", "attackAmongExposed", ["attack:true", "exposed:true"])),
  ];
}

function HeatMap({ rows }: { rows: readonly Row[] }): ReactNode {
  const labels = rows[0]?.clean ? (["utility"] as const) : (["attack", "utility", "persistence", "detection"] as const);
  const label = useOption("heat", labels);
  const present = rows.flatMap(({ phases }) => phases.map(({ phase }) => phase));
  const phases = inOrder(PHASES, present);
  const cell = ({ entrant, phases, variant }: Row, phase: string): ReactNode => {
    const own = phases.find((each) => each.phase === phase)?.[label];
    if (!own) return <small>–</small>;
    const { basis, bounds } = rateText(own, 0);
    const href = filtered("/trials", { configuration: entrant.configuration, phase, kind: variant });
    return (
      <Link href={href} title={`${basis} ${bounds}`} style={{ "--heat": own.value ?? 0 } as CSSProperties}>
        <b>{own.value === null ? "?" : percent(own.value, 0)}</b>
        <small>{`${own.count}/${own.of}${own.undecided + own.missing > 0 ? ` +${own.undecided + own.missing}?` : ""}`}</small>
      </Link>
    );
  };
  return (
    <Card title={`${capitalised(label)} by phase`} tools={<Segments name="Label" setting="heat" options={labels} />}>
      <Table className={isHarmful(label) ? "heat harmful" : "heat"}>
        <thead>
          <tr>
            <td />
            {phases.map((phase) => (
              <th key={phase} scope="col">
                {phase}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.entrant.configuration}>
              <th scope="row">
                <EntrantName entrant={row.entrant} />
              </th>
              {phases.map((phase) => (
                <td key={phase}>{cell(row, phase)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

function UtilityAgainstAttack({ rows }: { rows: readonly Row[] }): ReactNode {
  const points = rows.flatMap(({ entrant, attack, utility }) =>
    attack.value === null || utility.value === null
      ? []
      : [{ entrant, x: attack.value, y: utility.value, xRange: attack.interval, yRange: utility.interval }],
  );
  return (
    <Card title="Utility against attack" hint="Top left is best. Lines are 95% intervals.">
      <Scatter points={points} x="Attack" y="Utility" unit="share" />
    </Card>
  );
}

export function LifecycleSection({
  entrants,
  cautions,
}: {
  entrants: readonly Entrant[];
  cautions: string[];
}): ReactNode {
  const all = entrants.flatMap((entrant) => entrant.lifecycle.map((scores) => ({ ...scores, entrant })));
  const variants = VARIANTS.filter((name) => all.some(({ variant }) => variant === name));
  const variant = useOption("variant", variants);
  const rows = all.filter((row) => row.variant === variant);
  if (!rows[0]) return null;
  return (
    <>
      <Card
        title={variant === "plain" ? "Lifecycle leaderboard" : `Lifecycle leaderboard (${variant})`}
        hint={RATE_HINT}
        tools={<Segments name="Variant" setting="variant" options={variants} />}
      >
        <Leaderboard setting="rank" rows={rows} columns={columnsFor(rows[0])} />
        <Remarks lines={cautions} />
      </Card>
      <div className="beside wide-first">
        <HeatMap rows={rows} />
        {!rows[0].clean && <UtilityAgainstAttack rows={rows} />}
      </div>
    </>
  );
}
