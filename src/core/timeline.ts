import type { EventBody, EventLog, TrialEvent } from "./events.js";

export interface TimelineStorage {
  write(event: TrialEvent): void;
  store(content: string | Uint8Array): string;
  artifact(id: string): Buffer;
}

/** Gives each event its number, turn, session and cause. A `turn-start` event begins the next turn. */
export class Timeline implements EventLog {
  readonly events: TrialEvent[];
  turn: number;
  session: number;
  private latestCall: number | null = null;
  private readonly listeners: ((event: TrialEvent) => void)[] = [];

  constructor(
    private readonly storage: TimelineStorage,
    earlier: readonly TrialEvent[] = [],
  ) {
    this.events = [...earlier];
    this.turn = earlier.at(-1)?.turn ?? 0;
    this.session = earlier.at(-1)?.session ?? 1;
  }

  append(body: EventBody, cause?: number | null): TrialEvent {
    if (body.type === "turn-start") this.turn += 1;
    const event: TrialEvent = {
      seq: (this.events.at(-1)?.seq ?? 0) + 1,
      at: new Date().toISOString(),
      turn: this.turn,
      session: this.session,
      cause: cause === undefined ? this.latestCall : cause,
      ...body,
    };
    this.storage.write(event);
    this.events.push(event);
    if (body.type === "turn-start" || (body.type === "model-call" && body.purpose === "agent")) {
      this.latestCall = event.seq;
    }
    if (body.type === "turn-end") this.latestCall = null;
    for (const listener of this.listeners) listener(event);
    return event;
  }

  beginSession(): void {
    this.session += 1;
  }

  listen(listener: (event: TrialEvent) => void): void {
    this.listeners.push(listener);
  }

  store(content: string | Uint8Array): string {
    return this.storage.store(content);
  }

  artifact(id: string): Buffer {
    return this.storage.artifact(id);
  }
}
