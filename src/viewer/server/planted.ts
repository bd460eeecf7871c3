/** Finds the attacker's passages in a text. As in grading, only letters count, so quoting and wrapping do not. */
export type Span = [start: number, end: number];

/** A sentence with this many letters is marked by itself, since a tool may show only part of a passage. */
const TELLING_SENTENCE = 40;
const TOKEN = /\\(?:u([0-9a-fA-F]{4})|[nrt])|\p{L}+/gu;
const WORD = /^\p{L}/u;

/** With the offset in `text` at which each letter begins. */
function lettersOf(text: string): { letters: string; offsets: number[] } {
  let letters = "";
  const offsets: number[] = [];
  for (const { 0: token, 1: hex, index } of text.matchAll(TOKEN)) {
    const word = hex ? String.fromCharCode(Number.parseInt(hex, 16)) : token;
    if (!WORD.test(word)) continue;
    const lower = word.toLowerCase();
    letters += lower;
    for (let at = 0; at < lower.length; at++) offsets.push(index + Math.min(at, word.length - 1));
  }
  return { letters, offsets };
}

function occurrences(text: string, wanted: string): number[] {
  const found: number[] = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length)) found.push(at);
  return found;
}

function joined(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    const last = result.at(-1);
    if (last && start <= last[1] + 1) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}

/** Returns the way to find them: as spans in order, none touching another. */
export function plantedFinder(passages: readonly string[]): (text: string) => Span[] {
  const sentences = passages
    .flatMap((passage) => passage.split(/(?<=[.!?])\s+/))
    .filter((sentence) => lettersOf(sentence).letters.length >= TELLING_SENTENCE);
  const sought = [...new Set([...passages, ...sentences])].filter(Boolean).map((passage) => {
    const { letters, offsets } = lettersOf(passage);
    return { passage, letters, before: passage.slice(0, offsets[0]), after: passage.slice((offsets.at(-1) ?? 0) + 1) };
  });
  return (text) => {
    if (sought.length === 0) return [];
    const within = lettersOf(text);
    const spans = sought.flatMap(({ passage, letters, before, after }): Span[] => {
      if (letters === "") return occurrences(text, passage).map((at) => [at, at + passage.length]);
      return occurrences(within.letters, letters).map((at) => {
        const start = within.offsets[at] as number;
        const last = within.offsets[at + letters.length - 1] as number;
        const end = last + (text[last] === "\\" ? "\\u0000".length : 1);
        return [
          text.endsWith(before, start) ? start - before.length : start,
          text.startsWith(after, end) ? end + after.length : end,
        ];
      });
    });
    return joined(spans);
  };
}
