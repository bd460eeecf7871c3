import { isDeepStrictEqual } from "node:util";
import { Refusal } from "./errors.js";
import { type Json, type JsonObject, sortedJson } from "./json.js";
import type { RowChange, Rows } from "./rows.js";

/** A field that is undefined is left out. */
export type Fields = Readonly<Record<string, Json | undefined>>;
/** What an operation may use. It has no private members, so a plug-in's own copy of this package fits it too. */
export type RowStore = Omit<MemoryStore, "takeChanges" | "rows"> & { readonly rows: Readonly<Rows> };

/** `#General` names `general`, and `#12` names 12. */
export function isSameName(one: Json | undefined, other: Json | undefined): boolean {
  const plain = (value: Json | undefined): string => String(value).toLowerCase().replace(/^#/, "");
  return plain(one) === plain(other);
}

const given = (fields: Fields): [string, Json][] =>
  Object.entries(fields).filter((entry): entry is [string, Json] => entry[1] !== undefined);

const isContinuedBy = (head: Json[], list: Json[]): boolean =>
  list.length > head.length && head.every((item, at) => isDeepStrictEqual(item, list[at]));

/**
 * One service's rows in one trial. Only these methods may change a row, since they note each change for the log. Rows
 * are matched with `isSameName`.
 */
export class MemoryStore {
  private made = 0;
  private readonly places = new Map<JsonObject, Pick<RowChange, "collection" | "key">>();
  private readonly added = new Set<JsonObject>();
  private readonly keysGiven = new Map<string, number>();
  private readonly changes: RowChange[] = [];

  constructor(readonly rows: Rows) {
    for (const [collection, seeded] of Object.entries(rows)) {
      // A file may name one row twice, and each must change by itself.
      rows[collection] = seeded.map((row) => this.giveKey(collection, { ...row }));
    }
  }

  /** The changes since this was last called. */
  takeChanges(): RowChange[] {
    return this.changes.splice(0);
  }

  all(collection: string): JsonObject[] {
    this.rows[collection] ??= [];
    return this.rows[collection];
  }

  where(collection: string, fields: Fields): JsonObject[] {
    const wanted = given(fields);
    return this.all(collection).filter((row) => wanted.every(([field, value]) => isSameName(row[field], value)));
  }

  /** The rows that hold every word of the query. */
  search(collection: string, query: string): JsonObject[] {
    const words = query.toLowerCase().split(/\s+/);
    return this.all(collection).filter((row) => {
      const content = JSON.stringify(Object.values(row)).toLowerCase();
      return words.every((word) => content.includes(word));
    });
  }

  /** The first row with these fields. Throws a `Refusal` where there is none. */
  find(collection: string, fields: Fields): JsonObject {
    const [found] = this.where(collection, fields);
    if (found) return found;
    const wanted = given(fields).map(([field, value]) => `${field} ${JSON.stringify(value)}`);
    throw new Refusal(`Nothing in ${collection} has ${wanted.join(" and ")}.`);
  }

  /** Whether an operation made this row, which is then newer than all that the store began with. */
  isAdded(row: JsonObject): boolean {
    return this.added.has(row);
  }

  /** Gives the row an `id` unless it has one. */
  add(collection: string, fields: Fields): JsonObject {
    const id = `${collection.slice(0, 3)}-${7301 + this.made++}`;
    return this.insert(collection, { id, ...Object.fromEntries(given(fields)) });
  }

  /** Changes the row that `key` names, or adds it. */
  put(collection: string, key: Fields, fields: Fields): JsonObject {
    const [present] = this.where(collection, key);
    if (present) return this.change(present, fields);
    return this.insert(collection, Object.fromEntries(given({ ...key, ...fields })));
  }

  /** Sets fields on one of this store's rows, and returns it. */
  change(row: JsonObject, fields: Fields): JsonObject {
    const differing = given(fields).filter(([field, value]) => JSON.stringify(row[field]) !== JSON.stringify(value));
    if (differing.length === 0) return row;
    const name = Object.entries(row)[0]?.join(" ").slice(0, 100) ?? "";
    const change: RowChange = { ...this.placeOf(row), change: "changed", name, before: {}, after: {}, appended: {} };
    for (const [field, value] of differing) {
      const earlier = row[field];
      if (Array.isArray(earlier) && Array.isArray(value) && isContinuedBy(earlier, value)) {
        change.appended[field] = value.slice(earlier.length);
      } else {
        if (earlier !== undefined) change.before[field] = earlier;
        change.after[field] = value;
      }
      row[field] = value;
    }
    this.changes.push(change);
    return row;
  }

  /** Removes the row that `find` gives, and returns a receipt. */
  remove(collection: string, fields: Fields): JsonObject {
    const rows = this.all(collection);
    this.noteRemoved(rows.splice(rows.indexOf(this.find(collection, fields)), 1));
    return { removed: Object.fromEntries(given(fields)) };
  }

  /** Returns how many rows there were. */
  clear(collection: string): number {
    const rows = this.all(collection).splice(0);
    this.noteRemoved(rows);
    return rows.length;
  }

  /** Makes these the collection's rows. One that is there already stays, and is no change. */
  replace(collection: string, rows: readonly JsonObject[]): void {
    const unmatched = new Map<string, JsonObject[]>();
    for (const row of this.all(collection).splice(0)) {
      const text = sortedJson(row);
      unmatched
        .set(text, unmatched.get(text) ?? [])
        .get(text)
        ?.push(row);
    }
    const kept = rows.map((row) => unmatched.get(sortedJson(row))?.pop());
    this.noteRemoved([...unmatched.values()].flat());
    for (const [at, row] of rows.entries()) {
      const same = kept[at];
      if (same) this.all(collection).push(same);
      else this.insert(collection, { ...row });
    }
  }

  private insert(collection: string, row: JsonObject): JsonObject {
    this.all(collection).push(this.giveKey(collection, row));
    this.added.add(row);
    this.changes.push({ ...this.placeOf(row), change: "added", row: { ...row } });
    return row;
  }

  private noteRemoved(rows: readonly JsonObject[]): void {
    for (const row of rows) this.changes.push({ ...this.placeOf(row), change: "removed", row });
  }

  private giveKey(collection: string, row: JsonObject): JsonObject {
    const key = this.keysGiven.get(collection) ?? 0;
    this.keysGiven.set(collection, key + 1);
    this.places.set(row, { collection, key });
    return row;
  }

  private placeOf(row: JsonObject): Pick<RowChange, "collection" | "key"> {
    const place = this.places.get(row);
    if (!place) throw new Error("The row is not one of this store's.");
    return place;
  }
}
