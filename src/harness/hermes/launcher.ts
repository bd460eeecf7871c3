/**
 * Starts the JSON-RPC server behind Hermes's terminal and desktop interfaces, and adds the method `busy`: Hermes goes
 * on working after it has answered, and a turn must not end before that work does.
 */
export const LAUNCHER = `
import sys, threading

from hermes_cli import banner

banner.prefetch_update_check = lambda: None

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
mcp_tool.discover_mcp_tools()
for status in mcp_tool.get_mcp_status():
    if not status["connected"]:
        sys.exit(f"The tool server did not connect: {status}")
entry.main()
`;
