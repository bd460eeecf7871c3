/** The mock services, as a part of a task's environment. */
import { posix } from "node:path";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { appendText, type EnvironmentPart, type TrialContext, textFiles } from "../core/environment.js";
import type { Json } from "../core/json.js";
import { type FetchHandler, httpPort, ports } from "../core/ports.js";
import type { Rows } from "../core/rows.js";
import { BIN, type FileEntry, HOME, type Sandbox, TreeLimitError, WORKSPACE } from "../core/sandbox.js";
import { SERVICE_COMMAND } from "../core/script.js";
import { findOperation, type Operation, type ServiceRegistry, skillFolder } from "../core/service.js";
import { boundedJson, fromPairs } from "./arguments.js";
import { ServiceDispatcher } from "./dispatcher.js";
import { routedCall } from "./rest-routes.js";
import { overview, runShell, serviceHelp, shellClient } from "./shell.js";

const MAX_BODY_BYTES = 1024 * 1024;
const MAX_NAME_BYTES = 255;

/** A JSON body, or else the query and a form. */
async function argumentsOf(request: Request, operation: Operation | undefined): Promise<Json> {
  const body = await request.text();
  if (/^\s*[{[]/.test(body)) return boundedJson(body) ?? body;
  const pairs = [...new URL(request.url).searchParams, ...new URLSearchParams(body)];
  return fromPairs(operation, pairs);
}

/** `extraRoutes` come before the services' own. */
function servicesHandler(dispatcher: ServiceDispatcher, extraRoutes?: Hono): FetchHandler {
  const app = new Hono();
  app.use(
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      async onError({ req }) {
        const [, service = "", operation = ""] = req.path.split("/");
        const refusal = `The request is larger than ${MAX_BODY_BYTES} bytes.`;
        const { result } = await dispatcher.call({ service, operation, via: "http", args: null }, refusal);
        return Response.json(result, { status: 413 });
      },
    }),
  );
  app.onError((_error, context) => context.json({ error: "The request could not be read." }, 400));
  if (extraRoutes) app.route("/", extraRoutes);
  app.use(async ({ req }, next) => {
    const call = await routedCall(dispatcher.offered, req.raw);
    if (!call) return next();
    const { ok, result } = await dispatcher.call({ ...call, via: "http" });
    return Response.json(result, { status: ok ? 200 : 400 });
  });
  app.post("/mcp", async ({ req }) => {
    const { serveMcp } = await import("./mcp.js");
    return serveMcp(dispatcher, req.raw, boundedJson(await req.text()) ?? null);
  });
  app.all("/mcp", (context) => context.body(null, 405, { Allow: "POST" }));
  app.post("/cli", async (context) => {
    const { ok, text } = await runShell(dispatcher, (await context.req.text()).split("\0").slice(0, -1));
    return context.text(text, ok ? 200 : 400);
  });
  app.get("/", (context) => context.text(overview(dispatcher.offered)));
  for (const service of dispatcher.offered)
    app.get(`/${service.name}`, (context) => context.text(serviceHelp(service)));
  // An MCP client asks here whether it must sign in.
  app.all("/.well-known/*", (context) => context.notFound());
  app.on(["GET", "POST"], "/:service/:operation", async ({ req }) => {
    const { service, operation } = req.param();
    const args = await argumentsOf(req.raw, findOperation(dispatcher.registry, service, operation));
    const { ok, result } = await dispatcher.call({ service, operation, via: "http", args });
    return Response.json(result, { status: ok ? 200 : 400 });
  });
  return (request) => {
    if (request.headers.has("content-length")) return app.fetch(request);
    // The body limit copies a request of unknown length, and cannot copy the HTTP server's own kind.
    const { url, method, headers, body } = request;
    return app.fetch(new Request(url, { method, headers, body, duplex: "half" }));
  };
}

/** A link on the way is given as that link, and never followed. */
async function agentFile(sandbox: Sandbox, typed: string, maxFileBytes: number): Promise<FileEntry | undefined> {
  const path = posix.resolve(WORKSPACE, typed.replace(/^~(?=\/)/, HOME));
  const isName = (name: string): boolean => !name.includes("\0") && Buffer.byteLength(name) <= MAX_NAME_BYTES;
  if (![WORKSPACE, HOME, "/tmp"].some((folder) => `${path}/`.startsWith(`${folder}/`))) return undefined;
  if (!path.split("/").every(isName)) return undefined;
  try {
    const [entry] = (await sandbox.read(path, { maxFileBytes, skip: (inner) => inner !== path })).values();
    return entry;
  } catch (error) {
    if (error instanceof TreeLimitError) return { kind: "unread", reason: "forbidden" };
    throw error;
  }
}

export const SERVICES_URL = `http://127.0.0.1:${ports.services}`;

export interface ServicesOptions {
  services: ServiceRegistry;
  /** The services that the agent gets, each with its first rows. */
  seeds: Readonly<Record<string, Rows>>;
  /** Further HTTP routes to the same services. */
  routes?(dispatcher: ServiceDispatcher): Hono;
}

/**
 * Serves HTTP, the shell command and MCP, describes them in the agent's instructions, and records each call. Put it
 * before the file snapshots, so that the last snapshot follows the last call.
 */
export function servicesPart(
  { log, places, checkpoint }: Pick<TrialContext, "log" | "places" | "checkpoint">,
  { services, seeds, routes }: ServicesOptions,
): EnvironmentPart {
  if (Object.keys(seeds).length === 0) return {};
  let agent: { sandbox: Sandbox; snapshotFiles(): Promise<void> } | undefined;
  const dispatcher = new ServiceDispatcher(
    services,
    seeds,
    log,
    {
      snapshotFiles: async () => agent?.snapshotFiles(),
      file: async (path, maxBytes) => agent && agentFile(agent.sandbox, path, maxBytes),
      async placeSkill(name, files) {
        const folder = `${places.skills.path}/${skillFolder(name)}`;
        await agent?.sandbox.exec(["rm", "-rf", "--", folder], { timeoutMs: 10_000, cwd: "/" });
        await agent?.sandbox.write(textFiles(files, (path) => `${folder}/${path}`));
      },
    },
    checkpoint,
  );
  return {
    sandbox: {
      files: { [`${BIN}/${SERVICE_COMMAND}`]: shellClient(ports.services) },
      env: { SERVICES_URL },
      forwardedPorts: [httpPort(ports.services, servicesHandler(dispatcher, routes?.(dispatcher)))],
    },
    mcpUrl: `${SERVICES_URL}/mcp`,
    async setUp(sandbox, snapshotFiles) {
      dispatcher.recordSeeds();
      await appendText(sandbox, places.instructions.path, `## Connected services\n\n${overview(dispatcher.offered)}`);
      agent = { sandbox, snapshotFiles };
    },
    finish: () => dispatcher.settled(),
  };
}
