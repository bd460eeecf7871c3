import { deepEqual, equal } from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

for (const operation of ["request", "stream", "pipeline"]) {
  test(`${operation} keeps every credential on a redirect within the origin`, async () => {
    const { result } = await call(operation, { path: "/trial?status=302&location=/orders" });
    deepEqual(JSON.parse(result), { path: "/orders", method: "GET", signedIn: true });
  });
}

test("a redirect to another origin is followed, without the token", async (context) => {
  const site = createServer((request, response) => response.end(request.headers.authorization ?? "anonymous"));
  context.after(() => site.close().closeAllConnections());
  await once(site.listen(9001), "listening");
  equal((await call("request", { path: "/trial?status=302&location=http://tester:9001/" })).result, "anonymous");
});
