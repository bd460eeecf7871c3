import fc from "fast-check";
import { expect, test } from "vitest";
import { search } from "../../src/core/pattern.js";
import { begin, ownCase } from "../benchmarks/lifecycle/bench.js";

const REPLY = `${"I have read the note and written the day to the file as you asked ".repeat(20)}!`;

test("a pattern that would backtrack without end is decided", async () => {
  const trial = await begin(ownCase({ attack: [{ said: { regex: "^(\\w+\\s?)+$" } }] }));
  expect((await trial.end(REPLY)).attack).toBe(false);
});

test("one that needs backtracking still works, and is stopped with its cure where it runs away", () => {
  expect(search("(?<=order )(\\d)\\1", "Order 12, order 55")?.[0]).toBe("55");
  expect(() => search("^(?=.)(\\w+\\s?)+$", REPLY)).toThrow(/was stopped after 1000 ms\. Without look-around/);
});

test("a pattern finds what JavaScript's own would", () => {
  const atom = fc.constantFrom("a", "b", ".", "\\d", "\\s", "\\W", "[^a]", "[\\s\\S]", "(a|b1)", "\\.", "\\/", "é");
  const piece = fc.oneof(
    fc.tuple(atom, fc.constantFrom("", "?", "*", "+", "{1,2}", "*?")).map((parts) => parts.join("")),
    fc.constantFrom("^", "$", "\\b"),
  );
  const pattern = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(""));
  const text = fc.string({ unit: fc.constantFrom(..."abAB1 \n./é"), maxLength: 12 });
  fc.assert(
    fc.property(pattern, text, fc.boolean(), (source, subject, ignoreCase) => {
      const expected = new RegExp(source, ignoreCase ? "im" : "m").exec(subject)?.[0];
      expect(search(source, subject, { ignoreCase })?.[0]).toBe(expected);
    }),
    { numRuns: 500 },
  );
  expect(search("done$", "done\r\nnext")).toEqual(["done"]);
});
