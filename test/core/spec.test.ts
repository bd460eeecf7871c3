import { expect, test } from "vitest";
import { bundledSpecs } from "../../src/benchmarks/specs.js";
import { specSchema } from "../../src/core/spec.js";

const least = { name: "quiz", labels: { right: { title: "Right", good: true }, slow: { title: "Slow" } } };
const problems = (changes) =>
  specSchema.safeParse({ ...least, ...changes }).error?.issues.map(({ message }) => message);

test("a name and labels make a whole spec, which measures the labels that have a good value", () => {
  expect(specSchema.parse(least)).toMatchObject({
    title: "Quiz",
    measures: [{ label: "right" }],
    view: { columns: [{ name: "Right", figure: "right" }] },
  });
});

test.each([...bundledSpecs, specSchema.parse({ ...least, axes: { topic: {} } })])(
  "$name is the same after it is stored",
  (spec) => {
    expect(specSchema.parse(JSON.parse(JSON.stringify(spec)))).toEqual(spec);
  },
);

test.each([
  [{ measures: [{ label: "slow" }] }, 'the measure "slow" needs a label with "good"'],
  [{ labels: { right: { title: "Right", needs: "asked" } } }, 'there is no label "asked"'],
  [
    { scores: { type: "group", figures: { right: { type: "rate", is: { rihgt: true } } } } },
    'there is no label "rihgt"',
  ],
  [{ kinds: [{ name: "hard", where: { level: "hard" } }] }, 'there is no axis "level"'],
  [{ labels: { right: { title: "Right", kinds: ["hard"] } } }, 'there is no kind "hard"'],
  [{ sections: [{ title: "Quiz", rows: [{ name: "Right", figure: "wrong" }] }] }, 'there is no figure "wrong"'],
  [{ name: "constructor" }, "is a reserved word"],
  [{ labels: {} }, "needs at least one label"],
])("%j is refused", (changes, message) => {
  expect(problems(changes)).toContain(message);
});

test("figures of the author's own get rows without being named twice", () => {
  const scores = { type: "group", figures: { spent: { type: "cost" }, solved: { type: "rate", is: { right: true } } } };
  const { sections } = specSchema.parse({ ...least, scores });
  expect(sections.flatMap(({ rows }) => rows.map(({ figure }) => figure))).toEqual(["spent", "solved"]);
});

test("figures that are nested without end are refused", () => {
  const scores = Array.from({ length: 100_000 }).reduce((inner) => ({ type: "group", figures: { inner } }), {
    type: "cost",
  });
  expect(specSchema.safeParse({ ...least, scores }).success).toBe(false);
});
