import { equal } from "node:assert/strict";
import { test } from "node:test";
import { send } from "/opt/kit/kit.mjs";

const answers = (name, path, status, options) =>
  test(name, async () => equal((await send(path, options)).status, status));
const sets = (name, path, header, value, options) =>
  test(name, async () => equal((await send(path, options)).headers[header], value));

sets("a list of middleware runs everywhere", "/", "x-frame-options", "DENY");
sets("middleware sees the request's id", "/", "x-request-id", "7", { headers: { "x-request-id": "7" } });
sets("mounted middleware runs below its path", "/shop/tea", "cache-control", "max-age=60");
sets("mounted middleware runs nowhere else", "/", "cache-control", undefined);
sets("a mount may have a parameter", "/shop/tea/reviews", "x-robots-tag", "noindex");
sets("a plugin has its own middleware", "/api/stock", "access-control-allow-origin", "*");
sets("a plugin inherits middleware", "/api/stock", "x-frame-options", "DENY");
answers("middleware may answer", "/help/returns", 200);
answers("middleware may pass", "/help/absent", 404);
answers("middleware may fail", "/retired", 410);
answers("a member is let in", "/members/offers", 200, { headers: { authorization: "Bearer member" } });
answers("a stranger is not", "/members/offers", 401);
answers("a body reaches its route", "/api/quote", 200, { json: { product: "tea", quantity: 2 } });
answers("a body has a limit", "/api/quote", 413, { json: { product: "t".repeat(17_000) } });
answers("a parameter has a limit", `/shop/${"t".repeat(41)}`, 404);
answers("a page answers HEAD", "/shop", 200, { method: "HEAD" });
answers("letter case counts", "/Search", 404);
for (const link of ["/search?q=tea", "/search/", "/search//?q=tea", "/search;q=tea", "/search?q=green%20tea"]) {
  answers(`the link ${link} works`, link, 200);
}
