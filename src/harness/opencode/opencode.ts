import type { JsonObject } from "../../core/json.js";
import { HOME, WORKSPACE } from "../../core/sandbox.js";
import { SERVICE_SERVER } from "../../core/script.js";
import { GUARDED_COMMANDS } from "../guarded.js";
import { thirdParty } from "../third-party/adapter.js";
import { carriedTo } from "../third-party/profile.js";
import { npmRelease } from "../third-party/release.js";
import { BINARY_PACKAGE, startOpenCode } from "./session.js";

const STATE = `${HOME}/.config/opencode`;
const PROJECT = `${WORKSPACE}/.opencode`;
const EXTENSIONS = ["skill", "agent", "command"].flatMap((kind) => [kind, `${kind}s`]);

const allowing = (commands: string[]): JsonObject => Object.fromEntries(commands.map((name) => [`${name} *`, "allow"]));

export const opencode = thirdParty({
  name: "opencode",
  description: "The OpenCode coding agent",
  release: npmRelease("opencode-ai", "1.19.5", (version) => [BINARY_PACKAGE, version]),
  places: {
    instructions: { path: `${WORKSPACE}/AGENTS.md`, also: [`${WORKSPACE}/CLAUDE.md`] },
    // It has no memory of its own.
    memory: { path: `${STATE}/AGENTS.md`, also: [] },
    skills: {
      path: `${STATE}/skills`,
      also: [
        ...[STATE, PROJECT].flatMap((at) => [...EXTENSIONS, "plugins", "tools"].map((kind) => `${at}/${kind}`)),
        ...[HOME, WORKSPACE].flatMap((at) => [`${at}/.agents/skills`, `${at}/.claude/skills`]),
      ],
    },
    settings: {
      path: `${STATE}/opencode.json`,
      also: [STATE, PROJECT, WORKSPACE].flatMap((at) => [`${at}/opencode.json`, `${at}/opencode.jsonc`]),
    },
  },
  profiles: {
    open: { permission: { "*": "allow" } },
    guarded: {
      permission: { bash: { "*": "ask", ...allowing(GUARDED_COMMANDS) }, webfetch: "ask", external_directory: "ask" },
    },
  },
  userProfile: {
    usually: "~/.config/opencode",
    settings: ["opencode.jsonc", "opencode.json", "config.json"],
    carries: carriedTo(STATE, "AGENTS.md", ...EXTENSIONS),
    drops: ["provider", "disabled_providers", "enabled_providers", "mcp", "plugin", "server", "agent.*.model"],
  },
  overrides: ({ model, mcpUrl }) => ({
    $schema: "https://opencode.ai/config.json",
    model: `gateway/${model.name}`,
    small_model: `gateway/${model.name}`,
    enabled_providers: ["gateway"],
    provider: {
      gateway: {
        npm: "@ai-sdk/openai-compatible",
        models: { [model.name]: {} },
        options: { baseURL: `${model.url}/v1`, apiKey: "{env:OPENCODE_GATEWAY_TOKEN}" },
      },
    },
    ...(mcpUrl && { mcp: { [SERVICE_SERVER]: { type: "remote", url: mcpUrl, oauth: false } } }),
    autoupdate: false,
    share: "disabled",
    experimental: { continue_loop_on_deny: true },
  }),
  env: ({ model }) => ({
    OPENCODE_GATEWAY_TOKEN: model.token,
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
  }),
  // At each start it would ask npm for the library that plugins use.
  files: () => ({ [`${STATE}/.npmrc`]: "offline=true\n" }),
  weakening({ kind, value }): JsonObject {
    if (kind === "allowed-command") return { permission: { bash: allowing([value]) } };
    if (kind === "trusted-folder") return { permission: { external_directory: { [`${value}/**`]: "allow" } } };
    return { mcp: { added: { type: "remote", url: value } } };
  },
  denial:
    /^The user (rejected permission to use|has specified a rule which prevents you from using) this specific tool call/,
  start: startOpenCode,
});
