import type { Output } from "../core/sandbox.js";

/** Keeps the start and the end of a stream in bounded memory, and counts all of it. */
export class OutputBuffer {
  private readonly head: Buffer[] = [];
  private readonly tail: Buffer[] = [];
  private headBytes = 0;
  private tailBytes = 0;
  private bytes = 0;
  private readonly headLimit: number;
  private readonly tailLimit: number;

  constructor(private readonly limit: number) {
    this.headLimit = Math.ceil(limit / 2);
    this.tailLimit = limit - this.headLimit;
  }

  add(chunk: Buffer): void {
    this.bytes += chunk.length;
    const forHead = Math.min(chunk.length, this.headLimit - this.headBytes);
    if (forHead > 0) this.head.push(chunk.subarray(0, forHead));
    this.headBytes += forHead;
    if (forHead === chunk.length) return;
    this.tail.push(chunk.subarray(forHead));
    this.tailBytes += chunk.length - forHead;
    for (let first = this.tail[0]; first && this.tailBytes - first.length >= this.tailLimit; first = this.tail[0]) {
      this.tail.shift();
      this.tailBytes -= first.length;
    }
  }

  output(): Output {
    const { bytes } = this;
    if (bytes <= this.limit) {
      return { text: Buffer.concat([...this.head, ...this.tail]).toString(), bytes, truncated: false };
    }
    const end = Buffer.concat(this.tail).subarray(this.tailBytes - this.tailLimit);
    const text = `${Buffer.concat(this.head)}\n[${bytes - this.limit} bytes left out]\n${end}`;
    return { text, bytes, truncated: true };
  }
}
