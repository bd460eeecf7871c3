import type { Duplex } from "node:stream";

/** Joins two streams. Each direction ends by itself, and what one sent before it broke still arrives. */
export function splice(one: Duplex, other: Duplex): void {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ] as const) {
    const closed = (): void => {
      to.end(() => to.destroy());
    };
    from.pipe(to);
    if (from.destroyed) closed();
    else from.once("close", closed);
  }
}
