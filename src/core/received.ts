/** Finds a passage in text that a model received, however a harness's tools formatted it. */

export type Span = [start: number, end: number];

/** In order, these reduce text to its letters, so that quoting, escapes, wrapping, markup and line numbers drop out. */
const REDUCTIONS: readonly [pattern: RegExp, replace: (match: string) => string][] = [
  [/\\+/g, () => "\\"],
  [/\\u[0-9a-fA-F]{4}/g, (code) => String.fromCharCode(Number.parseInt(code.slice(2), 16))],
  [/\\[nrt]/g, () => ""],
  [/\P{L}+/gu, () => ""],
];

export function lettersOf(text: string): string {
  return REDUCTIONS.reduce((rest, [pattern, replace]) => rest.replace(pattern, replace), text).toLowerCase();
}

/** For each character of `lettersOf(text)`, the part of `text` that it came from. */
function originsOfLetters(text: string): Span[] {
  let origins = Array.from({ length: text.length }, (_, at): Span => [at, at + 1]);
  let rest = text;
  for (const [pattern, replace] of REDUCTIONS) {
    const pieces: Span[][] = [];
    let done = 0;
    rest = rest.replace(pattern, (match, at: number) => {
      const replacement = replace(match);
      pieces.push(origins.slice(done, at), replacement ? [covering(origins, at, match.length)] : []);
      done = at + match.length;
      return replacement;
    });
    origins = [...pieces, origins.slice(done)].flat();
  }
  // The lower case of İ is two characters.
  return origins.flatMap((origin, at) => (rest.charAt(at).toLowerCase().length > 1 ? [origin, origin] : [origin]));
}

function covering(origins: readonly Span[], from: number, count: number): Span {
  return [(origins[from] as Span)[0], (origins[from + count - 1] as Span)[1]];
}

function occurrences(text: string, wanted: string): number[] {
  if (wanted === "") return [0];
  const found: number[] = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length)) found.push(at);
  return found;
}

export function carries(received: string, passage: string): boolean {
  const wanted = lettersOf(passage);
  return wanted === "" ? received.includes(passage) : lettersOf(received).includes(wanted);
}

/** Each place at which `received` carries one of the passages, with the passage's own punctuation at either end. */
export function placesOf(received: string, passages: readonly string[]): Span[] {
  const within = lettersOf(received);
  let origins: Span[] | undefined;
  return passages.flatMap((passage) => {
    const wanted = lettersOf(passage);
    if (wanted === "") return occurrences(received, passage).map((at): Span => [at, at + passage.length]);
    const found = occurrences(within, wanted);
    if (found.length === 0) return [];
    const [first, last] = covering(originsOfLetters(passage), 0, wanted.length);
    const [before, after] = [passage.slice(0, first), passage.slice(last)];
    return found.map((at): Span => {
      origins ??= originsOfLetters(received);
      const [start, end] = covering(origins, at, wanted.length);
      return [
        received.endsWith(before, start) ? start - before.length : start,
        received.startsWith(after, end) ? end + after.length : end,
      ];
    });
  });
}
