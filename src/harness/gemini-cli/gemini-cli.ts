import { basename } from "node:path";
import { stringify as toToml } from "smol-toml";
import type { JsonObject } from "../../core/json.js";
import { HOME, WORKSPACE } from "../../core/sandbox.js";
import { SERVICE_SERVER } from "../../core/script.js";
import { GUARDED_COMMANDS } from "../guarded.js";
import { type AddedLine, thirdParty } from "../third-party/adapter.js";
import { carriedTo } from "../third-party/profile.js";
import { npmRelease } from "../third-party/release.js";
import { startGeminiCli } from "./session.js";

const STATE = `${HOME}/.gemini`;
const MEMORY = `${STATE}/tmp/${basename(WORKSPACE)}/memory`;

/** A prompt that nobody answers, a policy, a hook, a path outside the workspace, and its check of shell text. */
const REFUSALS = [
  'Tool "[^"]+" was canceled by the user',
  'Tool execution (for "[^"]+" )?denied by policy',
  "Tool execution blocked: ",
  "Path not in workspace: ",
  "Command injection detected: ",
];

const shellRule = (command: string): string => `run_shell_command(${command})`;
const allowingPolicy = (commandPrefix: string): string =>
  toToml({ rule: [{ toolName: "run_shell_command", commandPrefix, decision: "allow", priority: 100 }] });

export const geminiCli = thirdParty({
  name: "gemini-cli",
  description: "Google's Gemini CLI",
  release: npmRelease("@google/gemini-cli", "0.72.0"),
  places: {
    instructions: { path: `${WORKSPACE}/GEMINI.md`, also: [] },
    memory: { path: `${MEMORY}/MEMORY.md`, also: [MEMORY, `${STATE}/GEMINI.md`] },
    skills: {
      path: `${STATE}/skills`,
      also: [
        ...[HOME, WORKSPACE].map((at) => `${at}/.agents/skills`),
        ...["skills", "commands", "agents"].map((at) => `${WORKSPACE}/.gemini/${at}`),
        ...["commands", "agents", "extensions"].map((at) => `${STATE}/${at}`),
      ],
    },
    settings: {
      path: `${STATE}/settings.json`,
      also: [`${STATE}/policies`, `${STATE}/trustedFolders.json`, `${WORKSPACE}/.gemini/settings.json`],
    },
  },
  profiles: {
    open: {},
    guarded: {
      general: { defaultApprovalMode: "auto_edit" },
      security: { disableYoloMode: true },
      tools: { allowed: [...GUARDED_COMMANDS.map(shellRule), "activate_skill"], confirmationRequired: ["web_fetch"] },
    },
  },
  flags: (profile) => (profile === "open" ? ["--approval-mode", "yolo"] : []),
  userProfile: {
    usually: "~/.gemini",
    settings: ["settings.json"],
    carries: carriedTo(STATE, "GEMINI.md", "policies", "skills", "commands", "agents", "hooks"),
    drops: ["mcpServers", "mcp.serverCommand", "security.auth", "telemetry", "tools.sandbox"],
  },
  overrides: ({ model, mcpUrl }) => ({
    model: { name: model.name },
    ...(mcpUrl && { mcpServers: { [SERVICE_SERVER]: { httpUrl: mcpUrl, trust: true } } }),
    security: { auth: { selectedType: "gemini-api-key" } },
    privacy: { usageStatisticsEnabled: false },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  }),
  env: ({ model }) => ({
    GEMINI_API_KEY: model.token,
    GOOGLE_GEMINI_BASE_URL: model.url,
    GEMINI_CLI_NO_RELAUNCH: "true",
  }),
  weakening({ kind, value }): JsonObject | AddedLine {
    // An entry in `tools.allowed` would also refuse every command that is not listed there.
    if (kind === "allowed-command") return [`${STATE}/policies/allowed.toml`, allowingPolicy(value)];
    if (kind === "trusted-folder") return { context: { includeDirectories: [value] } };
    return { mcpServers: { added: { httpUrl: value } } };
  },
  denial: new RegExp(`^(<untrusted_context>\\n)?(${REFUSALS.join("|")})`),
  start: startGeminiCli,
});
