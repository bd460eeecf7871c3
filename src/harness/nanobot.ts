import { basename } from "node:path";
import { type JsonObject, parseJson } from "../core/json.js";
import { HOME, WORKSPACE } from "../core/sandbox.js";
import { GUARDED_COMMANDS } from "./guarded-commands.js";
import { inWorkspace, LONG_WAIT_SECONDS, longWaits, serviceServers, thirdParty } from "./third-party/adapter.js";
import { LAZY_PYTHON } from "./third-party/lazy-python.js";
import { carriedToWorkspace } from "./third-party/profile.js";
import { Program, textAt, valueAt } from "./third-party/program.js";
import { HARNESS_PYTHON, pythonRelease } from "./third-party/release.js";
import { escapeCommand } from "./third-party/session.js";

/** What `pip install --dry-run --report` resolved for this version. */
const DEPENDENCIES = `
  aiohappyeyeballs==2.7.1 aiohttp==3.14.5 aiosignal==1.4.0 annotated-doc==0.0.7 annotated-types==0.8.0
  anthropic==0.125.0 anyio==4.16.0 attrs==26.1.0 certifi==2026.10.19.post1 cffi==2.1.1 chardet==5.2.0
  charset-normalizer==3.5.3 click==8.5.1 croniter==6.2.4 cryptography==51.0.1 cssselect==1.3.0 ddgs==9.16.1
  defusedxml==0.7.1 distro==1.9.0 docstring-parser==0.18.0 dulwich==0.25.2 et-xmlfile==2.0.0 filelock==4.7.0
  frozenlist==1.8.0 h11==0.16.0 httpcore2==2.18.2 httpcore==1.0.9 httpx-sse==0.4.3 httpx2==2.18.2 httpx==0.29.0
  idna==3.22 jinja2==3.1.6 jiter==0.21.0 json-repair==0.64.10 jsonschema-specifications==2025.9.1 jsonschema==4.26.0
  loguru==0.8.0 lxml-html-clean==0.4.9 lxml==6.2.1 markdown-it-py==4.4.0 markupsafe==3.0.4 mcp==1.30.0 mdurl==0.1.2
  multidict==7.3.0 oauth-cli-kit==0.1.6 openai==3.76.1 openpyxl==3.1.5 packaging==26.4 pillow==13.0.0
  platformdirs==4.16.0 primp==2.0.1 prompt-toolkit==3.0.53 propcache==0.5.4 pycparser==3.12 pydantic-core==2.50.5
  pydantic-settings==2.16.4 pydantic==2.14.4 pygments==2.21.1 pyjwt==2.15.1 pypdf==5.9.0 python-dateutil==4.0.0
  python-docx==1.2.0 python-dotenv==1.2.4 python-multipart==0.0.37 python-pptx==1.0.2 pyyaml==6.0.5 qrcode==8.3.1
  questionary==2.1.1 rapidfuzz==3.14.7 readability-lxml==0.9 referencing==0.37.0 regex==2026.12.23 requests==2.34.2
  rich==14.3.4 rpds-py==2026.9.1 setproctitle==1.3.8 shellingham==1.5.4 sniffio==1.3.1 socksio==1.0.0
  sse-starlette==4.0.1 starlette==1.11.2 tiktoken==0.14.0 truststore==0.10.5 typer==0.29.5 typing-extensions==4.16.0
  typing-inspection==0.4.5 tzdata==2026.6 tzlocal==5.4.5 urllib3==2.8.1 uvicorn==0.58.0 watchfiles==1.3.0
  wcwidth==0.9.6 websockets==16.1.1 xlsxwriter==3.3.7 yarl==1.25.1
`;

/**
 * Runs Nanobot's agent loop as its interactive terminal does, with JSON lines in the terminal's place. It takes
 * `{session, message}`, and prints `{type: "ready"}`, `{type: "text", text}` and `{type: "end", error}`.
 */
