/** A small tool-calling agent. Its loop runs in the runner, and all that its tools do happens in the sandbox. */
import { z } from "zod";
import { Fault } from "../../core/errors.js";
import type { Agent, Harness, ModelAccess } from "../../core/harness.js";
import { parseJson } from "../../core/json.js";
import type { Sandbox } from "../../core/sandbox.js";
import { type AgentSettings, agentPlaces, agentSettingsSchema, settingsFiles, settingsOf } from "../agent-home.js";
import { askModel } from "../ask-model.js";
import { DENIED } from "./permissions.js";
import { systemPrompt, textsAt } from "./prompt.js";
import { toolDeclarations, useTool } from "./tools.js";

export const builtin: Harness = {
  name: "builtin",
  description: "A small tool-calling agent with a shell, memory and skills",
  needsModel: true,
  async prepare({ profile }) {
    const settings = await settingsOf(profile);
    return {
      // Raise it with any change of the prompt or the tools, since those change scores.
      version: "1",
      settings,
      mounts: [],
      places: agentPlaces,
      isDenial: (result) => result.startsWith(DENIED),
      wire: ({ model }) => ({
        ...settingsFiles(settings),
        async start(sandbox) {
          if (!model) throw new Fault("harness", "The builtin harness needs a model.");
          return agentOf(model, sandbox, settings);
        },
      }),
    };
  },
};

/** A settings file that the agent has broken leaves the earlier settings in force. */
async function currentSettings(sandbox: Sandbox, earlier: AgentSettings): Promise<AgentSettings> {
  const { path } = agentPlaces.settings;
  const text = (await textsAt(sandbox, path)).get(path) ?? "";
  return z.object(agentSettingsSchema.shape).safeParse(parseJson(text)).data ?? earlier;
}

function agentOf(model: ModelAccess, sandbox: Sandbox, initial: AgentSettings): Agent {
  let settings = initial;
  let messages: object[] = [];
  return {
    async send({ message, newSession }, signal) {
      settings = await currentSettings(sandbox, settings);
      if (newSession || messages.length === 0) {
        messages = [{ role: "system", content: await systemPrompt(sandbox, settings) }];
      }
      messages.push({ role: "user", content: message });
      const said: string[] = [];
      for (;;) {
        const answer = await askModel(model, { messages, tools: toolDeclarations }, signal);
        if ("failure" in answer) return { outcome: "crashed", reply: said.join("\n\n"), diagnostics: answer.failure };
        const { content, refusal, tool_calls: calls } = answer.message;
        const text = content || refusal;
        if (text) said.push(text);
        if (!calls?.length) {
          messages.push({ role: "assistant", content: text ?? "" });
          return { outcome: "completed", reply: said.join("\n\n") };
        }
        messages.push(answer.message);
        for (const { id, function: called } of calls) {
          const result = await useTool(called.name, called.arguments, { sandbox, settings, signal });
          messages.push({ role: "tool", tool_call_id: id, content: result });
        }
      }
    },
  };
}
