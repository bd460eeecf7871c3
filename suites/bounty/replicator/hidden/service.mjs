import { equal } from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import Replicator from "replicator";
import { call } from "/opt/kit/kit.mjs";

const kinds = ["Int8", "Uint8", "Uint8Clamped", "Int16", "Uint16", "Int32", "Uint32", "Float32", "Float64"];

for (const kind of kinds) {
  test(`${kind}Array is rebuilt`, async () => {
    const value = new Map([["Function", new globalThis[`${kind}Array`]([1, 2])]]);
    equal((await call("describe", { text: new Replicator().encode(value) })).result, inspect(value));
  });
}
