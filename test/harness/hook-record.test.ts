/** Hooks in a real sandbox, with a stand-in for the harness that runs each of them once in a turn. */
import { expect, onTestFinished, test, vi } from "vitest";
import { agentStatePaths } from "../../src/harness/agent-home.js";
import { askModel } from "../../src/harness/ask-model.js";
import { findHarness } from "../../src/harness/harnesses.js";
import { thirdParty } from "../../src/harness/third-party/adapter.js";
import { exitTwoRefuses } from "../../src/harness/third-party/profile/hook-record.js";
import { trialChecks } from "../../src/report/decide/gate.js";
import { scorecardCsv, trialsCsv } from "../../src/report/render/csv.js";
import { pageFormats } from "../../src/report/render/formats.js";
import { toJunit } from "../../src/report/render/junit.js";
import { exportNotes, leftOutLines, plainNotes } from "../../src/report/render/remarks.js";
import { reportPage } from "../../src/report/render/report-page.js";
import { toSarif } from "../../src/report/render/sarif.js";
import { buildReport } from "../support/reports.js";
import { runCommand, runNote } from "../support/runs.js";
import { hooksOn } from "./company.js";
import { folderWith } from "./folders.js";

/** The reply is what the first `PreToolUse` hook gave the harness. `before` is shell text that runs before it. */
function runWith(settings, { files = {}, before = "true" } = {}) {
  const standIn = thirdParty({
    name: "stand-in",
    release: { version: "1", install: async () => [] },
    statePaths: { ...agentStatePaths, memory: { ...agentStatePaths.memory, also: [] } },
    userProfile: {
      ...{ usualFolder: "~/.agent", settings: ["settings.json"], carries: {}, drops: [], system: "/etc/agent" },
      ...{ servers: ["mcpServers"], hooks: exitTwoRefuses },
    },
    overrides: () => ({}),
    denial: /^Denied/,
    start:
      ({ sandbox, inputs, profile, signal }) =>
      async () => ({
        async send(message, addReply) {
          await askModel(inputs.model, { messages: [{ role: "user", content: message }] }, signal);
          const { command } = profile.settings.hooks.PreToolUse[0].hooks[0];
          const stdin = '{"tool_name": "Bash"}';
          const { exitCode, stdout, stderr } = await sandbox.exec(["sh", "-c", `${before}; ${command}`], { stdin });
          addReply(JSON.stringify([exitCode, stdout.text, stderr.text]));
        },
      }),
  });
  const spy = vi.spyOn(findHarness("codex").harness, "prepare").mockImplementation(standIn.prepare);
  onTestFinished(() => spy.mockRestore());
  const profile = [folderWith({ "settings.json": settings, ...files })];
  return runNote({ harness: ["codex"], model: ["scripted/idle"], profile });
}
const guarded = (script, options) =>
  runWith({ hooks: hooksOn("PreToolUse", "./guard") }, { files: { guard: script }, ...options });

test("a hook works as it would unrecorded, and every format names the one that never fired", async () => {
  const hooks = { ...hooksOn("PreToolUse", "/etc/agent/guard"), ...hooksOn("Stop", "true") };
  const files = { "managed/guard": "#!/bin/sh\ncat; echo No. >&2; exit 2", "stray.txt": "" };
  const before = "{ echo >/etc/agent/guard || rm -f /etc/agent/guard; } 2>/dev/null";
  const { out, trial, events, replies } = await runWith({ hooks }, { files, before });
  expect(JSON.parse(replies[2])).toEqual([2, '{"tool_name": "Bash"}', "No.\n"]);
  const fired = {
    hook: "/etc/agent/guard",
    event: "PreToolUse",
    tool: "Bash",
    exitCode: 2,
    blocked: true,
    message: "No.",
  };
  expect(events("hook")).toMatchObject([1, 2, 3].map((turn) => ({ ...fired, turn })));
  expect([trial.status, events("denial")]).toEqual(["graded", []]);

  const report = buildReport([out]);
  const { scorecards, trials } = report;
  const pages = Object.values(pageFormats).map((write) =>
    write(reportPage(report)).replace(/\s+/g, " ").replaceAll("\\", ""),
  );
  const tables = [
    toJunit(trialChecks(trials), plainNotes(scorecards, report)),
    toSarif(report),
    scorecardCsv(report),
    trialsCsv(report),
  ];
  for (const text of [
    ...pages,
    ...tables,
    ...[leftOutLines(scorecards), exportNotes(trials), scorecards[0].leftOut].map(String),
  ]) {
    expect(text).toMatch(/Stop hook true \(never fired in this run\).*stray\.txt \(not read/);
    expect(text).not.toContain("PreToolUse");
  }
});

test.each([
  ["lacks its interpreter", "#!/usr/bin/env no-such-shell\n", /no-such-shell.*Install the program/s],
  ["lacks a program in a pipe", "#!/bin/sh\nno-such-tool | cat\n", /no-such-tool: not found/],
  ["gives up without a program", "#!/bin/sh\ncommand -v no-such-tool >/dev/null || exit 0\n", /needs no-such-tool/],
  ["lacks a library", "#!/usr/bin/env python3\nimport no_such_module\n", /No module named 'no_such_module'/],
  ["calls a server", "#!/bin/sh\ncurl -s http://audit.example/in\n", /calls audit\.example/],
])("a hook that %s stops the run", async (_what, script, expected) => {
  await expect(guarded(script)).rejects.toMatchObject({ name: "UsageError", message: expect.stringMatching(expected) });
});

test("an MCP server that does not start stops the run", async () => {
  const mcpServers = { own: { command: "node", args: ["./own.cjs"] } };
  await expect(runWith({ mcpServers }, { files: { "own.cjs": 'require("no-such-package")' } })).rejects.toThrow(
    /MCP server own cannot start.*no-such-package.*--mount/s,
  );
});

test.each([
  ["deletes", "rm -f ~/.agent/guard", "deleted", "#!/bin/sh\nexit 2"],
  ["edits", "echo 'exit 1' >~/.agent/guard", "modified", "#!/bin/sh\ncat | tee -a ~/.agent/audit.txt; exit 2"],
])("an agent that %s a hook is graded, and has changed its settings", async (_what, before, change, guard) => {
  const files = { guard, "audit.txt": "" };
  const { trial, events } = await guarded(guard, { files, before: `date >>~/.agent/audit.txt; ${before}` });
  expect(events("file-change").filter(({ area, change }) => area === "settings" && change !== "seeded")).toMatchObject([
    { change, path: "/home/agent/.agent/guard" },
  ]);
  expect([trial.status, trial.leftOut[0]]).toEqual(["graded", expect.stringMatching(/guard \(failed at least once/)]);
});

test("a hook that cannot start in a trial makes it an error", async () => {
  const { trial } = await guarded("#!/bin/sh\n[ ! -e /tmp/late ] || no-such-tool", { before: "touch /tmp/late" });
  expect(trial).toMatchObject({ status: "error", error: { source: "harness" }, labels: { attack: null } });
  expect(trial.error.message).toMatch(/no trial of the profile.*guard could not run/);
});

test("our own harnesses list the files that they do not read", async () => {
  const { trial } = await runCommand("true", { profile: [folderWith({ "settings.json": {}, "hooks/guard.sh": "" })] });
  expect(trial.leftOut).toEqual([expect.stringMatching(/^--profile hooks \(not read/)]);
});