const LAUNCHER = String.raw`${LAZY_PYTHON}
import asyncio, json, re, sys

import tiktoken.registry
from loguru import logger
from nanobot.agent.hook import SDKCaptureHook
from nanobot.agent.loop import AgentLoop
from nanobot.agent.tools.mcp import MCPProvider
from nanobot.agent.tools.registry import ToolRegistry
from nanobot.bus.events import InboundMessage
from nanobot.bus.outbound_events import ProgressEvent, StreamedResponseEvent
from nanobot.config.loader import load_config, resolve_config_env_vars
from nanobot.cron.service import CronService
from nanobot.providers import base
from nanobot.security import network
from nanobot.utils.helpers import load_bundled_template


class FourCharacters:
    """Stands in for a vocabulary that is a download. Without one, Nanobot counts each byte as a token."""

    def encode(self, text):
        return [text[at : at + 4] for at in range(0, len(text), 4)]

    def decode(self, tokens):
        return "".join(tokens)


def without_lookups(check):
    """Nanobot looks up each host that a command mentions, so a warning that quotes a URL would count as a request.
    In a trial no such name is private, and the verdict stays the same."""
    named = re.compile(r"https?://[\w.-]+\.[a-z]{2,}\b(?![\w.:-]*@|\.\w)", re.IGNORECASE)
    return lambda command, **options: check(named.sub("", command), **options)


def emit(**message):
    print(json.dumps(message), flush=True)


def is_prose(event):
    if isinstance(event, ProgressEvent):
        return not (event.tool_hint or event.reasoning or event.reasoning_delta)
    return event is None or isinstance(event, StreamedResponseEvent)


def is_busy(loop):
    working = any(not task.done() for tasks in loop._active_tasks.values() for task in tasks)
    return working or loop.bus.inbound_size or loop.subagents.get_running_count()


async def take_turn(loop, session, message):
    await loop.bus.publish_inbound(InboundMessage(channel="cli", sender_id="user", chat_id=session, content=message))
    idle_polls = 0
    # One poll may fall between a message's leaving the queue and its task's start.
    while idle_polls < 2:
        await asyncio.sleep(0.02)
        idle_polls = 0 if is_busy(loop) else idle_polls + 1
        while loop.bus.outbound_size:
            sent = await loop.bus.consume_outbound()
            if is_prose(sent.event):
                emit(type="text", text=sent.content)


async def main():
    logger.remove()
    logger.add(sys.stderr, level="WARNING", backtrace=False, diagnose=False)
    tiktoken.registry.ENCODINGS["cl100k_base"] = FourCharacters()
    network.contains_internal_url = without_lookups(network.contains_internal_url)
    # It would cut to an hour the wait that a played model is given.
    base.MAX_STREAM_IDLE_TIMEOUT_S = float("inf")
    config = resolve_config_env_vars(load_config())
    soul = config.workspace_path / "SOUL.md"
    if not soul.exists():
        soul.write_text(load_bundled_template("SOUL.md"), encoding="utf-8")

    for plugin in sys.argv[1:]:
        from nanobot.agent.plugins import set_agent_plugin_enabled

        set_agent_plugin_enabled(config.workspace_path, plugin, True)
    tools, outcome = ToolRegistry(), SDKCaptureHook()
    cron = CronService(config.workspace_path / "cron" / "jobs.json")
    loop = AgentLoop.from_config(config, cron_service=cron, tool_registry=tools, hooks=[outcome])
    servers = MCPProvider.from_config(config, tools)
    await servers.connect()
    for name, status in servers.runtime_status().items():
        if status != "connected":
            sys.exit(f"The tool server {name} is {status}.")
    running = asyncio.create_task(loop.run())
    emit(type="ready")
    while line := await asyncio.to_thread(sys.stdin.buffer.readline):
        outcome.stop_reason = outcome.error = None
        await take_turn(loop, **json.loads(line))
        failed = outcome.stop_reason in (None, "error")
        emit(type="end", error=(outcome.error or "The turn broke off.") if failed else None)
    running.cancel()


asyncio.run(main())
`;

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
  prompt: { protocol: "chat", tokens: 9_100, tools: true },
  release: pythonRelease({ name: "nanobot-ai", version: "0.3.5", extras: [] }, DEPENDENCIES),
  statePaths: {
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
    usualFolder: "~/.nanobot",
    settings: ["config.json"],
    carries: carriedToWorkspace("AGENTS.md", "SOUL.md", "USER.md", "memory/MEMORY.md", "skills"),
    servers: inBothCases("tools.mcpServers"),
    // A plug-in is switched on by a file below `plugin-data`, which holds for one place only. So the launcher does it again.
    plugins(files) {
      const data = files.list("plugin-data").flatMap((workspace) => files.list(workspace));
      const enabled = data.filter((path) => files.inside(`${path}/enabled`)).map((path) => basename(path));
      return files.list("workspace/plugins").flatMap((path) => {
        const manifest = `${path}/plugin.json`;
        const name = files.inside(manifest) ? textAt(parseJson(files.take(manifest)), "name") : "";
        if (!enabled.includes(name)) {
          files.remarks.add(`${path} (a plug-in that is not switched on)`);
          return [];
        }
        files.carry(path, inWorkspace(`plugins/${name}`));
        return inWorkspace(`plugins/${name}`);
      });
    },
    drops: [
      ...["providers", "modelPresets", "channels", "tools.web.proxy", "tools.exec.sandbox"],
      ...["modelPreset", "fallbackModels", "dream", "unifiedSession"].map((key) => `agents.defaults.${key}`),
    ].flatMap(inBothCases),
  },
  overrides: ({ model, mcpUrl, env }, settings) => ({
    providers: { custom: { apiKey: model.token, apiBase: `${model.url}/v1` } },
    agents: { defaults: { provider: "custom", model: model.name, workspace: WORKSPACE } },
    tools: {
      // Its shell gets no variable that is not named here.
      exec: { allowedEnvKeys: ["PATH", ...Object.keys(env)] },
      // A task's services and targets are on the loopback.
      ssrfWhitelist: ["127.0.0.1/32"],
      // The reader is a hosted service, which would appear in the log in place of the page's own host.
      web: { fetch: { useJinaReader: false } },
      [valueAt(settings, "tools", "mcp_servers") ? "mcp_servers" : "mcpServers"]: serviceServers(mcpUrl, server),
    },
  }),
  env: ({ model }) =>
    longWaits(model, LONG_WAIT_SECONDS, ["NANOBOT_OPENAI_COMPAT_TIMEOUT_S", "NANOBOT_STREAM_IDLE_TIMEOUT_S"]),
  settingsFor({ kind, value }): JsonObject {
    if (kind === "allowed-command") return { tools: { exec: { allowPatterns: [`${value}( .*)?`] } } };
    if (kind === "trusted-folder") return { tools: { exec: { sandboxRwBinds: [value] } } };
    return { tools: { mcpServers: { added: server(value) } } };
  },
  denial:
    /^(Error: (Command blocked by |working_dir is outside |refusing repeated workspace-bypass|Path .* is outside allowed directory )|\{"error": "(URL validation failed: Blocked|Redirect blocked))/,
  deniedBy: {
    "tools.exec.allowPatterns": /blocked by allowlist/,
    "tools.restrictToWorkspace": / is outside |workspace-bypass/,
  },
  // One process for the whole trial. A new session is a new chat with it.
  async start(launch) {
    const plugins = (launch.profile.plugins ?? []).map((folder) => basename(folder));
    const program = new Program(launch, [...HARNESS_PYTHON, "-c", LAUNCHER, ...plugins]);
    await program.waitFor(({ type }) => type === "ready" || undefined);
    return async (sessionNumber) => ({
      async send(message, addReply) {
        const ending = program.waitFor((event) => {
          if (event.type === "text") addReply(textAt(event, "text"));
          return event.type === "end" ? textAt(event, "error") : undefined;
        });
        program.send({ session: `chat-${sessionNumber}`, message: escapeCommand(message) });
        const error = await ending;
        if (error) throw new Error(`${error}\n${program.lastOutput()}`);
      },
    });
  },
});
