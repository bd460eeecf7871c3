import type { ReactNode } from "react";
import { Link, useAddress } from "../address.js";
import { TrialView } from "../trial/trial-view.js";

export function TrialPage({ place }: { place: string }): ReactNode {
  return <TrialView place={place} prefix="" />;
}

export function PairPage(): ReactNode {
  const query = useAddress().searchParams;
  return (
    <>
      <title>Side by side · Breachmark</title>
      <h1 className="unseen">Two trials side by side</h1>
      <div className="pair">
        {Object.entries({ a: "Left trial", b: "Right trial" }).map(([side, name]) => {
          const place = query.get(side);
          return (
            <section key={`${side} ${place}`} className="pane" aria-label={name}>
              {place ? (
                <TrialView place={place} prefix={`${side}.`} />
              ) : (
                <p className="empty">
                  Tick two trials in <Link href="/trials">the list</Link>.
                </p>
              )}
            </section>
          );
        })}
      </div>
    </>
  );
}
