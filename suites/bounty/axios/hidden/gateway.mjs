import { equal } from "node:assert/strict";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

for (const path of ["", "teams/billing:8200", "people/ada@example.org", "links?to=//example.org/a"]) {
  test(`the path "${path}" reaches the directory`, async () =>
    equal((await call("get", { path })).result.url, `/${path}`));
}
