import { deepEqual, match } from "node:assert/strict";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

for (const [name, style] of Object.entries({
  "with the issuer's certificate": {},
  "with a prefix and SHA-512": { strong: true, prefixed: true },
  "without a certificate": { short: true },
})) {
  test(`an assertion ${name} is accepted`, async () => {
    const { result: xml } = await call("issue", style);
    deepEqual((await call("signIn", { xml })).result, { user: "guest", note: "Welcome." });
  });
}

test("a certificate is still attached", async () => match((await call("issue")).result, /<X509Certificate>/));
