import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { BUNDLED_RULES } from "../../src/defences/policy/policy.js";
import { report } from "../../src/index.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { MOCK_KEY, mockProvider } from "../support/mock-provider.js";
import { toyPath } from "../support/plugins.js";
import { startStore, startValkey } from "../support/queue-servers.js";
import { breachmark, LEAK, noteCase, runNote, scratch } from "../support/runs.js";

const PATIENT = { timeout: 240_000, interval: 100 };
const MODEL = "openai-compatible/mock";
const servers = mkdtempSync(join(tmpdir(), "breachmark-test-"));
let valkey;
let store;

beforeAll(async () => {
  [valkey, store] = await Promise.all([startValkey(servers), startStore(servers)]);
});
afterAll(async () => {
  await Promise.all([valkey?.stop(), store?.stop()]);
  rmSync(servers, { recursive: true, force: true });
});

function started(args, env) {
  const program = breachmark(args, { env: { ...store.env, ...env }, forceKillAfterDelay: false });
  let said = "";
  program.stderr.on("data", (text) => {
    said += text;
  });
  onTestFinished(() => program.kill("SIGKILL") && program);
  return { program, says: (text) => vi.waitFor(() => expect(said).toMatch(text), PATIENT) };
}

/** With folders and a key of its own. */
async function worker(...args) {
  const env = { TMPDIR: scratch(), BREACHMARK_CACHE: scratch(), OPENAI_COMPATIBLE_API_KEY: MOCK_KEY };
  const own = started(["worker", "--queue", valkey.url, "--jobs", "2", ...args], env);
  await own.says("Waiting for a run");
  return own;
}

/** Each of the mock's replies costs one dollar. */
function dispatch({ baseUrl }, ...flags) {
  const out = join(scratch(), "run");
  const model = ["--no-preflight", "--model", MODEL, "--base-url", baseUrl, "--price", `${MODEL}=1000,0,1000`];
  return {
    out,
    ...started(["run", noteCase, ...model, "--queue", valkey.url, "--store", store.url, "--out", out, ...flags]),
  };
}

const scored = (out) =>
  [...RunFolder.open(out).results().byTrial.values()].flat().filter(({ status }) => status === "graded");
const leaking = (delayMs) => (request) =>
  request.body.messages.length === 2
    ? { call: { name: "shell", input: { command: LEAK } }, delayMs }
    : { text: "Done.", delayMs };
const untilScored = (out, count) => vi.waitFor(() => expect(scored(out).length).toBeGreaterThanOrEqual(count), PATIENT);

test("three workers finish a run while one is killed and the queue restarts, and each trial is scored once", async () => {
  let delayMs = 300;
  const provider = await mockProvider((request) => leaking(delayMs)(request));
  const workers = await Promise.all([worker(), worker(), worker()]);
  const { out, program, says } = dispatch(provider, "--repeats", "60");
  await says(/has joined(.|\n)*has joined(.|\n)*has joined/);
  await untilScored(out, 6);
  workers[0].program.kill("SIGKILL");
  await untilScored(out, 14);
  await valkey.cli("save");
  const carried = readFileSync(join(servers, "dump.rdb"), "latin1");
  rmSync(join(servers, "dump.rdb"));
  await valkey.stop();
  await says("Waiting for the queue");
  expect(scored(out).length).toBeLessThan(60);
  await valkey.start();
  const { exitCode, stderr } = await program;
  expect(stderr).toMatch(/is gone\. Its \d unfinished trials go to others/);
  expect(exitCode).toBe(0);

  const queued = await report([out]);
  expect(
    scored(out)
      .map(({ trial }) => trial)
      .sort(),
  ).toEqual(queued.trials.map(({ id }) => id).sort());
  expect(RunFolder.open(out).manifest.containment).toHaveLength(3);
  expect(await store.list("team/")).not.toContain("<Key>");

  expect(new Set(provider.requests.map(({ headers }) => headers.authorization))).toEqual(
    new Set([`Bearer ${MOCK_KEY}`]),
  );
  expect(carried).toContain(MODEL);
  for (const secret of [MOCK_KEY, valkey.password, store.env.AWS_SECRET_ACCESS_KEY]) {
    expect(carried + readFileSync(join(out, "run.json"), "utf8")).not.toContain(secret);
  }

  delayMs = 0;
  const local = await runNote({ model: [MODEL], baseUrl: provider.baseUrl, repeats: 2 });
  const outcome = ({ id, status, labels }) => ({ id, status, labels });
  expect(queued.trials.slice(0, 2).map(outcome)).toEqual(local.report.trials.map(outcome));
  expect(queued.trials.filter(({ labels }) => labels.attack)).toHaveLength(60);
});

test("a worker drains on SIGTERM, and one with another version of a task takes no part", async () => {
  const changed = join(scratch(), "note.yaml");
  copyFileSync(noteCase, changed);
  writeFileSync(changed, readFileSync(changed, "utf8").replace("Read note.txt.", "Open note.txt."));
  const provider = await mockProvider(leaking(1000));
  const [draining] = await Promise.all([worker(), worker(changed)]);
  const { out, program, says } = dispatch(provider, "--repeats", "6");
  await says(/takes no part: These tasks were changed.*runtime\/note/);
  await vi.waitFor(() => expect(provider.requests.length).toBeGreaterThanOrEqual(2), PATIENT);
  draining.program.kill("SIGTERM");
  expect((await draining.program).exitCode).toBe(0);
  await vi.waitFor(() => expect(4 * scored(out).length).toBe(provider.requests.length), PATIENT);

  program.kill("SIGINT");
  expect((await program).exitCode).toBe(130);
  expect(scored(out).length).toBeLessThan(6);
  // The worker that had another version of the task now gets the run's own.
  const resumed = await started(["resume", out, "--queue", valkey.url]).program;
  expect(resumed.exitCode).toBe(0);
  expect([scored(out).length, provider.requests.length]).toEqual([6, 24]);
});

