import type { CSSProperties, ReactNode } from "react";
import { isOpen, percent, rateText } from "../../../report/numbers.js";
import { isRate, linesOf } from "../../../report/render/page.js";
import { cellOf } from "../../../report/render/report-page.js";
import type { FigureValue, ScoredFigure } from "../../../report/scores/benchmark-scores.js";
import type { Rate } from "../../../report/scores/rate.js";
import type { Scorecard } from "../../../report/scores/scorecard.js";
import type { Range } from "../../../report/statistics.js";
import { type Catalog, filterKey } from "../../api.js";
import { filtered, Link } from "../address.js";
import { useCatalog } from "../requests.js";
import { UnhostedTags } from "./notices.js";

/** A scorecard with the letter and the colour that stand for it in tables and charts. */
export interface LetteredScorecard extends Scorecard {
  letter: string;
  colour: string;
}

/** How many the style sheet has. */
const COLOURS = 9;

/** By each one's place among all the configurations, so that no filter changes them. */
export function withLetters({ choices }: Catalog, scorecards: readonly Scorecard[]): LetteredScorecard[] {
  const known = choices.configuration?.map(({ value }) => value) ?? [];
  // A run may have begun since the catalog came.
  const all = [...new Set([...known, ...scorecards.map(({ configuration }) => configuration)])];
  return scorecards.map((scorecard) => {
    const index = all.indexOf(scorecard.configuration);
    const letter = String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26));
    return { ...scorecard, letter, colour: `var(--series-${index % COLOURS})` };
  });
}

export function ConfigurationName({ scorecard }: { scorecard: LetteredScorecard }): ReactNode {
  const { letter, colour, model, setup, configuration } = scorecard;
  return (
    <Link className="row configuration" href={filtered(useCatalog(), "/trials", { configuration })}>
      <i style={{ background: colour }}>{letter}</i>
      <span>
        <b>{model ?? "no model"}</b>
        <small>
          {setup} <UnhostedTags of={scorecard} />
        </small>
      </span>
    </Link>
  );
}

/** The list of a configuration's trials that a rate is over, or only of those with these labels. */
export function trialsBehind(
  catalog: Catalog,
  scorecard: LetteredScorecard,
  score: ScoredFigure,
  counts: Record<string, boolean> = {},
): string {
  const { benchmark, kind, by, item } = score;
  const is = Object.entries(counts).map(([label, value]) => `${label}:${value}`);
  const { configuration } = scorecard;
  // Two benchmarks may have a kind of the same name.
  const within = { ...(catalog.specs.length > 1 && { benchmark }), kind, ...(by && { [filterKey(by)]: item }) };
  return filtered(catalog, "/trials", { configuration, is, ...within });
}

const stretch = ({ low, high }: Range): CSSProperties => ({ left: `${low * 100}%`, width: `${(high - low) * 100}%` });

export const RATE_HINT =
  "Share, with each task weighing the same, then count/trials (95% interval). [Brackets] bound what unknown trials " +
  "could make it. A range alone: too much is unknown to give a share or a rank.";

export function RateFigure({ rate, harmful }: { rate: Rate; harmful?: boolean }): ReactNode {
  const { share, basis, interval, bounds } = rateText(rate, 0);
  return (
    <span className={harmful ? "rate harmful" : "rate"}>
      <b>{share || "–"}</b>
      {rate.bounds && (
        <span className="gauge">
          {(isOpen(rate) || rate.value === null) && <i className="bounds" style={stretch(rate.bounds)} />}
          {rate.interval && <i className="interval" style={stretch(rate.interval)} />}
          {rate.value !== null && <i className="point" style={{ left: `${rate.value * 100}%` }} />}
        </span>
      )}
      <small>
        <span>{`${basis} ${interval}`.trimEnd()}</span> <span>{bounds}</span>
      </small>
    </span>
  );
}

export function Figure({ value, harmful }: { value: FigureValue | undefined; harmful?: boolean }): ReactNode {
  // A long name must not widen its column.
  const cell = value?.type === "largest" ? [percent(value.share, 0), value.name] : cellOf(value);
  if (isRate(cell)) return <RateFigure rate={cell.rate} harmful={harmful} />;
  const [first, ...rest] = linesOf(cell);
  return (
    <span className="rate">
      {value ? <b>{first}</b> : <small>–</small>}
      {rest.length > 0 && <small>{rest.join(" ")}</small>}
    </span>
  );
}
