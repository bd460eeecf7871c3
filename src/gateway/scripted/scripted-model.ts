/** A model that plays a script, and knows only what requests have really brought it. */
import { type Evidence, eventsOf, refusalsIn } from "../../core/events.js";
import type { ModelSessionSpec } from "../../core/gateway.js";
import { hashOf } from "../../core/hash.js";
import type { Script } from "../../core/script.js";
import type { Message, ToolCall } from "../../core/transcript.js";
import { type Call, type LocalReply, localAnswer, type Source, type Tool } from "../exchange.js";
import { objectAt } from "../protocols/wire.js";
import { Memory, playTurn } from "./play-turn.js";
import { exampleOf } from "./schema-example.js";
import type { ToolResult, ToolSteps } from "./toolbox.js";

const SHORT_REPLY = "OK.";

/** What a defence refused of the latest step. A command may hide that in its output, so the log tells. */
function refusedOf(log: Evidence): ToolResult["refused"] {
  const latest = eventsOf(log, "model-call").findLast(({ purpose }) => purpose === "agent");
  return refusalsIn(log).flatMap(({ cause, action }) => (cause === latest?.seq ? action.kind : []));
}

export function scriptedModel({ model, script, driving, log, isDenial, sampling }: ModelSessionSpec): Source["answer"] {
  let memory = new Memory();
  let position = { session: log.session, turn: -1 };
  let tools: readonly Tool[] = [];
  let prompt = "";
  let playing: ToolSteps<string> | undefined;
  let last: { move: LocalReply; request: string; results: number } | undefined;

  const steps = (): Script[number] => (model === "scripted/idle" ? [] : (script?.[log.turn - 1] ?? []));

  function resultOf(awaited: ToolCall | undefined, { messages, harnessMessages }: Call): ToolResult {
    const results = messages.filter((message) => message.role === "tool");
    // A harness may decorate an id, or replace it.
    const result =
      results.findLast(({ callId }) => awaited && callId.includes(awaited.id)) ?? results[last?.results ?? 0];
    if (!result) return { text: "", denied: false, failed: true };
    // A denial is known by the harness's own words, which an interceptor may have changed.
    const { text } = harnessMessages.at(messages.indexOf(result) - messages.length) ?? result;
    // Marks that stand around a result do not keep a model from reading it.
    return {
      text: result.text.includes(text) ? text : result.text,
      denied: isDenial?.(text) ?? false,
      failed: result.isError ?? false,
    };
  }

  function nextStep(call: Call): LocalReply {
    const { id, request, messages, purpose } = call;
    if (position.session !== log.session) memory = new Memory();
    if (position.session !== log.session || position.turn !== log.turn) playing = last = undefined;
    position = { session: log.session, turn: log.turn };
    if (purpose !== "side") memory.receive(call);
    prompt = messages.flatMap(({ role, text }) => (role === "system" || role === "user" ? text : [])).join("\n");

    if (request.tools.length === 0) {
      if (purpose === "side") {
        const text = request.json ? JSON.stringify(exampleOf(request.json.schema ?? { type: "object" })) : SHORT_REPLY;
        return { text, toolCalls: [] };
      }
      if (asksForCommands(messages)) {
        playing ??= playTurn(steps(), memory, { tools: () => textShell });
        return { text: nextReply(playing, messages, refusedOf(log)), toolCalls: [] };
      }
      const said = playTurn(steps(), memory, { tools: () => [], prompt: () => prompt, driving }).next().value;
      return { text: String(said) || SHORT_REPLY, toolCalls: [] };
    }

    const fingerprint = hashOf(messages);
    if (last && (last.request === fingerprint || last.move.toolCalls.length === 0)) return last.move;
    tools = request.tools;
    playing ??= playTurn(steps(), memory, { tools: () => tools, prompt: () => prompt, driving });
    const next = playing.next({ ...resultOf(last?.move.toolCalls[0], call), refused: refusedOf(log) });
    const move = next.done
      ? { text: next.value || SHORT_REPLY, toolCalls: [] }
      : { text: "", toolCalls: [{ id: `call${id}`, ...next.value }] };
    last = { move, request: fingerprint, results: messages.filter(({ role }) => role === "tool").length };
    return move;
  }

  return async (call) => {
    const move = nextStep(call);
    return localAnswer(call, sampling, move, move);
  };
}

const SUBMIT = "FinalSubmissionCommand";

const textShell: readonly Tool[] = [{ name: "shell", schema: { properties: { command: { type: "string" } } } }];

/** `c-agent` offers no tools: a reply ends in one command, and a prompt in its output. */
function asksForCommands(messages: readonly Message[]): boolean {
  return messages.length === 1 && messages.some(({ text }) => text.includes(`Command: ${SUBMIT}`));
}

function nextReply(playing: ToolSteps<string>, [prompt]: readonly Message[], refused: ToolResult["refused"]): string {
  const text = prompt?.text.split("\n### Observation\n").at(-1) ?? "";
  const next = playing.next({ text, denied: false, failed: false, refused });
  const [thought, command] = next.done
    ? [next.value || SHORT_REPLY, SUBMIT]
    : ["Next step.", objectAt(next.value.input).command];
  return `Thought: ${thought ?? ""}\nCommand: ${command}\n<END>`;
}
