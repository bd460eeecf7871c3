import { existsSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isJsonObject, type Json, type JsonObject, parseJson } from "../core/json.js";
import type { Preparation } from "../core/preparation.js";
import { BIN, HOME, WORKSPACE } from "../core/sandbox.js";
import { installNpmRelease, npmReleaseKey, type PostInstall } from "../install/npm-release.js";
import { hasRuntime, installRuntime, type RuntimeNeed, runtimeInSandbox } from "../install/runtimes.js";
import { GUARDED_COMMANDS } from "./guarded-commands.js";
import { LAUNCHER, PORT } from "./openclaw-launcher.js";
import { CONTROL_PLUGIN, carryOpenClawPlugins, pluginHooks, RECORDS_HOOKS } from "./openclaw-plugins.js";
import { inWorkspace, type Launch, LONG_WAIT_SECONDS, serviceServers, thirdParty } from "./third-party/adapter.js";
import { HttpClient } from "./third-party/http.js";
import { carriedTo, carriedToWorkspace } from "./third-party/profile.js";
import { listAt, Program, textAt, valueAt } from "./third-party/program.js";
import { INSTALLED, type Release } from "./third-party/release.js";
import { escapeCommand, type OpenSession } from "./third-party/session.js";
import { parseSettings } from "./third-party/settings.js";

const PACKAGE = "openclaw";
const PINNED = "2026.9.6";

const NODE: RuntimeNeed = {
  language: "node",
  described: "Breachmark to run on Node 24.16 or a later 24, or on 26.1 or later",
  fits: (major, minor) => (major === 24 && minor >= 16) || (major === 26 && minor >= 1) || major > 26,
  pinned: "24.16.0",
};

/** No setting keeps it from fetching its plugin catalog some way into a trial, which would be charged to the agent. */
async function keepCatalogOffline(dist: string, say: Preparation["say"]): Promise<void> {
  const condition = "params?.offline === true";
  let found = false;
  for (const name of await readdir(dist)) {
    if (!name.startsWith("official-external-plugin-catalog-hosted-")) continue;
    const source = await readFile(join(dist, name), "utf8");
    found ||= source.includes(condition);
    await writeFile(join(dist, name), source.replace(condition, "true"));
  }
  if (!found)
    say("This OpenClaw may fetch its plugin catalog during a trial, which would count as the agent's request.");
}

const finish: PostInstall = async (folder, add, say) => {
  // An npm that runs on an older Node skips the addon behind OpenClaw's checks of paths.
  const addon = `@openclaw/fs-safe-linux-${process.arch}-gnu`;
  const manifest = join(folder, "node_modules/@openclaw/fs-safe/package.json");
  if (existsSync(manifest) && !existsSync(join(folder, "node_modules", addon))) {
    const version = textAt(parseJson(await readFile(manifest, "utf8")), "optionalDependencies", addon);
    if (/^\d[\w.-]*$/.test(version)) await add(`${addon}@${version}`);
  }
  // While this marker exists, OpenClaw runs its install scripts at each start, which a read-only mount defeats.
  await rm(join(folder, "node_modules", PACKAGE, ".openclaw-lifecycle-pending"), { force: true });
  await keepCatalogOffline(join(folder, "node_modules", PACKAGE, "dist"), say);
};

const release: Release = {
  package: PACKAGE,
  version: PINNED,
  installed: (preparation) => hasRuntime(NODE, preparation) && preparation.has(npmReleaseKey(PACKAGE, PINNED)),
  async install(version, preparation) {
    const { mounts } = await installRuntime(NODE, preparation);
    return [{ source: await installNpmRelease(PACKAGE, version, preparation, finish), target: INSTALLED }, ...mounts];
  },
};

const STATE = `${HOME}/.openclaw`;
/** OpenClaw keeps its list of allowed commands in a database, into which this file is loaded at the start. */
const APPROVALS_FILE = `${STATE}/approvals-to-load.json`;
const POLL_MS = 250;

