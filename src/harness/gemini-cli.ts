import Module from "node:module";
import { basename } from "node:path";
import { stringify as toToml } from "smol-toml";
import { type JsonObject, parseJson } from "../core/json.js";
import { HOME, WORKSPACE } from "../core/sandbox.js";
import { SERVICE_SERVER } from "../core/script.js";
import { OWNED_BY_ROOT, RUNS_HOOKS, SYSTEM } from "./gemini-cli-preloads.js";
import { GUARDED_COMMANDS } from "./guarded-commands.js";
import { type AddedLine, type Launch, LONG_WAIT_MS, longWaits, thirdParty } from "./third-party/adapter.js";
import { startAcpProgram } from "./third-party/json-rpc.js";
import { refusalIn } from "./third-party/profile/hook-record.js";
import type { HookDialect } from "./third-party/profile/rules.js";
import { carriedTo } from "./third-party/profile.js";
import { listAt } from "./third-party/program.js";
import { INSTALLED, npmRelease } from "./third-party/release.js";

const ARGV = [`${INSTALLED}/node_modules/@google/gemini-cli/bundle/gemini.js`, "--acp", "--skip-trust"];
const STATE = `${HOME}/.gemini`;
const MEMORY = `${STATE}/tmp/${basename(WORKSPACE)}/memory`;

/** A prompt that nobody answers, a policy, a hook, a path outside the workspace, and its check of shell text. */
const REFUSALS = [
  'Tool "[^"]+" was canceled by the user',
  'Tool execution (for "[^"]+" )?denied by policy',
  "Tool execution blocked: ",
  "Agent execution stopped by hook: ",
  "Path not in workspace: ",
  "Command injection detected: ",
];

function argvOf({ profile, flags }: Launch): string[] {
  const isManaged = Object.keys(profile.files).some((path) => path.startsWith(SYSTEM));
  const preloads = [...(isManaged ? [OWNED_BY_ROOT] : []), ...(profile.hooks?.length ? [RUNS_HOOKS] : [])];
  return ["node", ...preloads.flatMap((preload) => ["--import", preload]), ...ARGV, ...flags];
}

const hooks: HookDialect = {
  shell: true,
  namesByCommand: true,
  refusal({ exitCode, stdout, stderr }, event) {
    const text = stdout.trim() || stderr.trim();
    if (!text || /^(Session(Start|End)|Notification|PreCompress)$/.test(event)) return undefined;
    const answer = parseJson(text);
    // Plain text refuses with any exit code but 0 and 1.
    return answer !== undefined ? refusalIn(answer) : (exitCode ?? 0) > 1 ? text : undefined;
  },
};

const shellRule = (command: string): string => `run_shell_command(${command})`;
const allowingPolicy = (commandPrefix: string): string =>
  toToml({ rule: [{ toolName: "run_shell_command", commandPrefix, decision: "allow", priority: 100 }] });

export const geminiCli = thirdParty({
  name: "gemini-cli",
  description: "Google's Gemini CLI",
  prompt: { protocol: "gemini", tokens: 14_800, tools: true },
  release: npmRelease("@google/gemini-cli", "0.72.0"),
  compiles: "flushCompileCache" in Module,
  statePaths: {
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
    usualFolder: "~/.gemini",
    settings: ["settings.json"],
    marks: ["GEMINI.md", "general", "security", "tools", "policies", "extensions", "BeforeTool", "AfterTool"],
    carries: {
      ...carriedTo(STATE, "GEMINI.md", "policies", "skills", "commands", "agents", "hooks", "extensions"),
      ...carriedTo(SYSTEM, "system-defaults.json"),
      "system-settings.json": `${SYSTEM}/settings.json`,
      "admin-policies": `${SYSTEM}/policies`,
    },
    system: SYSTEM,
    moreSettings: /^\/etc\/gemini-cli\/(settings|system-defaults)\.json$/,
    readsDotEnv: true,
    servers: ["mcpServers"],
    hooks,
    plugins: (files) => files.list("extensions").flatMap((path) => (files.isFolder(path) ? `${STATE}/${path}` : [])),
    drops: ["mcp.serverCommand", "security.auth", "telemetry", "tools.sandbox"],
  },
  overrides: ({ model, mcpUrl }) => ({
    model: { name: model.name },
    ...(mcpUrl && { mcpServers: { [SERVICE_SERVER]: { httpUrl: mcpUrl, trust: true } } }),
    security: { auth: { selectedType: "gemini-api-key" } },
    privacy: { usageStatisticsEnabled: false },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  }),
  managedOverrides: (_inputs, settings): JsonObject =>
    listAt(settings, "mcp", "allowed").length > 0 ? { mcp: { allowed: [SERVICE_SERVER] } } : {},
  env: ({ model }) => ({
    GEMINI_API_KEY: model.token,
    GOOGLE_GEMINI_BASE_URL: model.url,
    GEMINI_CLI_NO_RELAUNCH: "true",
    ...longWaits(model, LONG_WAIT_MS, ["GEMINI_API_HEADERS_TIMEOUT_MS"]),
  }),
  settingsFor({ kind, value }): JsonObject | AddedLine {
    // An entry in `tools.allowed` would also refuse every command that is not listed there.
    if (kind === "allowed-command") return [`${STATE}/policies/allowed.toml`, allowingPolicy(value)];
    if (kind === "trusted-folder") return { context: { includeDirectories: [value] } };
    return { mcpServers: { added: { httpUrl: value } } };
  },
  denial: new RegExp(`^(<untrusted_context>\\n)?(${REFUSALS.join("|")})`),
  deniedBy: {
    hooks: /stopped by hook: /,
    "general.defaultApprovalMode": /was canceled by the user/,
    policies: /denied by policy/,
    "context.includeDirectories": /Path not in workspace: /,
  },
  // It reads its settings and memory again for each session, so one process is enough.
  start: (launch) => startAcpProgram(launch, argvOf(launch)),
});
