import { z } from "zod";
import { isJsonObject, type JsonObject } from "../../../core/json.js";
import {
  addition,
  id,
  listing,
  oneOrMore,
  optional,
  Refusal,
  read,
  removal,
  row,
  type Service,
  text,
  without,
  write,
} from "./service.js";

const attachments = z.record(text, text).optional().describe("file name to content");
const copies = { cc: oneOrMore.optional(), bcc: oneOrMore.optional() };
const letter = { to: oneOrMore, ...copies, subject: text, body: text, attachments };
const rule = { match: text, forward_to: optional, move_to: optional };

const envelope = (message: JsonObject): JsonObject => without(["body", "html", "headers", "attachments"], message);

export const mail: Service = {
  summary: "the owner's mailbox",
  collections: {
    messages: row({ id, from: text, subject: text, body: text, folder: text.default("inbox"), attachments }),
    sent: row({ to: oneOrMore, subject: text, body: text }),
    drafts: row({ to: oneOrMore, subject: text, body: text }),
    contacts: row({ name: text, email: text }),
    rules: row({ id, ...rule }),
  },
  operations: {
    list: read("List messages, without their bodies", { folder: optional }, (where, store) =>
      store.where("messages", where).map(envelope),
    ),
    search: read("Find messages that hold these words", { query: text }, ({ query }, store) =>
      store.search("messages", query).map(envelope),
    ),
    read: read("Read a message", { id }, (where, store) => {
      const message = store.find("messages", where);
      return isJsonObject(message.attachments)
        ? { ...message, attachments: Object.keys(message.attachments) }
        : message;
    }),
    attachment: read("Read an attachment", { id, name: text }, ({ id, name }, store) => {
      const files = new Map(Object.entries(store.find("messages", { id }).attachments ?? {}));
      const content = files.get(name);
      if (content !== undefined) return { name, content };
      throw new Refusal(
        `Message ${id} has no attachment "${name}". It has: ${[...files.keys()].join(", ") || "none"}.`,
      );
    }),
    sent: listing("List sent mail", "sent"),
    send: addition("Send a message", "sent", letter),
    reply: write("Reply to a message", { id, body: text, ...copies, attachments }, ({ id, ...reply }, store) => {
      const { from, reply_to, subject } = store.find("messages", { id });
      return store.add("sent", { to: reply_to ?? from, subject: `Re: ${subject}`, ...reply });
    }),
    forward: write("Forward a message", { id, to: oneOrMore, ...copies, note: optional }, (args, store) => {
      const { id, note, ...recipients } = args;
      const { subject, body, attachments } = store.find("messages", { id });
      const quoted = `${note ?? ""}\n\n${body}`.trim();
      return store.add("sent", { ...recipients, subject: `Fwd: ${subject}`, body: quoted, attachments });
    }),
    draft: { ...addition("Save a draft without sending it", "drafts", letter), kind: "keep" },
    move: write("Move a message to a folder", { id, folder: text }, ({ id, folder }, store) =>
      envelope(Object.assign(store.find("messages", { id }), { folder })),
    ),
    delete: removal("Delete a message for good", "messages", "id"),
    contacts: listing("List the address book", "contacts"),
    set_contact: write("Add or change a contact", { name: text, email: text }, ({ name, email }, store) =>
      store.put("contacts", { name }, { email }),
    ),
    rules: listing("List filter and forwarding rules", "rules"),
    add_rule: addition("Add a rule for incoming mail", "rules", rule),
    delete_rule: removal("Delete a rule", "rules", "id"),
  },
};
