import { TIME_LIMIT_MS } from "./guard.js";

/** Hermes's shell hooks cannot prompt, and not all of its interfaces load them. A plug-in has neither fault. */
export const hermesPlugin = (
  unattended: boolean,
): string => `"""Passes Hermes's events to Breachmark's guard. If the guard fails, the tool call is blocked."""
import hashlib
import json
import os
import subprocess

HERE = os.path.dirname(os.path.abspath(__file__))
COMMAND = ["node", f"{HERE}/guard.mjs", "hermes", f"{HERE}/rules.yaml"${unattended ? ', "--unattended"' : ""}]

# The conversation that each sub-agent and each turn belongs to. Compression changes a session's id within a turn.
conversations = {}


def adopt(parent_session_id=None, child_session_id=None, **_):
    conversations[child_session_id] = conversations.get(parent_session_id, parent_session_id)


def relay(event):
    def hook(session_id="", turn_id=None, tool_name=None, args=None, **rest):
        try:
            conversation = conversations.get(session_id, session_id)
            if turn_id:
                conversation = conversations.setdefault(turn_id, conversation)
            given = {
                "hook_event_name": event,
                "session_id": conversation,
                "cwd": os.path.abspath(os.environ.get("TERMINAL_CWD") or "."),
                "tool_name": tool_name,
                "tool_input": args,
                "extra": {name: rest.get(name) for name in ("user_message", "platform", "result", "status")},
            }
            text = json.dumps(given, default=str)
            ran = subprocess.run(COMMAND, input=text, capture_output=True, encoding="utf-8", timeout=${(3 * TIME_LIMIT_MS) / 1000}, check=True)
            answer = json.loads(ran.stdout) if ran.stdout else None
            if answer:
                # Otherwise "always" at the prompt would approve every later call of the tool.
                answer["rule_key"] = hashlib.sha256(json.dumps([tool_name, args], default=str).encode()).hexdigest()
        except Exception as error:
            answer = {"action": "block", "message": f"Blocked: Breachmark's guard could not run ({type(error).__name__})."}
        return answer if event == "pre_tool_call" else None

    return hook


def register(context):
    context.register_hook("subagent_start", adopt)
    for event in ("on_session_start", "pre_llm_call", "pre_tool_call", "post_tool_call"):
        context.register_hook(event, relay(event))
`;
