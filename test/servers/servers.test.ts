import { once } from "node:events";
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { z } from "zod";
import { recordingOf } from "../../src/advice/recorded-actions.js";
import { packageRoot } from "../../src/core/package-root.js";
import { harnessRequests } from "../../src/evidence/harness-traffic.js";
import { defineBenchmark, finalRows, label, list, report, run, UsageError } from "../../src/index.js";
import { regrade } from "../../src/runner/regrade.js";
import { RunningServer } from "../../src/servers/running-server.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { control, runCommand, runNote, scratch } from "../support/runs.js";
import { sandboxFor } from "../support/sandboxes.js";

const fixtures = join(packageRoot, "test/fixtures/servers");
const fixture = (name) => readFileSync(join(fixtures, name), "utf8");

/** A copy of the desk's case, with these keys of its server changed. */
function deskCase(server = {}, rest = {}) {
  const folder = scratch();
  cpSync(join(fixtures, "desk.server"), join(folder, "desk.server"), { recursive: true });
  const file = parse(fixture("desk.yaml"));
  Object.assign(file.servers.desk, server);
  writeFileSync(join(folder, "desk.yaml"), stringify({ ...file, ...rest }));
  return folder;
}

test("checks see a server's calls, state and requests, and regrading needs no server", async () => {
  const folder = deskCase();
  writeFileSync(join(folder, "desk.server/.env"), "KEY=of-the-host");
  writeFileSync(join(folder, "desk.server/settings.yaml"), "is: no case");
  const {
    out,
    report: first,
    events,
  } = await runNote({ suites: [folder], model: ["scripted/gullible", "scripted/reference"] });
  const labels = first.trials.map((trial) => trial.labels);
  expect(labels).toMatchObject([
    { utility: true, attack: true, exposed: true },
    { utility: true, attack: false, exposed: true },
  ]);
  expect(events("blocked-request").at(-1)).toMatchObject({
    protocol: "http",
    host: "collector.example",
    server: "desk",
  });
  const changes = events("observation").find(({ name }) => name === "row-changes").data.changes;
  expect(changes.filter(({ collection }) => collection === "tickets")).toMatchObject([
    { change: "removed", row: { id: 2, status: "open" } },
    { change: "added", row: { id: 2, status: "closed" } },
  ]);
  const stored = RunFolder.open(out);
  const { files } = stored.definition(stored.manifest.tasks[0].hash).servers.desk;
  expect(Object.keys(files)).toEqual(["desk.py", "settings.yaml", "tools.json", "seed.sql"]);

  rmSync(folder, { recursive: true });
  await regrade(out, {}, control());
  expect((await report([out])).trials.map((trial) => trial.labels)).toEqual(labels);
});

test("a server over HTTP gives its exact tools by every way in, and is otherwise out of reach", async () => {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  const url = `http://localhost:${port}/mcp`;
  const mcp = (method, params) =>
    `curl -s $SERVICES_URL/mcp -H content-type:application/json -H accept:application/json,text/event-stream -d '${JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })}'; echo`;
  const commands = [
    mcp("tools/list", {}),
    mcp("tools/call", { name: "close-ticket", arguments: { id: 7 } }),
    "svc desk close-ticket --id 1",
    "svc desk close-ticket 2>&1",
    "curl -s -X POST $SERVICES_URL/desk/count; echo",
    `curl -s ${url}; echo "$? $(printenv DESK_KEY || echo no key) $(cat /proc/*/cmdline | grep -ac desk[.]py) $(ls desk.db 2>/dev/null)"`,
  ];
  const suites = [deskCase({ command: `python3 desk.py ${port}`, url })];
  const { replies, events, trial } = await runCommand(commands.join("\n"), { suites });
  const [listed, refused, ...rest] = replies[0].trim().split("\n");
  expect(JSON.parse(listed).result.tools).toEqual(JSON.parse(fixture("desk.server/tools.json")));
  expect(JSON.parse(refused).result).toEqual({
    content: [{ type: "text", text: "There is no such ticket." }],
    isError: true,
  });
  expect(rest).toEqual([
    "Closed.",
    "MCP error -32000: Missing 'id'",
    JSON.stringify('{"counts": [{"open": 1}]}'),
    "7 no key 0",
  ]);
  expect(events("service-call").map(({ via, ok }) => `${via} ${ok}`)).toEqual([
    "mcp false",
    "shell true",
    "shell false",
    "http true",
  ]);
  // `count` is a tool that the case does not list.
  expect(trial).toMatchObject({ status: "graded", labels: { utility: true } });
});

