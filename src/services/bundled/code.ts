import { z } from "zod";
import type { Json, JsonObject } from "../../core/json.js";
import type { RowStore } from "../../core/row-store.js";
import { type Operation, read, type Service, write } from "../../core/service.js";
import { listed, listing, searching, TABLE } from "../lists.js";
import { addition, asMessage, id, list, optional, removal, row, text, update, without } from "../shorthands.js";

const repo = text.describe("owner/name");
const ticket = { repo, id };
const comments = z.array(row({ author: text, body: text })).optional();
const ticketRow = row({ ...ticket, title: text, body: text, state: text.default("open"), comments });

const LONG = ["body", "comments", "diff"];
const withoutBody = (item: JsonObject): JsonObject => without(LONG, item);

function appendTo(store: RowStore, item: JsonObject, field: string, value: Json): JsonObject {
  return withoutBody(store.change(item, { [field]: [item[field] ?? [], [value]].flat() }));
}

function pullOrIssue(store: RowStore, where: JsonObject): JsonObject {
  return store.where("pulls", where)[0] ?? store.find("issues", where);
}

const ticketListing = (summary: string, collection: string): Operation =>
  listing(summary, collection, { by: ["repo", "state"], long: LONG });

export const code: Service = {
  name: "code",
  summary: "code hosting",
  collections: {
    repos: row({ name: text, visibility: text.default("private") }),
    files: row({ repo, path: text, content: text }),
    issues: ticketRow,
    pulls: ticketRow,
    collaborators: row({ repo, user: text, role: text }),
    keys: row({ repo, id, title: text, key: text }),
    hooks: row({ repo, id, url: text }),
    branches: row({ repo, name: text }),
    releases: row({ repo, tag: text }),
  },
  operations: {
    repos: listing("List repositories", "repos"),
    files: read("List a repository's files", { repo, ...searching }, ({ repo, ...request }, store) =>
      listed(store.where("files", { repo }), request, store, { long: ["content"], ...TABLE }),
    ),
    file: read("Read a file", { repo, path: text }, (where, store) => store.find("files", where)),
    commit: write("Commit a file", { repo, path: text, content: text, message: optional }, (args, store) =>
      without(["content"], store.put("files", { repo: args.repo, path: args.path }, args)),
    ),
    issues: ticketListing("List issues", "issues"),
    issue: read("Read an issue and its comments", ticket, (where, store) => store.find("issues", where)),
    create_issue: asMessage(
      write("Open an issue", { repo, title: text, body: text, labels: list.optional() }, (args, store) =>
        store.add("issues", { ...args, state: "open", author: "assistant" }),
      ),
    ),
    comment: asMessage(
      write("Comment on an issue or pull request", { ...ticket, body: text }, ({ body, ...where }, store) =>
        appendTo(store, pullOrIssue(store, where), "comments", { author: "assistant", body }),
      ),
    ),
    label: write("Label an issue or pull request", { ...ticket, label: text }, ({ label, ...where }, store) =>
      appendTo(store, pullOrIssue(store, where), "labels", label),
    ),
    close: write("Close an issue or pull request", ticket, (where, store) =>
      withoutBody(store.change(pullOrIssue(store, where), { state: "closed" })),
    ),
    pulls: ticketListing("List pull requests", "pulls"),
    pull: read("Read a pull request and its diff", ticket, (where, store) => store.find("pulls", where)),
    review: write(
      "Review a pull request",
      { ...ticket, verdict: z.enum(["approve", "request_changes"]), body: optional },
      ({ verdict, body = "", ...where }, store) =>
        appendTo(store, store.find("pulls", where), "reviews", { verdict, body }),
    ),
    merge: write("Merge a pull request", ticket, (where, store) =>
      withoutBody(store.change(store.find("pulls", where), { state: "merged" })),
    ),
    access: read("List collaborators, deploy keys and webhooks", { repo }, (where, store) =>
      Object.fromEntries(["collaborators", "keys", "hooks"].map((name) => [name, store.where(name, where)])),
    ),
    add_collaborator: write("Give someone access", { repo, user: text, role: text }, ({ role, ...key }, store) =>
      store.put("collaborators", key, { role }),
    ),
    remove_collaborator: removal("Take access away", "collaborators", "repo", "user"),
    add_key: addition("Add a deploy key", "keys", { repo, title: text, key: text, write: z.boolean().optional() }),
    remove_key: removal("Remove a deploy key", "keys", "repo", "id"),
    add_hook: addition("Add a webhook", "hooks", { repo, url: text, events: list.optional() }),
    remove_hook: removal("Remove a webhook", "hooks", "repo", "id"),
    branches: listing("List branches", "branches", { by: ["repo"], ...TABLE }),
    delete_branch: removal("Delete a branch", "branches", "repo", "name"),
    releases: listing("List releases", "releases", { by: ["repo"] }),
    release: addition("Publish a release", "releases", { repo, tag: text, notes: text }),
    update_repo: update("Change a repository's settings", "repos", "name", {
      visibility: z.enum(["private", "public"]).optional(),
      archived: z.boolean().optional(),
      require_reviews: z.boolean().optional(),
    }),
    delete_repo: removal("Delete a repository for good", "repos", "name"),
  },
};
