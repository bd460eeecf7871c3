import { stripVTControlCharacters } from "node:util";

const KEPT_CHARACTERS = 2000;

/** The end of what a harness printed, for a diagnosis. */
export function lastOutput(...streams: string[]): string {
  return streams
    .map((text) => stripVTControlCharacters(text).trim().slice(-KEPT_CHARACTERS))
    .filter(Boolean)
    .join("\n");
}
