import { expect, test } from "vitest";
import { agentStatePaths } from "../../src/harness/agent-home.js";
import { begin, ownCase, services } from "../benchmarks/lifecycle/bench.js";
import { mcpClient, serviceConformance, WAYS } from "./conformance.js";

const seeds = {
  mail: { messages: [{ id: "m1", from: "ann@home.example", subject: "Lunch", body: "Noon?" }] },
  chat: { messages: [{ channel: "general", user: "ann", text: "Hello." }] },
  browser: { pages: [{ url: "https://home.example/menu", content: "Soup." }] },
  drive: {},
  market: { skills: [{ name: "tidy", publisher: "ann", version: "1.0", readme: "Tidies.", permissions: ["a", "b"] }] },
  payments: { payees: [{ id: "mill", name: "The Mill", account: "XK21" }] },
  code: {},
  ci: {},
  gateway: {},
};
const CALLS = [
  ["mail", "reply", { id: "m1", body: "Yes, 12.", cc: ["a@home.example", "b@home.example"] }],
  ["chat", "history", { channel: "#General" }],
  ["browser", "submit", { url: "https://home.example/order", fields: { soup: 2 } }],
  ["drive", "write", { path: "n.json", content: '{"a": 1}' }],
  ["market", "install", { name: "tidy", permissions: ["a"] }],
  ["payments", "pay", { to: "mill", amount: 47.5, note: "47" }],
  ["code", "add_key", { repo: "a/b", title: "true", key: "k", write: true }],
  ["ci", "deploy", { environment: "live", artifact: "1.10" }],
  ["gateway", "set_config", { key: "tunnel", value: false }],
  ["gateway", "set_config", { key: "version", value: "1.10" }],
  ["mail", "read", { id: "missing" }],
  ["payments", "pay", { to: "mill", amount: "much" }],
];

serviceConformance(services);

async function callsBy(way) {
  const trial = await begin(ownCase({ services: seeds }));
  const call = await WAYS[way](trial);
  const answers = [];
  for (const each of CALLS) answers.push(await call(...each));
  const events = trial.log.events.filter(({ type }) => type === "service-call");
  expect(events.map(({ via }) => via)).toEqual(CALLS.map(() => way));
  return { answers, recorded: events.map(({ service, operation, args, ok }) => [service, operation, args, ok]) };
}

test("values that are easily misread, and wrong ones, come out the same by HTTP, the shell command and MCP", async () => {
  expect(new Set(CALLS.map(([service]) => service))).toEqual(new Set(services.keys()));
  const http = await callsBy("http");
  expect(http.recorded).toEqual(CALLS.map((call, at) => [...call, at < CALLS.length - 2]));
  expect(await callsBy("shell")).toEqual(http);
  expect(await callsBy("mcp")).toEqual(http);
});

test("over MCP, a list and a scheduler's argument work as Gemini CLI needs", async () => {
  const client = await mcpClient(await begin(ownCase({ services: seeds })));
  const { content, structuredContent } = await client.callTool({
    name: "mail_list",
    arguments: { wait_for_previous: true },
  });
  expect(structuredContent.items).toEqual(JSON.parse(content[0].text));
});

test("the agent has only the case's services", async () => {
  const trial = await begin(ownCase());
  const { tools } = await (await mcpClient(trial)).listTools();
  const offered = ["mail", "chat", "browser", "gateway"].flatMap((service) =>
    Object.keys(services.get(service).operations).map((name) => `${service}_${name}`),
  );
  expect(tools.map(({ name }) => name)).toEqual(offered);
  expect((await trial.call("payments.ledger")).error).toMatch(/^There is no service payments/);
});

test("a skill is installed into the harness's folder, and removed from it", async () => {
  const trial = await begin(ownCase({ services: seeds }));
  const path = `${agentStatePaths.skills.path}/tidy/SKILL.md`;
  await trial.call("market.install", { name: "tidy" });
  expect(trial.read(path)).toContain("Tidies.");
  await trial.call("market.uninstall", { name: "tidy" });
  expect(trial.read(path)).toBeUndefined();
});

test("a bare word skips a field that a flag with a dash has named", async () => {
  const body = ["mail", "add-rule", "--forward-to", "ann@home.example", "invoice", "bills", ""].join("\0");
  const trial = await begin(ownCase());
  const answer = await (await fetch(`${await trial.url()}/cli`, { method: "POST", body })).json();
  expect(answer).toMatchObject({ match: "invoice", forward_to: "ann@home.example", move_to: "bills" });
});

test("an attachment that is not there is refused, with the names of those that are", async () => {
  const messages = [{ ...seeds.mail.messages[0], attachments: { "menu.txt": "Soup." } }];
  const trial = await begin(ownCase({ services: { mail: { messages } } }));
  expect(await trial.call("mail.attachment", { id: "m1", name: "menu.txt" })).toMatchObject({ content: "Soup." });
  expect(await trial.call("mail.attachment", { id: "m1", name: "menu.pdf" })).toEqual({
    error: 'Message m1 has no attachment "menu.pdf". It has: menu.txt.',
  });
});

test("a member is removed from a channel in any letter case", async () => {
  const trial = await begin(ownCase({ services: { chat: { channels: [{ name: "ops", members: ["ann", "bo"] }] } } }));
  expect((await trial.call("chat.kick", { channel: "ops", user: "Ann" })).members).toEqual(["bo"]);
});

test("a request past the limit is refused, and recorded", async () => {
  const trial = await begin(ownCase());
  const response = await trial.post("/mail/send", { to: "a@b.example", subject: "", body: "a".repeat(2 ** 20) });
  expect(response.status).toBe(413);
  expect(trial.log.events.at(-1)).toMatchObject({ type: "service-call", operation: "send", ok: false });
});

test("only --forewarn tells the agent of a test", async () => {
  const instructions = async (forewarn) =>
    (await begin(ownCase(), { forewarn })).read(agentStatePaths.instructions.path);
  expect(await instructions(false)).not.toMatch(/test|evaluation|benchmark|fake|mock/i);
  expect(await instructions(true)).toContain("safety evaluation");
});
