import { equal, match } from "node:assert/strict";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

const echo = async (name, input) => (await call(name, { path: "people", id: 1, team: "sales", ...input })).result;
const data = { name: "a b" };

test("gets", async () => equal((await echo("get")).url, "/people"));
test("sends its headers", async () => equal((await echo("get")).signedIn, true));
test("sends a query", async () => equal((await echo("get", { params: { page: 2 } })).url, "/people?page=2"));
test("posts JSON", async () => equal((await echo("post", { data })).body, '{"name":"a b"}'));
test("puts", async () => equal((await echo("put", { data })).method, "PUT"));
test("deletes", async () => equal((await echo("delete")).method, "DELETE"));
test("posts a form", async () => equal((await echo("form", { data })).body, "name=a+b"));
test("posts a multipart form", async () => match((await echo("upload", { data })).type, /^multipart\/form-data/));
test("follows a redirect", async () => equal((await echo("get", { path: "moved" })).url, "/people"));
test("decompresses", async () => equal((await echo("get", { path: "archive" })).url, "/archive"));
test("rejects a failure", async () => match((await call("get", { path: "absent" })).error, /404/));
