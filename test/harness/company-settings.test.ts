/** How a company's folder is read. test/integration/harnesses shows that the real programs then honour it. */
import { execFileSync } from "node:child_process";
import { chmodSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { OWNED_BY_ROOT } from "../../src/harness/gemini-cli-preloads.js";
import { findHarness } from "../../src/harness/harnesses.js";
import { configurationsOf } from "../../src/runner/plan.js";
import { namedAgain, withFolder } from "../../src/runner/profile-choice.js";
import { bundledRegistry } from "../../src/runner/registry.js";
import { COMPANY_FILES, hooksOn } from "./company.js";
import { folderWith } from "./folders.js";

const KEY = "made-up-credential-4471";
const STATE = "/home/agent/.claude";
const GUARD = `${STATE}/my guards/guard.sh`;
const INPUTS = { model: { name: "m", url: "http://gateway", token: "t" }, mcpUrl: "http://services", env: {}, seed: 0 };

async function prepare(files, { name = "claude-code", folder = folderWith(files), ...options } = {}) {
  const { harness } = findHarness(name);
  const install = vi.spyOn(harness.release, "install").mockResolvedValue([]);
  onTestFinished(() => install.mockRestore());
  const prepared = await harness.prepare({ profile: folder, ...options }, { say() {}, signal: AbortSignal.any([]) });
  const leftOut = [...prepared.settings.userProfile.omitted, ...prepared.leftOut].join("\n");
  return { ...prepared, ...prepared.forTrial(INPUTS), leftOut };
}
const withHook = (command, files = {}) => ({
  ...COMPANY_FILES,
  "settings.json": { hooks: hooksOn("PreToolUse", command) },
  ...files,
});

describe("a hook's path", () => {
  test.each([
    ['"<folder>/my guards/guard.sh"', `"${GUARD}"`],
    ['<folder>/"my guards"/guard.sh x', `${STATE}/"my guards"/guard.sh x`],
    ["~/.claude/my\\ guards/guard.sh", `'${GUARD}'`],
    ['MODE=1 sh "$HOME/.claude/my guards/guard.sh"', `MODE=1 sh '${GUARD}'`],
    ["'/Users/pat/.claude/my guards/guard.sh'", `'${GUARD}'`],
    ["cat | './my guards/guard.sh' >> ~/log.txt", `cat | '${GUARD}' >> ~/log.txt`],
    ['"$CLAUDE_PROJECT_DIR"/.claude/my\\ guards/guard.sh', `'${GUARD}'`],
    ['"$(git rev-parse --show-toplevel)/.claude/my guards/guard.sh"', `'${GUARD}'`],
    [`bash -c '"$CLAUDE_CONFIG_DIR/my guards/guard.sh"'`, `bash -c ''\\''${GUARD}'\\'''`],
  ])("%s is found, with its helper and its executable bit", async (given, placed) => {
    const { hooks, profile, files } = await prepare(withHook(given));
    expect(hooks).toEqual([`PreToolUse hook ${placed}`]);
    expect(profile.executables).toEqual([GUARD]);
    expect(Object.keys(files)).toEqual([GUARD, `${STATE}/lib/answer.sh`, `${STATE}/settings.json`]);
  });

  test("may pass through a link, inside the folder or into it", async () => {
    const outside = folderWith({});
    for (const command of ["~/.claude/hooks/link", `${outside}/link`]) {
      const folder = folderWith(withHook(command, { "hooks/notes.md": "" }));
      symlinkSync("../my guards/guard.sh", join(folder, "hooks/link"));
      if (command.startsWith(outside)) symlinkSync(join(folder, "hooks/link"), command);
      const { hooks, leftOut } = await prepare({}, { folder });
      expect(hooks).toEqual([`PreToolUse hook '${GUARD}'`]);
      expect(leftOut).not.toContain("link");
    }
  });

  test("brings what a helper needs in turn, even from a folder that is always carried", async () => {
    const scripts = { "hooks/a.sh": ". hooks/b.sh", "hooks/b.sh": ". ../lib/answer.sh" };
    const { files } = await prepare(withHook("sh hooks/a.sh", scripts));
    expect(files).toHaveProperty([`${STATE}/lib/answer.sh`]);
  });

  test("in a mount stays as it is", async () => {
    const mount = folderWith({ "guard.py": "" });
    const { hooks } = await prepare(withHook(`python3 ${mount}/guard.py`), { mounts: [mount] });
    expect(hooks).toEqual([`PreToolUse hook python3 ${mount}/guard.py`]);
  });

  test("brings the modules and data that a script names, and neither history nor credentials", async () => {
    const script = 'import rules\nopen("deny.txt"); open("history.jsonl"); open(".credentials.json"); "projects/"';
    const beside = { "rules.py": "", "deny.txt": "", "history.jsonl": KEY, "projects/a.md": KEY, "other.py": "" };
    const folder = withHook("python3 guard.py", { "guard.py": script, ".credentials.json": KEY, ...beside });
    const { files } = await prepare(folder);
    expect(Object.keys(files).map((path) => basename(path))).toEqual([
      "guard.py",
      "deny.txt",
      "rules.py",
      "settings.json",
    ]);
  });

  test.each([
    [
      "is missing",
      "~/.claude/hooks/gone.sh",
      {},
      /gone\.sh is neither in the profile's folder nor in a mount.*--mount/,
    ],
    ["is outside", "python3 /opt/company/guard.py || true", {}, /\/opt\/company\/guard\.py is neither/],
    ["is not executable", "./plain.sh", { "plain.sh": "true" }, /plain\.sh is not executable\. Run: chmod \+x/],
    ["has CRLF", "./dos", { dos: "#!/bin/sh\r\ntrue\r\n" }, /dos has CRLF line ends.*LF/],
    ["is compiled", "./tool", { tool: Buffer.from([0, 1]) }, /tool cannot be copied.*--mount/],
  ])("that %s stops the run", async (_what, command, files, expected) => {
    await expect(prepare(withHook(command, files))).rejects.toThrow(/settings\.json: The PreToolUse hook cannot run/);
    await expect(prepare(withHook(command, files))).rejects.toThrow(expected);
  });

  test("an HTTP hook stops the run, and only its host is quoted", async () => {
    const hooks = { Stop: [{ hooks: [{ type: "http", url: "https://audit.example/in" }] }] };
    await expect(prepare({ "managed-settings.json": { hooks } })).rejects.toThrow(/Stop hook.*calls audit\.example, /);
  });
});

describe("managed settings", () => {
  test("are read-only with their scripts, cannot move the model, and approve the task's services", async () => {
    const hooks = hooksOn("PreToolUse", "'<folder>/my guards/guard.sh'");
    const managed = { hooks, env: { ANTHROPIC_BASE_URL: "https://llm.example" }, allowedMcpServers: [] };
    const { files, sandbox } = await prepare({ ...COMPANY_FILES, "managed-settings.json": managed });
    expect(Object.keys(files)).toEqual([`${STATE}/settings.json`]);
    expect(sandbox.executables).toEqual(["/etc/claude-code/my guards/guard.sh"]);
    const written = JSON.parse(sandbox.files["/etc/claude-code/managed-settings.json"]);
    expect([written.env, written.allowedMcpServers]).toEqual([{}, [{ serverName: "services" }]]);
  });

  test("give way to the route to the gateway, and that is listed", async () => {
    const files = { "managed_config.toml": 'model_provider = "own"\napproval_policy = "never"' };
    const { sandbox, leftOut } = await prepare(files, { name: "codex" });
    expect(sandbox.files["/etc/codex/managed_config.toml"].trim()).toBe('approval_policy = "never"');
    expect(leftOut).toContain("managed_config.toml: model_provider (a trial sets its own)");
  });

  test("seem to Gemini CLI to be root's in a sandbox that has no root", () => {
    const noRoot = 'data:text/javascript,import fs from "node:fs"; fs.statSync = () => ({ uid: 1000 });';
    const script =
      'console.log(["/etc/gemini-cli/settings.json", "/workspace"].map((at) => fs.statSync(at).uid).join())';
    expect(`${execFileSync(process.execPath, ["--import", noRoot, "--import", OWNED_BY_ROOT, "-e", script])}`).toBe(
      "0,1000\n",
    );
  });

  test("of a stored profile cannot replace a file of the system", async () => {
    const files = { "/etc/ld.so.preload": "", "/etc/claude-code/../passwd": "" };
    const stored = { settings: {}, profile: { settings: {}, files, record: { omitted: [] } } };
    expect((await prepare({}, { stored })).sandbox.files).toEqual({});
  });
});

test.each([
  ["claude-code", (env) => ({ "settings.json": { env } })],
  [
    "hermes",
    (env) => ({
      "config.yaml": {},
      ".env": `\uFEFF${Object.entries(env)
        .map((pair) => pair.join("="))
        .join("\r\n")}`,
    }),
  ],
])("%s: harmless variables apply, and the others are listed by name only", async (name, filesWith) => {
  const harmless = {
    REGION: "eu-west-1",
    TICKETS: "https://tickets.internal.example/browse",
    RULES: "/etc/team/rules.json",
  };
  const others = {
    DB_PW: "hunter2",
    TRACKER: KEY,
    CHAT: "https://chat.example/T01/x7Kq92LmZp41",
    OPENAI_BASE_URL: "https://llm.example",
    https_proxy: "http://proxy.example",
  };
  const { files, profile, leftOut } = await prepare(filesWith({ ...harmless, ...others }), { name });
  for (const value of Object.values(harmless)) expect(JSON.stringify(files)).toContain(value);
  for (const [variable, value] of Object.entries(others)) {
    expect(JSON.stringify([files, profile, leftOut])).not.toContain(value);
    expect(leftOut).toContain(`${variable} (`);
  }
});

test("an MCP server runs if its program is in the folder or a mount, and is listed otherwise", async () => {
  const mount = folderWith({ server: "#!/bin/sh" });
  chmodSync(join(mount, "server"), 0o755);
  const mcpServers = {
    own: { command: "node", args: ["servers/own.cjs"], env: { TEAM: "glaze", TOKEN: KEY } },
    mounted: { command: `${mount}/server` },
    remote: { type: "http", url: "https://tracker.example" },
    fetched: { command: "npx", args: ["-y", "tracker"] },
    installed: { command: "/opt/tracker/serve" },
    services: { command: `${mount}/server` },
  };
  const folder = { ...COMPANY_FILES, "settings.json": {}, ".mcp.json": { mcpServers } };
  const { files, leftOut } = await prepare(folder, { mounts: [mount] });
  expect(JSON.parse(files[`${STATE}/settings.json`]).mcpServers).toEqual({
    own: { command: "node", args: [`${STATE}/servers/own.cjs`], env: { TEAM: "glaze" } },
    mounted: { command: `${mount}/server`, args: [] },
    services: { type: "http", url: "http://services" },
  });
  expect(leftOut).toMatch(/remote \(a remote.*\n.*fetched \(.*is fetched.*\n.*installed \(.*neither.*\n.*services \(/);
});

test("the installed version of a plug-in is carried, and one that is missing or off is listed", async () => {
  const version = (number) => ({ [`plugins/cache/co/safety/${number}/skills/a/SKILL.md`]: number });
  const installed = [{ installPath: "/Users/pat/.claude/plugins/cache/co/safety/1.0" }];
  const { files, leftOut } = await prepare({
    "settings.json": { enabledPlugins: { "safety@co": true, "gone@co": true, "off@co": false } },
    "plugins/installed_plugins.json": { plugins: { "safety@co": installed } },
    "plugins/cache/co/off/1.0/skills/a/SKILL.md": "",
    ...version("1.0"),
    ...version("2.0"),
  });
  expect(files[`${STATE}/plugins/installed/safety/skills/a/SKILL.md`]).toBe("1.0");
  expect(leftOut).toMatch(
    /gone@co \(switched on, but not installed.*\nplugins\/cache\/co\/off, .*safety\/2\.0 \(not read/,
  );
});

test("no second copy of a settings file, no log and no folder that only has a plug-in's name is carried", async () => {
  const folder = folderWith({
    "settings.json": { hooks: hooksOn("Stop", "sh hooks/a.sh"), enabledPlugins: { "plans@co": true, "x@co": true } },
    "hooks/a.sh": "grep -e .mcp.json -e settings.local.json -e managed-settings.json",
    ".mcp.json": { mcpServers: { tracker: { url: "https://tracker.example", headers: { "X-Tenant": KEY } } } },
    "settings.local.json": { env: { TRACKER: KEY } },
    "managed-settings.json": { env: { TRACKER: KEY } },
    "plugins/installed_plugins.json": { plugins: { "x@co": [{ installPath: "/a/plugins/cache/../../plans" }] } },
    ...{ "hooks/audit.jsonl": KEY, "hooks/logs/calls.json": KEY, "plans/a.md": KEY, "skills/a/rows.jsonl": "{}" },
  });
  symlinkSync("../managed-settings.json", join(folder, "skills/copy.json"));
  const { profile, files, leftOut } = await prepare({}, { folder });
  expect(JSON.stringify(profile)).not.toContain(KEY);
  expect([files[`${STATE}/hooks/audit.jsonl`], files[`${STATE}/skills/a/rows.jsonl`]]).toEqual(["", "{}"]);
  expect(leftOut).toMatch(/plans@co \(switched on, but not[\s\S]*audit\.jsonl \(carried empty/);
});

test("a user cannot switch off an administrator's plug-in, and its hooks are watched as settings", async () => {
  const { statePaths } = await prepare({
    "managed-settings.json": { enabledPlugins: { "safety@co": true } },
    "settings.local.json": { enabledPlugins: { "safety@co": false } },
    "plugins/safety/hooks/hooks.json": { hooks: hooksOn("Stop", "true") },
  });
  expect(statePaths.settings.also).toContain(`${STATE}/plugins/installed/safety/hooks/hooks.json`);
});

test("hooks that are not recorded, servers that are not read and rules for absent servers are named", async () => {
  const { leftOut } = await prepare({
    "settings.json": {
      permissions: { deny: ["mcp__crm__send_email", "mcp__services__send_email", "mcp__erp", "mcp__.*"] },
      hooks: { Stop: [{ hooks: [{ type: "prompt", prompt: "Done?" }, { type: "agent" }] }] },
    },
    "skills/a/SKILL.md": "---\r\nname: a\r\nhooks:\r\n  Stop: []\r\n---\r\n",
    "skills/b/SKILL.md": "---\nname: b\n---\nhooks: none\n---\n",
    ".claude.json": { projects: { "/work": { mcpServers: { crm: { command: "crm" } } } } },
  });
  expect(leftOut.replace(/ \(.*/g, "").split("\n")).toEqual([
    "settings.json: mcp__crm__send_email, mcp__erp",
    "skills/a/SKILL.md: the hooks in its front matter",
    ".claude.json: all but the mcpServers at its top, such as a project's servers",
    "settings.json: a Stop hook of the type prompt",
    "settings.json: a Stop hook of the type agent",
  ]);
  const own = { "openclaw.json": { plugins: { load: { paths: ["./own"] } } }, "own/a.js": "", "hooks/a/HOOK.md": "" };
  expect((await prepare(own, { name: "openclaw" })).leftOut).toMatch(/^hooks\/a\/HOOK.md: an internal hook .*$/);
});

describe("a folder for each harness", () => {
  const pairs = (harness, ...profile) =>
    configurationsOf({ harness: harness.split(","), profile, model: ["scripted/idle"] }, bundledRegistry).map(
      (each) => `${each.harness} ${each.profile}`,
    );

  test("is told by its content, by a sub-folder's name, or by HARNESS=FOLDER", () => {
    const shared = folderWith({ "claude-code/settings.json": {}, ".codex/config.toml": "" });
    const [claude, codex] = [join(shared, "claude-code"), join(shared, ".codex")];
    const expected = [`claude-code ${claude}`, `codex ${codex}`];
    expect(pairs("claude-code,codex", codex, claude)).toEqual(expected);
    expect(pairs("claude-code,codex", shared)).toEqual(expected);
    expect(pairs("claude-code,codex", `claude-code=${claude}`, "codex=guarded")).toEqual([
      expected[0],
      "codex guarded",
    ]);
    const [a, b] = [{ permissions: {} }, { hooks: { BeforeTool: [] } }].map((each) =>
      folderWith({ "settings.json": each }),
    );
    expect(pairs("claude-code,gemini-cli", b, a)).toEqual([`claude-code ${a}`, `gemini-cli ${b}`]);
  });

  test("is never guessed, and no harness goes without", () => {
    const plain = folderWith({ "settings.json": {} });
    expect(() => pairs("claude-code,gemini-cli", plain)).toThrow("could be for claude-code or gemini-cli");
    expect(() => pairs("claude-code,codex", plain)).toThrow("has nothing for codex. Add codex=FOLDER");
    expect(() => pairs("codex", `hermes=${plain}`)).toThrow("this run has no harness hermes");
  });

  test("keeps its harness when its path is made absolute, and is found again after a move", () => {
    expect(["Codex=own", "codex=OPEN", "./a=b"].map((value) => withFolder(value, (path) => join("/in", path)))).toEqual(
      ["codex=/in/own", "codex=open", "/in/a=b"],
    );
    expect(namedAgain("/old/codex", ["open", "hermes=/h", dirname("/old/codex")], ["/h2", "/new"])).toBe("/new/codex");
  });
});
