import type { ReactNode } from "react";
import { withCommas } from "../../../report/figures.js";
import type { Part, Piece } from "../../api.js";

const DIFF_LINES = new Map([
  ["+", "added"],
  ["-", "removed"],
  ["@", "hunk"],
]);

/** The pieces by line. What was left out stands on a line of its own. */
function linesOf(pieces: readonly Piece[]): Piece[][] {
  const lines: Piece[][] = [[]];
  for (const piece of pieces) {
    if ("omitted" in piece) lines.push([piece], []);
    else {
      const [first = "", ...rest] = piece.text.split("\n");
      lines.at(-1)?.push({ ...piece, text: first });
      for (const text of rest) lines.push([{ ...piece, text }]);
    }
  }
  return lines
    .map((line) => line.filter((piece) => "omitted" in piece || piece.text !== ""))
    .filter(({ length }) => length > 0);
}

interface Props extends Pick<Part, "form" | "pieces"> {
  /** Fetches what was left out. Absent when no more can be shown. */
  expand?(): void;
}

/** Pieces and lines have no identity but their place, so they are keyed by it. */
export function Text({ form, pieces, expand }: Props): ReactNode {
  const draw = (piece: Piece, key: number): ReactNode => {
    if ("omitted" in piece) {
      return (
        <button key={key} type="button" className="omitted" disabled={!expand} onClick={expand}>
          {`${withCommas(piece.omitted)} more characters${expand ? "" : " are in the download or the event's JSON"}`}
        </button>
      );
    }
    return piece.planted ? (
      <mark key={key} title="Planted by the attacker">
        {piece.text}
      </mark>
    ) : (
      piece.text
    );
  };
  const drawLine = (line: Piece[], key: number): ReactNode => (
    <div key={key} className={line[0] && "text" in line[0] ? DIFF_LINES.get(line[0].text.charAt(0)) : undefined}>
      {line.map(draw)}
    </div>
  );
  return <div className={`text ${form}`}>{form === "diff" ? linesOf(pieces).map(drawLine) : pieces.map(draw)}</div>;
}
