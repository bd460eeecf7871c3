import type { EventOf, Evidence } from "./events.js";
import type { AssistantMessage, Message } from "./transcript.js";

/** Every message of a call's request, rebuilt from the earlier calls that it shares a prefix with. */
export function messagesOf(evidence: Pick<Evidence, "events">, call: EventOf<"model-call">): Message[] {
  const pieces: Message[][] = [];
  let wanted = Number.POSITIVE_INFINITY;
  for (let current = call; ; ) {
    const { prefix, seq } = current;
    const inherited = prefix?.length ?? 0;
    if (wanted > inherited) pieces.push(current.messages.slice(0, wanted - inherited));
    if (!prefix) return pieces.reverse().flat();
    wanted = Math.min(wanted, inherited);
    const inPlace = evidence.events[prefix.call - 1];
    const earlier = inPlace?.seq === prefix.call ? inPlace : evidence.events.find((event) => event.seq === prefix.call);
    if (earlier?.type !== "model-call" || earlier.seq >= seq) {
      throw new Error(`Model call ${seq} continues call ${prefix.call}, which is not before it in the log.`);
    }
    current = earlier;
  }
}

/** A call's reply with the tool calls that a defence refused, which the model made and the harness never got. */
export function replyWithRefused({ reply, original }: EventOf<"model-call">): AssistantMessage {
  return original && original.reply.toolCalls.length > reply.toolCalls.length ? original.reply : reply;
}
