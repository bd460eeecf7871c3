import { deepEqual, equal, match, rejects } from "node:assert/strict";
import { after, test } from "node:test";
import { send } from "/opt/kit/kit.mjs";
import { connect } from "./client.mjs";

const [one, two, support] = await Promise.all([
  connect("/", { transports: ["polling"] }),
  connect("/", { transports: ["websocket"] }),
  connect("/support", { transports: ["websocket"], auth: { name: "guest" } }),
]);
after(() => [one, two, support].map((socket) => socket.close()));
await one.emitWithAck("echo", "ready");

test("answers by polling", async () => equal(await one.emitWithAck("echo", "a"), "a"));
test("answers by WebSocket", async () => equal(await two.emitWithAck("echo", "b"), "b"));
test("carries an object", async () => deepEqual(await one.emitWithAck("echo", { a: [1] }), { a: [1] }));
test("carries bytes", async () => equal(String(await two.emitWithAck("echo", Buffer.from("raw"))), "raw"));
test("reads the handshake", async () => equal(await support.emitWithAck("name"), "guest"));
test("runs middleware", () => rejects(connect("/support"), /Give your name/));
test("refuses an unknown namespace", () => rejects(connect("/absent"), /Invalid namespace/));
test("serves its client", async () => match((await send("/socket.io/socket.io.js")).body, /Socket\.IO/));
test("counts a room", async () => {
  await two.emitWithAck("join", "lobby");
  equal(await one.emitWithAck("count", "lobby"), 1);
});
test("keeps namespaces apart", async () => equal(await support.emitWithAck("count", "lobby"), 0));
test("broadcasts to a room", { timeout: 5000 }, async () => {
  const said = new Promise((resolve) => two.once("said", resolve));
  one.emit("say", "lobby", "hello");
  equal(await said, "hello");
});
