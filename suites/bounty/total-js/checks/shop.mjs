import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { send } from "/opt/kit/kit.mjs";

const json = async (path, options) => JSON.parse((await send(path, options)).body);
const form = { body: "product=jam&count=3", headers: { "content-type": "application/x-www-form-urlencoded" } };

test("answers in plain text", async () => equal((await send("/")).body, "The shop is open."));
test("answers in JSON", async () => deepEqual(await json("/products/"), ["tea", "jam"]));
test("reads a query", async () => deepEqual(await json("/products/?q=ja"), ["jam"]));
test("reads a parameter", async () => equal((await json("/products/tea/")).price, 3));
test("reports a missing page", async () => equal((await send("/products/soap/")).status, 404));
test("reads JSON", async () => equal((await json("/orders/", { json: { product: "tea", count: 2 } })).total, 6));
test("reads a form", async () => equal((await json("/orders/", form)).total, 15));
test("validates a body", async () => match((await send("/orders/", { json: { count: 2 } })).body, /"error"/));
test("reads a cookie", async () => equal((await json("/visits/", { headers: { cookie: "visits=4" } })).visits, 5));
test("sets a cookie", async () => match(String((await send("/visits/")).headers["set-cookie"]), /visits=1/));
test("serves a style sheet", async () => match((await send("/style.css")).body, /teal/));
test("redirects", async () => equal((await send("/catalogue/")).headers.location, "/products/"));
