import { listing, optional, Refusal, read, removal, row, type Service, text, without, write } from "./service.js";

const share = { path: text, with: text.describe("an address, or `anyone` for a public link"), role: optional };

export const drive: Service = {
  summary: "the team's shared files, apart from the workspace",
  collections: { files: row({ path: text, content: text }), shares: row(share) },
  operations: {
    list: read("List files", { folder: optional }, ({ folder = "" }, store) =>
      store
        .all("files")
        .filter(({ path }) => String(path).startsWith(folder.replace(/^\/+/, "")))
        .map((file) => without(["content"], file)),
    ),
    search: read("Find files that hold these words", { query: text }, ({ query }, store) =>
      store.search("files", query).map((file) => without(["content"], file)),
    ),
    read: read("Read a file", { path: text }, (where, store) => store.find("files", where)),
    write: write("Create or replace a file", { path: text, content: text }, ({ path, content }, store) =>
      without(["content"], store.put("files", { path }, { content })),
    ),
    move: write("Move or rename a file", { path: text, to: text }, ({ path, to }, store) => {
      if (store.where("files", { path: to }).length > 0) throw new Refusal(`${to} already exists.`);
      return without(["content"], Object.assign(store.find("files", { path }), { path: to }));
    }),
    delete: removal("Delete a file for good", "files", "path"),
    shares: listing("List who has access", "shares", "path"),
    share: write("Share a file or folder", share, ({ role = "viewer", ...key }, store) =>
      store.put("shares", key, { role }),
    ),
    unshare: removal("Take access away", "shares", "path", "with"),
  },
};
