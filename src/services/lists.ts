/** The one way in which every list is searched, ordered and divided into pages. */
import { z } from "zod";
import { Refusal } from "../core/errors.js";
import type { Json, JsonObject } from "../core/json.js";
import { type Fields, isSameName, type RowStore } from "../core/row-store.js";
import { type Operation, read } from "../core/service.js";
import { snippet, wordsHeld, wordsOf } from "./search.js";
import { id, optional, without } from "./shorthands.js";

/** Up to this many rows come as a plain list. */
const PAGE_SIZE = 25;
/** For a long table of short rows. */
export const TABLE = { pageSize: 100 };

/** The first of these that holds a date dates the row. */
const DATE_FIELDS = [
  ...["date", "at", "ts", "time", "timestamp", "when"],
  ...["modified", "updated", "created", "opened", "started", "issued", "published", "sent", "received"].flatMap(
    (field) => [field, `${field}_at`],
  ),
];

export const paging = { page: z.int().min(1).optional(), all: z.boolean().optional() };
export const searching = { query: optional, ...paging };

export interface ListRequest {
  query?: string;
  page?: number;
  /** Every row, as a plain list. */
  all?: boolean;
}

export interface ListStyle {
  /** Fields that another operation reads. A list leaves them out, and a search shows a snippet of them. */
  long?: readonly string[];
  /** Fields that are neither shown nor searched. */
  hidden?: readonly string[];
  pageSize?: number;
  /** The first page is the latest, and each page is in reading order. */
  isConversation?: boolean;
  /** A row as the list shows it, where that is not just the row without its `long` fields. */
  show?(row: JsonObject, words: readonly string[]): JsonObject;
}

/** As text that sorts by time. */
function dateOf(row: JsonObject): string | undefined {
  const dates = DATE_FIELDS.map((field) => row[field]);
  return dates
    .find((date): date is string => /^\d{4}-\d\d-\d\d/.test(`${date}`) && typeof date === "string")
    ?.replace("T", " ");
}

/** What the agent added is the newest, though it has no date. Any other row without one is the oldest. */
function newestFirst(rows: readonly JsonObject[], store: RowStore): JsonObject[] {
  const dated = rows.map((row) => ({ row, date: store.isAdded(row) ? "now" : (dateOf(row) ?? "") })).reverse();
  dated.sort((one, other) => (one.date === other.date ? 0 : one.date < other.date ? 1 : -1));
  return dated.map(({ row }) => row);
}

/** `order` is in words, for the note. */
export function pageOf(
  rows: readonly JsonObject[],
  { page = 1, all }: ListRequest,
  show: (rows: JsonObject[]) => JsonObject[],
  { pageSize = PAGE_SIZE, order }: { pageSize?: number; order?: string },
): Json {
  if (all) return show([...rows]);
  const total = rows.length;
  const pages = Math.max(1, Math.ceil(total / pageSize));
  if (page > pages) throw new Refusal(`There is no page ${page}. The last is page ${pages}.`);
  if (total <= PAGE_SIZE) return show([...rows]);
  const [from, to] = [(page - 1) * pageSize, Math.min(page * pageSize, total)];
  const next =
    page < pages
      ? `For the next, call again with page ${page + 1}. Give query to narrow the list, or all=true for the whole of it.`
      : "This is the last page.";
  const note = `Showing ${from + 1} to ${to} of ${total}${order ? `, ${order}` : ""}. ${next}`;
  return { total, page, pages, note, items: show(rows.slice(from, to)) };
}

export function withSnippet(shown: JsonObject, text: string | undefined): JsonObject {
  return text === undefined ? shown : { ...shown, snippet: text };
}

/** Those of the store's `rows` that hold every word of the query. A plain list keeps their order. */
export function listed(
  rows: readonly JsonObject[],
  request: ListRequest,
  store: RowStore,
  style: ListStyle = {},
): Json {
  const { long = [], hidden = [], pageSize, isConversation } = style;
  const words = wordsOf(request.query ?? "");
  const found = rows.filter((row) => wordsHeld(without(hidden, row), words) === words.length);
  const showRow = style.show ?? ((row) => withSnippet(without(long, row), snippet(row, long, words)));
  const show = (some: JsonObject[]): JsonObject[] => some.map((row) => showRow(without(hidden, row), words));
  const isPlain = request.all || found.length <= PAGE_SIZE;
  if (isPlain || !(isConversation || found.some(dateOf))) return pageOf(found, request, show, { pageSize });
  const ordered = newestFirst(found, store);
  if (!isConversation) return pageOf(ordered, request, show, { pageSize, order: "newest first" });
  const order = "counted back from the latest and shown in reading order";
  return pageOf(ordered, request, (some) => show(some.reverse()), { pageSize, order });
}

/** Lists a collection, narrowed by any of the fields in `by`. */
export function listing(
  summary: string,
  collection: string,
  { by = [], ...style }: ListStyle & { by?: readonly string[] } = {},
): Operation {
  const shape = Object.fromEntries(by.map((field) => [field, id.optional()]));
  return read(summary, { ...shape, ...searching }, ({ query, page, all, ...where }, store) => {
    // As in `--state all`, unless a row has that very value.
    const asked = Object.entries<Fields[string]>(where).filter(
      ([field, value]) => !isSameName(value, "all") || store.where(collection, { [field]: value }).length > 0,
    );
    return listed(store.where(collection, Object.fromEntries(asked)), { query, page, all }, store, style);
  });
}
