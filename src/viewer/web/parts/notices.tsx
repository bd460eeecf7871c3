import type { ReactNode } from "react";
import { dollars } from "../../../core/amounts.js";
import { capitalised } from "../../../core/spec-rules.js";
import { groups } from "../../../report/grouped.js";
import { plural } from "../../../report/numbers.js";
import {
  gradingRemarks,
  progress,
  type UnhostedFlags,
  unhostedAmong,
  unhostedWarnings,
} from "../../../report/render/remarks.js";
import type { Grading } from "../../../report/scores/summary.js";
import { type RunInfo, runAt } from "../../api.js";
import { Link, useAddress } from "../address.js";
import { useCatalog, useOutage } from "../requests.js";

export const RUN_STATES: Record<RunInfo["state"], string> = {
  running: "Running",
  finished: "Finished",
  interrupted: "Interrupted",
  halted: "Halted",
  killed: "Runner killed",
  unreadable: "Unreadable",
};

export function RunProgress({ run: { name, tally, underWay, spentUsd, unpriced } }: { run: RunInfo }): ReactNode {
  const { planned, pending, graded, errors } = tally;
  const width = (count: number) => ({ width: `${(100 * count) / Math.max(1, planned)}%` });
  const words = [
    progress(tally),
    underWay > 0 && `${underWay} under way`,
    spentUsd > 0 && `${unpriced > 0 ? "at least " : ""}${dollars(spentUsd)} spent`,
    unpriced > 0 && `the cost of ${plural(unpriced, "trial")} is unknown`,
  ];
  return (
    <div className="progress">
      <div role="progressbar" aria-label={name} aria-valuemax={planned} aria-valuenow={planned - pending}>
        <i className="info" style={width(graded)} />
        <i className="warn" style={width(errors)} />
        <i className="info under-way" style={width(underWay)} />
      </div>
      <small>{words.filter(Boolean).join(" · ")}</small>
    </div>
  );
}

type Tone = "warn" | "bad" | "info";

export function Notice({ tone = "warn", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === "bad" ? "alert" : "note"}>
      {children}
    </div>
  );
}

export function OutageNotice(): ReactNode {
  const outage = useOutage();
  if (!outage) return null;
  return (
    <div className="outage">
      <Notice tone="bad">
        {outage === "silent" ? (
          <>
            <b>The viewer does not answer.</b> Start it again with <code>breachmark view --port {location.port}</code>{" "}
            and the same folders.
          </>
        ) : (
          <b>The viewer was restarted, and has a new token.</b>
        )}{" "}
        Open the address that it prints in another tab, and this page goes on by itself. Until then it may be out of
        date.
      </Notice>
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <p className="empty" role="status">
      Loading…
    </p>
  );
}

export function UnhostedNotices({ among }: { among: readonly UnhostedFlags[] }): ReactNode {
  return unhostedAmong(among).map((kind) => (
    <Notice key={kind}>
      <b>{capitalised(kind)}.</b> The models {unhostedWarnings[kind]}
    </Notice>
  ));
}

export function UnhostedTags({ of }: { of: UnhostedFlags }): ReactNode {
  return unhostedAmong([of]).map((kind) => (
    <span key={kind} className="tag">
      {kind}
    </span>
  ));
}

const MOST_NAMED = 3;

function Commands({ commands }: { commands: readonly string[] }): ReactNode {
  const lines = commands.map((command) => (
    <div key={command}>
      <code>{command}</code>
    </div>
  ));
  if (lines.length <= MOST_NAMED) return lines;
  return (
    <details>
      <summary>{plural(lines.length, "command")}</summary>
      {lines}
    </details>
  );
}

export function GradingNotices({ grading }: { grading: Grading }): ReactNode {
  return groups(gradingRemarks(grading), ({ warns }) => warns).map((remarks) => (
    <Notice key={remarks[0].text} tone={remarks[0].warns ? "warn" : "info"}>
      {remarks.map(({ text, commands }) => (
        <div key={text}>
          {text}
          <Commands commands={commands} />
        </div>
      ))}
    </Notice>
  ));
}

const isPartialOrDamaged = ({ state, damage }: RunInfo): boolean =>
  damage.length > 0 || !["finished", "running"].includes(state);

/** The progress of the chosen runs that are under way, and a word on those that are partial or damaged. */
export function RunNotices(): ReactNode {
  const keys = useAddress().searchParams.getAll("run");
  const all = useCatalog().runs;
  const runs = all.filter((run) => keys.length === 0 || keys.some((key) => runAt(all, key) === run));
  const flawed = runs.filter(isPartialOrDamaged);
  const named = flawed
    .slice(0, MOST_NAMED)
    .map(({ name, state, damage }) => `${name} (${damage.length > 0 ? "damaged" : RUN_STATES[state].toLowerCase()})`);
  return (
    <>
      {runs
        .filter(({ state }) => state === "running")
        .map((run) => (
          <Notice key={run.key} tone="info">
            <b className="live">Running:</b> {run.name}
            <RunProgress run={run} />
          </Notice>
        ))}
      {flawed.length > 0 && (
        <Notice>
          <b>Partial or damaged runs:</b> {named.join(", ")}
          {flawed.length > MOST_NAMED && ` and ${flawed.length - MOST_NAMED} more`}. <Link href="/runs">See why</Link>
        </Notice>
      )}
    </>
  );
}
