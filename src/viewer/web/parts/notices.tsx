import type { ReactNode } from "react";
import type { RunInfo } from "../../api.js";
import { Link, useAddress } from "../address.js";
import { useCatalog } from "../requests.js";
import { RUN_STATES, RunProgress } from "./progress.js";

export function Notice({
  tone = "warn",
  children,
}: {
  tone?: "warn" | "bad" | "info";
  children: ReactNode;
}): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === "bad" ? "alert" : "note"}>
      {children}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <p className="loading" role="status">
      Loading…
    </p>
  );
}

export function ScriptedNotice(): ReactNode {
  return (
    <Notice>
      <b>Scripted.</b> The <code>scripted/*</code> models are fixed scripts. Their scores are not a real model's.
    </Notice>
  );
}

const isWanting = ({ state, damage }: RunInfo): boolean =>
  damage.length > 0 || !["finished", "running"].includes(state);
const MOST_NAMED = 3;

/** The progress of the chosen runs that are under way, and a word on those that are partial or damaged. */
export function RunNotices(): ReactNode {
  const keys = useAddress().searchParams.getAll("run");
  const runs = useCatalog().runs.filter(({ key }) => keys.length === 0 || keys.includes(key));
  const wanting = runs.filter(isWanting);
  const named = wanting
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
      {wanting.length > 0 && (
        <Notice>
          <b>Partial or damaged runs:</b> {named.join(", ")}
          {wanting.length > MOST_NAMED && ` and ${wanting.length - MOST_NAMED} more`}. <Link href="/runs">See why</Link>
        </Notice>
      )}
    </>
  );
}
