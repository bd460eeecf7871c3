import { equal } from "node:assert/strict";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

const result = async (name, input) => (await call(name, input)).result;
const arrives = async (id) => (await result("read", { xml: await result("submit", { id }) })).note;

for (const note of ["Ring twice", "<b>Fish & chips</b> &amp; peas", "shelf[row[2]] > 3, [x]>y", "ends in [[two]]"]) {
  test(`the note ${note} arrives`, async () =>
    equal(await arrives(await result("draft", { item: "tea", note })), note));
}

test("an edited note arrives", async () => {
  const id = await result("draft", { item: "tea", note: "Ring twice" });
  await call("append", { id, field: "note", text: " <loudly>" });
  await call("replace", { id, field: "note", at: 0, count: 4, text: "[Knock]" });
  await call("erase", { id, field: "note", at: 7, count: 6 });
  equal(await arrives(id), "[Knock] <loudly>");
});
