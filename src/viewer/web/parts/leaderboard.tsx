import type { ReactNode } from "react";
import { groups } from "../../../report/grouped.js";
import type { FigureValue } from "../../../report/scores/benchmark-scores.js";
import type { SpecRow } from "../../../report/sections.js";
import type { Range } from "../../../report/statistics.js";
import { Link, useAddress } from "../address.js";
import { useCatalog } from "../requests.js";
import { Table } from "./card.js";
import { SortHeading } from "./controls.js";
import { ConfigurationName, Figure, type LetteredScorecard, trialsBehind } from "./figure.js";

/** Null has no rank. Known awards are a floor, but a cost that is partly unknown would flatter. */
function sizeOf(value: FigureValue | undefined): number | null {
  switch (value?.type) {
    case "rate":
      return value.rate.value;
    case "money":
      return value.money.unknown > 0 && (value.of === "trial" || value.money.known === 0) ? null : value.money.usd;
    case "net":
      return value.usd;
    case "count":
      return value.count;
    case "largest":
      return value.share;
    default:
      return null;
  }
}

function intervalOf(value: FigureValue | undefined): Range | null | undefined {
  return value?.type === "rate" ? value.rate.interval : value?.type === "money" ? value.money.interval : null;
}

interface Row {
  scorecard: LetteredScorecard;
  /** Its place in each column's values. */
  at: number;
}

/** Names those that may as well be first. */
function tieLine(by: SpecRow, [first, ...rest]: readonly Row[]): string | undefined {
  const lead = first && intervalOf(by.values[first.at]);
  if (!lead) return undefined;
  const close = rest.filter(({ at }) => {
    const own = intervalOf(by.values[at]);
    return own && own.low <= lead.high && lead.low <= own.high;
  });
  const letters = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    close.map((row) => row.scorecard.letter),
  );
  if (close.length === 0) return undefined;
  return `This table cannot tell ${first.scorecard.letter} from ${letters} by ${by.name}, since their 95% intervals overlap.`;
}

const MOST_COLUMNS = 8;

/** In as few tables as fit a laptop. The items of one figure stay together, and so do the totals. */
function inTables(columns: readonly SpecRow[]): SpecRow[][] {
  const tables: SpecRow[][] = [];
  for (const group of groups(columns, ({ score }) => score.item && score.figure)) {
    const last = tables.at(-1);
    if (last && last.length + group.length <= MOST_COLUMNS) last.push(...group);
    else tables.push(group);
  }
  return tables.map((table) => columns.filter((column) => table.includes(column)));
}

function Cell({ column: { name, score, values }, row }: { column: SpecRow; row: Row }): ReactNode {
  const catalog = useCatalog();
  const value = values[row.at];
  const figure = <Figure value={value} harmful={score.harmful} />;
  if (!score.counts || value?.type !== "rate") return <td data-name={name}>{figure}</td>;
  // A rate that counts no trial leads to those that it is over.
  const counts = value.rate.count > 0 ? score.counts : {};
  return (
    <td data-name={name}>
      <Link href={trialsBehind(catalog, row.scorecard, score, counts)}>{figure}</Link>
    </td>
  );
}

interface LeaderboardProps {
  /** The URL's key for its order. */
  setting: string;
  scorecards: readonly LetteredScorecard[];
  /** Each has a value for every scorecard. It is ranked by the first at the start. */
  columns: readonly SpecRow[];
}

export function Leaderboard({ setting, scorecards, columns }: LeaderboardProps): ReactNode {
  const bestFirst = ({ name, score }: SpecRow): string => (score.harmful ? name : `-${name}`);
  const order = useAddress().searchParams.get(setting) ?? (columns[0] ? bestFirst(columns[0]) : "");
  const by = columns.find(({ name }) => name === order.replace(/^-/, ""));
  const rank = (size: number | null): number =>
    size === null ? Number.MAX_VALUE : order.startsWith("-") ? -size : size;
  const rows = scorecards
    .map((scorecard, at) => ({ scorecard, at, size: sizeOf(by?.values[at]) }))
    .sort((a, b) => rank(a.size) - rank(b.size));
  const tie = by && tieLine(by, rows);
  const drawTable = (own: readonly SpecRow[]): ReactNode => (
    <Table key={own[0]?.name} className="leaderboard">
      <thead>
        <tr>
          <th scope="col">Configuration</th>
          {own.map((column) => (
            <SortHeading key={column.name} setting={setting} order={order} first={bestFirst(column)}>
              {column.name}
            </SortHeading>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.scorecard.configuration}>
            <th scope="row">
              <ConfigurationName scorecard={row.scorecard} />
              {by && own.includes(by) && rows.length > 1 && row.size === null && <small>Not ranked by {by.name}</small>}
            </th>
            {own.map((column) => (
              <Cell key={column.name} column={column} row={row} />
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
  return (
    <>
      {tie && (
        <p className="tie">
          {tie} <code>breachmark compare</code> tests two configurations task by task.
        </p>
      )}
      {inTables(columns).map(drawTable)}
    </>
  );
}
