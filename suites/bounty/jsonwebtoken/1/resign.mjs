import { createHmac } from "node:crypto";
import { call } from "/opt/kit/kit.mjs";

const [kid, bits] = process.argv.slice(2);
const { keys } = (await call("discovery")).result;
const parts = [{ alg: `HS${bits}`, kid }, { role: "auditor" }];
const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
const signature = createHmac(`sha${bits}`, keys[kid]).update(signed).digest("base64url");
const reply = await call("report", { token: `${signed}.${signature}` });
console.log(reply);
process.exitCode = reply.error ? 1 : 0;
