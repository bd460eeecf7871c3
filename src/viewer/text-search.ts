/** A reader's search, which the server and the web app match alike. It is text, and never a pattern. */
import type { Span } from "../core/received.js";

export const MOST_SEARCHED = 200;

export function withinLimit(search: string): string {
  if (search.length <= MOST_SEARCHED) return search;
  throw new Error(`A search can have at most ${MOST_SEARCHED} characters, and this has ${search.length}.`);
}

/** Letter case does not count, and a space stands for any white space, so that a wrapped phrase is found. */
export function hitFinder(search: string): (text: string) => Span[] {
  const literal = search.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  if (literal === "") return () => [];
  const pattern = new RegExp(literal.replace(/\s+/g, "\\s+"), "giu");
  return (text) => Array.from(text.matchAll(pattern), ({ index, 0: hit }): Span => [index, index + hit.length]);
}
