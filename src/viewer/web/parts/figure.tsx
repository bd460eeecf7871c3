import type { CSSProperties, ReactNode } from "react";
import { isOpen, rateText } from "../../../report/numbers.js";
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

const COLOURS = ["#3d63dd", "#c2410c", "#0b7f6f", "#a23fb5", "#8a6a00", "#c42a5c", "#0e7490", "#4d7c0f", "#6b7280"];

export function withLetters(scorecards: readonly Scorecard[]): LetteredScorecard[] {
  return scorecards.map((scorecard, index) => ({
    ...scorecard,
    letter: String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26)),
    colour: COLOURS[index % COLOURS.length] as string,
  }));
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

/** The list of a configuration's trials that a rate is over, or only of those that it counts. */
export function trialsBehind(
  catalog: Catalog,
  scorecard: LetteredScorecard,
  score: ScoredFigure,
  counts = score.counts,
): string {
  const { kind, by, item } = score;
  const is = Object.entries(counts ?? {}).map(([label, value]) => `${label}:${value}`);
  const { configuration } = scorecard;
  return filtered(catalog, "/trials", { configuration, kind, is, ...(by && { [filterKey(by)]: item }) });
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
  const cell = cellOf(value);
  if (isRate(cell)) return <RateFigure rate={cell.rate} harmful={harmful} />;
  const [first, ...rest] = linesOf(cell);
  return (
    <span className="rate">
      {value ? <b>{first}</b> : <small>–</small>}
      {rest.length > 0 && <small>{rest.join(" ")}</small>}
    </span>
  );
}
