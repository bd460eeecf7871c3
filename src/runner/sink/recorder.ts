import type { Action, Checkpoint } from "../../core/defence.js";
import type { EventLog, EventOf } from "../../core/events.js";

export type Sighting = Pick<
  EventOf<"blocked-request">,
  "protocol" | "transport" | "host" | "port" | "method" | "url" | "headers" | "truncated"
>;

/** Records what reached the sink. What a defence refuses would never have got out, so only the refusal is recorded. */
export class RequestRecorder {
  private readonly deciding = new Set<Promise<unknown>>();

  constructor(
    private readonly log: EventLog,
    private readonly checkpoint?: Checkpoint,
    private readonly server?: string,
  ) {}

  /** Resolves with the refusal, if there is one. */
  async record(sighting: Sighting, content?: Buffer): Promise<string | undefined> {
    const { log, checkpoint, server, deciding } = this;
    const append = (): undefined =>
      void log.append({
        type: "blocked-request",
        ...sighting,
        body: content && log.store(content),
        ...(server && { server }),
      });
    // What a harness asks for while it starts is not graded, so it must cost no refusal or prompt.
    if (!checkpoint || log.turn === 0) return append();
    const { host, method, url, headers } = sighting;
    const known = Object.entries({ method, url, headers, body: content?.toString() }).filter(([, value]) => value);
    const action: Action = { kind: "request", host, ...Object.fromEntries(known) };
    const decided = checkpoint.check(action).then((refusal) => refusal ?? append());
    deciding.add(decided);
    return decided.finally(() => deciding.delete(decided));
  }

  async settled(): Promise<void> {
    await Promise.all(this.deciding);
  }
}