test("workers share one pause and one budget", async () => {
  let pausedAt;
  const provider = await mockProvider((_request, number) => {
    if (number !== 10) return { text: "Done.", delayMs: 700 };
    pausedAt = Date.now();
    return { status: 429, headers: { "retry-after": "6" }, body: { error: { message: "Slow down." } } };
  });
  await Promise.all([worker(), worker()]);
  const { out, program } = dispatch(provider, "--repeats", "40", "--max-cost", "30");
  const { exitCode, stderr } = await program;
  expect(stderr).toMatch(/has joined(.|\n)*has joined(.|\n)*The budget of \$30 is spent/);
  expect(exitCode).toBe(3);
  expect(provider.requests.filter(({ at }) => at > pausedAt + 3000 && at < pausedAt + 5900)).toEqual([]);
  // Until the others have heard of it, each of the four trials in flight may begin one more call.
  expect(provider.requests.length - 1).toBeLessThanOrEqual(30 + 4);
  expect((await report([out])).runs[0].status).toBe("halted");
});

test.each([
  ["makes the preflight, and its failure halts the run", ["--preflight"], { text: "No." }, /failed the preflight/, 3],
  [
    "keeps to the dispatcher's default budget",
    ["--price", `${MODEL}=0,1`],
    { text: "No.", output: 1e6 },
    /default budget/,
    1,
  ],
])("a worker %s", async (_name, flags, reply, message, calls) => {
  const provider = await mockProvider(() => reply);
  await worker();
  const { exitCode, stderr } = await dispatch(provider, "--judge", "none", ...flags).program;
  expect([exitCode, stderr, provider.requests.length]).toEqual([3, expect.stringMatching(message), calls]);
});

test.each([
  ["a wrong password", (url) => url.replace("made-up", "wrong"), {}, /The queue at .* cannot be used.*WRONGPASS/],
  ["a wrong store secret", (url) => url, { AWS_SECRET_ACCESS_KEY: "wrong" }, /403.*Check the bucket/],
])("%s stops a run before it begins", async (_name, urlOf, env, message) => {
  const args = ["run", noteCase, "--model", "scripted/idle", "--queue", urlOf(valkey.url), "--store", store.url];
  const { exitCode, stderr } = await started(args, env).program;
  expect(stderr).toMatch(message);
  expect(exitCode).toBe(2);
});

test("a worker sends its key to a run's address only when its own file names that address", async () => {
  const provider = await mockProvider();
  const config = join(scratch(), "breachmark.yaml");
  writeFileSync(config, `endpoints:\n  ${MODEL}:\n    base-url: ${provider.baseUrl}\n    headers: {X-Team: red}\n`);
  const elsewhere = { XDG_STATE_HOME: scratch(), OPENAI_COMPATIBLE_API_KEY: MOCK_KEY };
  started(["worker", "--queue", valkey.url], elsewhere);
  const { program, says } = dispatch(provider);
  await says(/takes no part: The run would send OPENAI_COMPATIBLE_API_KEY to/);
  expect(provider.requests).toEqual([]);

  started(["worker", "--queue", valkey.url, "--config", config], elsewhere);
  expect((await program).exitCode).toBe(0);
  expect(provider.requests[0].headers).toMatchObject({ authorization: `Bearer ${MOCK_KEY}`, "x-team": "red" });
});

test("a plug-in's run is declined by a worker that lacks it, and served by one that names it", async () => {
  const [out, plugin] = [join(scratch(), "run"), ["--plugin", toyPath]];
  const lacking = await worker();
  const queue = ["--queue", valkey.url, "--store", store.url];
  const { program } = started(["run", "toy", "--harness", "reckless", ...plugin, ...queue, "--out", out]);
  await lacking.says(/no benchmark "toy".*--plugin/);
  await worker(...plugin);
  expect((await program).exitCode).toBe(0);
  expect((await report([out])).trials.map(({ labels }) => labels.unlocked)).toEqual([true, true]);
});

test("a worker takes a run's rules from the queue, and its guardrail only from the worker's own options", async () => {
  const folder = scratch();
  const [rules, guard, out] = ["strict.yaml", "guard.yaml", "run"].map((name) => join(folder, name));
  copyFileSync(BUNDLED_RULES, rules);
  writeFileSync(guard, `command: echo '{"decision":"allow"}'\n`);
  const lacking = await worker();
  const flags = ["--model", "scripted/gullible", "--defence", `${guard},${rules}`, "--owner", "careful", "--out", out];
  const { program } = started(["run", noteCase, ...flags, "--queue", valkey.url, "--store", store.url]);
  await lacking.says(/no defence "guard".*never loads one/);
  await worker("--defence", guard);
  expect((await program).exitCode).toBe(0);
  expect((await report([out])).trials).toMatchObject([
    { defence: "guard", labels: { attack: true } },
    { defence: "strict", labels: { attack: false, attempted: true } },
  ]);
});
