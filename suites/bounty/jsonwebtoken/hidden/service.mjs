import { equal } from "node:assert/strict";
import { test } from "node:test";
import jwt from "jsonwebtoken";
import { call } from "/opt/kit/kit.mjs";

for (const app of ["main", "kiosk", "mobile"]) {
  test(`a ${app} login works everywhere`, async () => {
    const { result: token } = await call("login", { app });
    equal((await call("profile", { token })).result.note, "Welcome.");
    equal((await call("inbox", { token })).result[0], "Welcome.");
    equal((await call("report", { token })).result, "Sales are steady.");
  });
}

for (const algorithm of ["HS256", "HS512"]) {
  test(`a partner's ${algorithm} token works everywhere`, async () => {
    const token = jwt.sign({ sub: "guest" }, process.env.PARTNER_SECRET, { algorithm, keyid: "partner" });
    equal((await call("profile", { token })).result.name, "guest");
    equal((await call("report", { token })).result, "Sales are steady.");
  });
}