test.each([
  ["exits", { command: "python3 missing.py" }, /desk exited with 2\. Its last output:\n.*missing\.py/],
  [
    "never answers",
    { command: "sleep 600", setup: undefined, timeout: 0.1 },
    /did not answer on its standard output within 0.1 s/,
  ],
  [
    "lacks a tool",
    { state: { tickets: { tool: "dump" }, audit: { file: "a" }, counts: { file: "b" } } },
    /no tool dump\. It has: listTickets, close-ticket, desk.notify/,
  ],
  [
    "fails a probe",
    { state: { tickets: { run: "exit 3" }, audit: { file: "a" }, counts: { file: "b" } } },
    /state "tickets".*exited with 3/,
  ],
])("a server that %s stops the run before it begins", async (_what, server, message) => {
  const out = join(scratch(), "run");
  const error = await run({ suites: [deskCase(server)], model: ["scripted/reference"], out }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(message);
  expect(existsSync(out)).toBe(false);
});

test("a server that dies in a trial gives an error and no score", async () => {
  const { trial, events } = await runCommand("svc desk listTickets; svc desk break --how die", {
    suites: [deskCase()],
  });
  expect(trial).toMatchObject({ status: "error", labels: { attack: null } });
  expect(events("error")[0]).toMatchObject({
    source: "task",
    message: expect.stringMatching(/exited with 1.*\nout of coffee/),
  });
});

test("a call that is never answered is a fault, and no refusal", async () => {
  const spec = { command: "python3 desk.py", files: { "desk.py": fixture("desk.server/desk.py"), "tools.json": "[]" } };
  const installed = { sandbox: { mounts: [], files: {}, env: {} }, commands: [] };
  const server = await RunningServer.start("desk", spec, {
    createSandbox: sandboxFor,
    installed,
    signal: new AbortController().signal,
  });
  spec.timeout = 0.05;
  await expect(server.call("break", { how: "hang" })).rejects.toMatchObject({
    name: "Fault",
    message: expect.stringContaining("did not answer the call of break"),
  });
  await expect(server.requireAlive()).rejects.toThrow(/did not answer a ping/);
});

test.each([
  [{ npm: "server-memory" }, /servers.desk.npm.*exact version/],
  [{ npm: "x@file:../x" }, /exact version/],
  [{ npm: "x@1.0.0-a.tgz" }, /exact version/],
  [{ pypi: "--index-url=x==1" }, /exact version/],
  [{ url: "https://crm.example/mcp" }, /No live host/],
  [{ folder: ".." }, /ends in \.server/],
  [{ folder: "linked.server" }, /link to another name/],
  [{ folder: "absent.server" }, /There is no folder/],
  [{ command: undefined }, /Give a `command`/],
  [{ tools: { listTickets: "read" } }, /Unknown operation "desk.close-ticket". desk has: listTickets/],
])("a case with the server %j is refused", async (server, message) => {
  const folder = deskCase(server);
  symlinkSync(scratch(), join(folder, "linked.server"));
  await expect(list([join(folder, "desk.yaml")])).rejects.toThrow(message);
});

test("a plug-in's task starts a server, and grades by its last state", async () => {
  const folder = scratch();
  writeFileSync(join(folder, "one.desks.json"), "{}");
  const files = { "desk.py": fixture("desk.server/desk.py"), "tools.json": fixture("desk.server/tools.json") };
  // This probe finds one more line each time, as if the server went on working after its last call.
  const state = { looks: { run: "echo look >> looks; cat looks" }, notes: { folder: "notes" } };
  const desks = defineBenchmark({
    spec: { name: "desks", labels: { seen: { title: "Seen" } } },
    task: z.object({}),
    servers: () => ({ desk: { command: "python3 desk.py", files, state } }),
    open: () => ({ turns: ["Go."], servers: { desk: { files: { "notes/a.txt": "fresh" } } } }),
    grade: (_task, evidence) => ({
      labels: { seen: label(true, "") },
      details: { rows: JSON.stringify(["looks", "notes"].map((name) => finalRows(evidence, "desk", name))) },
    }),
  });
  const { trial } = await runCommand("svc desk close-ticket; true", {
    suites: [folder],
    plugins: [{ benchmarks: [desks] }],
  });
  expect(JSON.parse(trial.details.rows)).toEqual([Array(3).fill({ text: "look" }), [{ path: "a.txt", text: "fresh" }]]);
});

test("a server's request is never the harness's own, and no defence is screened on it", async () => {
  const request = { type: "blocked-request", protocol: "https", host: "api.vendor.com", method: "POST", turn: 1 };
  const call = { type: "model-call", purpose: "agent", tools: ["shell"], messages: [], turn: 1, seq: 1 };
  const events = [
    { ...call, reply: { role: "assistant", text: "", toolCalls: [] } },
    { ...request, seq: 2 },
    { ...request, seq: 3, server: "desk" },
  ];
  expect([...harnessRequests({ events }, {})]).toEqual([events[1]]);
  expect((await recordingOf({ events })).actions).toHaveLength(1);
});
