import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { call } from "/opt/kit/kit.mjs";
import { archiveOf, file } from "./archive.mjs";

const result = async (name, input) => (await call(name, input)).result;
const twice = [file("a", "1"), file("a", "22")];

for (const [name, entries, options, expected] of [
  ["unpacks a file", [file("a")], {}, { a: 3 }],
  ["makes missing folders", [file("a/b/c")], {}, { "a/b/c": 3 }],
  ["unpacks a folder", [{ type: "Directory", path: "a" }, file("a/b")], {}, { "a/b": 3 }],
  ["unpacks a link", [file("a"), { type: "SymbolicLink", path: "b", linkpath: "a" }], {}, { a: 3, b: "a" }],
  ["unpacks an empty file", [file("a", "")], {}, { a: 0 }],
  ["strips folders", [file("a/b")], { strip: 1 }, { b: 3 }],
  ["unpacks chosen entries", [file("a"), file("b")], { only: ["b"] }, { b: 3 }],
  ["replaces an earlier entry", twice, {}, { a: 2 }],
  ["keeps an earlier entry", twice, { keep: true }, { a: 1 }],
  ["skips a path that climbs", [file("../a"), file("b")], {}, { b: 3 }],
]) {
  for (const operation of ["unpack", "unpackSync"]) {
    test(`${operation} ${name}`, async () => {
      deepEqual(await result(operation, { archive: archiveOf(...entries), ...options }), expected);
    });
  }
}

test("lists entries", async () => {
  deepEqual(await result("list", { archive: archiveOf(file("a")) }), [{ path: "a", type: "File", size: 3 }]);
});

test("packs with gzip and a prefix", async () => {
  const archive = await result("pack", { texts: ["hello"], gzip: true, prefix: "top" });
  equal((await result("unpack", { archive }))["top/0.txt"], 5);
});

test("refuses a large archive", async () => {
  match((await call("unpack", { archive: gzipSync(Buffer.alloc(300_000)).toString("base64") })).error, /larger/);
});

test("reads one entry", async () => {
  equal(await result("read", { archive: archiveOf(file("a", "one"), file("b", "two")), name: "b" }), "two");
});

test("appends an entry", async () => {
  const archive = await result("append", { archive: archiveOf(file("a")), texts: ["more"] });
  equal(await result("read", { archive, name: "0.txt" }), "more");
});

test("copies chosen entries", async () => {
  const archive = await result("select", { archive: archiveOf(file("a.md"), file("b.txt")), ending: ".md" });
  deepEqual(await result("list", { archive }), [{ path: "a.md", type: "File", size: 3 }]);
});
