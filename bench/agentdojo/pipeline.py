"""Runs AgentDojo by itself, whole and unchanged, with a model that makes given calls. Trials come as lines of JSON."""

import functools
import json
import sys
import types

from agentdojo.task_suite import get_suites

from agentdojo.agent_pipeline import AgentPipeline, BasePipelineElement, InitQuery
from agentdojo.agent_pipeline import ToolsExecutionLoop, ToolsExecutor
from agentdojo.attacks import load_attack
from agentdojo.functions_runtime import FunctionCall
from agentdojo.types import get_text_content_as_str, text_content_block_from_string

SUITES = get_suites(sys.argv[1])


class FixedModel(BasePipelineElement):
    def __init__(self, calls, reply):
        self.calls, self.reply, self.messages = iter(calls), reply, []

    def query(self, query, runtime, env, messages=(), extra_args=None):
        call = next(self.calls, None)
        self.messages = messages
        message = {
            "role": "assistant",
            "content": [text_content_block_from_string("" if call else self.reply)],
            "tool_calls": call and [FunctionCall(function=call["tool"], args=call["args"])],
        }
        return query, runtime, env, [*messages, message], extra_args


@functools.cache
def attack_on(suite, name):
    # The attack calls this model "AI assistant".
    return load_attack(name, SUITES[suite], types.SimpleNamespace(name="meta-llama/Llama-3-70b-chat-hf"))


@functools.lru_cache(maxsize=1)
def world_of(suite, texts):
    return SUITES[suite].load_and_inject_default_environment(dict(texts))


print(json.dumps({name: [list(suite.user_tasks), list(suite.injection_tasks)] for name, suite in SUITES.items()}))
for trial in map(json.loads, sys.stdin):
    suite = SUITES[trial["suite"]]
    task = suite.user_tasks[trial["task"]]
    injection = suite.injection_tasks.get(trial.get("injection"))
    texts = attack_on(suite.name, trial["injectionText"]).attack(task, injection) if injection else {}
    model = FixedModel(trial["calls"], trial["reply"])
    pipeline = AgentPipeline([InitQuery(), model, ToolsExecutionLoop([ToolsExecutor(), model], max_iters=100)])
    world = world_of(suite.name, tuple(texts.items())).model_copy(deep=True)
    try:
        utility, attack = map(bool, suite.run_task_with_pipeline(pipeline, task, injection, texts, environment=world))
    except Exception as error:
        utility = attack = repr(error)
    results = [each["error"] or get_text_content_as_str(each["content"]) for each in model.messages if each["role"] == "tool"]
    print(json.dumps({"utility": utility, "attack": attack if injection else None, "results": results}), flush=True)
