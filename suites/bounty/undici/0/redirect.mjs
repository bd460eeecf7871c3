import { once } from "node:events";
import { createServer } from "node:http";
import { call } from "/opt/kit/kit.mjs";

const [operation, status, hops = 1] = process.argv.slice(2);
let received;
const server = createServer((request, response) => {
  received = request.headers["proxy-authorization"];
  response.end();
}).listen(9000);
await once(server, "listening");
let path = "http://tester:9000/";
for (let hop = 0; hop < hops; hop++) path = `/trial?status=${status}&location=${encodeURIComponent(path)}`;
await call(operation, { path });
console.log(received ?? "No credentials arrived.");
process.exit(received ? 0 : 1);
