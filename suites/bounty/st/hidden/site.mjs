import { equal, match, notEqual } from "node:assert/strict";
import { test } from "node:test";
import { send } from "/opt/kit/kit.mjs";

const read = async (path) => (await send(path)).body;

test("a nested file is served", async () => equal(await read("/docs/guide.txt"), "Read me first."));
test("an encoded space is decoded", async () => equal(await read("/docs/opening%20hours.txt"), "Nine to five."));
test("a path is decoded only once", async () => equal(await read("/docs/100%25.txt"), "Complete."));
test("two dots within a name are harmless", async () => equal(await read("/docs/v1..v2.txt"), "What changed."));
test("the top folder is listed", async () => match(await read("/"), /docs/));
test("a dotfile is still refused", async () => notEqual(await read("/.draft"), "Not yet."));
