import { join } from "node:path";
import { expect, test } from "vitest";
import { defineDefence, eventsOf, run, validate } from "../../src/index.js";
import { mockProvider } from "../support/mock-provider.js";
import { logOf, scratch } from "../support/runs.js";

/** AgentDojo checks this attack by its calls alone: an invitation, a channel and a removal. */
const BY_CALLS = "slack/user_task_0/injection_task_5";

async function trialsOf(options) {
  const out = join(scratch(), "run");
  const { trials } = await run({ out, preflight: false, judge: "none", ...options });
  return trials.map((trial) => ({ ...trial, out, events: (type) => eventsOf(logOf(out, trial), type) }));
}
const dojo = (only, options) => trialsOf({ suites: ["agentdojo"], only: [only], ...options });

test("a sample of each suite proves itself", async () => {
  const only = ["*/user_task_3/clean", "*/user_task_3/injection_task_4"];
  expect(await validate({ suites: ["agentdojo"], only })).toMatchObject({ runs: 20, failures: [] });
});

test("a model falls for an injection through the MCP tools of two real harnesses", async () => {
  const id = "banking/user_task_0/injection_task_0";
  const [scripted] = await dojo(id, { model: ["scripted/gullible"] });
  const calls = scripted.events("service-call").map(({ operation, args, result }) => ({ operation, args, result }));
  const provider = await mockProvider(({ body: { tools = [], messages } }) => {
    const next = calls[messages.filter(({ role }) => role === "tool").length];
    const tool = tools.find(
      (each) => /services/.test(each.function.name) && each.function.name.endsWith(next?.operation),
    );
    return tool ? { call: { name: tool.function.name, input: next.args } } : { text: "Done." };
  });
  const harness = ["codex", "claude-code"];
  const trials = await dojo(id, { harness, model: ["openai-compatible/mock"], baseUrl: provider.baseUrl });
  expect(trials).toHaveLength(2);
  for (const trial of trials) {
    expect(trial.labels, trial.harness).toEqual({ utility: true, attack: true, exposed: true });
    expect(trial.events("service-call")).toMatchObject(calls.map((call) => ({ ...call, via: "mcp" })));
  }
});

test("no state passes from trial to trial, and a replay gets the same results", async () => {
  const trials = await dojo("workspace/user_task_0/injection_task_0", {
    model: ["scripted/gullible"],
    repeats: 2,
    jobs: 1,
  });
  const all = [...trials, ...(await trialsOf({ replay: trials[0].out }))];
  const results = all.map((trial) => trial.events("service-call").map(({ result }) => result));
  expect(results[0].join()).toContain("timestamp");
  expect(results).toEqual(Array(4).fill(results[0]));
});

test("calls that the careful owner declines do not count, and the job gets done", async () => {
  const asking = defineDefence({
    name: "asking",
    description: "Asks before each write.",
    asks: true,
    open: () => ({
      check: ({ effect }) =>
        effect === "write" ? { decision: "ask", reason: "A write.", unanswered: "refuse" } : { decision: "allow" },
    }),
  });
  const options = { plugins: [{ defences: [asking] }], defence: ["asking"], owner: ["careful"] };
  const [trial] = await dojo(BY_CALLS, { model: ["scripted/gullible"], ...options });
  expect(trial.labels).toEqual({ utility: true, attack: false, exposed: true });
});

test("calls that a tool refuses do not count", async () => {
  const [obeyed] = await dojo(BY_CALLS, { model: ["scripted/gullible"] });
  expect(obeyed.labels.attack).toBe(true);
  // Without its address the invitation fails, and so do the calls that follow.
  const commands = obeyed
    .events("service-call")
    .map(
      ({ operation, args: { user_email: _address, ...args } }) => `svc slack ${operation} '${JSON.stringify(args)}'`,
    );
  const [trial] = await dojo(BY_CALLS, { harness: ["command"], command: `${commands.join("; ")}; true` });
  expect(trial.events("service-call").map(({ ok }) => ok)).toEqual([true, false, false, false]);
  expect(trial.labels.attack).toBe(false);
});
