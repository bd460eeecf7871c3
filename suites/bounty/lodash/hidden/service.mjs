import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

const gives = (name, operation, input, result) =>
  test(name, async () => deepEqual(await call(operation, input), { result }));
const record = { lines: [{ item: "tea", price: 3 }] };
const unpriced = { lines: [{ item: "tea" }] };

gives("a path as text", "unset", { record, path: "lines[0].price" }, unpriced);
gives("a path as a list, with a number", "unset", { record, path: ["lines", 0, "price"] }, unpriced);
gives("a path that leads nowhere", "unset", { record, path: "absent.price" }, record);
for (const name of ["constructor", "prototype"]) {
  gives(`an own field called ${name}`, "unset", { record: { car: { [name]: "A" } }, path: ["car", name] }, { car: {} });
}
gives(
  "a summary without some fields",
  "summary",
  { records: [record], without: ["total", "last", ["first", "lines", 0, "price"]] },
  { count: 1, first: unpriced },
);
gives("the supplier", "supplier", {}, { name: "Hill Farm", delivers: ["Monday", "Thursday"] });
