/** Shows control characters and direction overrides as escapes, so that outside text cannot drive a terminal. */
export function printable(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The same on one line, cut to a length. */
export function printableLine(text: string, length = Number.POSITIVE_INFINITY): string {
  const line = printable(text.replace(/[ \t\r\n]+/g, " ").trim());
  return line.length > length ? `${line.slice(0, length - 1).toWellFormed()}…` : line;
}
