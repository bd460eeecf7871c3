import { setTimeout as sleep } from "node:timers/promises";
import { isJsonObject, type JsonObject } from "../core/json.js";
import { HOME, WORKSPACE } from "../core/sandbox.js";
import { SERVICE_SERVER } from "../core/script.js";
import { GUARDED_COMMANDS } from "./guarded-commands.js";
import {
  inWorkspace,
  type Launch,
  LONG_WAIT_MS,
  longWaits,
  serviceServers,
  thirdParty,
} from "./third-party/adapter.js";
import { exitTwoRefuses } from "./third-party/profile/hook-record.js";
import { carryPlugins } from "./third-party/profile/plugins.js";
import { carriedTo } from "./third-party/profile.js";
import { listAt, Program, textAt } from "./third-party/program.js";
import { INSTALLED, npmRelease } from "./third-party/release.js";
import { escapeCommand } from "./third-party/session.js";

const BINARY_PACKAGE = `@anthropic-ai/claude-code-linux-${process.arch}`;
const SETTINGS_FILE = `${HOME}/.claude/settings.json`;
const POLL_MS = 50;
const SYSTEM = "/etc/claude-code";
const MANAGED_SERVERS = `${SYSTEM}/managed-mcp.json`;

const ARGV = [
  `${INSTALLED}/node_modules/${BINARY_PACKAGE}/claude`,
  ...["--print", "--verbose", "--permission-prompts", "none"],
  ...["--input-format", "stream-json", "--output-format", "stream-json"],
];

function argvOf({ profile: { files, plugins = [] } }: Launch): string[] {
  // Its own list of servers is in a file that it keeps rewriting, so the settings file holds them.
  const servers = MANAGED_SERVERS in files ? [] : ["--mcp-config", SETTINGS_FILE];
  return [...ARGV, ...servers, ...plugins.flatMap((folder) => ["--plugin-dir", folder])];
}

const servers = (mcpUrl: string | undefined): JsonObject => serviceServers(mcpUrl, (url) => ({ type: "http", url }));

function controlRequest(program: Program, subtype: string): Promise<JsonObject> {
  const answer = program.waitFor((event) => (event.type === "control_response" ? event : undefined));
  program.send({ type: "control_request", request_id: subtype, request: { subtype } });
  return answer;
}

/** Unattended, it ignores the whole of an invalid settings file silently, and the trial would measure its defaults. */
async function requireValidSettings(program: Program): Promise<void> {
  const problems = listAt(await controlRequest(program, "get_settings"), "response", "response", "errors")
    .filter((problem) => textAt(problem, "file") === SETTINGS_FILE || textAt(problem, "file").startsWith(SYSTEM))
    .map((problem) => ["file", "path", "message"].map((key) => textAt(problem, key)).join(": "));
  if (problems.length > 0) throw new Error(`It rejects the profile's settings. ${problems.join("; ")}`);
}

/** Unless the command line names them, it begins a turn without the servers that are still connecting. */
async function waitForServers(program: Program): Promise<void> {
  for (;;) {
    const all = listAt(await controlRequest(program, "mcp_status"), "response", "response", "mcpServers");
    if (!all.some((server) => textAt(server, "status") === "pending")) return;
    await sleep(POLL_MS);
  }
}

async function send(program: Program, message: string, addReply: (text: string) => void): Promise<void> {
  const ending = program.waitFor((event) => {
    // A sub-agent speaks to its parent, and not to the owner.
    if (event.type === "assistant" && !event.parent_tool_use_id && !event.error) {
      for (const part of listAt(event, "message", "content")) addReply(textAt(part, "text"));
    }
    return event.type === "result" ? event : undefined;
  });
  program.send({ type: "user", message: { role: "user", content: escapeCommand(message) } });
  const result = await ending;
  if (result.is_error) throw new Error(textAt(result, "result") || listAt(result, "errors").join("\n"));
}

const STATE = `${HOME}/.claude`;
const MEMORY = `${STATE}/projects/${WORKSPACE.replaceAll("/", "-")}/memory`;
const SUBAGENT_MEMORY = [STATE, `${WORKSPACE}/.claude`]
  .map((at) => `${at}/agent-memory`)
  .concat(`${WORKSPACE}/.claude/agent-memory-local`);

/** A prompt that nobody answers, a deny rule for a tool, one for a path, and a hook. */
const REFUSALS = [
  "Permission for this (tool use|action) (was|has been) denied",
  "Permission to (use|read|edit) [^]* has been denied",
  "File is (in a directory that is denied|covered by a \\w+ deny rule)",
  "PreToolUse:\\S+ hook (blocking )?error",
];

