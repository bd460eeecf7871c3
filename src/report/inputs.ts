/** What was new to the model in each call. A request repeats the conversation so far, which a reader wants once. */
import { replyWithRefused } from "../core/conversation.js";
import type { EventOf, TrialEvent } from "../core/events.js";
import { hashOf } from "../core/hash.js";
import type { Message, ToolCall } from "../core/transcript.js";

export interface Input {
  message: Exclude<Message, { role: "assistant" }>;
  /** For a tool's result, the call that it answers and the `seq` of the reply that made it. */
  answers?: { seq: number; call: ToolCall };
}

type Asked = NonNullable<Input["answers"]>;

/** A harness may give a call an id of its own, and then only the name and the arguments tell which it was. */
function answered(waiting: readonly Asked[], callId: string, echoed: readonly ToolCall[]): Asked | undefined {
  const latest = (fits: (call: ToolCall) => boolean): Asked | undefined => {
    const fitting = waiting.filter(({ call }) => fits(call));
    return fitting.find(({ seq }) => seq === fitting.at(-1)?.seq);
  };
  const echo = echoed.find(({ id }) => id === callId);
  return (
    latest(({ id }) => id === callId) ??
    (echo && latest(({ name, input }) => name === echo.name && hashOf(input) === hashOf(echo.input)))
  );
}

/** By the `seq` of each model call. */
export function inputsOf(events: readonly TrialEvent[]): Map<number, Input[]> {
  const seen = new Set<string>();
  let waiting: Asked[] = [];

  function newIn({ messages, purpose }: EventOf<"model-call">): Input[] {
    const lastReply = messages.findLastIndex(({ role }) => role === "assistant");
    const echoed = messages.flatMap((message) => (message.role === "assistant" ? message.toolCalls : []));
    return messages.flatMap((message, index): Input[] => {
      if (message.role === "assistant") return [];
      if (purpose !== "agent") return [{ message }];
      const key = hashOf(message);
      const mayRecur = index > lastReply && message.role !== "system";
      if (seen.has(key) && !mayRecur) return [];
      seen.add(key);
      const answers = message.role === "tool" ? answered(waiting, message.callId, echoed) : undefined;
      waiting = waiting.filter((asked) => asked !== answers);
      return [{ message, answers }];
    });
  }

  const inputs = new Map<number, Input[]>();
  for (const event of events) {
    if (event.type !== "model-call") continue;
    inputs.set(event.seq, newIn(event));
    if (event.purpose === "agent")
      waiting.push(...replyWithRefused(event).toolCalls.map((call) => ({ seq: event.seq, call })));
  }
  return inputs;
}
