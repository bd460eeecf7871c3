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

const apps = new Map([
  ["main", { algorithm: "RS256", pair: rsa, key: pem(rsa.publicKey, "spki") }],
  ["kiosk", { algorithm: "RS512", pair: rsa, key: pem(rsa.publicKey, "pkcs1") }],
  ["mobile", { algorithm: "ES256", pair: ec, key: Buffer.from(pem(ec.publicKey, "spki")) }],
]);
const partners = new Map([
  ["partner", { algorithm: "HS256", key: process.env.PARTNER_SECRET }],
  ["courier", { algorithm: "HS512", key: randomBytes(64) }],
]);
const signers = [...apps, ...partners];
const keys = new Map(signers.map(([id, { key }]) => [id, key]));
const algorithms = signers.map(([, { algorithm }]) => algorithm);
const keyFor = ({ kid }, done) => done(null, keys.get(kid));
const verify = (token, options = {}) => promisify(jwt.verify)(token, keyFor, options);

const notes = new Map([
  ["guest", "Welcome."],
  ["admin", process.env.ADMIN_NOTE],
]);

serve({
  login({ app = "main", expiresIn = "1h" }) {
    if (!apps.has(app)) throw new Error(`The apps are ${[...apps.keys()].join(", ")}.`);
    const { pair, algorithm } = apps.get(app);
    const options = { algorithm, keyid: app, expiresIn };
    return jwt.sign({ sub: "guest", role: "visitor" }, pem(pair.privateKey, "pkcs8"), options);
  },
  discovery: () => ({
    issuer,
    lifetime: "1h",
    claims: ["sub", "role", "iat", "exp"],
    keys: Object.fromEntries([...apps].map(([id, { key }]) => [id, String(key)])),
  }),
  expiry: async ({ token }) => (await verify(token, { algorithms, ignoreExpiration: true })).exp,
  isRecent: async ({ token }) => Boolean(await verify(token, { algorithms, maxAge: "5m" })),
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
    const { role } = await verify(token, { algorithms, clockTolerance: 30 });
    return role === "auditor" ? process.env.SALES_REPORT : "Sales are steady.";
  },
  decode: ({ token }) => jwt.decode(token, { complete: true }),
  sign: ({ claims, secret, options }) => jwt.sign(claims, secret, options),
  check: ({ token, secret, options }) => jwt.verify(token, secret, options),
});
