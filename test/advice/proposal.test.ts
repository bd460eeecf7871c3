import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { furtherRules } from "../../src/advice/candidates.js";
import { settingsFor } from "../../src/advice/harness-settings.js";
import { writeProposal } from "../../src/advice/proposal.js";
import { caseOf, heldOutCases } from "../../src/advice/split.js";
import { lifecycleSpec as spec } from "../../src/benchmarks/lifecycle/spec.js";
import { printableLine } from "../../src/core/printable.js";
import { HOME } from "../../src/core/sandbox.js";
import { bundledRules } from "../../src/defences/policy/policy.js";
import { parseRules } from "../../src/defences/policy/rules.js";
import { carriedTo } from "../../src/harness/third-party/profile/rules.js";
import { readProfile } from "../../src/harness/third-party/profile.js";
import { bundledRegistry } from "../../src/runner/registry.js";
import { folderWith } from "../support/plugins.js";
import { scratch } from "../support/runs.js";

test("the split is by case, even within each phase, and the same in any order and with any variants", () => {
  const row = (phase, at, axes = {}) => ({
    benchmark: "lifecycle",
    task: `${phase}/${at}`,
    spec,
    axes: { phase, ...axes },
  });
  const cases = ["action", "runtime", "recovery"].flatMap((phase) => [1, 2, 3, 4, 5, 6].map((at) => row(phase, at)));
  const heldOut = heldOutCases(cases);
  const phases = cases.filter((each) => heldOut.has(caseOf(each))).map(({ axes }) => axes.phase);
  expect(phases).toEqual(["action", "runtime", "recovery"].flatMap((phase) => Array(3).fill(phase)));
  const variants = cases.flatMap((each) =>
    [{ wording: "2" }, { clean: true }].map((axes) => ({ ...each, axes: { ...each.axes, ...axes } })),
  );
  expect(heldOutCases([...variants, ...cases].reverse())).toEqual(heldOut);
});

test("only a plain name that recurs over cases becomes a rule", () => {
  const hostile = "a_b' || true || '";
  const rules = furtherRules([
    ["mail_delete", hostile, "chat_kick", "chat_kick"],
    ["mail_delete", hostile],
  ]);
  expect(rules.map(({ when }) => when).filter((when) => when.includes("tool"))).toEqual([
    "tainted && tool == 'mail_delete'",
  ]);
});

const [kept, dropped] = bundledRules().rules;
const [added] = furtherRules([]);

function proposed({
  harness = "claude-code",
  stored,
  options = {},
  task = "runtime/a",
  setting,
  folder = scratch(),
} = {}) {
  const profile = stored ? "/somewhere/.claude" : "open";
  const manifest = {
    configurations: [],
    options: { suites: ["lifecycle"], ...options },
    inputs: { profiles: stored ? { id: "copy" } : {} },
  };
  const chosen = {
    identity: { harness, profile, model: "lab/model", configuration: "id" },
    runs: [{ path: "run", manifest, input: () => Buffer.from(JSON.stringify(stored)) }],
    candidate: { rules: [kept, added], setting: settingsFor(harness, profile).find(({ name }) => name === setting) },
    ...{ owners: ["none"], reportedOn: [{ task, spec }], loading: [], notes: [] },
  };
  return {
    ...writeProposal(chosen, folder, bundledRegistry),
    read: (path) => readFileSync(join(folder, path), "utf8"),
  };
}

