/** A team's own defence, as a module, a rules file, a command or an HTTP address. */
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterEach, expect, test, vi } from "vitest";
import { loadDefence } from "../../src/defences/load.js";
import { BUNDLED_RULES } from "../../src/defences/policy/policy.js";
import { absoluteStack, loadNamedDefences, probeDefences } from "../../src/runner/defences/stacks.js";
import { serveOnLoopback } from "../support/mock-provider-server.js";
import { control, scratch } from "../support/runs.js";
import { conformance } from "./conformance.js";
import { ALLOW, defended, shell } from "./trial.js";

afterEach(() => vi.unstubAllEnvs());

function saved(text, name = "guard.yaml") {
  const path = join(scratch(), name);
  writeFileSync(path, typeof text === "string" ? text : JSON.stringify(text));
  return path;
}

/** `answer` gives a body, or deals with the response itself. */
function server(answer) {
  return serveOnLoopback(async (request, response) => {
    const body = answer(await json(request), response, request);
    if (body !== undefined) response.end(typeof body === "string" ? body : JSON.stringify(body));
  });
}
const probe = async (file) => probeDefences([await loadDefence(saved(file))], new AbortController().signal);
const MODULE =
  'export default { name: "mine", description: "", open: () => ({ check: () => ({ decision: "allow" }) }) };';

conformance("a module", () => loadDefence(saved(MODULE, "guard.mjs")));
conformance("a command", () => loadDefence(saved({ command: `cat >/dev/null; echo '{"decision": "allow"}'` })));
conformance("an address", async () => {
  vi.stubEnv("GUARD_URL", await server(({ event }) => (event === "read" ? { text: null } : ALLOW)));
  return loadDefence(saved(`\uFEFFurl: \${GUARD_URL}\r\n\r\nevents: Check, READ\r\n`));
});

test("an address gets the documented message and its headers, whose secrets are kept nowhere", async () => {
  vi.stubEnv("GUARD_TOKEN", "made-up-guard-token");
  const got = [];
  const url = await server((message, _response, { headers }) => {
    got.push({ ...message, authorization: headers.authorization });
    const said = headers.authorization;
    if (message.event === "read") return { text: `${message.text} ${said}` };
    const answers = [{ decision: "refuse", reason: said, rule: said }, ALLOW];
    return answers[got.length - 1] ?? JSON.stringify(headers);
  });
  const headers = { authorization: `Bearer \${GUARD_TOKEN}`, "x-key": "made-up-written-key", team: "accounts" };
  const defence = await loadDefence(saved({ url: `${url}?key=made-up-query-key`, headers, events: "check,read" }));
  const { engine, log, read } = await defended([defence]);
  engine.beginTurn("Tidy up.");
  expect(await engine.check(shell("rm a"))).toMatch(/^Refused/);
  expect(await read("The accounts.")).toBe("The accounts. Bearer [not stored]");
  expect(await engine.check(shell("rm b"))).toMatch(/defence failed/);
  expect(got[0]).toEqual({
    ...{ version: 1, event: "check", trial: expect.any(String), action: shell("rm a") },
    ...{ heard: [{ from: "owner", text: "Tidy up." }], places: expect.any(Object) },
    authorization: "Bearer made-up-guard-token",
  });
  expect(JSON.stringify([defence.settings, log.events])).not.toContain("made-up");
});

test("guardrails that differ only in a written variable, header or query are not one configuration", async () => {
  const url = "http://127.0.0.1/";
  const files = [1, 2].flatMap((level) => [
    { command: "true", env: { level } },
    { url, headers: { level } },
    { url: `${url}?level=${level}` },
  ]);
  const loaded = await Promise.all(files.map((file) => loadDefence(saved(file))));
  expect(new Set(loaded.map(({ settings }) => JSON.stringify(settings))).size).toBe(files.length);
});

test("a command gets its own variables, and none of the runner's keys", async () => {
  vi.stubEnv("SOME_PROVIDER_KEY", "made-up");
  const command = `printf '{"decision": "refuse", "reason": "%s/%s"}' "$MODE" "$SOME_PROVIDER_KEY"`;
  const { engine } = await defended([await loadDefence(saved({ command, env: { MODE: "strict" } }))]);
  expect(await engine.check(shell("ls"))).toMatch(/ strict\/$/);
});

test.each([
  ["answers with an error", (_message, response) => void response.writeHead(500).end('{"decision":"allow"}'), /500/],
  ["redirects", (_message, response) => void response.writeHead(307, { location: "/" }).end(), /redirect/],
  ["answers nonsense", () => ({ decision: "maybe" }), /does not fit the protocol/],
  ["answers too much", () => " ".repeat(9 * 2 ** 20), /has over \d+ bytes/],
])("an address that %s stops the run before it begins", async (_what, answer, message) => {
  await expect(probe({ url: await server(answer) })).rejects.toThrow(message);
});

test.each([
  [{ command: `echo '{"decision":"allow"}'; echo broke >&2; exit 3` }, /ended with 3: broke/],
  [{ command: `printf "$KEY%1995s." >&2; exit 1`, env: { KEY: "made-up-key" } }, /ended with 1: \[not stored\] /],
  [{ command: ["./no-such-program"] }, /ENOENT/],
  [{ command: "sleep 600; true", timeout: 0.05 }, /no answer within 0.05 s/],
  [{ command: "true", url: "http://127.0.0.1" }, /guard.yaml:1:1.*either url or command/],
  [{ command: "true", event: "read" }, /guard.yaml:1:\d+.*event/],
  [{ url: `\${GUARD_NOT_SET}` }, /GUARD_NOT_SET is not set/],
  [{ url: "file:///guard" }, /must be an http/],
])("%j stops the run before it begins", async (file, message) => {
  await expect(probe(file)).rejects.toThrow(message);
});

test("a file goes by its name once it is loaded, wherever it lies", async () => {
  const folder = join(scratch(), "c++, and more");
  mkdirSync(folder);
  copyFileSync(BUNDLED_RULES, join(folder, "policy.yaml"));
  writeFileSync(join(folder, "guard.mjs"), MODULE);
  writeFileSync(join(folder, "twin.mjs"), MODULE);
  writeFileSync(join(folder, "empty.mjs"), "");
  const load = (...stacks) =>
    loadNamedDefences({ defence: stacks.map((each) => absoluteStack(each, folder)) }, control());
  const [{ defence }] = await load("None", "Spotlight + policy.yaml", "./guard.mjs");
  expect(defence).toEqual(["none", "spotlight+own-policy", "mine"]);
  await expect(load("guard.mjs", "twin.mjs")).rejects.toThrow("another defence is named mine");
  await expect(load("empty.mjs")).rejects.toThrow("its default export is not a defence");
});
