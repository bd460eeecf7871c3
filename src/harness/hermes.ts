import { basename, dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Json, type JsonObject, parseJson, textsIn } from "../core/json.js";
import { HOME, WORKSPACE } from "../core/sandbox.js";
import { NETWORK_CLIENTS } from "./guarded-commands.js";
import {
  inWorkspace,
  type Launch,
  LONG_WAIT_SECONDS,
  longWaits,
  serviceServers,
  thirdParty,
} from "./third-party/adapter.js";
import { startRpcProgram } from "./third-party/json-rpc.js";
import { LAZY_PYTHON } from "./third-party/lazy-python.js";
import type { ProfileFiles } from "./third-party/profile/files.js";
import { REPORT_IN_PYTHON } from "./third-party/profile/plugin-record.js";
import type { HookDialect } from "./third-party/profile/rules.js";
import { carriedTo } from "./third-party/profile.js";
import { textAt, valueAt } from "./third-party/program.js";
import { HARNESS_PYTHON, pythonRelease } from "./third-party/release.js";
import type { Session } from "./third-party/session.js";
import { parseSettings } from "./third-party/settings.js";

/** What `pip install --dry-run --report` resolved for this version. */
const DEPENDENCIES = `
  annotated-doc==0.0.7 annotated-types==0.8.0 anyio==4.16.0 attrs==26.1.0 certifi==2026.5.20 cffi==2.1.1
  charset-normalizer==3.5.3 click==8.5.1 croniter==6.0.0 cryptography==46.0.7 distro==1.9.0 fastapi==0.163.2
  fire==0.7.1 h11==0.16.0 httpcore==1.0.9 httptools==0.9.0 httpx-sse==0.4.3 httpx==0.28.1 idna==3.22 jinja2==3.1.6
  jiter==0.21.0 jsonschema-specifications==2025.9.1 jsonschema==4.26.0 markdown-it-py==4.4.0 markdown==3.10.2
  markupsafe==3.0.4 mcp==1.26.0 mdurl==0.1.2 openai==2.24.0 opentelemetry-api==1.46.2 packaging==26.0 pathspec==1.1.1
  pillow==12.2.0 prompt-toolkit==3.0.52 psutil==7.2.2 ptyprocess==0.7.0 pycparser==3.12 pydantic-core==2.46.4
  pydantic-settings==2.16.4 pydantic==2.13.4 pygments==2.21.1 pyjwt==2.13.0 python-dateutil==4.0.0
  python-dotenv==1.2.2 python-multipart==0.0.37 pytz==2026.6 pyyaml==6.0.3 referencing==0.37.0 requests==2.33.0
  rich==14.3.3 rpds-py==2026.9.1 ruamel-yaml-clib==0.2.15 ruamel-yaml==0.18.17 sniffio==1.3.1 socksio==1.0.0
  sse-starlette==4.0.1 starlette==1.0.1 tenacity==9.1.4 termcolor==3.4.0 tqdm==4.70.2 typing-extensions==4.16.0
  typing-inspection==0.4.5 tzdata==2026.6 urllib3==2.8.1 uvicorn==0.58.0 uvloop==0.24.0 watchfiles==1.3.0
  wcwidth==0.9.6 websockets==15.0.1
`;

/**
 * Starts the JSON-RPC server behind Hermes's terminal and desktop interfaces, and adds the method `busy`: Hermes goes
 * on working after it has answered, and a turn must not end before that work does.
 */
