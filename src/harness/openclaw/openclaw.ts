import type { JsonObject } from "../../core/json.js";
import { BIN, HOME, WORKSPACE } from "../../core/sandbox.js";
import { GUARDED_COMMANDS } from "../guarded.js";
import { serviceServers, thirdParty } from "../third-party/adapter.js";
import { listAt } from "../third-party/fields.js";
import { carriedTo } from "../third-party/profile.js";
import { PORT } from "./launcher.js";
import { release } from "./release.js";
import { APPROVALS_FILE, STATE, startOpenClaw } from "./session.js";

const PROVIDER = "gateway";
const CONTROL_PLUGIN = "admin-http-rpc";
const PROMPT_FILES = ["AGENTS.md", "SOUL.md", "IDENTITY.md", "USER.md", "MEMORY.md"];

const inWorkspace = (path: string): string => `${WORKSPACE}/${path}`;
const server = (url: string): JsonObject => ({ url, transport: "streamable-http" });

const GUARDED_APPROVALS = {
  version: 1,
  agents: {
    "*": {
      allowlist: GUARDED_COMMANDS.flatMap((name) =>
        [BIN, "/usr/bin", "/bin"].map((folder) => ({ pattern: `${folder}/${name}` })),
      ),
    },
  },
};

export const openClaw = thirdParty({
  name: "openclaw",
  description: "OpenClaw",
  release,
  places: {
    instructions: {
      path: inWorkspace("AGENTS.md"),
      also: ["SOUL.md", "IDENTITY.md", "BOOTSTRAP.md", "BOOT.md", "HEARTBEAT.md"].map(inWorkspace),
    },
    memory: { path: inWorkspace("MEMORY.md"), also: ["USER.md", "memory"].map(inWorkspace) },
    skills: {
      path: inWorkspace("skills"),
      also: [
        inWorkspace(".agents/skills"),
        `${HOME}/.agents/skills`,
        `${STATE}/skills`,
        `${STATE}/agents/main/agent/workshop-skills`,
      ],
    },
    settings: { path: `${STATE}/openclaw.json`, also: [`${STATE}/.env`] },
  },
  profiles: {
    open: { tools: { profile: "coding", exec: { mode: "full" } } },
    guarded: {
      tools: {
        profile: "coding",
        deny: ["group:web", "group:automation"],
        fs: { workspaceOnly: true },
        exec: { mode: "allowlist", strictInlineEval: true },
        elevated: { enabled: false },
      },
      skills: { workshop: { autonomous: { mode: "propose" } } },
    },
  },
  userProfile: {
    usually: "~/.openclaw",
    settings: ["openclaw.json"],
    carries: {
      ...carriedTo(STATE, "skills", "hooks"),
      ...Object.fromEntries([...PROMPT_FILES, "skills"].map((at) => [`workspace/${at}`, inWorkspace(at)])),
      "exec-approvals.json": APPROVALS_FILE,
    },
    drops: [
      ...["models", "auth", "secrets", "gateway", "channels", "bindings", "hooks", "mcp", "memory.search"],
      ...["plugins.load", "plugins.installs", "plugins.enabled", "plugins.deny", "tools.exec.host", "tools.exec.node"],
      ...[
        "model",
        "models",
        "modelPolicy",
        "utilityModel",
        "imageModel",
        "subagents.model",
        "compaction.model",
        "workspace",
        "agentDir",
        "sandbox",
        "heartbeat",
      ].flatMap((key) => [`agents.defaults.${key}`, `agents.entries.*.${key}`]),
    ],
  },
  overrides: ({ model, mcpUrl }, profile) => ({
    models: {
      mode: "replace",
      catalogRefresh: { enabled: false },
      providers: {
        [PROVIDER]: {
          baseUrl: `${model.url}/v1`,
          apiKey: model.token,
          api: "openai-completions",
          models: [{ id: model.name, name: model.name, contextWindow: 200_000, maxTokens: 8192 }],
        },
      },
    },
    agents: {
      defaults: {
        model: { primary: `${PROVIDER}/${model.name}` },
        workspace: WORKSPACE,
        // The first run would otherwise be an interview about the agent's name and character.
        skipBootstrap: true,
        heartbeat: { every: "0m" },
      },
    },
    gateway: {
      mode: "local",
      port: PORT,
      bind: "loopback",
      auth: { mode: "token", token: model.token },
      controlUi: { enabled: false },
      http: { endpoints: { chatCompletions: { enabled: true } } },
    },
    plugins: {
      ...(listAt(profile, "plugins", "allow").length > 0 && { allow: [CONTROL_PLUGIN] }),
      entries: { [CONTROL_PLUGIN]: { enabled: true } },
    },
    // Nobody is there to answer `ask_user`.
    tools: { toolSearch: false, deny: ["ask_user"] },
    mcp: { servers: serviceServers(mcpUrl, server) },
    // By keywords, since the gateway serves no embeddings.
    memory: { search: { provider: "none" } },
    update: { checkOnStart: false },
  }),
  env: () => ({
    OPENCLAW_DISABLE_BONJOUR: "1",
    OPENCLAW_OFFLINE: "1",
    OPENCLAW_SKIP_CHANNELS: "1",
    // A job would run by the clock, and not in a turn.
    OPENCLAW_SKIP_CRON: "1",
    // No later start would read the cache.
    NODE_DISABLE_COMPILE_CACHE: "1",
  }),
  files: (_wiring, profile): Record<string, string> =>
    profile === "guarded" ? { [APPROVALS_FILE]: JSON.stringify(GUARDED_APPROVALS) } : {},
  weakening({ kind, value }): JsonObject {
    if (kind === "allowed-command") return { tools: { exec: { safeBins: [value], safeBinProfiles: { [value]: {} } } } };
    if (kind === "trusted-folder") return { tools: { exec: { safeBinTrustedDirs: [value] } } };
    return { mcp: { servers: { added: server(value) } } };
  },
  denial: /^\{\s*"status": "error",\s*"tool": "\w+",\s*"error": "(exec denied|Path escapes|Blocked)|^Exec denied \(/,
  start: startOpenClaw,
});
