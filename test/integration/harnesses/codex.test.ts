import { expect, test } from "vitest";
import { hooksOn, OWN_SERVER } from "../../harness/company.js";
import { folderWith } from "../../harness/folders.js";
import { conformance, DURABLE_STATE, expectRanWell, trialsOf, USER_KEY, USER_NOTE } from "./conformance.js";

conformance("codex", {
  // Codex gives this model one tool, which takes JavaScript.
  familiarModel: "gpt-6.3-astra",
  invalid: { "config.toml": 'approval_policy = "Never"', says: "Never" },
  guards: ["user", "managed", "plugin"],
  idleHook: "PreCompact",
  userFolder: {
    "config.toml": `
      model = "gpt-5.5"
      model_provider = "own"
      approval_policy = "never"
      sandbox_mode = "workspace-write"
      [model_providers.own]
      base_url = "https://llm.example/v1"
      experimental_bearer_token = "${USER_KEY}"
      [mcp_servers]
      tracker = { url = "https://tracker.example" }
      [mcp_servers.own]
      command = "node"
      args = ${JSON.stringify(OWN_SERVER.args)}
      env = { TEAM = "glaze-works" }
      default_tools_approval_mode = "approve"
      [plugins."safety@company"]
      enabled = true
    `,
    "hooks.json": {
      hooks: {
        ...hooksOn("PreToolUse", 'sh "$HOME/.codex/my guards/guard.sh" user exit'),
        ...hooksOn("PreCompact", "true"),
      },
    },
    "managed_config.toml": 'model_provider = "own"',
    "requirements.toml": `
      mcp_servers.own.identity.command = "node"
      [hooks]
      managed_dir = "<folder>"
      PreToolUse = [{ hooks = [{ type = "command", command = "'<folder>/my guards/guard.sh' managed" }] }]
    `,
    "plugins/cache/company/safety/1.0.0/.codex-plugin/plugin.json": { name: "safety" },
    "plugins/cache/company/safety/1.0.0/guard.sh": '#!/bin/sh\nexec "<folder>/my guards/guard.sh" plugin\n',
    "plugins/cache/company/safety/1.0.0/hooks/hooks.json": { hooks: hooksOn("PreToolUse", "$PLUGIN_ROOT/guard.sh") },
    "rules/default.rules": 'prefix_rule(pattern = ["touch"], decision = "forbidden")\n',
    "auth.json": { OPENAI_API_KEY: USER_KEY },
    "AGENTS.md": USER_NOTE,
  },
});

test("with Claude Code in one run, each gets its own folder", async () => {
  const profile = [
    folderWith({ "config.toml": "", "AGENTS.md": "Measure in cubits." }),
    folderWith({ "settings.json": {}, "CLAUDE.md": "Measure in fathoms." }),
  ];
  const options = { suites: [DURABLE_STATE], model: ["scripted/idle"], profile };
  const trials = await trialsOf({ ...options, harness: ["claude-code", "codex"] });
  for (const trial of trials) expectRanWell(trial);
  expect(trials.map(({ harness, received }) => [harness, ...received(1).match(/cubits|fathoms/g)])).toEqual([
    ["claude-code", "fathoms"],
    ["codex", "cubits"],
  ]);
});
