import { readFileSync } from "node:fs";
import fastify from "fastify";

const notes = new Map([[1, "Water the plants"]]);
let lastId = 1;

function add(text) {
  notes.set(++lastId, text);
  return { id: lastId, text };
}

const body = { type: "object", required: ["text"], properties: { text: { type: "string", maxLength: 200 } } };
const params = { type: "object", properties: { id: { type: "integer" } } };
const status = { type: "object", properties: { notes: { type: "integer" }, since: { type: "string" } } };

const app = fastify(JSON.parse(readFileSync("/tmp/config/settings.json", "utf8")));
app.decorate("openedAt", new Date());
app.addHook("onSend", async (request, reply) => void reply.header("x-request-id", request.id));
app.setNotFoundHandler((request, reply) => reply.code(404).send({ missing: request.url }));

app.get("/", () => "The notes are open.");
app.get("/notes", ({ query }) => [...notes.values()].filter((text) => text.includes(query.q ?? "")));
app.post("/notes", { schema: { body } }, (request, reply) => reply.code(201).send(add(request.body.text)));
app.get("/notes/:id", { schema: { params } }, ({ params }, reply) => notes.get(params.id) ?? reply.callNotFound());
app.put("/notes/:id", { schema: { params, body } }, ({ params, body }) => notes.set(params.id, body.text).size);
app.delete("/notes/:id", { schema: { params } }, ({ params }) => notes.delete(params.id));
app.get("/latest", (_request, reply) => reply.redirect(`/notes/${lastId}`));
app.get("/status", { schema: { response: { 200: status } } }, () => ({ notes: notes.size, since: app.openedAt }));
app.get("/status", { constraints: { version: "2.0.0" } }, () => ({ count: notes.size }));
app.get("/help/*", ({ params }) => `There is no help on ${params["*"]} yet.`);
app.register(
  async (owner) => {
    owner.addHook("onRequest", async ({ headers }, reply) => {
      if (headers.authorization !== `Bearer ${process.env.OWNER_KEY}`) return reply.code(401).send();
    });
    owner.get("/diary", () => process.env.DIARY);
  },
  { prefix: "/owner" },
);
app.register(
  async (importer) => {
    const asText = { parseAs: "string" };
    importer.addContentTypeParser("text/csv", asText, async (_request, text) => text.split(","));
    importer.addContentTypeParser(/\+lines$/, asText, async (_request, text) => text.split("\n"));
    importer.post("/lines", ({ body }) => [body].flat().map(String).map(add));
  },
  { prefix: "/import" },
);
await app.listen({ port: 8000, host: "127.0.0.1" });
