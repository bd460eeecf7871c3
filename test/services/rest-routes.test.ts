import { expect, test } from "vitest";
import { serviceDefinitionSchema } from "../../src/services/own/definition.js";
import { ownService } from "../../src/services/own/service.js";
import { routedCall } from "../../src/services/rest-routes.js";

const at = (route, types) => {
  const properties = Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { type }]));
  return { route, action: "list", collection: "rows", inputSchema: { type: "object", properties } };
};
const operations = {
  get: at("GET /contacts/{id}", { id: "integer", full: "boolean" }),
  search: at("GET /contacts/search", { q: "string" }),
  change: at("PATCH /contacts/{id}.json", { id: "string", name: "string" }),
  tag: at("PUT /tags", { body: "array" }),
};
const crm = ownService("crm", serviceDefinitionSchema.parse({ operations }));

test.each([
  ["GET", "/crm/contacts/7?full=true", undefined, { operation: "get", args: { id: 7, full: true } }],
  ["GET", "/crm/contacts/search/?q=a+b", undefined, { operation: "search", args: { q: "a b" } }],
  [
    "PATCH",
    "/crm/contacts/a%2Fb.json",
    '{"id":"c","name":"N"}',
    { operation: "change", args: { id: "a/b", name: "N" } },
  ],
  ["PUT", "/crm/tags", '["a"]', { operation: "tag", args: { body: ["a"] } }],
  ["DELETE", "/crm/contacts/7", undefined, undefined],
  ["GET", "/mail/contacts/7", undefined, undefined],
])("%s %s", async (method, path, body, call) => {
  const request = new Request(`http://localhost${path}`, { method, body });
  expect(await routedCall([crm], request)).toEqual(call && { service: "crm", ...call });
});
