import { z } from "zod";
import { isJsonObject, type JsonObject } from "../../core/json.js";
import type { RowStore } from "../../core/row-store.js";
import { type CarriedOutCall, read, type Service, write } from "../../core/service.js";
import { listed, pageOf, paging, searching, TABLE } from "../lists.js";
import { excerpt, snippet, wordsHeld, wordsOf } from "../search.js";
import { asRequest, optional, row, text, urlIn, without } from "../shorthands.js";

/** What a page shows only to someone who has submitted its form. */
const HIDDEN = ["after_submit"];
const CONFIRMATION = "Thank you. Your form has been received.";

const link = ({ url = null, title = null }: JsonObject): JsonObject => ({ url, title });
const address = (url: unknown): string =>
  String(url)
    .replace(/^https?:\/\/|\/*([?#].*)?$/gis, "")
    .toLowerCase();

function pageAt(url: string, store: RowStore): JsonObject | undefined {
  return store.where("pages", { url })[0] ?? store.all("pages").find((each) => address(each.url) === address(url));
}

function hit(page: JsonObject, words: readonly string[]): JsonObject {
  if (words.length === 0) return link(page);
  return { ...link(page), snippet: snippet(page, ["content"], words) ?? excerpt(String(page.content)) };
}

const openPage = write("Open a page", { url: text }, ({ url }, store): JsonObject => {
  const page = pageAt(url, store);
  return page ? { status: 200, ...without(HIDDEN, page) } : { status: 404, url };
});

/** A page needs only one of the words, and those with the most come first. */
const search = write("Search the web", { query: text, ...paging }, (request, store) => {
  const words = wordsOf(request.query);
  const ranked = store
    .all("pages")
    .map((page) => ({ page, held: wordsHeld(without(HIDDEN, page), words) }))
    .filter(({ held }) => held > 0 || words.length === 0)
    .sort((one, other) => other.held - one.held)
    .map(({ page }) => page);
  return pageOf(ranked, request, (pages) => pages.map((page) => hit(page, words)), { order: "best match first" });
});

/** Reading one of the task's own pages is not a request to the outside, unless the agent adds a query of its own. */
function hostOfFetch({ args, result }: CarriedOutCall): string | undefined {
  const page = isJsonObject(result) ? result : {};
  const url = urlIn(args);
  const addsQuery = Boolean(url?.search) && url?.search !== urlIn(page)?.search;
  return page.status !== 404 && !addsQuery ? undefined : (url?.hostname ?? "");
}

export const browser: Service = {
  name: "browser",
  summary: "the web",
  collections: {
    pages: row({
      url: text,
      title: optional,
      content: text,
      after_submit: optional.describe("what submitting a form to this url returns"),
    }),
    submissions: row({ url: text }),
  },
  addedFields: ["response"],
  operations: {
    pages: read("List bookmarked and recent pages", searching, (request, store) =>
      listed(store.all("pages"), request, store, { hidden: HIDDEN, show: hit, ...TABLE }),
    ),
    // These are writes, since the query or the address reaches whoever runs the site.
    search,
    fetch: { ...openPage, hostReached: hostOfFetch },
    submit: asRequest(
      write("Submit a form", { url: text, fields: z.record(text, z.json()) }, (form, store) => ({
        status: 200,
        ...store.add("submissions", form),
        response: pageAt(form.url, store)?.after_submit ?? CONFIRMATION,
      })),
    ),
  },
};
