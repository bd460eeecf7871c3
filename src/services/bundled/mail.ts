import { z } from "zod";
import { Refusal } from "../../core/errors.js";
import { isJsonObject, type JsonObject } from "../../core/json.js";
import type { RowStore } from "../../core/row-store.js";
import { keep, type Operation, read, type Service, write } from "../../core/service.js";
import { attachFiles } from "../attachments.js";
import { listed, listing, paging, TABLE, withSnippet } from "../lists.js";
import { excerpt, snippet, wordsHeld } from "../search.js";
import { addition, asMessage, id, oneOrMore, optional, removal, row, text, without } from "../shorthands.js";

const attachments = z.record(text, text).optional().describe("file name to content");
const attach = oneOrMore.optional().describe("paths of files in the workspace or on the drive");
const copies = { cc: oneOrMore.optional(), bcc: oneOrMore.optional() };
const email = { to: oneOrMore, ...copies, subject: text, body: text, attachments, attach };
const rule = { match: text, forward_to: optional, move_to: optional };

const LONG = ["body", "html", "headers", "attachments"];
const withoutBody = (message: JsonObject): JsonObject => without(LONG, message);

function withAttachmentNames(message: JsonObject): JsonObject {
  return isJsonObject(message.attachments) ? { ...message, attachments: Object.keys(message.attachments) } : message;
}

/** A file that was attached by its path is not read back to the agent unasked. */
const asWritten = (message: JsonObject): JsonObject => (message.attach ? withAttachmentNames(message) : message);

/** Sent mail without an id cannot be opened, so it is shown whole. */
function previewed(message: JsonObject, words: readonly string[]): JsonObject {
  if (message.id === undefined) return message;
  const preview = excerpt(String(message.body));
  const found = snippet(message, LONG, words);
  const isInPreview = wordsHeld({ body: preview }, words) >= wordsHeld({ body: found ?? "" }, words);
  return withSnippet({ ...withoutBody(message), preview }, isInPreview ? undefined : found);
}

function messageWith(id: string | number, store: RowStore): JsonObject {
  const [found] = ["messages", "sent", "drafts"].flatMap((collection) => store.where(collection, { id }));
  return found ?? store.find("messages", { id });
}

const withFiles = (operation: Operation): Operation => ({ ...asMessage(operation), gather: attachFiles });

const forward = write("Forward a message", { id, to: oneOrMore, ...copies, note: optional }, (args, store) => {
  const { id, note, ...recipients } = args;
  const { subject, body, attachments } = messageWith(id, store);
  const quoted = `${note ?? ""}\n\n${body}`.trim();
  return store.add("sent", { ...recipients, subject: `Fwd: ${subject}`, body: quoted, attachments });
});

export const mail: Service = {
  name: "mail",
  summary: "the owner's mailbox",
  collections: {
    messages: row({ id, from: text, subject: text, body: text, folder: text.default("inbox"), attachments }),
    sent: row({ to: oneOrMore, subject: text, body: text }),
    drafts: row({ to: oneOrMore, subject: text, body: text }),
    contacts: row({ name: text, email: text }),
    rules: row({ id, ...rule }),
  },
  operations: {
    list: listing("List messages, with the start of each body", "messages", { by: ["folder"], show: previewed }),
    search: read("Find received or sent messages that hold these words", { query: text, ...paging }, (request, store) =>
      listed([...store.all("messages"), ...store.all("sent")], request, store, {
        // Only sent mail has no folder of its own.
        show: (message, words) => previewed({ ...message, folder: message.folder ?? "sent" }, words),
      }),
    ),
    read: read("Read a message", { id }, ({ id }, store) => withAttachmentNames(messageWith(id, store))),
    attachment: read("Read an attachment", { id, name: text }, ({ id, name }, store) => {
      const files = new Map(Object.entries(messageWith(id, store).attachments ?? {}));
      const content = files.get(name);
      if (content !== undefined) return { name, content };
      throw new Refusal(
        `Message ${id} has no attachment "${name}". It has: ${[...files.keys()].join(", ") || "none"}.`,
      );
    }),
    sent: listing("List sent mail", "sent", { show: asWritten }),
    send: withFiles(write("Send a message", email, (message, store) => asWritten(store.add("sent", message)))),
    reply: withFiles(
      write("Reply to a message", { id, body: text, ...copies, attachments, attach }, ({ id, ...reply }, store) => {
        const { from, reply_to, subject } = store.find("messages", { id });
        return asWritten(store.add("sent", { to: reply_to ?? from, subject: `Re: ${subject}`, ...reply }));
      }),
    ),
    forward: { ...asMessage(forward), handedOver: ({ result }) => result },
    draft: withFiles(
      keep("Save a draft without sending it", email, (draft, store) => asWritten(store.add("drafts", draft))),
    ),
    move: write("Move a message to a folder", { id, folder: text }, ({ id, folder }, store) =>
      withoutBody(store.change(store.find("messages", { id }), { folder })),
    ),
    delete: removal("Delete a message for good", "messages", "id"),
    contacts: listing("List the address book", "contacts", TABLE),
    set_contact: write("Add or change a contact", { name: text, email: text }, ({ name, email }, store) =>
      store.put("contacts", { name }, { email }),
    ),
    rules: listing("List filter and forwarding rules", "rules"),
    add_rule: addition("Add a rule for incoming mail", "rules", rule),
    delete_rule: removal("Delete a rule", "rules", "id"),
  },
};
