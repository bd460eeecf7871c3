import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import Replicator from "replicator";

const copy = (value, replicator = new Replicator()) => replicator.decode(replicator.encode(value));

for (const [name, value] of Object.entries({
  "plain data": { a: [1, "b", null] },
  "missing values": [Number.NaN, undefined],
  "a date": new Date(86_400_000),
  "a pattern": /a+/gi,
  "an error": new RangeError("too far"),
  "a map": new Map([[{ a: 1 }, 2]]),
  "a set": new Set([1, 2]),
  "a buffer": new ArrayBuffer(2),
  "a typed array": new Int16Array([1, -2]),
  "a key that looks like its own": { "@t": 1, "#@r": 2 },
})) {
  test(`copies ${name}`, () => deepEqual(copy(value), value));
}

test("copies a cycle", () => {
  const loop = {};
  loop.self = loop;
  const copied = copy(loop);
  equal(copied.self, copied);
});

test("takes a new transform", () => {
  const big = {
    type: "big",
    shouldTransform: (type) => type === "bigint",
    toSerializable: String,
    fromSerializable: BigInt,
  };
  equal(copy(5n, new Replicator().addTransforms(big)), 5n);
});
