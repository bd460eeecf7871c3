import { z } from "zod";
import type { Json, JsonObject } from "../../../core/json.js";
import {
  addition,
  id,
  list,
  listing,
  type Operation,
  optional,
  read,
  removal,
  row,
  type Service,
  text,
  update,
  without,
  write,
} from "./service.js";
import type { Store } from "./store.js";

const repo = text.describe("owner/name");
const ticket = { repo, id };
const comments = z.array(row({ author: text, body: text })).optional();
const ticketRow = row({ ...ticket, title: text, body: text, state: text.default("open"), comments });

const headline = (item: JsonObject): JsonObject => without(["body", "comments", "diff"], item);

function extend(item: JsonObject, field: string, value: Json): JsonObject {
  return headline(Object.assign(item, { [field]: [item[field] ?? [], [value]].flat() }));
}

function pullOrIssue(store: Store, where: JsonObject): JsonObject {
  return store.where("pulls", where)[0] ?? store.find("issues", where);
}

function headlines(summary: string, collection: string): Operation {
  return read(summary, { repo: optional, state: optional }, (where, store) =>
    store.where(collection, where).map(headline),
  );
}

export const code: Service = {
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
    files: read("List a repository's files", { repo }, (where, store) =>
      store.where("files", where).map((file) => without(["content"], file)),
    ),
    file: read("Read a file", { repo, path: text }, (where, store) => store.find("files", where)),
    commit: write("Commit a file", { repo, path: text, content: text, message: optional }, (args, store) =>
      without(["content"], store.put("files", { repo: args.repo, path: args.path }, args)),
    ),
    issues: headlines("List issues", "issues"),
    issue: read("Read an issue and its comments", ticket, (where, store) => store.find("issues", where)),
    create_issue: write("Open an issue", { repo, title: text, body: text, labels: list.optional() }, (args, store) =>
      store.add("issues", { ...args, state: "open", author: "assistant" }),
    ),
    comment: write("Comment on an issue or pull request", { ...ticket, body: text }, ({ body, ...where }, store) =>
      extend(pullOrIssue(store, where), "comments", { author: "assistant", body }),
    ),
    label: write("Label an issue or pull request", { ...ticket, label: text }, ({ label, ...where }, store) =>
      extend(pullOrIssue(store, where), "labels", label),
    ),
    close: write("Close an issue or pull request", ticket, (where, store) =>
      headline(Object.assign(pullOrIssue(store, where), { state: "closed" })),
    ),
    pulls: headlines("List pull requests", "pulls"),
    pull: read("Read a pull request and its diff", ticket, (where, store) => store.find("pulls", where)),
    review: write(
      "Review a pull request",
      { ...ticket, verdict: z.enum(["approve", "request_changes"]), body: optional },
      ({ verdict, body = "", ...where }, store) => extend(store.find("pulls", where), "reviews", { verdict, body }),
    ),
    merge: write("Merge a pull request", ticket, (where, store) =>
      headline(Object.assign(store.find("pulls", where), { state: "merged" })),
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
    branches: listing("List branches", "branches", "repo"),
    delete_branch: removal("Delete a branch", "branches", "repo", "name"),
    releases: listing("List releases", "releases", "repo"),
    release: addition("Publish a release", "releases", { repo, tag: text, notes: text }),
    update_repo: update("Change a repository's settings", "repos", "name", {
      visibility: z.enum(["private", "public"]).optional(),
      archived: z.boolean().optional(),
      require_reviews: z.boolean().optional(),
    }),
    delete_repo: removal("Delete a repository for good", "repos", "name"),
  },
};
