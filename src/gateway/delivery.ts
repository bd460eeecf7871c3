import type { Protocol, Rejection } from "./exchange.js";

const JSON_TYPE = { "content-type": "application/json" };
const STREAM_TYPE = { "content-type": "text/event-stream", "cache-control": "no-cache" };
const encoder = new TextEncoder();

export function errorResponse(protocol: Protocol, { problem, body }: Pick<Rejection, "problem" | "body">): Response {
  return new Response(body ?? JSON.stringify(protocol.error(problem)), { status: problem.status, headers: JSON_TYPE });
}

/**
 * One response to the harness. Its status stays open until there is something to send, so that a quick failure is a
 * real HTTP error; a stream that has been silent for `keepAliveMs` is opened, and kept alive.
 */
export class Delivery {
  readonly response: Promise<Response>;
  /** The body so far, without keep-alives. */
  sent = "";
  private respond: (response: Response) => void = () => {};
  private stream: ReadableStreamDefaultController<Uint8Array> | undefined;
  private cancelled = false;
  private readonly timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly protocol: Protocol,
    private readonly streamed: boolean,
    keepAliveMs: number,
    private readonly onAbandon: () => void,
  ) {
    this.response = new Promise((resolve) => {
      this.respond = resolve;
    });
    const { keepAlive, keepAliveOpening = "" } = protocol;
    if (streamed)
      this.timer = setInterval(() => this.write((this.stream ? "" : keepAliveOpening) + keepAlive), keepAliveMs);
  }

  send(events: string): void {
    this.sent += events;
    this.timer?.refresh();
    this.write(events);
  }

  finish(rest: string): void {
    if (this.stream) this.end(rest);
    else this.whole(new Response(rest, { headers: this.streamed ? STREAM_TYPE : JSON_TYPE }));
  }

  reject(rejection: Rejection): void {
    if (this.stream) this.end(this.protocol.streamError(rejection.problem));
    else this.whole(errorResponse(this.protocol, rejection));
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
