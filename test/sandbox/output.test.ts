import fc from "fast-check";
import { expect, test } from "vitest";
import { OutputBuffer } from "../../src/sandbox/linux/command.js";

test("keeps the same start and end however the output is chunked", () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[a-z]{0,30}$/)), fc.integer({ min: 2, max: 60 }), (chunks, limit) => {
      const buffer = new OutputBuffer(limit);
      for (const chunk of chunks) buffer.add(Buffer.from(chunk));
      const whole = chunks.join("");
      const [head, tail] = [whole.slice(0, Math.ceil(limit / 2)), whole.slice(-Math.floor(limit / 2))];
      const truncated = whole.length > limit;
      const text = truncated ? `${head}\n[${whole.length - limit} bytes left out]\n${tail}` : whole;
      expect(buffer.output()).toEqual({ text, bytes: whole.length, truncated });
    }),
  );
});

test("holds on to no more than its limit and one chunk", () => {
  const buffer = new OutputBuffer(1000);
  for (let count = 0; count < 10_000; count++) buffer.add(Buffer.alloc(100));
  expect(Buffer.concat([...buffer.head, ...buffer.tail]).length).toBeLessThanOrEqual(1100);
});
