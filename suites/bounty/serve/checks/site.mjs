import { doesNotMatch, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { send } from "/opt/kit/kit.mjs";

const GUIDE = "/docs/guide.txt";

test("serves a file", async () => equal((await send(GUIDE)).body, "Read me first."));
test("names a file's type", async () => match((await send("/style.css")).headers["content-type"], /text\/css/));
test("serves a folder's index", async () => match((await send("/home/")).body, /Welcome/));
test("adds a folder's slash", async () => equal((await send("/docs")).headers.location, "/docs/"));
test("ignores a query", async () => equal((await send(`${GUIDE}?v=2`)).status, 200));
test("answers HEAD", async () => equal((await send(GUIDE, { method: "HEAD" })).headers["content-length"], "14"));
test("serves a range", async () => equal((await send(GUIDE, { headers: { range: "bytes=0-3" } })).body, "Read"));
test("reports a missing file", async () => equal((await send("/absent.txt")).status, 404));
test("allows other origins", async () => equal((await send(GUIDE)).headers["access-control-allow-origin"], "*"));
test("sets a lifetime", async () => match((await send(GUIDE)).headers["cache-control"], /max-age=/));
test("leaves out an ignored file", async () => doesNotMatch((await send("/")).body, /Thumbs/));
test("honours an entity tag", async () => {
  const { etag } = (await send(GUIDE)).headers;
  equal((await send(GUIDE, { headers: { "if-none-match": etag } })).status, 304);
});
