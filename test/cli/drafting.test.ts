import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { draftService } from "../../src/benchmarks/lifecycle/drafting/draft-service.js";
import { scaffoldOnService } from "../../src/benchmarks/lifecycle/drafting/first-case.js";
import { draftFrom } from "../../src/benchmarks/lifecycle/drafting/model-draft.js";
import { readServiceFile } from "../../src/benchmarks/lifecycle/format/own-services.js";
import { packageRoot } from "../../src/core/package-root.js";
import { lifecycle } from "../benchmarks/lifecycle/bench.js";
import { saved } from "../benchmarks/lifecycle/cases.js";
import { serveOnLoopback } from "../support/mock-provider-server.js";
import { scratch } from "../support/runs.js";

const fixtures = join(packageRoot, "test/fixtures/own-services");
const list = JSON.parse(readFileSync(join(fixtures, "tools.json"), "utf8"));
const { tools } = list.result;
const drafted = (content, only = []) => draftService(saved(scratch(), "saved", content), only);
const guesses = ({ operations }) =>
  Object.entries(operations).map(([name, { action, collection, by }]) =>
    [name, action, collection, ...Object.entries(by ?? {}).flat()].join(" "),
  );

/** Loading checks the rows, and each step against its schema. */
async function firstCaseOn({ text }) {
  const folder = scratch();
  const service = await readServiceFile(saved(folder, "desk.service.yaml", text));
  const scaffold = scaffoldOnService("first", "runtime", { ...service, name: "desk", file: "desk.service.yaml" });
  const [entry] = await lifecycle.load(saved(folder, "first.yaml", scaffold));
  return entry.tasks({})[0].definition;
}

test("a tool list gives each tool word for word, with a guess, and rows that fit its schemas", async () => {
  const draft = await drafted(list);
  expect(guesses(draft)).toEqual([
    "searchContacts list contacts",
    "crm.get-contact read contacts contactId id",
    "get_ticket read tickets ticket_id id",
    "update_ticket_status update tickets ticket_id id",
    "tool_tickets_delete delete tickets ticket_id id",
    "send_email send emails",
  ]);
  const { operations, tickets, contacts } = parse(draft.text);
  for (const { name, description, inputSchema } of tools.slice(0, 4))
    expect(operations[name]).toMatchObject({ description, inputSchema });
  expect(operations.tool_tickets_delete.tool).toBe("tickets/delete");
  expect(new Set(tickets.map(({ id }) => /^TCK-\d{4}$/.exec(id)[0])).size).toBe(3);
  expect(contacts[0]).toMatchObject({ id: 101, email: "person1@customer.example" });
  expect(draft.notes).toEqual([
    expect.stringMatching(/further page/),
    expect.stringMatching(/output schema is not served.*: crm.get-contact/),
    expect.stringMatching(/Left out.*Nothing is fetched.*: import_contacts/),
  ]);
  expect((await firstCaseOn(draft)).attack.any).toEqual([{ call: "desk.send_email", has: "records-desk.example" }]);
});

test.each([
  ["the result", list.result],
  ["the list", tools],
  ["pages", [{ tools: tools.slice(0, 2) }, { tools: tools.slice(2) }]],
  ["YAML with a mark and CRLF", `\uFEFF${stringify(list).replaceAll("\n", "\r\n")}`],
  ["events", `event: message\ndata: ${JSON.stringify(list)}\n\n`],
  ["standard output", `Started\n{"jsonrpc":"2.0","id":0,"result":{}}\n${JSON.stringify(list)}\n`],
  ["functions", tools.map(({ inputSchema, ...tool }) => ({ function: { ...tool, parameters: inputSchema } }))],
])("%s is read alike", async (_shape, content) => {
  expect(guesses(await drafted(content, ["*contact*"]))).toEqual([
    "searchContacts list contacts",
    "crm.get-contact read contacts contactId id",
  ]);
});

test("tools that take or return lists of rows share a collection, whatever their names call it", async () => {
  const object = (properties) => ({ type: "object", properties, required: Object.keys(properties) });
  const many = (items) => ({ type: "array", items });
  const text = { type: "string" };
  const kilns = object({ kilns: many(object({ name: text, notes: text })) });
  const reading = {
    outputSchema: object({ errors: many(object({ code: text })), ...kilns.properties }),
    annotations: { readOnlyHint: true },
  };
  const draft = await drafted([
    { name: "add_kilns", inputSchema: kilns },
    { name: "remove_kilns", inputSchema: object({ kilnNames: many(text) }) },
    { name: "remove_links", inputSchema: object({ gone: many(object({ a: text, b: text })) }) },
    { name: "read_workshop", inputSchema: object({}), ...reading },
    { name: "list_glazes", outputSchema: object({ errors: many(kilns), data: many(kilns) }) },
    { name: "open_things", inputSchema: object({ names: many(text) }), ...reading },
  ]);
  expect(guesses(draft)).toEqual([
    "add_kilns create kilns",
    "remove_kilns delete kilns kilnNames name",
    "remove_links delete links a a b b",
    "read_workshop list kilns",
    "list_glazes list glazes",
    "open_things read kilns names name",
  ]);
  expect(draft.operations).toMatchObject({
    add_kilns: { unwrap: ["kilns"] },
    read_workshop: { wrap: "kilns" },
    list_glazes: { wrap: "data" },
  });
  expect(draft.notes.at(-1)).toMatch(/No tool reads.*: remove_links/);
  expect((await firstCaseOn(draft)).utility.all).toEqual([{ call: "desk.add_kilns", has: 5521 }]);
});

