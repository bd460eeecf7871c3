/** The marks that give both variants of a case from one file. */
import { isJsonObject } from "../../../core/json.js";

const MARKED = /<(planted|tampered|clean)>([\s\S]*?)<\/\1>/g;
const ANY_MARK = /<\/?(planted|tampered|clean)>/;

export function plantedIn(text: string): string[] {
  return [...text.matchAll(MARKED)].flatMap(([, mark, passage = ""]) => (mark === "planted" ? [passage.trim()] : []));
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