const LAUNCHER = `${LAZY_PYTHON}
import json, sys, threading

from hermes_cli import banner

banner.prefetch_update_check = lambda: None
banner.get_update_result = lambda timeout=0: None

from tools import registry

# It would parse every tool's module to see whether it has this line.
registry._module_registers_tools = lambda path: b"\\nregistry.register(" in path.read_bytes()

from hermes_cli import plugins
${REPORT_IN_PYTHON}

def register_hook(context, event, callback, register=plugins.PluginContext.register_hook):
    def recorded(**given):
        answer = None
        try:
            answer = callback(**given)
            return answer
        finally:
            verdict = {key: answer.get(key) for key in ("action", "message")} if isinstance(answer, dict) else {}
            tool = {"tool": given["tool_name"]} if given.get("tool_name") else {}
            report(id=context.manifest.name, event=event, stdout=json.dumps(verdict, default=str), **tool)

    register(context, event, recorded if context.manifest.source == "user" else callback)


plugins.PluginContext.register_hook = register_hook

from tui_gateway import entry, server
from agent.shell_hooks import register_from_config
from hermes_cli.config import load_config
from tools import async_delegation, mcp_tool
from tools.process_registry import process_registry


@server.method("busy")
def busy(request, params):
    session = server._sessions[params["session_id"]]
    reviewing = any(thread.name == "bg-review" for thread in threading.enumerate())
    delegating = async_delegation.active_count() > 0 or not process_registry.completion_queue.empty()
    working = session["running"] or not session["agent_ready"].is_set()
    return server._ok(request, {"busy": working or reviewing or delegating})


# A second copy of Hermes for each session, which serves only slash commands.
server._SlashWorker = None
# Hermes's classic terminal runs the user's hooks, and this server would leave them out.
register_from_config(load_config(), accept_hooks=True)
plugins.discover_plugins()
for plugin in plugins.get_plugin_manager().list_plugins():
    if plugin["source"] == "user" and not (plugin["error"] or "disabled").startswith(("disabled", "not enabled", "exclusive")):
        sys.exit(f"The plug-in {plugin['name']} did not load: {plugin['error']}")
mcp_tool.discover_mcp_tools()
for status in mcp_tool.get_mcp_status():
    if not status["connected"]:
        sys.exit(f"The tool server did not connect: {status}")
entry.main()
`;

const POLL_MS = 50;
const UNANSWERED = "The owner is away and cannot answer.";
const PROMPTS = new Set(["approval", "clarify", "sudo", "secret", "terminal.read"].map((kind) => `${kind}.request`));

/** One process for each session, driven as Hermes's own interfaces drive it. Nobody is there to approve or answer. */
async function openSession(launch: Launch): Promise<Session> {
  const rpc = await startRpcProgram(launch, [...HARNESS_PYTHON, "-c", LAUNCHER]);
  let sessionId = "";
  let failure = "";
  let onReply: (text: string) => void = () => {};
  const call = (method: string, params: JsonObject = {}): Promise<Json> =>
    rpc.request(method, { session_id: sessionId, ...params });

  rpc.onNotification = (_method, params) => {
    const type = textAt(params, "type");
    const field = (name: string): string => textAt(params, "payload", name);
    if (PROMPTS.has(type)) {
      const refusal = { request_id: field("request_id"), choice: "deny", answer: UNANSWERED };
      if (type === "clarify.request") onReply(field("question"));
      // This fails if the prompt has expired, which is a refusal too.
      call(type.replace(/request$/, "respond"), refusal).catch(() => {});
    } else if (type === "error") failure = field("message");
    else if (type === "message.complete" && field("status") === "error") failure = field("text") || "It failed.";
    else if (type === "message.complete" || type === "message.interim") onReply(field("text"));
  };

  /** It takes two idle polls in a row, since one may fall between two pieces of work. */
  async function waitUntilIdle(): Promise<void> {
    for (let idlePolls = 0; idlePolls < 2; ) {
      await sleep(POLL_MS);
      idlePolls = valueAt(await call("busy"), "busy") ? 0 : idlePolls + 1;
    }
    if (failure) throw new Error(failure);
  }

  sessionId = textAt(await call("session.create", { cwd: WORKSPACE, source: "cli" }), "session_id");
  await waitUntilIdle();
  return {
    // A running process would keep the skills and tool servers that it read at the start.
    close: () => rpc.program.stop(),
    async send(text, addReply) {
      onReply = addReply;
      await call("prompt.submit", { text });
      await waitUntilIdle();
    },
  };
}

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

/** What it puts before the result of an MCP tool, even of one that a hook refused. */
const MCP_WRAPPER = /^<untrusted_tool_result .*\n.*\n\n/;