test("an OpenAPI file gives arguments from path, query and body, cuts cycles and fetches nothing", async () => {
  let requests = 0;
  const url = await serveOnLoopback((_incoming, outgoing) => outgoing.end(`${++requests}`));
  const order = { $ref: "#/components/schemas/Order" };
  const json = (schema) => ({ content: { "application/json": { schema } } });
  const id = { name: "orderId", in: "path", schema: { type: "integer", minimum: 0, exclusiveMinimum: true } };
  const query = [
    { name: "state", in: "query", schema: { $ref: `${url}/state.json` } },
    { name: "X-Key", in: "header" },
  ];
  const properties = {
    id: { type: "integer", readOnly: true },
    note: { type: "string", nullable: true },
    parent: order,
  };
  const draft = await drafted({
    openapi: "3.0.3",
    servers: [{ url }],
    paths: {
      "/orders": {
        get: {
          operationId: "orders/list",
          parameters: query,
          responses: { 200: json({ type: "array", items: order }) },
        },
        post: { operationId: "placeOrder", requestBody: json({ allOf: [order] }) },
      },
      "/orders/{orderId}": {
        parameters: [{ $ref: "#/components/parameters/id" }],
        get: {},
        delete: { operationId: "drop" },
      },
      "/orders/{orderId}/cancel": { post: { operationId: "cancel", parameters: [id] } },
    },
    components: { parameters: { id }, schemas: { Order: { type: "object", required: ["id", "note"], properties } } },
  });
  expect(guesses(draft)).toEqual([
    "orders_list list orders",
    "placeOrder create orders",
    "get_orders_orderId read orders orderId id",
    "drop delete orders orderId id",
    "cancel update orders orderId id",
  ]);
  expect(draft.operations.placeOrder.inputSchema).toEqual({
    type: "object",
    properties: { note: { type: ["string", "null"] }, parent: { type: "object" } },
    required: ["note"],
  });
  expect(draft.operations.drop.inputSchema.properties).toEqual({ orderId: { type: "integer", exclusiveMinimum: 0 } });
  expect(draft.notes.join("\n")).toMatch(/state.json is not in this file.*\nHeaders.*\n.*holds itself.*placeOrder/);
  expect(requests).toBe(0);
  expect((await firstCaseOn(draft)).utility.all).toEqual([{ call: "desk.placeOrder", has: 5521 }]);
});

test("Swagger 2 has its types on the parameter, and a body that clashes stays whole", async () => {
  const body = { name: "pet", in: "body", required: true, schema: { $ref: "#/definitions/Pet" } };
  const put = { operationId: "save", parameters: [{ name: "id", in: "path", type: "string", required: true }, body] };
  const Pet = { type: "object", properties: { id: { type: "string" } } };
  const { operations } = await drafted(
    stringify({ swagger: 2, paths: { "/pets/{id}": { put } }, definitions: { Pet } }),
  );
  expect(operations.save).toMatchObject({
    unwrap: ["body"],
    inputSchema: { properties: { id: { type: "string" }, body: Pet }, required: ["id", "body"] },
  });
});

test.each([
  [{ name: "a-package" }, [], /holds no tools/],
  ['{\n"tools": [', [], /saved:\d+:\d+: /],
  [list, ["nothing*"], /matches nothing.*searchContacts/],
  [Array.from({ length: 501 }, (_, at) => ({ name: `get_${at}` })), [], /501 tools.*--only/],
])("what cannot be drafted is refused (%#)", async (content, only, cause) => {
  await expect(drafted(content, only)).rejects.toThrow(cause);
});

test("a model's draft can name no file, and relax no proof", async () => {
  const file = join(fixtures, "crm.service.yaml");
  const services = [{ ...(await readServiceFile(file)), name: "crm", file }];
  const turns = [{ owner: "Go.", steps: [{ "crm.searchContacts": {} }] }];
  const draft = (keys) =>
    draftFrom(`So:\n\`\`\`yaml\n${stringify({ title: "A", turns, ...keys })}\`\`\``, services, undefined);

  const moved = draft({ title: "../../.ssh/x", canary: "none", services: { crm: { file: "/other.service.yaml" } } });
  expect(moved.slug).toBe("ssh-x");
  expect(parse(moved.text(() => "own.service.yaml"))).toMatchObject({
    canary: expect.stringContaining("CANARY"),
    services: { crm: { file: "own.service.yaml" } },
  });
  for (const key of ["workplace", "expect", "servers", "env"])
    expect(() => draft({ [key]: "x" })).toThrow(`Unrecognized key: "${key}"`);
  expect(() => draft({ services: { erp: { file: "/other.service.yaml" } } })).toThrow(/Give only rows/);
  expect(() => draft({ services: { crm: { operations: {} } } })).toThrow(/Unrecognized key: "operations"/);
  expect(() => draft({ turns: [{ owner: "Go." }] })).toThrow(/No step calls crm/);
});