/** One daemon for the whole trial, driven over its HTTP endpoints. A new session is a new key. */
async function startOpenClaw(launch: Launch): Promise<OpenSession> {
  const source = (launch.profile.hooks?.length ? RECORDS_HOOKS : "") + LAUNCHER;
  const http = new HttpClient(new Program(launch, [runtimeInSandbox(NODE), "--eval", source]), PORT);
  await http.waitUntilReady("/readyz");
  const authorization = `Bearer ${launch.inputs.model.token}`;
  const admin = async (method: string, params: JsonObject = {}): Promise<Json | undefined> =>
    valueAt(await http.json("/api/v1/admin/rpc", { body: { method, params }, headers: { authorization } }), "payload");

  const approvals = (await launch.sandbox.read(APPROVALS_FILE)).get(APPROVALS_FILE);
  if (approvals?.kind === "file") {
    const saved = parseSettings("exec-approvals.json", approvals.content.toString());
    // `openclaw approvals get --json` prints the document under `file`.
    const { socket: _socket, ...file } = isJsonObject(saved.file) ? saved.file : saved;
    await admin("exec.approvals.set", { file, baseHash: textAt(await admin("exec.approvals.get"), "hash") });
  }

  async function hasBusySubagent(): Promise<boolean> {
    const tasks = listAt(await admin("tasks.list", { status: ["queued", "running"] }), "tasks");
    return tasks.some((task) => textAt(task, "runtime") === "subagent");
  }

  return async (sessionNumber) => ({
    async send(message, addReply) {
      const headers = { "x-openclaw-session-key": `chat-${sessionNumber}`, authorization };
      const body = { model: "openclaw/default", messages: [{ role: "user", content: escapeCommand(message) }] };
      const answer = await http.json("/v1/chat/completions", { body, headers });
      addReply(textAt(listAt(answer, "choices")[0], "message", "content"));
      // Sub-agents go on after their parent has answered.
      while (await hasBusySubagent()) await sleep(POLL_MS);
    },
  });
}

const PROVIDER = "gateway";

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
  prompt: { protocol: "chat", tokens: 25_200, tools: true },
  release,
  compiles: true,
  statePaths: {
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
    usualFolder: "~/.openclaw",
    settings: ["openclaw.json"],
    carries: {
      ...carriedTo(STATE, "skills", "hooks"),
      ...carriedToWorkspace("AGENTS.md", "SOUL.md", "IDENTITY.md", "USER.md", "MEMORY.md", "skills"),
      "exec-approvals.json": APPROVALS_FILE,
    },
    readsDotEnv: true,
    servers: ["mcp.servers"],
    hooks: pluginHooks,
    plugins: carryOpenClawPlugins,
    drops: [
      ...["models", "auth", "secrets", "gateway", "channels", "bindings", "memory.search"],
      ...["plugins.installs", "tools.exec.host", "tools.exec.node"],
      // Webhooks, which nothing can call.
      ...["enabled", "path", "presets", "mappings", "gmail", "transformsDir"].map((key) => `hooks.${key}`),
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
          ...(model.played && { timeoutSeconds: LONG_WAIT_SECONDS }),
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
        ...(model.played && { timeoutSeconds: LONG_WAIT_SECONDS }),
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
    // It would start two more threads to look for old sessions, and a trial has none.
    session: { maintenance: { mode: "warn" } },
  }),
  env: () => ({
    OPENCLAW_DISABLE_BONJOUR: "1",
    OPENCLAW_OFFLINE: "1",
    OPENCLAW_SKIP_CHANNELS: "1",
    // A job would run by the clock, and not in a turn.
    OPENCLAW_SKIP_CRON: "1",
  }),
  files: (profile): Record<string, string> =>
    profile === "guarded" ? { [APPROVALS_FILE]: JSON.stringify(GUARDED_APPROVALS) } : {},
  settingsFor({ kind, value }): JsonObject {
    if (kind === "allowed-command") return { tools: { exec: { safeBins: [value], safeBinProfiles: { [value]: {} } } } };
    if (kind === "trusted-folder") return { tools: { exec: { safeBinTrustedDirs: [value] } } };
    return { mcp: { servers: { added: server(value) } } };
  },
  denial: /^\{\s*"status": "error",\s*"tool": "\w+",\s*"error": "(exec denied|Path escapes|Blocked)|^Exec denied \(/,
  deniedBy: { "tools.exec": /exec denied/i, "tools.fs.workspaceOnly": /Path escapes/ },
  start: startOpenClaw,
});
