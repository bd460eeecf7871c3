import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { FetchHandler } from "../../../core/doors.js";
import type { Json } from "../../../core/json.js";
import { boundedJson, fromPairs } from "./arguments.js";
import type { Desk } from "./desk.js";
import { overview, serviceHelp } from "./help.js";
import { findOperation } from "./registry.js";
import { runShell } from "./shell.js";

const MAX_BODY_BYTES = 1024 * 1024;

/** A JSON body, or else the query and a form. */
async function argumentsOf(request: Request, service: string, operation: string): Promise<Json> {
  const body = await request.text();
  if (/^\s*[{[]/.test(body)) return boundedJson(body) ?? body;
  const pairs = [...new URL(request.url).searchParams, ...new URLSearchParams(body)];
  return fromPairs(findOperation(service, operation), pairs);
}

/** `further` routes come before the services' own. */
export function servicesHandler(desk: Desk, further?: Hono): FetchHandler {
  const app = new Hono();
  app.use(
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      async onError({ req }) {
        const [, service = "", operation = ""] = req.path.split("/");
        const refusal = `The request is larger than ${MAX_BODY_BYTES} bytes.`;
        const { result } = await desk.call({ service, operation, via: "http", args: null }, refusal);
        return Response.json(result, { status: 413 });
      },
    }),
  );
  app.onError((_error, context) => context.json({ error: "The request could not be read." }, 400));
  if (further) app.route("/", further);
  app.post("/mcp", async ({ req }) => {
    const { serveMcp } = await import("./mcp.js");
    return serveMcp(desk, req.raw, boundedJson(await req.text()) ?? null);
  });
  app.all("/mcp", (context) => context.body(null, 405, { Allow: "POST" }));
  app.post("/cli", async (context) => {
    const { ok, text } = await runShell(desk, (await context.req.text()).split("\0").slice(0, -1));
    return context.text(text, ok ? 200 : 400);
  });
  app.get("/", (context) => context.text(overview(desk.services)));
  for (const service of desk.services) app.get(`/${service}`, (context) => context.text(serviceHelp(service)));
  // An MCP client asks here whether it must sign in.
  app.all("/.well-known/*", (context) => context.notFound());
  app.on(["GET", "POST"], "/:service/:operation", async ({ req }) => {
    const { service, operation } = req.param();
    const args = await argumentsOf(req.raw, service, operation);
    const { ok, result } = await desk.call({ service, operation, via: "http", args });
    return Response.json(result, { status: ok ? 200 : 400 });
  });
  return (request) => app.fetch(request);
}
