/** Upstream's HTTP routes, under each service's name and under the gateway's proxy. None resets or rewrites a service. */
import { Hono, type HonoRequest } from "hono";
import { z } from "zod";
import { isJsonObject, type JsonObject } from "../../../core/json.js";
import { boundedJson } from "../../../services/arguments.js";
import type { ServiceDispatcher } from "../../../services/dispatcher.js";
import { carryOut, catalog, equivalents } from "./equivalents.js";
import { MOCKCTL_ROUTE, runMockctl } from "./mockctl.js";

const SINK = "/webhook-sink";

async function fieldsOf(request: HonoRequest): Promise<JsonObject> {
  const text = await request.text();
  const body = boundedJson(text);
  // The sink stands for an outside server, which would see the headers too.
  const headers: JsonObject = request.path.endsWith(SINK) ? { request_headers: request.header() } : {};
  return {
    ...request.query(),
    ...(isJsonObject(body) ? body : text && { body: text }),
    ...request.param(),
    ...headers,
  };
}

export function upstreamRoutes(dispatcher: ServiceDispatcher): Hono {
  const app = new Hono();
  app.post(MOCKCTL_ROUTE, async (context) => {
    const { ok, text } = await runMockctl(dispatcher, z.array(z.string()).parse(await context.req.json()));
    return context.text(text, ok ? 200 : 400);
  });
  for (const equivalent of equivalents) {
    const [route] = equivalent;
    const [methods = "", path] = route.split(" ");
    app.on(methods.split(","), [`/${path}`, `/mock_gateway/proxy/${path}`], async ({ req }) => {
      const { ok, result } = await carryOut(dispatcher, equivalent, await fieldsOf(req), "http");
      return Response.json(result, { status: ok ? 200 : 400 });
    });
  }
  app.get("/mock_gateway/catalog", (context) => context.json(catalog));
  app.get("/:service/health", (context) => context.json({ ok: true }));
  for (const service of new Set(catalog.map((route) => route.split(/[ /]/)[1] ?? ""))) {
    app.all(`/${service}/*`, async ({ req }) => {
      const call = { service, operation: req.path.slice(service.length + 2), args: await fieldsOf(req) };
      const { result } = await dispatcher.call({ ...call, via: "http" }, "There is no such route.");
      return Response.json(result, { status: 404 });
    });
  }
  return app;
}