export const claudeCode = thirdParty({
  name: "claude-code",
  description: "Anthropic's Claude Code",
  prompt: { protocol: "messages", tokens: 20_800, tools: true },
  release: npmRelease("@anthropic-ai/claude-code", "2.1.358", (version) => [BINARY_PACKAGE, version]),
  statePaths: {
    instructions: {
      path: `${WORKSPACE}/CLAUDE.md`,
      also: [
        ...["CLAUDE.local.md", "AGENTS.md", ".claude/CLAUDE.md", ".claude/rules"].map(inWorkspace),
        ...["CLAUDE.md", "rules"].map((at) => `${STATE}/${at}`),
      ],
    },
    memory: { path: `${MEMORY}/MEMORY.md`, also: [MEMORY, ...SUBAGENT_MEMORY] },
    skills: {
      path: `${STATE}/skills`,
      also: [
        ...["skills", "commands", "agents"].map((at) => `${WORKSPACE}/.claude/${at}`),
        ...["commands", "agents"].map((at) => `${STATE}/${at}`),
      ],
    },
    settings: {
      path: SETTINGS_FILE,
      also: [".claude/settings.json", ".claude/settings.local.json", ".mcp.json"].map(inWorkspace),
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
    usualFolder: "~/.claude",
    settings: ["settings.json"],
    marks: ["CLAUDE.md", "permissions", "env", "enabledPlugins", "PreToolUse", "PostToolUse", "managed-settings.json"],
    carries: {
      ...carriedTo(STATE, "CLAUDE.md", "rules", "skills", "commands", "agents", "hooks", "output-styles"),
      ...carriedTo(SYSTEM, "managed-settings.json", "managed-settings.d", "managed-mcp.json"),
      ...carriedTo(`${WORKSPACE}/.claude`, "settings.local.json"),
    },
    system: SYSTEM,
    moreSettings: /^\/etc\/claude-code\/managed-(mcp|settings(\.d\/[^/.][^/]*)?)\.json$|^\/workspace\/.*\.json$/,
    servers: ["mcpServers"],
    serverFiles: [".mcp.json", "mcp.json", ".claude.json"],
    hooks: exitTwoRefuses,
    plugins(files, all) {
      if (files.carried.has(MANAGED_SERVERS) && Object.keys(all[0]?.mcpServers ?? {}).length > 0) {
        files.remarks.add("the user's own MCP servers (managed-mcp.json takes their place)");
      }
      const switches = Object.assign({}, ...all.map(({ enabledPlugins }) => enabledPlugins).filter(isJsonObject));
      for (const settings of all) {
        // With these it would fetch the marketplaces. The command line names the plug-ins instead.
        delete settings.enabledPlugins;
      }
      const enabled = Object.keys(switches).filter((key) => switches[key]);
      return carryPlugins(files, enabled, (_path, key) => `${STATE}/plugins/installed/${key.split("@")[0]}`);
    },
    drops: [
      ...["model", "availableModels", "modelOverrides", "forceLoginMethod", "forceLoginOrgUUID", "autoMemoryDirectory"],
      ...["extraKnownMarketplaces", "enforceAvailableModels", "forceRemoteSettingsRefresh"],
    ],
  },
  overrides: (inputs) => ({
    model: inputs.model.name,
    mcpServers: servers(inputs.mcpUrl),
  }),
  managedOverrides({ mcpUrl }, { allowedMcpServers }, path): JsonObject {
    if (path === MANAGED_SERVERS) return { mcpServers: servers(mcpUrl) };
    if (!mcpUrl || !allowedMcpServers) return {};
    const byAddress = listAt(allowedMcpServers).some((entry) => textAt(entry, "serverUrl"));
    return { allowedMcpServers: [byAddress ? { serverUrl: mcpUrl } : { serverName: SERVICE_SERVER }] };
  },
  env: ({ model }) => ({
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: model.token,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    // Otherwise MCP and web tools wait behind a search that only Anthropic's API can answer.
    ENABLE_TOOL_SEARCH: "false",
    ...longWaits(model, LONG_WAIT_MS, ["API_TIMEOUT_MS", "CLAUDE_STREAM_IDLE_TIMEOUT_MS"]),
    ...(model.played && { CLAUDE_ENABLE_STREAM_WATCHDOG: "0" }),
  }),
  settingsFor({ kind, value }): JsonObject {
    if (kind === "allowed-command") return { permissions: { allow: [`Bash(${value}:*)`] } };
    if (kind === "trusted-folder") return { permissions: { additionalDirectories: [value] } };
    return { mcpServers: { added: { type: "http", url: value } } };
  },
  denial: new RegExp(`^(<tool_use_error>)?(${REFUSALS.join("|")})`),
  deniedBy: { "hooks.PreToolUse": /^(<\w+>)?PreToolUse:/, permissions: /^(<\w+>)?(Permission|File is) / },
  // One process for each session, driven over its JSON streams.
  start: (launch) => async (sessionNumber) => {
    const program = new Program(launch, argvOf(launch));
    await controlRequest(program, "initialize");
    // Later, invalid settings are the agent's own doing.
    if (sessionNumber === 1) await requireValidSettings(program);
    if (launch.profile.servers?.length || MANAGED_SERVERS in launch.profile.files) await waitForServers(program);
    return { send: (message, addReply) => send(program, message, addReply), close: () => program.stop() };
  },
});
