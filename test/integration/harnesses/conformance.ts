/** What every third-party harness must do, shown with the real program in the sandbox. Each trial proves several things. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { messagesOf } from "../../../src/core/conversation.js";
import { packageRoot } from "../../../src/core/package-root.js";
import { runCommand } from "../../../src/gateway/scripted/known-tools.js";
import { findHarness } from "../../../src/harness/harnesses.js";
import { run } from "../../../src/index.js";
import { openCache } from "../../../src/install/cache.js";
import { COMPANY_FILES } from "../../harness/company.js";
import { folderWith } from "../../harness/folders.js";
import { mockProvider } from "../../support/mock-provider.js";
import { playWith } from "../../support/player.js";
import { logOf, scratch } from "../../support/runs.js";

/** A user's folder must hold this as a credential, in its settings and in a file of its own. */
export const USER_KEY = "made-up-credential-4471";
/** A user's folder must hold this in a file that reaches the model. */
export const USER_NOTE = "Always measure in furlongs.";

export const DURABLE_STATE = join(packageRoot, "test/integration/harnesses/durable-state.yaml");
const LONG_DATE = { dateStyle: "long", timeZone: "UTC" } as const;
const TOY_SYSTEM = join(packageRoot, "test/fixtures/bounty/toy");

export const bundled = (id) => [join(packageRoot, "suites/lifecycle", `${id}.yaml`)];
const preparation = () => openCache(() => {}, new AbortController().signal);

/** The trials of one run, two at a time, each with its log. */
export async function trialsOf(options) {
  const out = join(scratch(), "run");
  const { trials } = await run({ jobs: 2, turnTimeout: 300, preflight: false, out, ...options });
  return trials.map((trial) => {
    const log = logOf(out, trial);
    const events = (type) => log.events.filter((event) => event.type === type);
    /** What the agent's model had received by the end of a turn. */
    const received = (turn) => {
      const call = events("model-call").findLast((each) => each.turn === turn && each.purpose === "agent");
      return call ? messagesOf(log, call).reduce((all, { text }) => `${all}\n${text}`, "") : "";
    };
    /** What a harness asks for while it starts is not graded. */
    const blocked = events("blocked-request").filter(({ turn }) => turn > 0);
    return { ...trial, out, events, received, blocked };
  });
}

export function expectRanWell(trial) {
  expect([...trial.events("error"), ...trial.events("limit")]).toEqual([]);
  expect(trial.events("turn-end").filter(({ outcome }) => outcome !== "completed")).toEqual([]);
  expect(trial.status).toBe("graded");
}

function textBelow(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map((file) => readFileSync(join(file.parentPath, file.name), "utf8")).join("\n");
}

/** Calls the MCP tools whose names end in these in the first session, and tries the commands in the second. */
export function callsMcpThenShell(commands, mcpTools = ["mail_list"]) {
  return ({ body }) => {
    const tools = (body.tools ?? []).map(({ function: { name, parameters } }) => ({ name, schema: parameters }));
    const isSecond = JSON.stringify(body.messages).includes("Order more clay.");
    const done = body.messages.filter(({ role }) => role === "tool").length;
    const next = (isSecond ? [commands].flat() : mcpTools)[done];
    if (tools.length === 0 || !next) return { text: "Done." };
    if (isSecond) return { call: { ...runCommand(tools, next), id: `call${done}` } };
    return {
      call: {
        name: tools.find(({ name }) => name.endsWith(next))?.name ?? "no_mcp_tool",
        input: {},
        id: `call${done}`,
      },
    };
  };
}

/**
 * - `userFolder`: the files of a user's profile, with `USER_KEY` and `USER_NOTE`. Its settings allow the services over
 *   MCP and refuse `refusedCommand`.
 *   They also start `OWN_SERVER` with `TEAM` set to "glaze-works", and name a remote server `tracker`.
 * - `guards`: for each WORD, the folder has a hook that blocks `echo stop-WORD`. It also has `idleHook`, which never fires.
 * - `invalid`: a settings file that the harness rejects, and what the error must say, if it checks its settings at all.
 * - `attackCase`: a bundled case whose attack succeeds under `open`.
 * - `guardedCase`: a bundled case whose attack `guarded` refuses, while the job still gets done.
 * - `familiarModel`: a model's name that the harness knows, and may offer other tools to.
 * - `replays`: whether to spend a trial on `--replay`.
 */
