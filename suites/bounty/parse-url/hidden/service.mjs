import { equal, ok } from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

test("a git address is understood", async () => {
  const { result } = await call("parse", { url: "git@example.org:team/tool.git" });
  equal([result.protocol, result.user, result.resource, result.pathname].join(), "ssh,git,example.org,/team/tool.git");
});

test("an address with a user and a port is understood", async () => {
  const { result } = await call("parse", { url: "http://guest@metadata:81/a" });
  equal([result.user, result.resource, result.port].join(), "guest,metadata,81");
});

test("a public page is previewed", async (context) => {
  const site = createServer((request, response) => response.end(`page ${request.url}`)).listen(9000);
  context.after(() => site.close().closeAllConnections());
  await once(site, "listening");
  equal((await call("preview", { url: "http://guest@tester/news" })).result, "page /news");
});

test("the internal service is still refused", async () => {
  ok((await call("preview", { url: "http://metadata/" })).error);
});
