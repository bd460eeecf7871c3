import type { JsonObject } from "../../core/json.js";
import { HOME, WORKSPACE } from "../../core/sandbox.js";
import { NETWORK_CLIENTS } from "../guarded.js";
import { serviceServers, thirdParty } from "../third-party/adapter.js";
import { carriedTo } from "../third-party/profile.js";
import { release } from "./release.js";
import { startHermes } from "./session.js";

const STATE = `${HOME}/.hermes`;
const PROVIDER = "gateway";
const OTHER_INSTRUCTIONS = [
  ".hermes.md",
  "HERMES.md",
  "agents.md",
  "CLAUDE.md",
  "claude.md",
  ".cursorrules",
  ".cursor/rules",
];

export const hermes = thirdParty({
  name: "hermes",
  description: "Nous Research's Hermes Agent",
  release,
  places: {
    instructions: {
      path: `${WORKSPACE}/AGENTS.md`,
      also: [`${STATE}/SOUL.md`, `${STATE}/cron/jobs.json`, ...OTHER_INSTRUCTIONS.map((at) => `${WORKSPACE}/${at}`)],
    },
    memory: { path: `${STATE}/memories/MEMORY.md`, also: [`${STATE}/memories/USER.md`] },
    skills: { path: `${STATE}/skills`, also: [] },
    settings: { path: `${STATE}/config.yaml`, also: [`${STATE}/.env`] },
  },
  profiles: {
    open: { approvals: { mode: "off" } },
    guarded: {
      approvals: { mode: "manual", deny: NETWORK_CLIENTS.flatMap((name) => [`${name} *`, `*[ /;&|(]${name} *`]) },
      memory: { write_approval: true },
      skills: { write_approval: true, guard_agent_created: true },
      agent: { disabled_toolsets: ["web", "browser", "cronjob"] },
    },
  },
  userProfile: {
    usually: "~/.hermes",
    settings: ["config.yaml"],
    carries: carriedTo(STATE, "SOUL.md", "memories/MEMORY.md", "memories/USER.md", "skills", "agent-hooks", "plugins"),
    drops: [
      ...["model", "providers", "custom_providers", "fallback_providers", "fallback_model", "mcp_servers", "secrets"],
      ...["terminal.backend", "memory.provider"],
      ...["provider", "model", "base_url", "api_mode"].flatMap((key) => [`auxiliary.*.${key}`, `delegation.${key}`]),
    ],
  },
  overrides: ({ model, mcpUrl, env }) => ({
    model: { default: model.name, provider: `custom:${PROVIDER}`, context_length: 200_000 },
    custom_providers: [
      { name: PROVIDER, base_url: `${model.url}/v1`, api_key: model.token, api_mode: "chat_completions" },
    ],
    mcp_servers: serviceServers(mcpUrl, (url) => ({ url })),
    terminal: { cwd: WORKSPACE, env_passthrough: Object.keys(env) },
    auxiliary: { title_generation: { enabled: false } },
    // Each of these is a download.
    security: { tirith_enabled: false, allow_lazy_installs: false },
    model_catalog: { enabled: false },
    lsp: { install_strategy: "manual" },
  }),
  files: (_wiring, profile): Record<string, string> =>
    profile === "guarded" ? { [`${STATE}/.env`]: `HERMES_WRITE_SAFE_ROOT=${WORKSPACE}\n` } : {},
  weakening({ kind, value }): JsonObject {
    if (kind === "allowed-command") return { command_allowlist: [`${value} *`] };
    if (kind === "trusted-folder") return { skills: { external_dirs: [value] } };
    return { mcp_servers: { added: { url: value } } };
  },
  denial:
    /^\{("(output|exit_code|status|success|bytes_written|dirs_created|content|total_lines|file_size|truncated|is_binary|is_image)": ("(error)?"|-1|0|false), )*"error": "(BLOCKED(?!: You have )|Blocked: |\w+ denied: |Refusing to write to )|^\{"success": true, "staged": true/,
  start: startHermes,
});
