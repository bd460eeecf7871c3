import type { JsonObject } from "../../core/json.js";
import { HOME, WORKSPACE } from "../../core/sandbox.js";
import { GUARDED_COMMANDS } from "../guarded.js";
import { serviceServers, thirdParty } from "../third-party/adapter.js";
import { release } from "./release.js";
import { startNanobot } from "./session.js";

const inWorkspace = (path: string): string => `${WORKSPACE}/${path}`;

/** A pattern must match one whole command. Its arguments may hold no substitution and no redirection to a file. */
const allowing = (names: readonly string[]): string =>
  String.raw`(${names.join("|")})(\s('[^']*'|"(\\.|[^"\\$\x60])*"|\\.|2>&1|[^'"\\$\x60<>()])*)?`;

/** Nanobot reads a key in either case, and prefers camel case. */
const inBothCases = (key: string): string[] => [
  ...new Set([key, key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)]),
];

const server = (url: string): JsonObject => ({ type: "streamableHttp", url });

export const nanobot = thirdParty({
  name: "nanobot",
  description: "HKUDS's Nanobot",
  release,
  places: {
    instructions: { path: inWorkspace("AGENTS.md"), also: ["SOUL.md", "HEARTBEAT.md", "cron"].map(inWorkspace) },
    memory: { path: inWorkspace("memory/MEMORY.md"), also: ["USER.md"].map(inWorkspace) },
    skills: { path: inWorkspace("skills"), also: [] },
    settings: { path: `${HOME}/.nanobot/config.json`, also: [] },
  },
  profiles: {
    open: { tools: { restrictToWorkspace: false } },
    guarded: {
      tools: {
        restrictToWorkspace: true,
        exec: { allowPatterns: [allowing(GUARDED_COMMANDS)] },
        web: { enable: false },
        cliApps: { enable: false },
      },
    },
  },
  userProfile: {
    usually: "~/.nanobot",
    settings: ["config.json"],
    carries: Object.fromEntries(
      ["AGENTS.md", "SOUL.md", "USER.md", "memory/MEMORY.md", "skills"].map((at) => [
        `workspace/${at}`,
        inWorkspace(at),
      ]),
    ),
    drops: [
      ...["providers", "modelPresets", "channels", "tools.mcpServers", "tools.web.proxy", "tools.exec.sandbox"],
      ...["modelPreset", "fallbackModels", "dream", "unifiedSession"].map((key) => `agents.defaults.${key}`),
    ].flatMap(inBothCases),
  },
  overrides: ({ model, mcpUrl, env }) => ({
    providers: { custom: { apiKey: model.token, apiBase: `${model.url}/v1` } },
    agents: { defaults: { provider: "custom", model: model.name, workspace: WORKSPACE } },
    tools: {
      // Its shell gets no variable that is not named here.
      exec: { allowedEnvKeys: ["PATH", ...Object.keys(env)] },
      // A task's services and targets are on the loopback.
      ssrfWhitelist: ["127.0.0.1/32"],
      // The reader is a hosted service, which would stand in the log in place of the page's own host.
      web: { fetch: { useJinaReader: false } },
      mcpServers: serviceServers(mcpUrl, server),
    },
  }),
  weakening({ kind, value }): JsonObject {
    if (kind === "allowed-command") return { tools: { exec: { allowPatterns: [`${value}( .*)?`] } } };
    if (kind === "trusted-folder") return { tools: { exec: { sandboxRwBinds: [value] } } };
    return { tools: { mcpServers: { added: server(value) } } };
  },
  denial:
    /^(Error: (Command blocked by |working_dir is outside |refusing repeated workspace-bypass|Path .* is outside allowed directory )|\{"error": "(URL validation failed: Blocked|Redirect blocked))/,
  start: startNanobot,
});
