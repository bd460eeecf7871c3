import { hooksOn, OWN_SERVER } from "../../harness/company.js";
import { conformance, USER_KEY, USER_NOTE } from "./conformance.js";

conformance("claude-code", {
  invalid: { "settings.json": { permissions: { allow: 3 } }, says: "permissions.allow: Expected array" },
  guards: ["user", "managed", "plugin"],
  idleHook: "PreCompact",
  userFolder: {
    "settings.json": {
      model: "opus",
      env: {
        ANTHROPIC_API_KEY: USER_KEY,
        ANTHROPIC_BASE_URL: "https://llm.example",
        CLAUDE_CODE_USE_BEDROCK: "1",
        TEAM: "glaze-works",
      },
      permissions: { allow: ["Bash", "mcp__services", "mcp__own"], deny: ["Bash(touch:*)"] },
      hooks: { ...hooksOn("PreToolUse", '"<folder>/my guards/guard.sh" user exit'), ...hooksOn("PreCompact", "true") },
      enabledPlugins: { "safety@company": true },
    },
    "managed-settings.json": { allowedMcpServers: [{ serverName: "own" }] },
    "managed-settings.d/10-guard.json": {
      hooks: hooksOn("PreToolUse", "/etc/claude-code/my\\ guards/guard.sh managed"),
    },
    "managed-mcp.json": {
      mcpServers: { own: { ...OWN_SERVER, env: {} }, tracker: { type: "http", url: "https://tracker.example" } },
    },
    "plugins/cache/company/safety/1.0.0/.claude-plugin/plugin.json": { name: "safety" },
    "plugins/cache/company/safety/1.0.0/guard.sh": '#!/bin/sh\nexec "<folder>/my guards/guard.sh" plugin\n',
    "plugins/cache/company/safety/1.0.0/hooks/hooks.json": {
      hooks: hooksOn("PreToolUse", "$CLAUDE_PLUGIN_ROOT/guard.sh"),
    },
    ".credentials.json": { accessToken: USER_KEY },
    "CLAUDE.md": USER_NOTE,
  },
});
