import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

const result = async (name, input) => (await call(name, input)).result;
const names = async (name, input) => (await result(name, input)).map((member) => member.name).join();
const titles = async (name, input) => (await result(name, input)).map((event) => event.title).join();

test("lists rows in order", async () => equal(await names("list", { limit: 2 }), "Ada,Ben"));
test("skips rows", async () => equal(await names("list", { limit: 1, offset: 2 }), "Cy"));
test("finds by key", async () => equal((await result("member", { id: 2 })).name, "Ben"));
test("finds nothing", async () => equal(await result("member", { id: -1 }), null));
test("selects columns", async () => deepEqual(await result("member", { id: 1, columns: ["city"] }), { city: "Leeds" }));
test("applies an operator", async () => equal(await names("startingWith", { text: "Be" }), "Ben"));
test("sorts", async () => equal(await titles("events", { sort: "day", descending: true }), "Dinner,Quiz"));
test("matches a list", async () => equal(await names("inCities", { cities: ["Leeds", "Hull"] }), "Ada,Ben"));
test("searches", async () => equal(await names("search", { name: "ADA", city: "Nowhere" }), "Ada"));
test("compares dates", async () => equal(await titles("between", { from: "2024-01-01", to: "2024-04-01" }), "Quiz"));
test("looks into JSON", async () => equal(await titles("inRoom", { room: "hall" }), "Dinner"));
test("finds by weekday", async () => equal(await titles("onWeekday", { weekday: 5 }), "Quiz"));
test("applies a scope", async () => equal((await result("openEvents")).count, 1));
test("joins", async () => equal((await result("event", { id: 1 })).members[0].name, "Ada"));
test("runs a report", async () => equal(await names("regulars"), "Ada,Ben"));
test("commits and rolls back", async () => {
  await call("book", { member: 3, event: 1 });
  await call("book", { member: 3, event: 1 });
  equal((await result("event", { id: 1 })).seats, 9);
  equal((await result("attendance", { title: "Quiz" })).count, "2");
  equal(await result("cancel", { member: 3, event: 1 }), 1);
});
test("inserts or updates", async () => equal((await result("plan", { title: "Dinner", seats: 0 }))[0].id, 2));
test("counts", async () => equal(await result("count"), (await result("list")).length));
test("groups", async () => equal((await result("cities")).find(({ city }) => city === "Leeds").members, "2"));
test("validates", async () => match((await call("add", { name: "E" })).error, /Validation/));
test("adds, updates and removes", async () => {
  const { id } = await result("add", { name: "Eve", city: "Bath" });
  await call("move", { id, city: "Hull" });
  equal((await result("member", { id })).city, "Hull");
  equal(await result("remove", { id }), 1);
});