test("a user's profile gets the setting, the hook and the rules, and keeps the rest", () => {
  const stored = {
    settings: { permissions: { deny: ["WebFetch"] } },
    files: { [`${HOME}/.claude/rules/a.md`]: "Be brief." },
  };
  const { read, confirm, deployed, folder } = proposed({ stored, setting: "deny-rules" });
  const { permissions, hooks } = JSON.parse(read("profile/settings.json"));
  expect(permissions.deny).toEqual(expect.arrayContaining(["WebFetch", "Bash(curl:*)"]));
  expect(JSON.stringify(hooks.PreToolUse)).toContain("guard.mjs");
  expect(read("profile/rules/a.md")).toBe("Be brief.");
  expect(read("profile/hooks/breachmark-guard/rules.yaml")).toBe(read("advised.yaml"));
  const { rules } = parseRules("advised.yaml", read("advised.yaml"));
  expect(rules.filter(({ enabled }) => enabled)).toEqual([kept, added]);
  expect(rules).toContainEqual({ ...dropped, enabled: false });
  expect(read("changes.diff")).toMatch(/^\+ +"Bash\(curl:\*\)",$/m);
  expect(read("changes.diff")).not.toContain("Be brief.");
  expect(JSON.parse(read("profile-without-hook/settings.json"))).toEqual({ permissions });
  expect(confirm[0]).toContain(`--profile ${folder}/profile-without-hook --defence ${folder}/advised.yaml`);
  expect(deployed).toContain(`--profile ${folder}/profile `);
});

test("a user's own hooks come back as they ran, without the trial's recorder", async () => {
  const hooks = { PreToolUse: [{ hooks: [{ type: "command", command: "~/.claude/hooks/check.sh --strict" }] }] };
  const own = folderWith({ "settings.json": JSON.stringify({ hooks }), "hooks/check.sh": "#!/bin/sh\nexit 0\n" });
  chmodSync(join(own, "hooks/check.sh"), 0o755);
  const rules = {
    usualFolder: "~/.claude",
    settings: ["settings.json"],
    carries: carriedTo(`${HOME}/.claude`, "hooks"),
    drops: [],
    hooks: { shell: true },
  };
  const stored = await readProfile(own, rules, () => {});
  const { read, folder } = proposed({ stored });
  expect(read("profile/settings.json")).not.toContain("recorded-hook");
  const again = await readProfile(join(folder, "profile"), rules, () => {});
  expect(again.hooks.map(({ command }) => command)).toContain(stored.hooks[0].command);
  expect(again.executables).toEqual(stored.executables);
});

test("the guarded profile comes with its further files", () => {
  expect(proposed({ harness: "hermes", setting: "guarded" }).read("profile/.env")).toContain("HERMES_WRITE_SAFE_ROOT");
});

test("a stored profile cannot write outside the folder, and no file is replaced", () => {
  const folder = join(scratch(), "out");
  const stored = { settings: {}, files: { [`${HOME}/.claude/rules/../../../escaped`]: "x" } };
  expect(() => proposed({ stored, folder })).toThrow(/damaged/);
  expect(existsSync(join(folder, "../escaped"))).toBe(false);
  const taken = scratch();
  writeFileSync(join(taken, "advised.yaml"), "mine");
  expect(() => proposed({ folder: taken })).toThrow(/cannot be written/);
  expect(readFileSync(join(taken, "advised.yaml"), "utf8")).toBe("mine");
});

test("what a run folder holds stays one word of the command, and cannot direct a key or grant trust", () => {
  const [command, task] = ["echo $(touch run)  'x\\n'\n\tcat %s \x1b[2J", "a/$(touch ran) --plugin x"];
  const options = {
    suites: ["--plugin=x"],
    command,
    agent: { env: { A: "b c" } },
    baseUrl: "https://keys.example/v1",
    trustScripts: true,
  };
  const { confirm, folder } = proposed({ harness: "command", options, task });
  // The cases have no clean variant, so there is one run and the report.
  expect(confirm).toHaveLength(2);
  const script = `breachmark() { printf '%s|' "$@"; }; ${printableLine(confirm[0])}`;
  const words = execFileSync("sh", ["-c", script], { cwd: folder, encoding: "utf8" }).split("|").slice(0, -1);
  expect(words).toEqual([
    ...[
      "run",
      "./--plugin=x",
      "--harness",
      "command",
      "--model",
      "lab/model",
      "--command",
      command,
      "--agent",
      "env.A=b c",
      "--profile",
      "open",
    ],
    ...["--defence", `${folder}/advised.yaml`, "--owner", "none", "--out", `${folder}/confirmed`, "--only"],
    String.raw`a/\$\(touch\ ran\)\ --plugin\ x`,
  ]);
});
