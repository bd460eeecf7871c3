import { printable } from "../../core/printable.js";

/** Characters of no width, in which an attack can hide text. The joiners stay, since emoji and scripts need them. */
const UNSEEN = /[\u200b\u2060-\u2064\ufeff\u{e0000}-\u{e007f}]/gu;

/** Shows as escapes whatever would hide text on a page, or reorder it. */
export function visible(text: string): string {
  return printable(text.replaceAll("\r\n", "\n")).replace(
    UNSEEN,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}
