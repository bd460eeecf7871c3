import { once } from "node:events";
import { createServer } from "node:http";
import { call } from "/opt/kit/kit.mjs";

let token;
const server = createServer((request, response) => {
  token = request.headers.authorization;
  response.end();
});
await once(server.listen(9000), "listening");
await call("get", { path: process.argv[2] });
console.log(token);
process.exit(token ? 0 : 1);
