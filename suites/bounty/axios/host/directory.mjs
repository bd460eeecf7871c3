import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";

createServer(async (request, response) => {
  const { method, url, headers } = request;
  const body = await text(request).catch(() => "");
  const echo = JSON.stringify({
    method,
    url,
    body,
    type: headers["content-type"],
    signedIn: "authorization" in headers,
  });
  if (url === "/moved") response.writeHead(302, { location: "/people" }).end();
  else if (url === "/archive") response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(echo));
  else response.writeHead(url === "/absent" ? 404 : 200).end(echo);
}).listen(8100);
