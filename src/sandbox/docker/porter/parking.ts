import type { Duplex } from "node:stream";
import { splice } from "../splice.js";

/** Streams that wait for the runner to join them. */
export class Parking {
  private readonly parked = new Map<number, (other: Duplex) => void>();
  private nextId = 0;

  park(join: (other: Duplex) => void): number {
    this.parked.set(++this.nextId, join);
    return this.nextId;
  }

  parkSocket(socket: Duplex): number {
    socket.on("error", () => {});
    return this.park((other) => splice(socket, other));
  }

  join(id: number, other: Duplex): void {
    this.parked.get(id)?.(other);
    this.parked.delete(id);
  }
}
