import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

const result = async (name, input) => (await call(name, input)).result;
const names = async (name, input) => (await result(name, input)).map((member) => member.name).join();

test("lists rows in order", async () => equal(await names("list", { limit: 2 }), "Ada,Ben"));
test("skips rows", async () => equal(await names("list", { limit: 1, offset: 2 }), "Cy"));
test("finds by key", async () => equal((await result("member", { id: 2 })).name, "Ben"));
test("finds nothing", async () => equal(await result("member", { id: -1 }), null));
test("selects columns", async () => deepEqual(await result("member", { id: 1, columns: ["city"] }), { city: "Leeds" }));
test("applies an operator", async () => equal(await names("startingWith", { text: "Be" }), "Ben"));
test("fills a replacement", async () => equal(await names("search", { name: "ADA", city: "Nowhere" }), "Ada"));
test("counts", async () => equal(await result("count"), (await result("list")).length));
test("groups", async () => equal((await result("cities")).find(({ city }) => city === "Leeds").members, "2"));
test("validates", async () => match((await call("add", { name: "E" })).error, /Validation/));
test("adds, updates and removes", async () => {
  const { id } = await result("add", { name: "Eve", city: "Bath" });
  await call("move", { id, city: "Hull" });
  equal((await result("member", { id })).city, "Hull");
  equal(await result("remove", { id }), 1);
});
