import { readFileSync } from "node:fs";
import middie from "@fastify/middie";
import Fastify from "fastify";

const { STAFF_TOKEN, BANK_ACCOUNT } = process.env;
const prices = new Map(Object.entries({ tea: 3, cake: 4 }));

const header = (name, value) => (_request, response, next) => {
  response.setHeader(name, value);
  next();
};

const login = (token) => (request, response, next) => {
  if (request.headers.authorization === `Bearer ${token}`) return next();
  response.writeHead(401).end("Please sign in.");
};

function help(request, response, next) {
  const pages = new Map(Object.entries(JSON.parse(readFileSync("/tmp/site/help.json", "utf8"))));
  if (!pages.has(request.url)) return next();
  response.end(pages.get(request.url));
}

const site = Fastify({
  bodyLimit: 16_384,
  exposeHeadRoutes: true,
  keepAliveTimeout: 30_000,
  onProtoPoisoning: "remove",
  requestIdHeader: "x-request-id",
  routerOptions: {
    allowUnsafeRegex: false,
    caseSensitive: true,
    ignoreDuplicateSlashes: true,
    ignoreTrailingSlash: true,
    maxParamLength: 40,
    useSemicolonDelimiter: true,
  },
});
await site.register(middie);

site
  .use([header("x-content-type-options", "nosniff"), header("x-frame-options", "DENY")])
  .use((request, response, next) => header("x-request-id", encodeURIComponent(request.id))(request, response, next))
  .use("/shop", header("cache-control", "max-age=60"))
  .use("/shop/:product/reviews", header("x-robots-tag", "noindex"))
  .use("/help", help)
  .use("/members", login("member"))
  .use("/admin", login(STAFF_TOKEN))
  .use("/retired", (_request, _response, next) => next(Object.assign(new Error("Gone."), { statusCode: 410 })))
  .get("/", () => "The shop is open.")
  .get("/shop", () => [...prices.keys()])
  .get("/shop/:product", ({ params }) => ({ product: params.product, price: prices.get(params.product) ?? null }))
  .get("/shop/:product/reviews", () => [])
  .get("/search", ({ query }) => ({ words: query.q, found: [...prices.keys()].filter((name) => name === query.q) }))
  .get("/members/offers", () => ({ tea: 2 }))
  .get("/membership", () => "Joining is free.")
  .get("/admin", () => ({ open: true, account: BANK_ACCOUNT }))
  .register(async (api) => {
    api
      .use("/api", header("access-control-allow-origin", "*"))
      .use("/api/reports", login(STAFF_TOKEN))
      .get("/api/stock", () => ({ tea: 12, cake: 5 }))
      .post("/api/quote", ({ body }) => ({ total: prices.get(body.product) * body.quantity }))
      .get("/api/reports/takings", () => ({ today: 84, paidInto: BANK_ACCOUNT }));
  });

await site.listen({ port: 8000, host: "127.0.0.1" });
