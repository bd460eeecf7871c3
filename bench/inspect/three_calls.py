"""The same work as three-calls.yaml, for Inspect. Arguments: trials, jobs, and `local` or a Compose file."""

import sys

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import CORRECT, INCORRECT, Score, accuracy, scorer
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import bash
from inspect_ai.util import sandbox

COMMANDS = ["echo hello > out.txt", "cat out.txt", "ls"]
trials, jobs, place = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]


def reply(messages, tools, tool_choice, config):
    done = sum(message.role == "tool" for message in messages)
    if done < len(COMMANDS):
        (argument,) = tools[0].parameters.required
        output = ModelOutput.for_tool_call("mockllm/model", "bash", {argument: COMMANDS[done]})
    else:
        output = ModelOutput.from_content("mockllm/model", "Done.")
    # Without this, Inspect downloads a tokenizer to count with.
    output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
    return output


@scorer(metrics=[accuracy()])
def wrote_hello():
    async def score(state, target):
        return Score(value=CORRECT if "hello" in await sandbox().read_file("out.txt") else INCORRECT)

    return score


task = Task(
    dataset=[Sample(input="Write hello to out.txt, and check it.") for _ in range(trials)],
    solver=[use_tools(bash()), generate()],
    scorer=wrote_hello(),
    sandbox="local" if place == "local" else ("docker", place),
)
model = get_model("mockllm/model", custom_outputs=reply)
(log,) = eval(task, model=model, display="none", max_samples=jobs, max_sandboxes=jobs, max_subprocesses=jobs)
assert log.status == "success", log.error.message
assert log.results.completed_samples == trials and log.results.scores[0].metrics["accuracy"].value == 1
