import type { EventOf, Evidence } from "./events.js";
import type { Message } from "./transcript.js";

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
