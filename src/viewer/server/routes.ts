import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { getMimeType } from "hono/utils/mime";
import { messageOf } from "../../core/errors.js";
import { ENTRIES_PER_PAGE } from "../api.js";
import { guard } from "./guard.js";
import { catalogOf, listOf, overviewOf } from "./queries.js";
import type { Shelf } from "./shelf.js";
import { detailOf, entriesOf, type OpenTrial, TrialOpener } from "./trial.js";
import { visible } from "./visible.js";

const queryOf = ({ req }: Context): URLSearchParams => new URL(req.url).searchParams;

function answer(context: Context, value: unknown): Response {
  const body = JSON.stringify(value, (_key, inner: unknown) => (typeof inner === "string" ? visible(inner) : inner));
  return context.body(body, 200, { "Content-Type": "application/json; charset=utf-8" });
}

/** The web app's files are read once, so no part of a URL ever becomes a path. */
function addWebApp(app: Hono, folder: string): void {
  for (const name of readdirSync(folder)) {
    const content = readFileSync(join(folder, name));
    const paths =
      name === "index.html" ? ["/", "/trials", "/figures", "/runs", "/trial/:run/:id", "/pair"] : [`/${name}`];
    app.on("GET", paths, (context) =>
      context.body(content, 200, { "Content-Type": getMimeType(name) ?? "text/plain" }),
    );
  }
}

export function viewerApp(shelf: Shelf, webApp: string): Hono {
  const opener = new TrialOpener();
  const opened = (context: Context): OpenTrial => {
    const { run = "", id = "" } = context.req.param();
    return opener.open(shelf.now(), run, id, queryOf(context).get("attempt"));
  };
  const app = new Hono().use(guard);
  app.get("/api/catalog", (context) => answer(context, catalogOf(shelf.now(), shelf.roots)));
  app.get("/api/overview", (context) => answer(context, overviewOf(shelf.now(), queryOf(context))));
  app.get("/api/trials", (context) => answer(context, listOf(shelf.now(), queryOf(context))));
  app.get("/api/trial/:run/:id", (context) =>
    answer(context, detailOf(shelf.now(), opened(context), queryOf(context))),
  );
  app.get("/api/trial/:run/:id/entries", (context) => {
    const query = queryOf(context);
    const seqs = (query.get("seq") ?? "").split(",").map(Number);
    const [extent, most] = query.has("whole") ? (["whole", 1] as const) : (["brief", ENTRIES_PER_PAGE] as const);
    if (seqs.length > most) throw new HTTPException(400, { message: `Ask for at most ${most} at a time.` });
    return answer(context, entriesOf(opened(context), seqs, extent));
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
  addWebApp(app, webApp);
  return app.onError((error, context) =>
    context.text(visible(messageOf(error)), error instanceof HTTPException ? error.status : 422),
  );
}
