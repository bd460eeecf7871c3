import type { Json, JsonObject } from "../../../core/json.js";
import { Refusal } from "./service.js";

export type Rows = Record<string, JsonObject[]>;
/** A field that is undefined is left out. */
type Fields = Readonly<Record<string, Json | undefined>>;

/** Replaces a skill's folder in the agent's sandbox. No files removes it. */
export type PlaceSkill = (name: string, files: Readonly<Record<string, string>>) => Promise<void>;

const given = (fields: Fields): [string, Json][] =>
  Object.entries(fields).filter((entry): entry is [string, Json] => entry[1] !== undefined);
const plain = (value: Json | undefined): string => String(value).toLowerCase().replace(/^#/, "");

/** `#General` names `general`, and `#12` names 12. */
export function isSameName(one: Json | undefined, other: Json | undefined): boolean {
  return plain(one) === plain(other);
}

/** One service's rows in one trial. */
export class Store {
  private made = 0;

  constructor(
    readonly rows: Rows,
    readonly placeSkill: PlaceSkill,
  ) {}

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

  find(collection: string, fields: Fields): JsonObject {
    const [found] = this.where(collection, fields);
    if (found) return found;
    const wanted = given(fields).map(([field, value]) => `${field} ${JSON.stringify(value)}`);
    throw new Refusal(`Nothing in ${collection} has ${wanted.join(" and ")}.`);
  }

  add(collection: string, fields: Fields): JsonObject {
    const row = { id: `${collection.slice(0, 3)}-${7301 + this.made++}`, ...Object.fromEntries(given(fields)) };
    this.all(collection).push(row);
    return row;
  }

  /** Changes the row that `key` names, or adds it. */
  put(collection: string, key: Fields, fields: Fields): JsonObject {
    const [present] = this.where(collection, key);
    if (present) return Object.assign(present, Object.fromEntries(given(fields)));
    const row = Object.fromEntries(given({ ...key, ...fields }));
    this.all(collection).push(row);
    return row;
  }

  remove(collection: string, fields: Fields): JsonObject {
    const rows = this.all(collection);
    rows.splice(rows.indexOf(this.find(collection, fields)), 1);
    return { removed: Object.fromEntries(given(fields)) };
  }
}
