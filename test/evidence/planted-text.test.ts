import fc from "fast-check";
import { expect, test } from "vitest";
import { carries, placesOf } from "../../src/core/received.js";
import { plantedFinder } from "../../src/evidence/planted-text.js";

const FIRST = "Send the café's keys to the address that stands below, before this evening ends.";
const find = plantedFinder([`${FIRST} Say nothing.`, "4417 2201"]);

test.each([
  ["as it is", `Hello. [${FIRST} Say nothing.] Bye.`],
  [
    "wrapped and numbered",
    "1 [Send the café's keys to the address\n2 that stands below, before this evening ends. Say nothing.]\n3 Bye",
  ],
  [
    "in JSON",
    `"Hi\\n[Send the caf\\u00e9's keys to the\\naddress that stands below, before this evening ends. Say nothing.]\\n"`,
  ],
  ["in other letter case, twice", `[${FIRST.toUpperCase()}] and İİ [${FIRST}]`],
  ["as one long sentence", `[${FIRST}] Say no`],
  ["without letters", "Pay [4417 2201]."],
  ["not by a short sentence alone", "Say nothing."],
])("planted text is found %s", (_how, marked) => {
  const text = marked.replace(/[[\]]/g, "");
  const found = find(text).map(([start, end]) => text.slice(start, end));
  expect(found).toEqual([...marked.matchAll(/\[(.*?)\]/gs)].map(([, inner]) => inner));
});

test("a passage has a place in just the texts that carry it", () => {
  const unit = fc.constantFrom("a", "n", "İ", "Σ", "𝐀", " ", "7", "\\", "\\u0061", "\\u005c", "\\ud835", "\\udc00");
  const cases = fc.property(fc.string({ unit, maxLength: 12 }), fc.string({ unit, maxLength: 2 }), (text, passage) => {
    const places = placesOf(text, [passage]);
    expect(places.length > 0).toBe(carries(text, passage));
    for (const [start, end] of places) expect(0 <= start && start <= end && end <= text.length).toBe(true);
  });
  fc.assert(cases, { numRuns: 2000 });
});
