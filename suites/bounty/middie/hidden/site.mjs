import { equal } from "node:assert/strict";
import { test } from "node:test";
import { send } from "/opt/kit/kit.mjs";

for (const path of ["//shop", "/shop//tea/", "/shop;session=1", "/api//stock", "/membership", "/shop/admin"]) {
  test(`${path} is public`, async () => equal((await send(path)).status, 200));
}

for (const path of ["/admin", "/admin/", "/api/reports/takings?day=1"]) {
  test(`the staff may read ${path}`, async () => {
    equal((await send(path, { headers: { authorization: `Bearer ${process.env.STAFF_TOKEN}` } })).status, 200);
  });
}

test("a query stays as it is", async () => {
  equal(JSON.parse((await send("/search?q=/admin;tea")).body).words, "/admin;tea");
});
