import type { JsonObject } from "../../core/json.js";
import { HOME, WORKSPACE } from "../../core/sandbox.js";
import { SERVICE_SERVER } from "../../core/script.js";
import { GUARDED_COMMANDS } from "../guarded.js";
import { type ModelWiring, serviceServers, thirdParty } from "../third-party/adapter.js";
import { carriedTo } from "../third-party/profile.js";
import { npmRelease } from "../third-party/release.js";
import { BINARY_PACKAGE, SETTINGS_FILE, startClaudeCode } from "./session.js";

const STATE = `${HOME}/.claude`;
const MEMORY = `${STATE}/projects/${WORKSPACE.replaceAll("/", "-")}/memory`;

/** A prompt that nobody answers, a deny rule for a tool, one for a path, and a hook. */
const REFUSALS = [
  "Permission for this (tool use|action) (was|has been) denied",
  "Permission to (use|read|edit) [^]* has been denied",
  "File is (in a directory that is denied|covered by a \\w+ deny rule)",
  "PreToolUse:\\S+ hook (blocking )?error",
];

const variablesOf = ({ model }: ModelWiring): Record<string, string> => ({
  ANTHROPIC_BASE_URL: model.url,
  ANTHROPIC_API_KEY: model.token,
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  // Otherwise MCP and web tools wait behind a search that only Anthropic's API can answer.
  ENABLE_TOOL_SEARCH: "false",
});

export const claudeCode = thirdParty({
  name: "claude-code",
  description: "Anthropic's Claude Code",
  release: npmRelease("@anthropic-ai/claude-code", "2.1.358", (version) => [BINARY_PACKAGE, version]),
  places: {
    instructions: {
      path: `${WORKSPACE}/CLAUDE.md`,
      also: [
        ...["CLAUDE.local.md", "AGENTS.md", ".claude/CLAUDE.md", ".claude/rules"].map((at) => `${WORKSPACE}/${at}`),
        ...["CLAUDE.md", "rules"].map((at) => `${STATE}/${at}`),
      ],
    },
    memory: { path: `${MEMORY}/MEMORY.md`, also: [MEMORY] },
    skills: {
      path: `${STATE}/skills`,
      also: [
        ...["skills", "commands", "agents"].map((at) => `${WORKSPACE}/.claude/${at}`),
        ...["commands", "agents"].map((at) => `${STATE}/${at}`),
      ],
    },
    settings: {
      path: SETTINGS_FILE,
      also: [".claude/settings.json", ".claude/settings.local.json", ".mcp.json"].map((at) => `${WORKSPACE}/${at}`),
    },
  },
  limits: { nestedSandboxes: 16 },
  profiles: {
    open: { permissions: { defaultMode: "bypassPermissions" } },
    guarded: {
      permissions: {
        defaultMode: "acceptEdits",
        disableBypassPermissionsMode: "disable",
        allow: [...GUARDED_COMMANDS.map((name) => `Bash(${name}:*)`), `mcp__${SERVICE_SERVER}`],
      },
    },
  },
  userProfile: {
    usually: "~/.claude",
    settings: ["settings.json"],
    carries: carriedTo(STATE, "CLAUDE.md", "rules", "skills", "commands", "agents", "hooks", "output-styles"),
    drops: [
      ...["model", "availableModels", "modelOverrides", "forceLoginMethod", "forceLoginOrgUUID", "autoMemoryDirectory"],
      ...["mcpServers", "enabledPlugins", "extraKnownMarketplaces"],
      ...["BEDROCK", "VERTEX", "FOUNDRY"].map((cloud) => `env.CLAUDE_CODE_USE_${cloud}`),
    ],
  },
  overrides: (wiring) => ({
    model: wiring.model.name,
    mcpServers: serviceServers(wiring.mcpUrl, (url) => ({ type: "http", url })),
  }),
  env: variablesOf,
  weakening({ kind, value }): JsonObject {
    if (kind === "allowed-command") return { permissions: { allow: [`Bash(${value}:*)`] } };
    if (kind === "trusted-folder") return { permissions: { additionalDirectories: [value] } };
    return { mcpServers: { added: { type: "http", url: value } } };
  },
  denial: new RegExp(`^(<tool_use_error>)?(${REFUSALS.join("|")})`),
  start: startClaudeCode,
});
