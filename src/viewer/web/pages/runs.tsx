import type { ReactNode } from "react";
import { shellQuote } from "../../../core/shell.js";
import { plural } from "../../../report/numbers.js";
import type { RunInfo } from "../../api.js";
import { hrefOf, Link } from "../address.js";
import { Notice, RUN_STATES, RunProgress, UnhostedTags } from "../parts/notices.js";
import { useCatalog } from "../requests.js";

function StateChip({ run: { state, tally } }: { run: RunInfo }): ReactNode {
  if (state === "finished" && tally.graded < tally.planned) {
    return <span className="chip warn">{tally.errors > 0 ? "Ended with errors" : "Ended early"}</span>;
  }
  const tones: Partial<Record<typeof state, string>> = { running: "info live", finished: "good", unreadable: "bad" };
  return <span className={`chip ${tones[state] ?? "warn"}`}>{RUN_STATES[state]}</span>;
}

function RunCard({ run }: { run: RunInfo }): ReactNode {
  const { key, name, path, createdAt, state, remarks, damage, tally } = run;
  const readable = state !== "unreadable";
  const began = createdAt && new Date(createdAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const link = (
    <Link href={hrefOf("/", { run: key })} data-step>
      {name}
    </Link>
  );
  return (
    <section className="card run" aria-label={name}>
      <header className="wrap">
        <div>
          <h2>
            {readable ? link : name} <StateChip run={run} /> <UnhostedTags of={run} />
          </h2>
          <p>{[began, path].filter(Boolean).join(" · ")}</p>
        </div>
        {readable && <Link href={hrefOf("/trials", { run: key })}>{plural(tally.planned, "trial")}</Link>}
      </header>
      {readable && <RunProgress run={run} />}
      {tally.errors > 0 && (
        <p>
          <Link href={hrefOf("/trials", { run: key, state: "error" })}>See the {plural(tally.errors, "error")}</Link>
        </p>
      )}
      {remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {damage.map((line) => (
        <Notice key={line}>
          <b>Damaged.</b> {line}
        </Notice>
      ))}
      {state !== "running" && tally.graded < tally.planned && (
        <p>
          To finish it: <code>breachmark resume {shellQuote(path)}</code>
        </p>
      )}
    </section>
  );
}

export function RunsPage(): ReactNode {
  const { runs, roots } = useCatalog();
  return (
    <>
      <title>Runs · Breachmark</title>
      <div className="wrap heading">
        <h1>Runs</h1>
        <p>
          {runs.length} found in <code>{roots.join(", ")}</code>
        </p>
      </div>
      {runs.length === 0 && (
        <p className="empty">
          A run appears here as soon as it starts. To make one with no key, use <code>breachmark sample</code>.
        </p>
      )}
      {runs.map((run) => (
        <RunCard key={run.key} run={run} />
      ))}
    </>
  );
}
