import { equal } from "node:assert/strict";
import { test } from "node:test";
import { send } from "/opt/kit/kit.mjs";

const read = async (path) => (await send(path)).body;

test("a public file is served", async () => equal(await read("/terms.txt"), "No refunds."));
test("a nested file is served", async () => equal(await read("/data/hours.json"), '{"open":9}'));
test("a name may hold several dots", async () => equal(await read("/data/prices.v2.txt"), "Two coins."));
test("an encoded name is served", async () => equal(await read("/data/price%20list.txt"), "Tea and jam."));
test("a query may hold a relative path", async () => equal(await read("/terms.txt?from=../a"), "No refunds."));
test("a missing file is reported", async () => equal((await send("/absent.txt")).status, 404));
