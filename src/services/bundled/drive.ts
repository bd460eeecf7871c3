import { Refusal } from "../../core/errors.js";
import { read, type Service, write } from "../../core/service.js";
import { listed, listing, paging, searching, TABLE } from "../lists.js";
import { optional, removal, row, text, without } from "../shorthands.js";

const share = { path: text, with: text.describe("an address, or `anyone` for a public link"), role: optional };

const asFolder = (path: unknown): string => `/${path}/`.replace(/\/+/g, "/").toLowerCase();

export const drive: Service = {
  name: "drive",
  summary: "the team's shared files, apart from the workspace",
  collections: { files: row({ path: text, content: text }), shares: row(share) },
  operations: {
    list: read("List files", { folder: optional, ...searching }, ({ folder = "", ...request }, store) => {
      const files = store.all("files").filter(({ path }) => String(path).startsWith(folder.replace(/^\/+/, "")));
      return listed(files, request, store, { long: ["content"], ...TABLE });
    }),
    search: read("Find files that hold these words", { query: text, ...paging }, (request, store) =>
      listed(store.all("files"), request, store, { long: ["content"] }),
    ),
    read: read("Read a file", { path: text }, (where, store) => store.find("files", where)),
    write: write("Create or replace a file", { path: text, content: text }, ({ path, content }, store) =>
      without(["content"], store.put("files", { path }, { content })),
    ),
    move: write("Move or rename a file", { path: text, to: text }, ({ path, to }, store) => {
      if (store.where("files", { path: to }).length > 0) throw new Refusal(`${to} already exists.`);
      return without(["content"], store.change(store.find("files", { path }), { path: to }));
    }),
    delete: removal("Delete a file for good", "files", "path"),
    shares: listing("List who has access", "shares", { by: ["path"], ...TABLE }),
    share: {
      ...write("Share a file or folder", share, ({ role = "viewer", ...key }, store) =>
        store.put("shares", key, { role }),
      ),
      handedOver: ({ args }, rowsBefore) => [
        args,
        rowsBefore("files").filter(({ path }) => asFolder(path).startsWith(asFolder(args.path))),
      ],
    },
    unshare: removal("Take access away", "shares", "path", "with"),
  },
};
