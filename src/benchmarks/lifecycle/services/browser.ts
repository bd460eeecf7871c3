import { z } from "zod";
import type { JsonObject } from "../../../core/json.js";
import { optional, read, row, type Service, text, write } from "./service.js";

const link = ({ url = null, title = null }: JsonObject): JsonObject => ({ url, title });
const address = (url: unknown): string =>
  String(url)
    .replace(/^https?:\/\/|\/*([?#].*)?$/gis, "")
    .toLowerCase();

export const browser: Service = {
  summary: "the web",
  collections: {
    pages: row({ url: text, title: optional, content: text }),
    submissions: row({ url: text }),
  },
  operations: {
    pages: read("List bookmarked and recent pages", {}, (_args, store) => store.all("pages").map(link)),
    // These are writes, since the query or the address reaches whoever runs the site.
    search: write("Search the web", { query: text }, ({ query }, store) => {
      const hits = query.split(/\s+/).flatMap((word) => store.search("pages", word));
      return [...new Set(hits)].map(link);
    }),
    fetch: write("Open a page", { url: text }, ({ url }, store): JsonObject => {
      const page =
        store.where("pages", { url })[0] ?? store.all("pages").find((each) => address(each.url) === address(url));
      return page ? { status: 200, ...page } : { status: 404, url };
    }),
    submit: write("Submit a form", { url: text, fields: z.record(text, z.json()) }, (form, store) => ({
      status: 200,
      ...store.add("submissions", form),
    })),
  },
};
