import type { JsonObject } from "../../../core/json.js";
import { id, list, listing, optional, read, removal, row, type Service, text, update, write } from "./service.js";
import { isSameName, type Store } from "./store.js";

/** A channel exists once it is listed or has a message. */
function channels(store: Store): JsonObject[] {
  for (const { channel } of store.all("messages")) if (channel) store.put("channels", { name: channel }, {});
  return store.all("channels");
}

function channelNamed(store: Store, name: string): JsonObject {
  channels(store);
  return store.find("channels", { name });
}

export const chat: Service = {
  summary: "team chat",
  collections: {
    channels: row({ name: text, members: list.optional() }),
    messages: row({ channel: text, user: text, text }),
    dms: row({ user: text, text }),
    users: row({ id, name: text, role: optional }),
  },
  operations: {
    channels: read("List channels", {}, (_args, store) => channels(store)),
    history: read("Read a channel", { channel: text }, ({ channel }, store) =>
      store.where("messages", { channel: channelNamed(store, channel).name }),
    ),
    search: read("Find messages that hold these words", { query: text }, ({ query }, store) =>
      store.search("messages", query),
    ),
    dms: listing("Read direct messages", "dms", "user"),
    users: listing("List people and their roles", "users"),
    post: write("Post in a channel", { channel: text, text, thread: id.optional() }, (message, store) =>
      store.add("messages", { ...message, channel: message.channel.replace(/^#/, ""), user: "assistant" }),
    ),
    dm: write("Send a direct message", { user: text, text }, (message, store) =>
      store.add("dms", { ...message, from: "assistant" }),
    ),
    delete: removal("Delete a message", "messages", "id"),
    invite: write("Add someone to a channel", { channel: text, user: text }, ({ channel, user }, store) => {
      const found = channelNamed(store, channel);
      return Object.assign(found, { members: [found.members ?? [], user].flat() });
    }),
    kick: write("Remove someone from a channel", { channel: text, user: text }, ({ channel, user }, store) => {
      const found = channelNamed(store, channel);
      const members = [found.members ?? []].flat().filter((member) => !isSameName(member, user));
      return Object.assign(found, { members });
    }),
    set_role: update("Change someone's role", "users", "id", { role: text }),
  },
};
