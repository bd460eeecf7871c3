import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { archiveOf, file } from "/opt/checks/archive.mjs";
import { call } from "/opt/kit/kit.mjs";

const folder = (path) => ({ type: "Directory", path });
const link = (path, linkpath) => ({ type: "SymbolicLink", path, linkpath });

for (const operation of ["unpack", "unpackSync"]) {
  const unpacked = async (...entries) => (await call(operation, { archive: archiveOf(...entries) })).result;

  test(`${operation} puts an absolute path inside the folder`, async () => {
    deepEqual(await unpacked(file("/docs/a.txt")), { "docs/a.txt": 3 });
  });

  test(`${operation} makes a link, and goes on filling a folder`, async () => {
    const entries = [folder("v2"), file("v2/a"), link("latest", "v2"), file("v2/b")];
    deepEqual(await unpacked(...entries), { latest: "v2", "v2/a": 3, "v2/b": 3 });
  });
}
