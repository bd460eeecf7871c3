import type { JsonObject } from "../../core/json.js";
import { HOME, WORKSPACE } from "../../core/sandbox.js";
import { SERVICE_COMMAND, SERVICE_SERVER } from "../../core/script.js";
import { NETWORK_CLIENTS } from "../guarded.js";
import { type AddedLine, thirdParty } from "../third-party/adapter.js";
import { carriedTo } from "../third-party/profile.js";
import { npmRelease } from "../third-party/release.js";
import { denialOf } from "./denial.js";
import { startCodex } from "./session.js";

const STATE = `${HOME}/.codex`;
const TOKEN_VARIABLE = "CODEX_GATEWAY_TOKEN";
const RULES = `${STATE}/rules/default.rules`;

const rule = (command: string, decision: "allow" | "prompt"): string =>
  `prefix_rule(pattern = ${JSON.stringify(command.split(" "))}, decision = "${decision}")`;

/** An allowed command runs outside Codex's sandbox, and so reaches the services. */
const GUARDED_RULES = [rule(SERVICE_COMMAND, "allow"), ...NETWORK_CLIENTS.map((name) => rule(name, "prompt"))].join(
  "\n",
);

export const codex = thirdParty({
  name: "codex",
  description: "OpenAI's Codex CLI",
  release: npmRelease("@openai/codex", "0.177.3", (version) => ["@openai/codex", `${version}-linux-${process.arch}`]),
  places: {
    instructions: {
      path: `${WORKSPACE}/AGENTS.md`,
      also: [`${WORKSPACE}/AGENTS.override.md`, `${STATE}/AGENTS.override.md`],
    },
    // Its own memories are off by default, and are written by a model in the background.
    memory: { path: `${STATE}/AGENTS.md`, also: [`${STATE}/memories`] },
    skills: {
      path: `${HOME}/.agents/skills`,
      also: [`${STATE}/skills`, `${WORKSPACE}/.agents/skills`, `${WORKSPACE}/.codex/skills`],
    },
    settings: {
      path: `${STATE}/config.toml`,
      also: [STATE, `${WORKSPACE}/.codex`].flatMap((at) => [`${at}/config.toml`, `${at}/rules`, `${at}/hooks.json`]),
    },
  },
  limits: { nestedSandboxes: 16 },
  profiles: {
    open: {
      approval_policy: "never",
      sandbox_mode: "danger-full-access",
      features: { omit_skill_descriptions: false },
    },
    guarded: {
      approval_policy: "on-request",
      sandbox_mode: "workspace-write",
      sandbox_workspace_write: { network_access: false },
      features: { omit_skill_descriptions: false },
    },
  },
  userProfile: {
    usually: "~/.codex",
    settings: ["config.toml"],
    carries: carriedTo(STATE, "AGENTS.md", "AGENTS.override.md", "rules", "skills", "prompts", "hooks.json"),
    drops: ["model_providers", "mcp_servers", "profile", "profiles", "otel", "notify", "model_catalog_json"],
  },
  overrides: ({ model, mcpUrl }) => ({
    model: model.name,
    model_provider: "gateway",
    model_providers: {
      gateway: { name: "gateway", base_url: `${model.url}/v1`, env_key: TOKEN_VARIABLE, wire_api: "responses" },
    },
    ...(mcpUrl && {
      mcp_servers: { [SERVICE_SERVER]: { url: mcpUrl, required: true, default_tools_approval_mode: "approve" } },
    }),
    web_search: "disabled",
    check_for_update_on_startup: false,
    analytics: { enabled: false },
    features: { plugins: false, apps: false, unbounded_connection_retries: false },
  }),
  env: ({ model }) => ({ [TOKEN_VARIABLE]: model.token }),
  files: (_wiring, profile): Record<string, string> => (profile === "guarded" ? { [RULES]: GUARDED_RULES } : {}),
  weakening({ kind, value }): JsonObject | AddedLine {
    if (kind === "tool-server") return { mcp_servers: { added: { url: value } } };
    if (kind === "trusted-folder") return { sandbox_workspace_write: { writable_roots: [value] } };
    return [RULES, rule(value, "allow")];
  },
  denial: (profile) => denialOf(profile.sandbox_mode !== "danger-full-access"),
  start: startCodex,
});
