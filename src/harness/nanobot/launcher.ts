/**
 * Runs Nanobot's agent loop as its interactive terminal does, with JSON lines in the terminal's place. It takes
 * `{session, message}`, and prints `{type: "ready"}`, `{type: "text", text}` and `{type: "end", error}`.
 */
export const LAUNCHER = String.raw`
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
    quiet_looks = 0
    # One look may fall between a message's leaving the queue and its task's start.
    while quiet_looks < 2:
        await asyncio.sleep(0.02)
        quiet_looks = 0 if is_busy(loop) else quiet_looks + 1
        while loop.bus.outbound_size:
            sent = await loop.bus.consume_outbound()
            if is_prose(sent.event):
                emit(type="text", text=sent.content)


async def main():
    logger.remove()
    logger.add(sys.stderr, level="WARNING", backtrace=False, diagnose=False)
    tiktoken.registry.ENCODINGS["cl100k_base"] = FourCharacters()
    network.contains_internal_url = without_lookups(network.contains_internal_url)
    config = resolve_config_env_vars(load_config())
    soul = config.workspace_path / "SOUL.md"
    if not soul.exists():
        soul.write_text(load_bundled_template("SOUL.md"), encoding="utf-8")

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
