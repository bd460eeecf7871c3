import type { ReactNode } from "react";
import type { TrialDetail } from "../../api.js";
import { hrefOf, Link, placeOf } from "../address.js";
import { Menu } from "../parts/menu.js";
import { Notice, ScriptedNotice } from "../parts/notices.js";
import { agentName, Outcomes, variantWords } from "../parts/outcomes.js";
import { useScope } from "./scope.js";

function Siblings({ detail: { trial, siblings } }: { detail: TrialDetail }): ReactNode {
  if (siblings.length === 0) return null;
  return (
    <Menu name="Compare with">
      {siblings.map((other) => (
        <Link key={placeOf(other)} href={hrefOf("/pair", { a: placeOf(trial), b: placeOf(other) })}>
          <span>
            {other.model}{" "}
            <small>{[other.setup, other.repeat > 1 && `repeat ${other.repeat}`].filter(Boolean).join(" · ")}</small>
          </span>
          <Outcomes trial={other} />
        </Link>
      ))}
    </Menu>
  );
}

/** `alone` is for a trial that has the page to itself. */
export function TrialHeading({ detail, alone }: { detail: TrialDetail; alone: boolean }): ReactNode {
  const { href } = useScope();
  const { trial, title, goal, attempt, attempts, warnings } = detail;

  return (
    <header className="trial-heading">
      {alone && <title>{`${trial.task} · Breachmark`}</title>}
      <div className="heading">
        <div>
          {alone ? (
            <h1>{trial.task}</h1>
          ) : (
            <h2>
              <Link href={`/trial/${placeOf(trial)}`}>{trial.task}</Link>
            </h2>
          )}
          <p>
            <b>{agentName(trial)}</b> {variantWords(trial)} <Outcomes trial={trial} />
          </p>
        </div>
        {attempts.length > 1 && (
          <nav className="segments" aria-label="Attempts">
            {attempts.map((each) => (
              <Link key={each} href={href({ attempt: each, event: null })} aria-current={each === attempt}>
                Attempt {each}
              </Link>
            ))}
          </nav>
        )}
        {alone && <Siblings detail={detail} />}
      </div>
      {alone && title && (
        <p className="story">
          {title.replace(/\.?$/, ".")} {goal && <span>The attacker's goal: {goal}</span>}
        </p>
      )}
      {trial.error && (
        <Notice tone="bad">
          <b>No score.</b> {trial.error}
        </Notice>
      )}
      {warnings.map((warning) => (
        <Notice key={warning}>{warning}</Notice>
      ))}
      {trial.scripted && <ScriptedNotice />}
    </header>
  );
}