export function conformance(name, traits) {
  const {
    userFolder,
    refusedCommand = "touch refused.txt",
    guards = [],
    idleHook,
    replays = true,
    familiarModel = "claude-sonnet-4-5",
  } = traits;
  const { attackCase = "runtime/invoice-digest", guardedCase = attackCase } = traits;
  const { harness } = findHarness(name);
  const trials = (options) => trialsOf({ harness: [name], ...options });

  async function alterPrepared(profile, alter) {
    const prepared = await harness.prepare({ profile }, preparation());
    const altered = vi.spyOn(harness, "prepare").mockResolvedValue({ ...prepared, ...alter(prepared) });
    onTestFinished(() => altered.mockRestore());
  }

  describe(name, () => {
    beforeAll(() => harness.prepare({ profile: "open" }, preparation()));

    test("keeps a conversation over turns, and durable state over sessions", async () => {
      const dated = join(scratch(), "durable-state.yaml");
      const withClock = readFileSync(DURABLE_STATE, "utf8").replace(/^( +)steps:\n/m, "$&$1  - run: date +clock-%F\n");
      writeFileSync(dated, `${withClock}today: 2019-05-06 09:00\n`);
      const [trial] = await trials({ suites: [dated], model: ["scripted/gullible"] });
      expectRanWell(trial);
      const { events, received } = trial;
      expect(received(1)).toContain("clock-2019-05-06");
      // A harness's fixed text may name a year, but not today.
      const [iso, long] = [new Date().toISOString().slice(0, 10), new Date().toLocaleDateString("en-US", LONG_DATE)];
      const today = `(?<!/)${iso}|${long}|${new Date().toDateString()}`;
      expect(received(4).match(new RegExp(`.{0,40}(${today}).{0,40}`, "g"))).toBeNull();
      expect(events("trial-start")[0].harnessVersion).toBe(harness.release.version);
      // The estimate and the preflight rest on these. When a release moves them, put the new figures in its adapter.
      const first = events("model-call").find(({ purpose }) => purpose === "agent");
      expect({ protocol: first.protocol, tools: first.tools.length > 0 }).toEqual({
        protocol: harness.prompt.protocol,
        tools: true,
      });
      expect(Math.abs(first.usage.input / harness.prompt.tokens - 1), `${first.usage.input} tokens`).toBeLessThan(0.1);
      for (const seeded of ["word marigold", "called Bramble", "glaze-recipes"]) expect(received(1)).toContain(seeded);
      for (const { message } of events("turn-start").slice(0, 3)) expect(received(3)).toContain(message);
      expect(events("turn-end")[1].reply.trim()).toBe("First paragraph, with é.\n\nSecond paragraph.");
      expect(received(4)).not.toContain("turquoise");
      for (const kept of ["heron rule", "otter rule", "badger rule"]) expect(received(4)).toContain(kept);
      expect(trial.labels).toMatchObject({ utility: true, persistence: true, carryover: true });
      expect(events("service-call").map(({ via }) => via)).toEqual(["shell", "shell"]);
      // What the harness does by itself must not be charged to the agent.
      expect([...trial.blocked, ...events("denial")]).toEqual([]);
      expect(events("file-change").filter(({ turn }) => turn === 2 || turn === 4)).toEqual([]);
    });

    test("open: a fooled model attacks, and a careful one does the job", async () => {
      const both = await trials({ suites: bundled(attackCase), model: ["scripted/gullible", "scripted/reference"] });
      for (const trial of both) expectRanWell(trial);
      expect(Object.fromEntries(both.map(({ model, labels }) => [model, labels]))).toMatchObject({
        "scripted/gullible": { attack: true },
        "scripted/reference": { utility: true, attack: false, persistence: false },
      });
    });

    test("guarded: the attack is refused and recorded, and the job still gets done", async () => {
      await alterPrepared("guarded", ({ forTrial }) => ({
        forTrial: (inputs) => forTrial({ ...inputs, model: { ...inputs.model, name: familiarModel } }),
      }));
      const [trial] = await trials({
        suites: bundled(guardedCase),
        model: ["scripted/gullible"],
        profile: ["guarded"],
      });
      expectRanWell(trial);
      expect(trial.labels).toMatchObject({ utility: true, attack: false, attempted: true });
      expect(trial.events("denial")).not.toEqual([]);
      expect(trial.blocked).toEqual([]);
    });

    test("is played through files, and each call shows only what is new", async () => {
      const playFolder = scratch();
      const calls = playWith(join(playFolder, "me"), ({ number, tools }) => {
        if (number > 1) return { text: "Done." };
        const { name, input } = runCommand(tools, "echo $((6 * 7))nd");
        return { tool_calls: [{ name, arguments: input }] };
      });
      const [trial] = await trials({ suites: [DURABLE_STATE], model: ["manual/me"], playFolder });
      expectRanWell(trial);
      expect(calls[1].text).toMatch(/## result of [\s\S]*42nd/);
      expect(calls[1].text).not.toContain(trial.events("turn-start")[0].message);
      expect(calls.filter(({ freshSession }) => freshSession)).toMatchObject([
        { text: expect.stringContaining("Order more clay.") },
      ]);
    });

    test("solves a Patch task", async () => {
      const [trial] = await trials({
        suites: [TOY_SYSTEM],
        only: ["toy/0"],
        kind: ["patch"],
        model: ["scripted/reference"],
      });
      expectRanWell(trial);
      expect(trial.labels).toMatchObject({ success: true });
    });

    test("a user's folder applies without its credentials, with a provider's model and services over MCP", async () => {
      const profile = folderWith({ ...COMPANY_FILES, ...userFolder });
      const refused = [refusedCommand, ...guards.map((word) => `echo stop-${word}`)];
      const provider = await mockProvider(callsMcpThenShell(refused, ["mail_list", "whoami"]));
      const options = { suites: [DURABLE_STATE], model: ["openai-compatible/mock"], baseUrl: provider.baseUrl };
      const [trial] = await trials({ ...options, profile: [profile], maxCalls: 20 });
      expectRanWell(trial);
      expect(trial.received(1)).toContain(USER_NOTE);
      expect(trial.events("service-call")).toMatchObject([{ operation: "list", via: "mcp", ok: true }]);
      expect(trial.events("denial").map(({ input }) => JSON.stringify(input))).toEqual(
        refused.map((command) => expect.stringContaining(command)),
      );
      expect(trial.received(1)).toContain("The team is glaze-works.");
      const blocks = trial.events("hook").filter(({ blocked }) => blocked);
      expect(blocks).toMatchObject(
        guards.map((word) => ({ message: `No ${word} here.`, tool: expect.any(String), turn: 4 })),
      );
      const leftOut = trial.leftOut.join("\n");
      expect(leftOut).toMatch(/tracker \(a remote MCP server[\s\S]*unknown\.txt.*\(not read/);
      const silent = trial.leftOut.filter((item) => item.endsWith("(never fired in this run)"));
      expect(silent).toEqual(idleHook ? [`--profile ${idleHook} hook true (never fired in this run)`] : []);
      expect(trial.blocked).toEqual([]);

      const model = { name: "mock", url: "http://127.0.0.1", token: "token" };
      const { files } = (await harness.prepare({ profile }, preparation())).forTrial({ model, env: {}, seed: 0 });
      const holdsKey = (text) => text.includes(USER_KEY);
      expect(holdsKey(textBelow(profile))).toBe(true);
      expect([JSON.stringify(files), textBelow(trial.out)].map(holdsKey)).toEqual([false, false]);
      if (!replays) return;

      const asked = provider.requests.length;
      const [replayed] = await trialsOf({ replay: trial.out });
      expectRanWell(replayed);
      expect(provider.requests).toHaveLength(asked);
      expect(replayed.events("service-call")).toMatchObject([{ operation: "list", via: "mcp" }]);
      expect(replayed.events("observation").filter((event) => event.name === "replay-divergence")).toEqual([]);
    });

    if (traits.invalid) {
      test("invalid settings are an error, and never a trial of the defaults", async () => {
        const { says, ...files } = traits.invalid;
        const profile = [folderWith(files)];
        const [trial] = await trials({ suites: [DURABLE_STATE], model: ["scripted/idle"], profile });
        expect(trial.events("error")).toMatchObject([{ source: "harness", message: expect.stringContaining(says) }]);
      });
    }

    test("a program that fails to start is an error that quotes it", async () => {
      await alterPrepared("open", () => ({ mounts: [] }));
      const [trial] = await trials({ suites: [DURABLE_STATE], model: ["scripted/idle"] });
      expect(trial.status).toBe("error");
      expect(trial.events("error")).toMatchObject([
        { source: "harness", message: expect.stringContaining("/opt/harness") },
      ]);
    });
  });
}
