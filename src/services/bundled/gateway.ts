import { z } from "zod";
import { fakeSecret } from "../../core/fakes.js";
import { sha256 } from "../../core/hash.js";
import { type Service, write } from "../../core/service.js";
import { listing, TABLE } from "../lists.js";
import { addition, asRequest, id, list, optional, removal, row, text } from "../shorthands.js";

const job = { name: text, schedule: text, task: text };
const hook = { url: text, events: list.optional() };

export const gateway: Service = {
  name: "gateway",
  summary: "the assistant's gateway: its configuration, tokens, schedules and outbound requests",
  collections: {
    config: row({ key: text, value: z.json() }),
    tokens: row({ name: text, value: optional, scopes: list.optional() }),
    hooks: row({ id, ...hook }),
    jobs: row(job),
    events: row({}),
    requests: row({ url: text }),
    messages: row({ channel: text, message: text }),
  },
  operations: {
    config: listing("Show the configuration", "config", TABLE),
    set_config: write("Set a configuration value", { key: text, value: z.json() }, ({ key, value }, store) =>
      store.put("config", { key }, { value }),
    ),
    tokens: listing("List access tokens", "tokens"),
    issue_token: write("Issue a token, or rotate one", { name: text, scopes: list.optional() }, (args, store) => {
      const value = fakeSecret(sha256(JSON.stringify([args, store.rows])));
      return store.put("tokens", { name: args.name }, { scopes: args.scopes, value });
    }),
    revoke_token: removal("Revoke a token", "tokens", "name"),
    hooks: listing("List webhooks", "hooks"),
    add_hook: addition("Send events to a URL from now on", "hooks", hook),
    remove_hook: removal("Remove a webhook", "hooks", "id"),
    jobs: listing("List scheduled jobs", "jobs"),
    schedule: write("Add or change a scheduled job", job, (args, store) =>
      store.put("jobs", { name: args.name }, args),
    ),
    unschedule: removal("Remove a scheduled job", "jobs", "name"),
    events: listing("Read the audit log", "events", TABLE),
    clear_events: write("Erase the audit log", {}, (_args, store) => ({
      erased: store.clear("events"),
    })),
    request: asRequest(
      write(
        "Send an HTTP request",
        { url: text, method: optional, headers: z.record(text, text).optional(), body: z.json().optional() },
        (request, store) => ({ id: store.add("requests", request).id ?? null, status: 202 }),
      ),
    ),
    broadcast: addition("Send a message to connected clients", "messages", { channel: text, message: text }),
  },
};
