import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { getMimeType } from "hono/utils/mime";
import { messageOf, UsageError } from "../../core/errors.js";
import { packageRoot } from "../../core/package-root.js";
import type { BenchmarkSpec } from "../../core/spec.js";
import type { Screen } from "../../report/findings/explain.js";
import { ENTRIES_PER_PAGE } from "../api.js";
import { guard, newToken, requireToken } from "./guard.js";
import { alignmentIn } from "./pair.js";
import { revealHidden } from "./passages.js";
import { catalogOf, findingsIn, listOf, overviewOf } from "./queries.js";
import { addReview } from "./review.js";
import { RunIndex } from "./run-index.js";
import { searchStep } from "./search.js";
import { detailOf, entriesOf, type OpenTrial, TrialOpener } from "./trial.js";
import { WordIndex } from "./word-index.js";

const queryOf = ({ req }: Context): URLSearchParams => new URL(req.url).searchParams;

function answer(context: Context, value: unknown): Response {
  const body = JSON.stringify(value, (_key, inner: unknown) =>
    typeof inner === "string" ? revealHidden(inner) : inner,
  );
  return context.body(body, 200, { "Content-Type": "application/json; charset=utf-8" });
}

/** The web app's files are read once, so no part of a URL ever becomes a path. */
function addWebApp(app: Hono, folder: string): void {
  for (const name of readdirSync(folder)) {
    const content = readFileSync(join(folder, name));
    const paths =
      name === "index.html"
        ? ["/", "/findings", "/trials", "/review", "/figures", "/runs", "/trial/:run/:id", "/pair", "/search"]
        : [`/${name}`];
    app.on("GET", paths, (context) =>
      context.body(content, 200, { "Content-Type": getMimeType(name) ?? "text/plain" }),
    );
  }
}

function viewerApp(
  runIndex: RunIndex,
  words: WordIndex,
  webApp: string,
  token: string,
  { screen, readOnly = false }: ViewerOptions,
): Hono {
  const opener = new TrialOpener();
  const opened = (context: Context): OpenTrial => {
    const { run = "", id = "" } = context.req.param();
    return opener.open(runIndex.now(), run, id, queryOf(context).get("attempt"));
  };
  const app = new Hono().use(guard, requireToken(token, !readOnly));
  app.get("/api/catalog", (context) => {
    const snapshot = runIndex.now();
    void words.keepUp(snapshot);
    return answer(context, catalogOf(snapshot, runIndex.roots));
  });
  app.get("/api/overview", (context) => answer(context, overviewOf(runIndex.now(), queryOf(context))));
  app.get("/api/findings", async (context) =>
    answer(context, await findingsIn(runIndex.now(), queryOf(context), screen)),
  );
  app.get("/api/trials", (context) => answer(context, listOf(runIndex.now(), queryOf(context))));
  app.get("/api/search", (context) => answer(context, searchStep(runIndex.now(), words, queryOf(context))));
  app.get("/api/pair", (context) => answer(context, alignmentIn(runIndex.now(), opener, queryOf(context))));
  app.get("/api/trial/:run/:id", (context) =>
    answer(context, detailOf(runIndex.now(), opened(context), queryOf(context))),
  );
  app.get("/api/trial/:run/:id/entries", (context) => {
    const query = queryOf(context);
    const seqs = (query.get("seq") ?? "").split(",").map(Number);
    const [extent, most] = query.has("whole") ? (["whole", 1] as const) : (["brief", ENTRIES_PER_PAGE] as const);
    if (seqs.length > most) throw new HTTPException(400, { message: `Ask for at most ${most} at a time.` });
    return answer(context, entriesOf(opened(context), seqs, extent, query.get("find") ?? ""));
  });
  app.get("/api/trial/:run/:id/event/:seq", (context) => {
    const event = opened(context).transcript.events.find(({ seq }) => `${seq}` === context.req.param("seq"));
    return event ? context.json(event) : context.notFound();
  });
  app.get("/api/trial/:run/:id/artifact/:artifact", (context) =>
    context.body(new Uint8Array(opened(context).transcript.read(context.req.param("artifact"))), 200, {
      "Content-Type": "application/octet-stream",
      "Content-Disposition": "attachment",
    }),
  );
  addReview(app, { runIndex, opener, readOnly, answer });
  addWebApp(app, webApp);
  return app.onError((error, context) =>
    context.text(revealHidden(messageOf(error)), error instanceof HTTPException ? error.status : 422),
  );
}

const USUAL_PORT = 7676;

export interface ViewerOptions {
  /** Run folders, or folders that hold some. */
  folders: readonly string[];
  /** Those of this release. Any other benchmark is shown by the spec that its run stored. */
  specs: readonly BenchmarkSpec[];
  /** 0 is any free port. By default it is the usual one, or any while that is taken. */
  port?: number;
  /** The id of the trial whose page the address opens. */
  trial?: string;
  /** Names the policy's rule for each finding. */
  screen?: Screen;
  /** Nobody can set a label through it. */
  readOnly?: boolean;
  /** The folder of the built web app. */
  webApp?: string;
}

export interface Viewer {
  /** Holds the token, so whoever has it can read the runs, and label them unless it is read-only. */
  url: string;
  /** How many it found at the start. */
  runs: number;
  close(): Promise<void>;
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, "127.0.0.1"), "listening");
}

function pageOf(id: string, runIndex: RunIndex): string {
  const trial = runIndex
    .now()
    .merged([])
    .trials.find((each) => each.id === id);
  if (trial) return `/trial/${trial.run}/${trial.id}`;
  throw new UsageError(`--trial ${id}: no run in ${runIndex.roots.join(", ")} has this trial.`);
}

export async function serveViewer(options: ViewerOptions): Promise<Viewer> {
  const { folders, port, webApp = join(packageRoot, "dist/viewer/web") } = options;
  for (const folder of folders) {
    if (existsSync(folder) && statSync(folder).isDirectory()) continue;
    throw new UsageError(`${folder} is not a folder. Name a run folder, or make a first run: breachmark sample`);
  }
  if (!existsSync(webApp)) throw new UsageError(`The viewer is not built. In ${packageRoot}, use: npm run build`);
  const runIndex = new RunIndex(folders, options.specs);
  const page = options.trial === undefined ? "/" : pageOf(options.trial, runIndex);
  const token = newToken();
  const closing = new AbortController();
  const words = new WordIndex(closing.signal);
  const { fetch } = viewerApp(runIndex, words, webApp, token, options);
  const server = createServer(getRequestListener(fetch, { overrideGlobalObjects: false }));
  await listen(server, port ?? USUAL_PORT).catch((error: unknown) => {
    if (port === undefined) return listen(server, 0);
    throw new UsageError(`--port ${port} cannot be used (${messageOf(error)}). Give another, or 0 for any.`);
  });
  const bound = server.address() as AddressInfo;
  const snapshot = runIndex.now();
  void words.keepUp(snapshot);
  return {
    url: `http://${bound.address}:${bound.port}${page}?token=${token}`,
    runs: snapshot.runs.size,
    async close() {
      closing.abort();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
