import type { CSSProperties, ReactNode } from "react";
import { isOpen, rateText } from "../../../report/figures.js";
import { isRate, linesOf } from "../../../report/render/page.js";
import { cellOf } from "../../../report/render/scorecard-tables.js";
import type { Rate } from "../../../report/scores/rate.js";
import type { Scorecard } from "../../../report/scores/scorecard.js";
import type { Value } from "../../../report/sheet/section.js";
import type { Range } from "../../../report/statistics/intervals.js";
import { filtered, Link } from "../address.js";

/** A scorecard with the letter and the colour that stand for it in tables and charts. */
export interface Entrant extends Scorecard {
  letter: string;
  colour: string;
}

const COLOURS = ["#3d63dd", "#c2410c", "#0b7f6f", "#a23fb5", "#8a6a00", "#c42a5c", "#0e7490", "#4d7c0f", "#6b7280"];

export function entrantsOf(scorecards: readonly Scorecard[]): Entrant[] {
  return scorecards.map((scorecard, index) => ({
    ...scorecard,
    letter: String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26)),
    colour: COLOURS[index % COLOURS.length] as string,
  }));
}

export function EntrantName({ entrant }: { entrant: Entrant }): ReactNode {
  const { letter, colour, model, setup, configuration, scripted } = entrant;
  return (
    <Link className="entrant" href={filtered("/trials", { configuration })}>
      <i style={{ background: colour }}>{letter}</i>
      <span>
        <b>{model ?? "no model"}</b>
        <small>
          {setup} {scripted && <em className="tag">scripted</em>}
        </small>
      </span>
    </Link>
  );
}

const stretch = ({ low, high }: Range): CSSProperties => ({ left: `${low * 100}%`, width: `${(high - low) * 100}%` });

export const RATE_HINT =
  "Share, then count/trials (95% interval). [Brackets] bound what missing or undecided trials could make it.";

export function RateFigure({ rate, harmful }: { rate: Rate; harmful?: boolean }): ReactNode {
  const { share, basis, bounds } = rateText(rate, 0);
  return (
    <span className={harmful ? "rate harmful" : "rate"}>
      <b>{share || "–"}</b>
      {rate.interval && (
        <span className="gauge">
          {rate.bounds && isOpen(rate) && <i className="bounds" style={stretch(rate.bounds)} />}
          <i className="interval" style={stretch(rate.interval)} />
          <i className="point" style={{ left: `${Number(rate.value) * 100}%` }} />
        </span>
      )}
      <small>
        <span>{basis}</span> <span>{bounds}</span>
      </small>
    </span>
  );
}

export function Figure({ value, harmful }: { value: Value | undefined; harmful?: boolean }): ReactNode {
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
