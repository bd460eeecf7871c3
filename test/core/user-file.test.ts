import { expect, test } from "vitest";
import { z } from "zod";
import { parseUserText } from "../../src/core/user-file.js";

const read = (text, schema = z.unknown()) => parseUserText("mine.yaml", text, schema);
const manyKeys = Array.from({ length: 20_000 }, (_, at) => `k${at}: v\n`).join("");

test("a mapping of 20,000 keys is read whole, and a key that it repeats is named", () => {
  expect(Object.keys(read(manyKeys))).toHaveLength(20_000);
  expect(() => read("a: 1\nb: {c: 1, c: 2}")).toThrow("mine.yaml:2:11: Map keys must be unique");
});

test("of very many problems the first are given, and the rest are counted", () => {
  expect(() => read(manyKeys, z.record(z.string(), z.number()))).toThrow(/k49: .*\nmine.yaml: 19950 more problems/);
});

test("nesting is refused where it passes the limit, and not before", () => {
  expect(read(`${"[".repeat(64)}1${"]".repeat(64)}`).flat(64)).toEqual([1]);
  for (const opening of ["[", "- ", "{a: "]) {
    expect(() => read(opening.repeat(1_000_000))).toThrow(/^mine.yaml:1:\d{1,3}: is nested more than 64 levels/);
  }
});

test("a second document is not skipped", () => {
  expect(() => read("a: 1\n---\na: 2\n")).toThrow("mine.yaml:2:1: a second document begins here");
});
