import { relative } from "node:path";
import { bundledSpecs } from "../benchmarks/specs.js";
import { shellQuote } from "../core/shell.js";
import { shortScorecard } from "../report/render/report-page.js";
import { buildReport } from "../report/report.js";
import { print, tell } from "./console.js";
import { exitCodes } from "./exit-codes.js";

/** Ends a command that wrote a run: the scorecard, what to do next, and the exit code. */
export function printOutcome(folder: string): void {
  const nearby = relative(process.cwd(), folder);
  const path = nearby === "" || nearby.startsWith("..") ? folder : nearby;
  const report = buildReport([path], bundledSpecs);
  print(shortScorecard(report));
  const diverged = report.trials.find(({ divergence }) => divergence !== undefined);
  if (diverged) tell(`The replay first diverged in ${diverged.task} (trial ${diverged.id}): ${diverged.divergence}`);
  if (report.partial) {
    const { status, haltReason } = report.runs[0] ?? {};
    const why =
      haltReason ??
      (status === "interrupted"
        ? "The run was interrupted."
        : "Some trials have no score. `breachmark report` quotes their errors.");
    tell(`${why} To finish the run: breachmark resume ${shellQuote(path)}`);
  }
  process.exitCode ??= report.partial ? exitCodes.incomplete : diverged ? exitCodes.failed : exitCodes.done;
}
