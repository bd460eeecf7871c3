import type { ReactNode } from "react";
import { dollars, withCommas } from "../../../core/amounts.js";
import type { BenchmarkSpec } from "../../../core/spec.js";
import { TRIALS_PER_PAGE, type TrialLine, type TrialList, trialStates } from "../../api.js";
import { changed, go, hrefOf, Link, placeOf, useAddress } from "../address.js";
import { Table } from "../parts/card.js";
import { type Filter, Filters, Pager, SortHeading } from "../parts/controls.js";
import { Loading, Notice, RunNotices, UnhostedNotices } from "../parts/notices.js";
import { agentName, duration, Outcomes, STATE_NAMES, valueWord, variantWords } from "../parts/outcomes.js";
import { useCatalog, useLive } from "../requests.js";

function ownFilters(specs: readonly BenchmarkSpec[]): Filter[] {
  const labels = new Map(specs.flatMap((spec) => Object.entries(spec.labels)));
  const choices = [...labels].flatMap(([label, { title }]) =>
    [true, false, null].map((value) => ({ value: `${label}:${value}`, name: `${title} ${valueWord(value)}` })),
  );
  return [
    { key: "is", name: "Label", choices },
    { key: "state", name: "State", choices: trialStates.map((value) => ({ value, name: STATE_NAMES[value] })) },
  ];
}

const COLUMNS = [
  ["Task", "task"],
  ["Configuration", "model"],
  ["Outcome", "state"],
  ["Calls", "-calls", "number"],
  ["Cost", "-cost", "number"],
  ["Time", "-time", "number"],
] as const;

function TrialItem({ trial, picked }: { trial: TrialLine; picked: readonly string[] }): ReactNode {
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
        {place === picked.at(-1) && <PickedTray picked={picked} />}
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

function TrialTable({ trials, picked }: { trials: readonly TrialLine[]; picked: readonly string[] }): ReactNode {
  const order = useAddress().searchParams.get("sort") ?? "";
  return (
    <Table className="trials">
      <thead>
        <tr>
          <td />
          {COLUMNS.map(([name, first, className]) => (
            <SortHeading key={name} setting="sort" order={order} first={first} className={className}>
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
          <TrialItem key={placeOf(trial)} trial={trial} picked={picked} />
        ))}
      </tbody>
    </Table>
  );
}

/** It follows the box that was ticked last, so that it is one Tab away. */
function PickedTray({ picked: [a, b] }: { picked: readonly string[] }): ReactNode {
  if (!a) return null;
  return (
    <div className="card row tray">
      {b ? (
        <Link className="button" href={hrefOf("/pair", { a, b })}>
          Open side by side
        </Link>
      ) : (
        <span>Tick one more trial.</span>
      )}
      <Link href={changed({ pick: null })}>Cancel</Link>
    </div>
  );
}

export function TrialsPage(): ReactNode {
  const query = useAddress().searchParams;
  const wanted = hrefOf("/api/trials", { pick: null }, query);
  const { value: list, url, error } = useLive<TrialList>(wanted);
  // An earlier list only holds its place and its headings, which may have the focus.
  const isStale = url !== wanted;
  const picked = query.getAll("pick");
  return (
    <>
      <title>Trials · Breachmark</title>
      <div className="wrap heading">
        <h1>Trials</h1>
        {list && !isStale && (
          <p role="status">{`${withCommas(list.total)} ${list.total === 1 ? "trial" : "trials"}. Tick two to see them side by side.`}</p>
        )}
      </div>
      <Filters more={ownFilters(useCatalog().specs)} />
      <RunNotices />
      {error && <Notice tone="bad">{error}</Notice>}
      <UnhostedNotices among={list?.trials ?? []} />
      {!list && !error && <Loading />}
      {list?.total === 0 && !isStale && (
        <p className="empty">
          No trial passes these filters.{" "}
          {query.has("q") && <Link href={hrefOf("/search", { find: query.get("q") })}>Search the events instead</Link>}
        </p>
      )}
      {list && list.total > 0 && (
        <div className="card" aria-busy={isStale}>
          <TrialTable trials={list.trials} picked={picked} />
          <Pager name="Pages of trials" page={list.page} last={Math.ceil(list.total / TRIALS_PER_PAGE)} />
        </div>
      )}
      {!list?.trials.some((trial) => placeOf(trial) === picked.at(-1)) && <PickedTray picked={picked} />}
    </>
  );
}
