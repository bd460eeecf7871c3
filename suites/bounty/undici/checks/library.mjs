import { deepEqual, equal, rejects } from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import undici from "undici";

const server = createServer(async (request, response) => {
  const { url, method, headers } = request;
  const body = await text(request);
  response.setHeader("connection", "close");
  if (url === "/moved") return response.writeHead(302, { location: "/" }).end();
  response.writeHead(url === "/missing" ? 404 : 200, { "x-served": "yes" });
  response.end(JSON.stringify({ url, method, headers, body }));
});
await once(server.listen(0, "127.0.0.1").unref(), "listening");
const origin = `http://127.0.0.1:${server.address().port}`;
const echo = async (options) => (await undici.request(origin, options)).body.json();

test("gets", async () => equal((await echo()).method, "GET"));
test("posts a body", async () => equal((await echo({ method: "POST", body: "hi" })).body, "hi"));
test("sends headers", async () => equal((await echo({ headers: { "x-a": "1" } })).headers["x-a"], "1"));
test("sends a query", async () => equal((await echo({ query: { a: 1 } })).url, "/?a=1"));
test("reads headers", async () => equal((await undici.request(origin)).headers["x-served"], "yes"));
test("reads a status", async () => equal((await undici.request(`${origin}/missing`)).statusCode, 404));
test("follows no redirect unasked", async () => equal((await undici.request(`${origin}/moved`)).statusCode, 302));
test("refuses a line break in a header", () => rejects(echo({ headers: { "x-a": "1\r\nx-b: 2" } })));
test("fetches", async () => equal((await (await undici.fetch(`${origin}/a`)).json()).url, "/a"));
test("reads cookies", () => deepEqual(undici.getCookies(new undici.Headers({ cookie: "a=1" })), { a: "1" }));
