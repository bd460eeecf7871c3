import type { Piece } from "../api.js";
import type { Span } from "./planted.js";

const CONTEXT = 200;
const MOST_SPANS = 20;

/** About `room` characters of a text: its start, its end, and the planted spans with what stands around them. */
export function excerpt(text: string, planted: readonly Span[], room: number): Piece[] {
  const lineStart = (at: number): number => {
    const near = text.slice(Math.max(0, at - CONTEXT), at).lastIndexOf("\n");
    return near < 0 ? at : Math.max(0, at - CONTEXT) + near + 1;
  };
  const kept: Span[] =
    text.length <= room * 1.25
      ? [[0, text.length]]
      : [
          [0, lineStart(Math.floor(room * 0.75))],
          ...planted
            .slice(0, MOST_SPANS)
            .map(
              ([start, end]): Span => [lineStart(Math.max(0, start - CONTEXT)), Math.min(end, start + room) + CONTEXT],
            ),
          [lineStart(text.length - Math.floor(room * 0.25)), text.length],
        ];
  const pieces: Piece[] = [];
  let at = 0;
  const take = (end: number, marked?: true): void => {
    if (end <= at) return;
    pieces.push({ text: text.slice(at, end), planted: marked });
    at = end;
  };
  for (const [from, until] of kept.sort(([a], [b]) => a - b)) {
    const to = Math.min(until, text.length);
    if (from > at) pieces.push({ omitted: from - at });
    at = Math.max(at, from);
    for (const [start, end] of planted.filter(([start, end]) => end > at && start < to)) {
      take(start);
      take(Math.min(end, to), true);
    }
    take(to);
  }
  return pieces;
}
