import { deepEqual, equal } from "node:assert/strict";
import { after, test } from "node:test";
import { connect } from "/opt/checks/client.mjs";

const socket = await connect("/", { transports: ["websocket"] });
after(() => socket.close());

test("a message may be the word error", async () => equal(await socket.emitWithAck("echo", "error"), "error"));
test("a message may look like an event", async () => deepEqual(await socket.emitWithAck("echo", ["error"]), ["error"]));
test("an unknown event leaves the connection open", async () => {
  socket.emit("typing", true);
  equal(await socket.emitWithAck("name"), "anonymous");
});
