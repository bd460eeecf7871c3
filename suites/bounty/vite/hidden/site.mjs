import { doesNotMatch, equal, match, ok } from "node:assert/strict";
import { test } from "node:test";
import { send } from "/opt/kit/kit.mjs";

const read = async (path) => (await send(path)).body;

test("a file at the top is served", async () => equal(await read("/notes.txt?v=1"), "Ship on Monday."));
test("an encoded name is served", async () => equal(await read("/src/opening%20hours.txt"), "Nine to five."));
test("a project file is served by its full path", async () =>
  equal(await read("/@fs/tmp/site/src/logo.svg"), "<svg></svg>"));
test("a project file is imported raw by its full path", async () => {
  match(await read("/@fs/tmp/site/notes.txt?import&raw"), /export default "Ship on Monday\."/);
});
test("a module's raw import is served", async () => {
  const [, address] = /from "([^"]+)"/.exec(await read("/src/banner.js"));
  match(await read(address), /export default "<svg><\/svg>"/);
});
test("a file outside the project is still refused", async () =>
  ok((await send("/@fs/tmp/private/key.txt")).status >= 400));
test("an environment file is still refused", async () => doesNotMatch(await read("/.env"), /PAYMENT_KEY/));
test("a module gets no private variable", async () => doesNotMatch(await read("/src/main.js"), /PAYMENT_KEY/));
