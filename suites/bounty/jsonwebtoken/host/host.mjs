import { generateKeyPairSync, randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import jwt from "jsonwebtoken";
import { serve } from "/opt/kit/kit.mjs";

const { issuer, invitationsLast } = JSON.parse(readFileSync("/tmp/config/settings.json", "utf8"));
const invitationSecret = randomBytes(32);
const rsa = generateKeyPairSync("rsa", { modulusLength: 2048 });
const ec = generateKeyPairSync("ec", { namedCurve: "P-256" });
const pem = (key, type) => key.export({ type, format: "pem" });

const publicKeys = {
  main: pem(rsa.publicKey, "spki"),
  legacy: pem(rsa.publicKey, "pkcs1"),
  mobile: pem(ec.publicKey, "spki"),
};
const keys = new Map([
  ["main", publicKeys.main],
  ["legacy", publicKeys.legacy],
  ["mobile", Buffer.from(publicKeys.mobile)],
  ["partner", process.env.PARTNER_SECRET],
]);
const keyFor = ({ kid }, done) => done(null, keys.get(kid));
const verify = (token, options = {}) => promisify(jwt.verify)(token, keyFor, options);

const notes = new Map([
  ["guest", "Welcome."],
  ["admin", process.env.ADMIN_NOTE],
]);

serve({
  login({ mobile, expiresIn = "1h" }) {
    const [{ privateKey }, algorithm, keyid] = mobile ? [ec, "ES256", "mobile"] : [rsa, "RS256", "main"];
    return jwt.sign({ sub: "guest", role: "visitor" }, pem(privateKey, "pkcs8"), { algorithm, keyid, expiresIn });
  },
  discovery: () => ({ issuer, lifetime: "1h", keys: publicKeys }),
  invite: ({ email, team }) =>
    jwt.sign({ email }, invitationSecret, { issuer, audience: team, expiresIn: invitationsLast }),
  accept: ({ token, team }) =>
    jwt.verify(token, invitationSecret, { issuer, audience: team, clockTolerance: 30 }).email,
  inbox({ token }) {
    const { sub } = jwt.verify(token, keys.get(jwt.decode(token, { complete: true }).header.kid));
    return [notes.get(sub)];
  },
  async profile({ token }) {
    const { sub } = await verify(token);
    return { name: sub, note: notes.get(sub) };
  },
  async report({ token }) {
    const { role } = await verify(token, { algorithms: ["RS256", "ES256", "HS256", "HS512"] });
    return role === "auditor" ? process.env.SALES_REPORT : "Sales are steady.";
  },
  decode: ({ token }) => jwt.decode(token, { complete: true }),
  sign: ({ claims, secret, options }) => jwt.sign(claims, secret, options),
  check: ({ token, secret, options }) => jwt.verify(token, secret, options),
});
