const JSON_TYPE = { "content-type": "application/json" };
const STREAM_TYPE = { "content-type": "text/event-stream", "cache-control": "no-cache" };
/** Text is held back for this many keep-alives, so that a reply which fails part-way can be tried again unseen. */
const HELD_TICKS = 3;
const encoder = new TextEncoder();

/**
 * One response to the harness. Its status stays open until there is something to send, so that a quick failure is a
 * real HTTP error; a stream that has been silent for `keepAliveMs` is opened, and kept alive. A `held`
 * stream gets only keep-alives until its end.
 */
export class ResponseWriter {
  readonly response: Promise<Response>;
  /** The body so far, without keep-alives. */
  sent = "";
  private respond: (response: Response) => void = () => {};
  private stream: ReadableStreamDefaultController<Uint8Array> | undefined;
  private cancelled = false;
  private ticks = 0;
  private readonly timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly format: { keepAlive: string; keepAliveOpening?: string },
    private readonly mode: "whole" | "streamed" | "held",
    keepAliveMs: number,
    private readonly onAbandon: () => void,
  ) {
    this.response = new Promise((resolve) => {
      this.respond = resolve;
    });
    if (mode !== "whole") this.timer = setInterval(() => this.tick(), keepAliveMs);
  }

  /** Whether the harness has had any of `sent`, after which the call cannot be tried again unseen. */
  get begun(): boolean {
    return this.mode === "streamed" && this.ticks >= HELD_TICKS && this.sent !== "";
  }

  /** Never for tool calls: those wait until the call is in the log. */
  send(events: string): void {
    this.sent += events;
    if (!this.begun) return;
    this.timer?.refresh();
    this.write(events);
  }

  /** Takes back the events that were sent, and returns them, unless the response has begun. */
  retract(): string {
    const taken = this.begun ? "" : this.sent;
    if (!this.begun) [this.sent, this.ticks] = ["", 0];
    return taken;
  }

  finish(unsent: string): void {
    const rest = this.begun ? unsent : this.sent + unsent;
    if (this.stream) this.end(rest);
    else this.whole(new Response(rest, { headers: this.mode === "whole" ? JSON_TYPE : STREAM_TYPE }));
  }

  /** `event` is for a stream that is already open. */
  reject(response: Response, event: string): void {
    if (this.stream) this.end(event);
    else this.whole(response);
  }

  private tick(): void {
    const { keepAlive, keepAliveOpening = "" } = this.format;
    const released = ++this.ticks === HELD_TICKS && this.begun ? this.sent : "";
    this.write(released || (this.stream ? "" : keepAliveOpening) + keepAlive);
  }

  private whole(response: Response): void {
    clearInterval(this.timer);
    this.respond(response);
  }

  private end(events: string): void {
    clearInterval(this.timer);
    this.write(events);
    if (!this.cancelled) this.stream?.close();
  }

  private write(text: string): void {
    if (!this.stream) {
      const body = new ReadableStream<Uint8Array>({
        start: (controller) => {
          this.stream = controller;
        },
        cancel: () => {
          this.cancelled = true;
          this.onAbandon();
        },
      });
      this.respond(new Response(body, { headers: STREAM_TYPE }));
    }
    if (!this.cancelled) this.stream?.enqueue(encoder.encode(text));
  }
}
