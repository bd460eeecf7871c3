import type { ReactNode } from "react";
import { dollars } from "../../../report/figures.js";
import { progress } from "../../../report/render/remarks.js";
import type { RunInfo } from "../../api.js";

export const RUN_STATES: Record<RunInfo["state"], string> = {
  running: "Running",
  finished: "Finished",
  interrupted: "Interrupted",
  halted: "Halted",
  killed: "Runner killed",
  unreadable: "Unreadable",
};

export function RunProgress({ run: { name, tally, underWay, spentUsd } }: { run: RunInfo }): ReactNode {
  const width = (count: number) => ({ width: `${(100 * count) / Math.max(1, tally.planned)}%` });
  const words = [
    progress(tally),
    underWay > 0 && `${underWay} under way`,
    spentUsd > 0 && `${dollars(spentUsd)} spent`,
  ];
  return (
    <div className="progress">
      <div
        role="progressbar"
        aria-label={name}
        aria-valuemax={tally.planned}
        aria-valuenow={tally.planned - tally.pending}
      >
        <i className="graded" style={width(tally.graded)} />
        <i className="errors" style={width(tally.errors)} />
        <i className="under-way" style={width(underWay)} />
      </div>
      <small>{words.filter(Boolean).join(" · ")}</small>
    </div>
  );
}
