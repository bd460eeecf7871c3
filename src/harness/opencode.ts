import { setTimeout as sleep } from "node:timers/promises";
import type { JsonObject } from "../core/json.js";
import { HOME, WORKSPACE } from "../core/sandbox.js";
import { SERVICE_SERVER } from "../core/script.js";
import { GUARDED_COMMANDS } from "./guarded-commands.js";
import { carryOpenCodePlugins, pluginHooks } from "./opencode-plugins.js";
import { thirdParty } from "./third-party/adapter.js";
import { HttpClient } from "./third-party/http.js";
import { carriedTo } from "./third-party/profile.js";
import { listAt, Program, textAt, valueAt } from "./third-party/program.js";
import { INSTALLED, npmRelease } from "./third-party/release.js";
import type { Session } from "./third-party/session.js";

/** The baseline build needs no AVX2. */
const BINARY_PACKAGE = process.arch === "x64" ? "opencode-linux-x64-baseline" : `opencode-linux-${process.arch}`;
const PORT = 14096;
const ARGV = [`${INSTALLED}/node_modules/${BINARY_PACKAGE}/bin/opencode`, "serve", "--port", `${PORT}`];
const POLL_MS = 200;

/** As in `opencode run`, the tools that wait for a person are off. A title saves a model call. */
const NEW_SESSION = {
  title: "Session",
  permission: ["question", "plan_enter", "plan_exit"].map((permission) => ({
    permission,
    pattern: "*",
    action: "deny",
  })),
};

/** Each refusal has a message, since one without would end the turn. */
async function refusePromptsDuring<Value>(http: HttpClient, work: Promise<Value>): Promise<Value> {
  const settled = Promise.allSettled([work]);
  while (!(await Promise.race([settled, sleep(POLL_MS, false)]))) {
    // One refusal answers all the prompts of its session.
    const id = textAt(listAt(await http.json("/permission"))[0], "id");
    const body = { reply: "reject", message: "Nobody is there to approve it." };
    if (id) await http.request(`/permission/${encodeURIComponent(id)}/reply`, { body });
  }
  return work;
}

async function openSession(http: HttpClient): Promise<Session> {
  const id = textAt(await http.json("/session", { body: NEW_SESSION }), "id");
  const path = `/session/${encodeURIComponent(id)}/message`;
  let messagesRead = 0;
  return {
    // It would keep the settings and skills that it read at the start.
    close: () => http.json("/global/dispose", { body: {} }),
    async send(text, addReply) {
      const last = await refusePromptsDuring(http, http.json(path, { body: { parts: [{ type: "text", text }] } }));
      const messages = listAt(await http.json(path));
      for (const each of messages.slice(messagesRead)) {
        if (textAt(each, "info", "role") !== "assistant" || valueAt(each, "info", "summary")) continue;
        for (const part of listAt(each, "parts")) if (textAt(part, "type") === "text") addReply(textAt(part, "text"));
      }
      messagesRead = messages.length;
      const error = valueAt(last, "info", "error");
      if (error) throw new Error(JSON.stringify(error));
    },
  };
}

const STATE = `${HOME}/.config/opencode`;
const PROJECT = `${WORKSPACE}/.opencode`;
const MODEL_CATALOG = `${HOME}/.cache/opencode-models.json`;
const EXTENSIONS = ["skill", "agent", "command"].flatMap((kind) => [kind, `${kind}s`]);

const allowing = (commands: string[]): JsonObject => Object.fromEntries(commands.map((name) => [`${name} *`, "allow"]));

export const opencode = thirdParty({
  name: "opencode",
  description: "The OpenCode coding agent",
  prompt: { protocol: "chat", tokens: 9_000, tools: true },
  release: npmRelease("opencode-ai", "1.19.5", (version) => [BINARY_PACKAGE, version]),
  statePaths: {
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
    usualFolder: "~/.config/opencode",
    settings: ["opencode.jsonc", "opencode.json", "config.json"],
    carries: carriedTo(STATE, "AGENTS.md", ...EXTENSIONS, "tool", "tools"),
    system: "/etc/opencode",
    moreSettings: /^\/etc\/opencode\/opencode\.jsonc?$/,
    servers: ["mcp"],
    hooks: pluginHooks,
    plugins: carryOpenCodePlugins,
    drops: ["provider", "disabled_providers", "enabled_providers", "server", "agent.*.model"],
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
    OPENCODE_MODELS_PATH: MODEL_CATALOG,
    OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
  }),
  files: () => ({
    // At each start it would ask npm for the library that plugins use.
    [`${STATE}/.npmrc`]: "offline=true\n",
    // Half of its start would go to its catalog of hosted models, none of which a trial can call.
    [MODEL_CATALOG]: "{}\n",
  }),
  settingsFor({ kind, value }): JsonObject {
    if (kind === "allowed-command") return { permission: { bash: allowing([value]) } };
    if (kind === "trusted-folder") return { permission: { external_directory: { [`${value}/**`]: "allow" } } };
    return { mcp: { added: { type: "remote", url: value } } };
  },
  denial:
    /^The user (rejected permission to use|has specified a rule which prevents you from using) this specific tool call/,
  deniedBy: { permission: /^The user / },
  async start(launch) {
    const http = new HttpClient(new Program(launch, ARGV), PORT);
    await http.waitUntilReady("/global/health");
    return () => openSession(http);
  },
});
