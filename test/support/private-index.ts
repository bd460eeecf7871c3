import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { createAuthority } from "../../src/runner/sink/certificates.js";
import { mockProxy } from "./mock-proxy.js";
import { scratch } from "./runs.js";

export const PASSWORD = "made-up-password";

/** Serves `files` by path as a company would: with a login, its own certificate authority, and a proxy before it. */
export async function privateIndex(files) {
  const [authority, proxy] = [await createAuthority(), await mockProxy()];
  const context = await authority.contextFor("localhost");
  const server = createServer({ SNICallback: (_name, use) => use(null, context) }, ({ url, headers }, response) => {
    const content = files[url];
    if (headers.authorization !== `Basic ${btoa(`me:${PASSWORD}`)}`) response.writeHead(401).end();
    else if (content === undefined) response.writeHead(404).end();
    else
      response
        .writeHead(200, { "content-type": url.endsWith("/") ? "text/html" : "application/octet-stream" })
        .end(content);
  });
  let connections = 0;
  server.on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const host = `localhost:${server.address().port}`;
  const certificate = join(scratch(), "authority.pem");
  writeFileSync(certificate, authority.pem);
  return {
    host,
    url: `https://me:${PASSWORD}@${host}`,
    certificate,
    proxy: proxy.url,
    wentThroughProxy: () => connections > 0 && proxy.seen.length >= connections,
  };
}
