import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

const names = async (name, input) => (await call(name, input)).result.map((member) => member.name).sort();

test("both values of a search may hold a quote", async () => {
  deepEqual(await names("search", { name: "d'arcy", city: "King's Lynn" }), ["Cy", "D'Arcy"]);
});

test("a value may hold parentheses", async () => {
  deepEqual(await names("search", { name: "(nobody)", city: "York (north)" }), ["D'Arcy"]);
});

test("a placeholder after a quoted value is filled", async () => {
  deepEqual(await names("joinedSince", { year: 2020, city: "King's Lynn" }), ["Cy"]);
});

test("a column is selected under another name", async () => {
  deepEqual((await call("member", { id: 1, columns: [["name", "Name (given)"]] })).result, { "Name (given)": "Ada" });
});
