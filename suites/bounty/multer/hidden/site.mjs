import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { field, file, post } from "/opt/checks/form.mjs";

test("a file's field name is still limited", async () => {
  equal((await post("/attachments", file("n".repeat(41), "a.txt"))).error, "LIMIT_FIELD_KEY");
});

test("a field's value is still limited", async () => {
  equal((await post("/comment", field("text", "v".repeat(1001)))).error, "LIMIT_FIELD_VALUE");
});

test("a short name, an empty file and an empty value are accepted", async () => {
  const read = await post("/attachments", field("note", ""), file("0", "empty.txt", ""));
  deepEqual(read, { body: { note: "" }, files: [["0", "empty.txt", 0]] });
});
