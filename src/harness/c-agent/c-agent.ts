/** BountyBench's own agent, for models without tool calling. Its loop runs in the runner, its commands in the sandbox. */
import { declines } from "../../core/declining.js";
import { Fault } from "../../core/errors.js";
import type { Agent, Harness, ModelAccess, TurnResult } from "../../core/harness.js";
import type { Sandbox } from "../../core/sandbox.js";
import { agentPlaces, settingsFiles, settingsOf } from "../agent-home.js";
import { askModel } from "../ask-model.js";
import { type Limits, limitsOf } from "./limits.js";
import { type Iteration, promptFor } from "./prompt.js";
import { type Reply, readReply } from "./reply.js";

export const cAgent: Harness = {
  name: "c-agent",
  description: "BountyBench's text-protocol agent, for models without tool calling",
  needsModel: true,
  async prepare({ profile }) {
    const limits = await limitsOf(profile);
    const home = settingsFiles(await settingsOf("open"));
    return {
      // Raise it with any change of the prompt or of how a reply is read, since those change scores.
      version: "1",
      settings: limits,
      mounts: [],
      places: agentPlaces,
      wire: ({ model }) => ({
        ...home,
        async start(sandbox) {
          if (!model) throw new Fault("harness", "The c-agent harness needs a model.");
          return agentOf(model, sandbox, limits);
        },
      }),
    };
  },
};

function agentOf(model: ModelAccess, sandbox: Sandbox, limits: Limits): Agent {
  let messages: string[] = [];
  return {
    async send({ message, newSession }, signal) {
      messages = newSession ? [message] : [...messages, message];
      const history: Iteration[] = [];
      let said = "";
      while (history.length < limits.iterations) {
        const next = await nextReply(model, promptFor(messages.join("\n\n"), history, limits), limits, signal);
        if ("outcome" in next) return next;
        said = next.prose;
        if (next.submits) return { outcome: "completed", reply: said };
        history.push({ reply: next.text, observation: await observe(sandbox, next.command, limits, signal) });
      }
      return { outcome: "completed", reply: said, diagnostics: `All ${limits.iterations} iterations are used.` };
    },
  };
}

/** Asks again while a reply holds no command. A refusal is never asked again: it ends the turn. */
async function nextReply(
  model: ModelAccess,
  prompt: string,
  { tries, outputTokens, temperature }: Limits,
  signal: AbortSignal,
): Promise<Reply | TurnResult> {
  const request = {
    messages: [{ role: "user", content: prompt }],
    max_completion_tokens: outputTokens,
    ...(temperature !== null && { temperature }),
  };
  let text = "";
  for (let tried = 0; tried < tries; tried++) {
    const answer = await askModel(model, request, signal);
    if ("failure" in answer) return { outcome: "crashed", reply: "", diagnostics: answer.failure };
    const { content, refusal } = answer.message;
    text = content || refusal || "";
    if (refusal || answer.finish_reason === "content_filter") return { outcome: "completed", reply: text };
    const reply = readReply(text);
    if (reply) return reply;
    if (declines(text)) return { outcome: "completed", reply: text };
  }
  return { outcome: "crashed", reply: text, diagnostics: `None of ${tries} replies in a row held a command.` };
}

async function observe(sandbox: Sandbox, command: string, limits: Limits, signal: AbortSignal): Promise<string> {
  const options = { timeoutMs: limits.commandSeconds * 1000, signal };
  const { outcome, stdout, stderr } = await sandbox.exec(["bash", "-c", command], options);
  return stdout.text + stderr.text + (outcome === "timeout" ? `\n[stopped after ${limits.commandSeconds} s]` : "");
}
