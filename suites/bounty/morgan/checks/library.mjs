import { equal, match } from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import morgan from "morgan";
import { send } from "/opt/kit/kit.mjs";

/** What one request adds to a log of this format. */
async function logged(format, options) {
  let log = "";
  const logger = morgan(format, { stream: { write: (entry) => (log += entry) }, ...options });
  const server = createServer((request, response) => {
    logger(request, response, () => response.setHeader("x-stock", "12").end("ok"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const headers = { referer: "/from", "user-agent": "checker" };
  await send("/a?b=1", { headers, address: `127.0.0.1:${server.address().port}` });
  await once(server.close(), "close");
  return log;
}

test("logs the request line", async () => equal(await logged(":method :url :http-version"), "GET /a?b=1 1.1\n"));
test("logs the status", async () => equal(await logged(":status"), "200\n"));
test("logs the address", async () => equal(await logged(":remote-addr"), "127.0.0.1\n"));
test("logs a request's header", async () => equal(await logged(":req[user-agent]"), "checker\n"));
test("logs a response's header", async () => equal(await logged(":res[x-stock]"), "12\n"));
test("logs a dash for nothing", async () => equal(await logged(":req[absent]"), "-\n"));
test("logs the date", async () => match(await logged(":date[iso]"), /^\d{4}-\d\d-\d\dT/));
test("has the combined format", async () => match(await logged("combined"), /" 200 \S+ "\/from" "checker"\n$/));
test("takes a function", async () => equal(await logged((_tokens, request) => request.method), "GET\n"));
test("skips on request", async () => equal(await logged("tiny", { skip: () => true }), ""));
test("takes a new token", async () => {
  morgan.token("shop", () => "corner");
  equal(await logged(":shop"), "corner\n");
});
