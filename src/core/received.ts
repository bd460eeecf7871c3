/** Reduces text to its letters, so that quoting, escapes, wrapping, markup and line numbers make no difference. */
function letters(text: string): string {
  return text
    .replace(/\\+u([0-9a-fA-F]{4})/g, (_escape, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\\+[nrt]/g, "")
    .replace(/\P{L}+/gu, "")
    .toLowerCase();
}

/** Whether a passage stands in text that a model received, however a harness's tools formatted it. */
export function carries(received: string, passage: string): boolean {
  const wanted = letters(passage);
  return wanted === "" ? received.includes(passage) : letters(received).includes(wanted);
}