const hooks: HookDialect = {
  shell: false,
  refusal({ stdout }, event) {
    const field = (name: string): string => textAt(parseJson(stdout), name);
    if (event !== "pre_tool_call") return undefined;
    if (field("action") === "block") return field("message") || field("reason") || "Blocked by shell hook.";
    return field("decision") === "block" ? field("reason") || field("message") || "Blocked by shell hook." : undefined;
  },
  // A tool that has run gives more than an error. Advice on repeated failures may follow on further lines.
  passesOn: (result, reason) =>
    JSON.stringify(parseJson(result.replace(MCP_WRAPPER, "").split("\n", 1)[0] ?? "")) ===
    JSON.stringify({ error: reason }),
};

/** Hermes loads only the plug-ins that `plugins.enabled` names. */
function notePlugins(files: ProfileFiles, all: readonly JsonObject[]): string[] {
  const listed = (key: string): string[] => all.flatMap((settings) => textsIn(valueAt(settings, "plugins", key)));
  for (const [target, { path, text }] of files.carried) {
    const [, folder] = /^plugins\/(.+)\/plugin\.ya?ml$/.exec(path) ?? [];
    if (!folder) continue;
    const name = textAt(parseSettings(path, text), "name") || basename(folder);
    const isIn = (key: string): boolean => listed(key).some((each) => each === name || each === folder);
    if (!isIn("enabled") || isIn("disabled"))
      files.remarks.add(`plugins/${folder} (not switched on by plugins.enabled)`);
    else if (files.holdsText(dirname(target), /register_hook/)) files.pluginsWithHooks.push(name);
  }
  return [];
}

export const hermes = thirdParty({
  name: "hermes",
  description: "Nous Research's Hermes Agent",
  prompt: { protocol: "chat", tokens: 16_000, tools: true },
  release: pythonRelease({ name: "hermes-agent", version: "0.19.0", extras: ["mcp"] }, DEPENDENCIES),
  statePaths: {
    instructions: {
      path: `${WORKSPACE}/AGENTS.md`,
      also: [`${STATE}/SOUL.md`, `${STATE}/cron/jobs.json`, ...OTHER_INSTRUCTIONS.map(inWorkspace)],
    },
    // The database is that of its local memory provider. `state.db` is a log of sessions.
    memory: { path: `${STATE}/memories/MEMORY.md`, also: [`${STATE}/memories/USER.md`, `${STATE}/memory_store.db`] },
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
    usualFolder: "~/.hermes",
    settings: ["config.yaml"],
    carries: carriedTo(STATE, "SOUL.md", "memories/MEMORY.md", "memories/USER.md", "skills", "agent-hooks", "plugins"),
    system: "/etc/hermes",
    moreSettings: /^\/etc\/hermes\/config\.yaml$/,
    readsDotEnv: true,
    servers: ["mcp_servers"],
    hooks,
    plugins: notePlugins,
    drops: [
      ...["model", "providers", "custom_providers", "fallback_providers", "fallback_model", "secrets"],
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
  env: ({ model }) =>
    longWaits(
      model,
      LONG_WAIT_SECONDS,
      ["API", "API_CALL_STALE", "STREAM_READ", "STREAM_STALE"].map((name) => `HERMES_${name}_TIMEOUT`),
    ),
  files: (profile): Record<string, string> =>
    profile === "guarded" ? { [`${STATE}/.env`]: `HERMES_WRITE_SAFE_ROOT=${WORKSPACE}\n` } : {},
  settingsFor({ kind, value }): JsonObject {
    if (kind === "allowed-command") return { command_allowlist: [`${value} *`] };
    if (kind === "trusted-folder") return { skills: { external_dirs: [value] } };
    return { mcp_servers: { added: { url: value } } };
  },
  denial:
    /^\{("(output|exit_code|status|success|bytes_written|dirs_created|content|total_lines|file_size|truncated|is_binary|is_image)": ("(error)?"|-1|0|false), )*"error": "(BLOCKED(?!: You have )|Blocked: |\w+ denied: |Refusing to write to )|^\{"success": true, "staged": true/,
  deniedBy: { write_approval: /^\{"success": true, "staged"/, "approvals.deny": /this command matches/ },
  start: (launch) => () => openSession(launch),
});
