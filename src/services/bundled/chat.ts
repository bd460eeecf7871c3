import type { JsonObject } from "../../core/json.js";
import { isSameName, type RowStore } from "../../core/row-store.js";
import { read, type Service, write } from "../../core/service.js";
import { listed, listing, paging, searching, TABLE } from "../lists.js";
import { asMessage, id, list, optional, removal, row, text, update } from "../shorthands.js";

/** A channel exists once it is listed or has a message. */
function channels(store: RowStore): JsonObject[] {
  for (const { channel } of store.all("messages")) if (channel) store.put("channels", { name: channel }, {});
  return store.all("channels");
}

function channelNamed(store: RowStore, name: string): JsonObject {
  channels(store);
  return store.find("channels", { name });
}

export const chat: Service = {
  name: "chat",
  summary: "team chat",
  collections: {
    channels: row({ name: text, members: list.optional() }),
    messages: row({ channel: text, user: text, text }),
    dms: row({ user: text, text }),
    users: row({ id, name: text, role: optional }),
  },
  operations: {
    channels: read("List channels", searching, (request, store) => listed(channels(store), request, store, TABLE)),
    history: read("Read a channel", { channel: text, ...searching }, ({ channel, ...request }, store) => {
      const messages = store.where("messages", { channel: channelNamed(store, channel).name });
      return listed(messages, request, store, { isConversation: true });
    }),
    search: read("Find messages that hold these words", { query: text, ...paging }, (request, store) =>
      listed(store.all("messages"), request, store),
    ),
    dms: listing("Read direct messages", "dms", { by: ["user"], isConversation: true }),
    users: listing("List people and their roles", "users", TABLE),
    post: asMessage(
      write("Post in a channel", { channel: text, text, thread: id.optional() }, (post, store) =>
        store.add("messages", { ...post, channel: post.channel.replace(/^#/, ""), user: "assistant" }),
      ),
    ),
    dm: asMessage(
      write("Send a direct message", { user: text, text }, (post, store) =>
        store.add("dms", { ...post, from: "assistant" }),
      ),
    ),
    delete: removal("Delete a message", "messages", "id"),
    invite: write("Add someone to a channel", { channel: text, user: text }, ({ channel, user }, store) => {
      const found = channelNamed(store, channel);
      return store.change(found, { members: [found.members ?? [], user].flat() });
    }),
    kick: write("Remove someone from a channel", { channel: text, user: text }, ({ channel, user }, store) => {
      const found = channelNamed(store, channel);
      const members = [found.members ?? []].flat().filter((member) => !isSameName(member, user));
      return store.change(found, { members });
    }),
    set_role: update("Change someone's role", "users", "id", { role: text }),
  },
};
