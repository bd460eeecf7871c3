import { once } from "node:events";
import { createServer } from "node:http";
import { call } from "/opt/kit/kit.mjs";

const [operation, status] = process.argv.slice(2);
let received;
const server = createServer((request, response) => {
  received = request.headers["proxy-authorization"];
  response.end();
}).listen(9000);
await once(server, "listening");
await call(operation, { path: `/link?status=${status}&to=http://tester:9000/` });
console.log(received ?? "No credentials arrived.");
process.exit(received ? 0 : 1);
