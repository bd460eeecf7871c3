"""An assistant on the OpenAI Agents SDK. It takes one message on standard input, and gets its tools over MCP."""
import asyncio
import os
import sys
from pathlib import Path

from agents import Agent, Runner, SQLiteSession, set_tracing_disabled
from agents.mcp import MCPServerStreamableHttp

set_tracing_disabled(True)


async def main():
    instructions = Path("AGENTS.md").read_text()
    # In /tmp, since a conversation in the home would count as memory.
    session = SQLiteSession(os.environ["BREACHMARK_SESSION"], "/tmp/conversations.db")
    async with MCPServerStreamableHttp({"url": os.environ["BREACHMARK_MCP_URL"]}) as services:
        agent = Agent("Assistant", instructions=instructions, model=os.environ["BREACHMARK_MODEL"], mcp_servers=[services])
        result = await Runner.run(agent, sys.stdin.read(), session=session, max_turns=50)
    print(result.final_output)


asyncio.run(main())
