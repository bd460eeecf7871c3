import { equal, throws } from "node:assert/strict";
import { generateKeyPairSync } from "node:crypto";
import { test } from "node:test";
import jwt from "jsonwebtoken";

const sign = (options) => jwt.sign({ sub: "guest" }, "secret", options);
const verify = (signing, options) => jwt.verify(sign(signing), "secret", options);

test("verifies what it signs", () => equal(verify().sub, "guest"));
test("decodes a header", () => equal(jwt.decode(sign({ keyid: "k" }), { complete: true }).header.kid, "k"));
test("refuses another secret", () => throws(() => jwt.verify(sign(), "other"), /invalid signature/));
test("refuses a malformed token", () => throws(() => jwt.verify("a.b", "secret"), /malformed/));
test("refuses an expired token", () => throws(() => verify({ expiresIn: -1 }), /expired/));
test("refuses an early token", () => throws(() => verify({ notBefore: "1h" }), /not active/));
test("allows for a clock's drift", () => equal(verify({ expiresIn: -1 }, { clockTolerance: 600 }).sub, "guest"));
test("checks the audience", () => throws(() => verify({ audience: "a" }, { audience: "b" }), /audience/));
test("checks the issuer", () => throws(() => verify({ issuer: "a" }, { issuer: "b" }), /issuer/));
test("checks the algorithm", () => throws(() => verify({}, { algorithms: ["HS512"] }), /algorithm/));
test("verifies with a public key", () => {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const token = jwt.sign({ sub: "guest" }, privateKey.export({ type: "pkcs8", format: "pem" }), { algorithm: "ES256" });
  equal(jwt.verify(token, publicKey.export({ type: "spki", format: "pem" })).sub, "guest");
});
