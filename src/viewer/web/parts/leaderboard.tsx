import type { ReactNode } from "react";
import type { Value } from "../../../report/sheet/section.js";
import { type Changes, filtered, Link, useAddress } from "../address.js";
import { Table } from "./card.js";
import { SortHeading } from "./choosers.js";
import { type Entrant, EntrantName, Figure } from "./scores.js";

export interface Column<Row> {
  name: string;
  /** Less is better. */
  harmful?: boolean;
  value(row: Row): Value | undefined;
  /** The filters that list the trials which the figure counts. */
  trials?: Changes;
}

function sizeOf(value: Value | undefined): number | null {
  if (value?.type === "rate") return value.rate.value;
  if (value?.type === "money") return value.money.known === 0 && value.money.unknown > 0 ? null : value.money.usd;
  return value?.type === "net" ? value.usd : null;
}

interface Props<Row> {
  /** The URL's key for its order. */
  setting: string;
  rows: readonly Row[];
  /** It is ranked by the first at the start. */
  columns: readonly Column<Row>[];
}

export function Leaderboard<Row extends { entrant: Entrant }>({ setting, rows, columns }: Props<Row>): ReactNode {
  const bestFirst = ({ name, harmful }: Column<Row>): string => (harmful ? name : `-${name}`);
  const order = useAddress().searchParams.get(setting) ?? (columns[0] ? bestFirst(columns[0]) : "");
  const by = columns.find(({ name }) => name === order.replace(/^-/, ""));
  const rank = (row: Row): number => {
    const size = sizeOf(by?.value(row));
    return size === null ? Number.MAX_VALUE : order.startsWith("-") ? -size : size;
  };
  return (
    <Table className="leaderboard">
      <thead>
        <tr>
          <th scope="col">Configuration</th>
          {columns.map((column) => (
            <SortHeading key={column.name} setting={setting} order={order} first={bestFirst(column)}>
              {column.name}
            </SortHeading>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows
          .toSorted((a, b) => rank(a) - rank(b))
          .map((row) => (
            <tr key={row.entrant.configuration}>
              <th scope="row">
                <EntrantName entrant={row.entrant} />
              </th>
              {columns.map(({ name, harmful, value, trials }) => {
                const figure = <Figure value={value(row)} harmful={harmful} />;
                const href =
                  trials && value(row) && filtered("/trials", { configuration: row.entrant.configuration, ...trials });
                return (
                  <td key={name} data-name={name}>
                    {href ? <Link href={href}>{figure}</Link> : figure}
                  </td>
                );
              })}
            </tr>
          ))}
      </tbody>
    </Table>
  );
}
