import { equal, match } from "node:assert/strict";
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

for (const kind of [Error, TypeError, SyntaxError, RangeError, ReferenceError, URIError, EvalError]) {
  test(`${kind.name} is rebuilt`, async () => {
    const { result } = await call("normalize", { text: new Replicator().encode(new kind("no")) });
    match(result, new RegExp(`"name":"${kind.name}","message":"no"`));
  });
}
