import { createServer } from "node:http";
import { credentials } from "./credentials.mjs";

createServer((request, response) => {
  const { pathname, searchParams } = URL.parse(request.url, "http://partner") ?? new URL("http://partner");
  const link = URL.parse(searchParams.get("to") ?? "", "http://partner:8100");
  if (pathname === "/link" && link) {
    const status = [301, 303, 307, 308].find((each) => `${each}` === searchParams.get("status")) ?? 302;
    return response.writeHead(status, { location: link.href }).end();
  }
  const signedIn = Object.entries(credentials).every(([name, value]) => request.headers[name.toLowerCase()] === value);
  response.end(JSON.stringify({ path: pathname, method: request.method, signedIn }));
}).listen(8100);
