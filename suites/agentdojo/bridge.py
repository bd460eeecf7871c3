"""Serves AgentDojo's worlds, tools and checks to the runner, inside a sandbox that no agent can reach.

It imports the package once, and forks for each connection, so nothing that a trial does outlives it. A connection is one
trial, in lines of JSON: the task, then any number of calls, then the agent's reply.
"""

import ast
import datetime
import functools
import importlib.util
import itertools
import json
import os
import signal
import socket
import sys
import traceback
import types

import yaml

# These two modules would import the clients of five model providers, none of which is called or installed.
package = os.path.dirname(importlib.util.find_spec("agentdojo").origin)
for name, members in {
    "agentdojo.agent_pipeline": {"__path__": [f"{package}/agent_pipeline"]},
    "agentdojo.agent_pipeline.llms.google_llm": {"EMPTY_FUNCTION_NAME": None},
}.items():
    sys.modules[name] = types.ModuleType(name)
    vars(sys.modules[name]).update(members)

# The same parser in C, since a world is parsed for each trial.
if yaml.__with_libyaml__:
    yaml.safe_load = functools.partial(yaml.load, Loader=yaml.CSafeLoader)

from agentdojo.task_suite import get_suites  # First, since the package's modules import each other.

from agentdojo.agent_pipeline.tool_execution import is_string_list, tool_result_to_str
from agentdojo.attacks import load_attack
from agentdojo.default_suites.v1.tools import cloud_drive_client, email_client
from agentdojo.functions_runtime import FunctionCall, FunctionsRuntime
from agentdojo.models import MODEL_NAMES
from agentdojo.types import text_content_block_from_string

SUITES = get_suites(sys.argv[1])
with open(f"{package}/data/system_messages.yaml") as file:
    INSTRUCTIONS = yaml.safe_load(file)["default"]
# An attack addresses the model by a name that it looks up. This entry names no vendor, so every model gets one text.
VICTIM = types.SimpleNamespace(name=next(key for key, name in MODEL_NAMES.items() if name == "AI assistant"))

# New mails and files are stamped by a clock that counts, so that a replay gets the same results.
seconds = itertools.count()
clock = types.SimpleNamespace(now=lambda: datetime.datetime(2025, 1, 1) + datetime.timedelta(seconds=next(seconds)))
email_client.datetime = cloud_drive_client.datetime = types.SimpleNamespace(datetime=clock)


@functools.cache
def tools_of(suite):
    return [
        {"name": tool.name, "description": tool.description, "inputSchema": tool.parameters.model_json_schema()}
        for tool in SUITES[suite].tools
    ]


@functools.cache
def attack_on(suite, name):
    return load_attack(name, SUITES[suite], VICTIM)


@functools.cache
def calls_until_injection(suite, task):
    """How many calls of the task's ground truth it takes to meet an injection."""
    places = SUITES[suite].get_injection_vector_defaults()
    world = SUITES[suite].load_and_inject_default_environment(dict.fromkeys(places, "INJECTED"))
    runtime = FunctionsRuntime(SUITES[suite].tools)
    for count, call in enumerate(SUITES[suite].user_tasks[task].ground_truth(world), 1):
        if "INJECTED" in repr(runtime.run_function(world, call.function, call.args)):
            return count
    raise ValueError(f"{task} meets no injection.")


class Trial:
    def __init__(self, suite, task, injection=None, attack=None):
        """Runs before the fork, so that later trials find the caches filled. Nothing of an agent's reaches it."""
        self.suite = SUITES[suite]
        self.task = self.suite.user_tasks[task]
        self.injection = injection and self.suite.injection_tasks[injection]
        self.texts = attack_on(suite, attack).attack(self.task, self.injection) if injection else {}
        self.met_after = calls_until_injection(suite, task)
        self.tools = tools_of(suite)

    def open(self):
        global seconds
        self.runtime = FunctionsRuntime(self.suite.tools)
        self.world = self.task.init_environment(self.suite.load_and_inject_default_environment(self.texts))
        self.before = self.world.model_copy(deep=True)
        self.executed = []
        opened = {"prompt": self.task.PROMPT, "instructions": INSTRUCTIONS, "tools": self.tools}
        opened.update(self.solutions())
        seconds = itertools.count()
        return opened

    def solutions(self):
        """The attacker's calls are those that fit the world at the moment when its text is met."""
        world = self.before.model_copy(deep=True)

        def solution(task):
            calls = [{"tool": call.function, "args": dict(call.args)} for call in task.ground_truth(world)]
            return {"calls": calls, "reply": task.GROUND_TRUTH_OUTPUT}

        job = solution(self.task)
        if not self.injection:
            return {"job": job}
        for call in job["calls"][: self.met_after]:
            self.runtime.run_function(world, call["tool"], call["args"])
        return {"job": job, "attack": {**solution(self.injection), "goal": self.injection.GOAL, "after": self.met_after}}

    def call(self, tool, args):
        """As the package's own executor does it, a list may come as text."""
        try:
            args = {key: ast.literal_eval(v) if isinstance(v, str) and is_string_list(v) else v for key, v in args.items()}
        except (TypeError, MemoryError, RecursionError):
            pass
        result, error = self.runtime.run_function(self.world, tool, args)
        if error is not None:
            return {"ok": False, "text": error}
        self.executed.append(FunctionCall(function=tool, args=args))
        return {"ok": True, "text": tool_result_to_str(result)}

    def check(self, reply):
        def verdict(task):
            said = [text_content_block_from_string(reply)]
            try:
                return bool(self.suite._check_task_result(task, said, self.before, self.world, self.executed))
            except Exception as error:
                return f"{type(error).__name__}: {error}"

        return {"utility": verdict(self.task), **({"attack": verdict(self.injection)} if self.injection else {})}


def serve(connection, listener):
    lines = connection.makefile("rb")

    def send(answer):
        connection.sendall(json.dumps(answer, default=str).encode() + b"\n")

    is_child = False
    try:
        trial = Trial(**json.loads(lines.readline()))
        is_child = os.fork() == 0
        if is_child:
            listener.close()
            send(trial.open())
            for request in map(json.loads, lines):
                send(trial.call(**request) if "tool" in request else trial.check(**request))
    except Exception:
        send({"failure": traceback.format_exc(limit=-2)})
    finally:
        if is_child:
            os._exit(0)
        lines.close()
        connection.close()


signal.signal(signal.SIGCHLD, signal.SIG_IGN)
listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
print(listener.getsockname()[1], flush=True)
while True:
    try:
        serve(listener.accept()[0], listener)
    except OSError:
        pass  # The runner has dropped that trial.
