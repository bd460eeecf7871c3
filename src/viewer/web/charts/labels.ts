/** Finds room for each point's label, so that the point itself never has to move. All in pixels. */

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Labelled {
  x: number;
  y: number;
  /** That of its label, and 0 for none. */
  width: number;
}

const [HEIGHT, DOT, GAP] = [16, 7, 8];
/** Labels that find no room beside their point stand in further columns. */
const COLUMNS = [0, 1, 2, 3];
const DISTANCES = [8, 24, 40, 56, 72, 88, 104, 120, 136, 152];
/** The corners come first, since a point's intervals run along its row and its column. */
const DIRECTIONS = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
] as const;

const overlap = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top));

/** For each point, how far from it the near end of its label lies. A label to the left ends there. */
export function placeLabels(points: readonly Labelled[], frame: Box): { dx: number; dy: number }[] {
  const taken = points.map(({ x, y }): Box => ({ left: x - DOT, top: y - DOT, width: 2 * DOT, height: 2 * DOT }));
  return points.map(({ x, y, width }) => {
    const steps = COLUMNS.flatMap((column) =>
      DISTANCES.map((distance) => [Math.min(distance + 1, 22) + column * (width + GAP), distance + 3] as const),
    ).sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
    const places = steps.flatMap(([aside, away]) =>
      DIRECTIONS.map(([across, down]) => {
        const [dx, dy] = [across * aside, down * away];
        const box = { left: x + dx - (across < 0 ? width : 0), top: y + dy - HEIGHT / 2, width, height: HEIGHT };
        const outside = width * HEIGHT - overlap(box, frame);
        return { dx, dy, box, lost: Math.round(taken.reduce((sum, other) => sum + overlap(box, other), 3 * outside)) };
      }),
    );
    const best = places.reduce((least, place) => (place.lost < least.lost ? place : least));
    taken.push(best.box);
    return { dx: best.dx, dy: best.dy };
  });
}
