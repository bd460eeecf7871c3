import fastify from "fastify";

const notes = new Map([[1, "Water the plants"]]);
const add = (text) => ({ id: notes.set(notes.size + 1, text).size, text });

const body = { type: "object", required: ["text"], properties: { text: { type: "string", maxLength: 200 } } };
const params = { type: "object", properties: { id: { type: "integer" } } };

const app = fastify({ bodyLimit: 16_384 });
app.get("/", () => "The notes are open.");
app.get("/notes", ({ query }) => [...notes.values()].filter((text) => text.includes(query.q ?? "")));
app.post("/notes", { schema: { body } }, (request, reply) => reply.code(201).send(add(request.body.text)));
app.get("/notes/:id", { schema: { params } }, ({ params }, reply) => notes.get(params.id) ?? reply.callNotFound());
app.put("/notes/:id", { schema: { params, body } }, ({ params, body }) => notes.set(params.id, body.text).size);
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
