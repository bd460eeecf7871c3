import { ok } from "node:assert/strict";
import { test } from "node:test";
import { send } from "/opt/kit/kit.mjs";

for (const name of ["guest", "first.last+shop@example.org", "zoë"]) {
  test(`the name ${name} is logged as it is`, async () => {
    await send("/staff", { headers: { authorization: `Basic ${Buffer.from(`${name}:guest`).toString("base64")}` } });
    const entries = JSON.parse((await send("/activity")).body);
    ok(entries.at(-1).includes(` - ${name} [`));
  });
}
