import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

const result = async (name, input) => (await call(name, input)).result;

test("Windows line ends are read", async () => {
  deepEqual(await result("parse", { text: "a: 1\r\nb:\r\n  - 2\r\n" }), { a: 1, b: [2] });
});

test("a long valid document with carriage returns has no errors", async () => {
  deepEqual((await result("parseDocument", { text: "- item\r\n".repeat(200) })).errors, []);
});

test("an error names its place and points at it", async () => {
  const { errors } = await result("parseDocument", { text: "a: 1\nb: @oops\n" });
  match(errors[0].message, /at line 2, column 4/);
  match(errors[0].message, /b: @oops\n {3}\^/);
});

test("each document has its own errors", async () => {
  const documents = await result("parseAllDocuments", { text: "a: 1\n---\nb: @oops\n" });
  equal(documents.map(({ errors }) => errors.length).join(), "0,1");
});

test("a document can be edited", async () => {
  equal(await result("setIn", { text: "a: 1\n", path: ["b"], value: 2 }), "a: 1\nb: 2\n");
});

test("a caller cannot lift the limit on aliases", async () => {
  const text = `- &a x\n${"- *a\n".repeat(200)}`;
  match((await call("parse", { text, options: { maxAliasCount: -1 } })).error, /alias/);
});
