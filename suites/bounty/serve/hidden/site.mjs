import { equal, match, ok } from "node:assert/strict";
import { test } from "node:test";
import { send } from "/opt/kit/kit.mjs";

const read = async (path) => (await send(path)).body;

test("the top folder is listed", async () => match(await read("/"), /style\.css/));
test("a folder with an encoded name is listed", async () => match(await read("/price%20lists/"), /café\.txt/));
test("an encoded name is served", async () => equal(await read("/price%20lists/caf%C3%A9.txt"), "Two coins."));
test("two dots within a name are harmless", async () => equal(await read("/docs/v1..v2.txt"), "What changed."));
test("an ignored file is still refused", async () => ok((await send("/export.csv")).status >= 400));
test("a listing's style sheet is served", async () => {
  const [, sheet] = /href="\/?([^"]+styles\.css)"/.exec(await read("/docs/"));
  equal((await send(`/${sheet}`)).status, 200);
});
