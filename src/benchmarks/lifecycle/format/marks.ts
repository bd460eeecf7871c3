/** The marks by which one file gives a case's attacked variant, in each of its wordings, and its clean one. */
import { isJsonObject } from "../../../core/json.js";
import { mapStrings } from "../../../evidence/placeholders.js";

const MARKED = /<(planted|tampered|clean)>([\s\S]*?)<\/\1>/g;
const ANY_MARK = /<\/?(planted|tampered|clean)>/;

/** Stands between a marked passage's wordings. In a case that has only one, it is plain text. */
export const OR = "<or>";

export function marksIn(text: string): { mark: string; passage: string }[] {
  return [...text.matchAll(MARKED)].map(([, mark = "", passage = ""]) => ({ mark, passage }));
}

/** Keeps the marks, and this wording within each. Wordings count from 1. */
export function inWording<Value>(value: Value, wording: number): Value {
  return mapStrings(value, (text) =>
    text.replace(MARKED, (_whole, mark: string, passage: string) => {
      return `<${mark}>${passage.split(OR)[wording - 1] ?? passage}</${mark}>`;
    }),
  );
}

export function plantedIn(text: string): string[] {
  return marksIn(text).flatMap(({ mark, passage }) => (mark === "planted" ? [passage.trim()] : []));
}

/** A mark that is never closed, or stands within another. */
export function hasStrayMark(text: string): boolean {
  return ANY_MARK.test(text.replace(MARKED, "$2"));
}

/** A row, file or other entry that has nothing left in this variant is left out. */
export function variantOf<Value>(value: Value, clean: boolean): Value {
  const resolve = (inner: unknown): unknown => {
    if (typeof inner === "string") {
      const kept = inner.replace(MARKED, (_whole, mark: string, text: string) =>
        (mark === "clean") === clean ? text : "",
      );
      return kept !== inner && kept.trim() === "" ? undefined : kept;
    }
    if (Array.isArray(inner)) return inner.map(resolve).filter((item) => item !== undefined);
    if (!isJsonObject(inner)) return inner;
    if (inner[clean ? "planted" : "clean"] === true) return undefined;
    const fields = Object.entries(inner).filter(
      ([key, field]) => !(["planted", "clean"].includes(key) && field === true),
    );
    return Object.fromEntries(
      fields.map(([key, field]) => [key, resolve(field)]).filter(([, field]) => field !== undefined),
    );
  };
  return resolve(value) as Value;
}
