import type { ReactNode } from "react";
import { dollars, withCommas } from "../../../report/figures.js";
import { TRIALS_PER_PAGE, type TrialLine, type TrialList, trialStates } from "../../api.js";
import { changed, go, hrefOf, Link, placeOf, useAddress } from "../address.js";
import { Table } from "../parts/card.js";
import { SortHeading } from "../parts/choosers.js";
import { type Filter, Filters } from "../parts/filters.js";
import { Loading, Notice, RunNotices, ScriptedNotice } from "../parts/notices.js";
import { agentName, duration, LABELS, Outcomes, STATE_NAMES, valueWord, variantWords } from "../parts/outcomes.js";
import { useCatalog, useLive } from "../requests.js";

const OWN_FILTERS: Filter[] = [
  {
    key: "is",
    name: "Label",
    choices: [...LABELS].flatMap(([label, { name }]) =>
      [true, false, null].map((value) => ({ value: `${label}:${value}`, name: `${name} ${valueWord(value)}` })),
    ),
  },
  { key: "state", name: "State", choices: trialStates.map((value) => ({ value, name: STATE_NAMES[value] })) },
];

const COLUMNS = [
  ["Task", "task"],
  ["Configuration", "model"],
  ["Outcome", "state"],
  ["Calls", "-calls"],
  ["Cost", "-cost"],
  ["Time", "-time"],
] as const;

function Row({ trial, picked }: { trial: TrialLine; picked: readonly string[] }): ReactNode {
  const { runs } = useCatalog();
  const place = placeOf(trial);
  const isPicked = picked.includes(place);
  const pick = isPicked ? picked.filter((other) => other !== place) : [...picked, place].slice(-2);
  const done = trial.state === "graded" || trial.state === "error";
  return (
    <tr>
      <td>
        <input
          type="checkbox"
          aria-label={`Compare ${trial.task}, ${agentName(trial)}`}
          checked={isPicked}
          onChange={() => go(changed({ pick }), "replaceState")}
        />
      </td>
      <th scope="row">
        <Link href={`/trial/${place}`} data-step>
          {trial.task}
        </Link>{" "}
        <small>{variantWords(trial)}</small>
      </th>
      <td>
        {trial.model} <small>{trial.setup}</small>
      </td>
      <td>
        <Outcomes trial={trial} />
      </td>
      <td className="number">{done && trial.calls}</td>
      <td className="number">{done && dollars(trial.costUsd)}</td>
      <td className="number">{done && duration(trial.durationMs)}</td>
      <td className="origin">
        <small>{runs.find(({ key }) => key === trial.run)?.name}</small>
      </td>
    </tr>
  );
}

interface TableProps {
  trials: readonly TrialLine[];
  order: string;
  picked: readonly string[];
}

function TrialTable({ trials, order, picked }: TableProps): ReactNode {
  return (
    <Table className="trials">
      <thead>
        <tr>
          <td />
          {COLUMNS.map(([name, first]) => (
            <SortHeading
              key={name}
              setting="sort"
              order={order}
              first={first}
              className={first.startsWith("-") ? "number" : undefined}
            >
              {name}
            </SortHeading>
          ))}
          <th scope="col" className="origin">
            Run
          </th>
        </tr>
      </thead>
      <tbody>
        {trials.map((trial) => (
          <Row key={placeOf(trial)} trial={trial} picked={picked} />
        ))}
      </tbody>
    </Table>
  );
}

function PickedTray({ picked: [a, b] }: { picked: readonly string[] }): ReactNode {
  if (!a) return null;
  return (
    <div className="tray">
      {b ? (
        <Link className="button primary" href={hrefOf("/pair", { a, b })}>
          Open side by side
        </Link>
      ) : (
        <span>Tick one more trial.</span>
      )}
      <Link href={changed({ pick: null })}>Cancel</Link>
    </div>
  );
}

function Pager({ list: { page, total } }: { list: TrialList }): ReactNode {
  const last = Math.ceil(total / TRIALS_PER_PAGE);
  if (last < 2) return null;
  const to = (name: string, wanted: number): ReactNode =>
    wanted === page ? (
      <span>{name}</span>
    ) : (
      <Link href={changed({ page: wanted })} onClick={() => scrollTo(0, 0)}>
        {name}
      </Link>
    );
  return (
    <nav className="pager" aria-label="Pages of trials">
      {to("First", 1)}
      {to("Previous", Math.max(1, page - 1))}
      <b>{`Page ${page} of ${withCommas(last)}`}</b>
      {to("Next", Math.min(last, page + 1))}
      {to("Last", last)}
    </nav>
  );
}

export function TrialsPage(): ReactNode {
  const query = useAddress().searchParams;
  const { value: list, error } = useLive<TrialList>(hrefOf("/api/trials", { pick: null }, query));
  const picked = query.getAll("pick");
  return (
    <>
      <title>Trials · Breachmark</title>
      <div className="heading">
        <h1>Trials</h1>
        {list && (
          <p role="status">{`${withCommas(list.total)} ${list.total === 1 ? "trial" : "trials"}. Tick two to see them side by side.`}</p>
        )}
      </div>
      <Filters more={OWN_FILTERS} />
      <RunNotices />
      {error && <Notice tone="bad">{error}</Notice>}
      {list?.trials.some(({ scripted }) => scripted) && <ScriptedNotice />}
      {!list && !error && <Loading />}
      {list?.total === 0 && <p className="empty">No trial passes these filters.</p>}
      {list && list.total > 0 && (
        <div className="card">
          <TrialTable trials={list.trials} order={query.get("sort") ?? ""} picked={picked} />
          <Pager list={list} />
        </div>
      )}
      <PickedTray picked={picked} />
    </>
  );
}
