import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bootstrap,
  kappa,
  pairedTest,
  passAll,
  passAny,
  sampleDeviation,
  shareInterval,
  wilson,
} from "../../src/report/statistics.js";
import recorded from "../fixtures/report/statistics.json" with { type: "json" };

const times = (count, value) => Array(count).fill(value);

test.each(recorded.wilson)("Wilson's interval for $count of $size is statsmodels'", ({ count, size, interval }) => {
  expect(wilson(count, size)).toEqual({ low: expect.closeTo(interval[0], 12), high: expect.closeTo(interval[1], 12) });
});

test.each(recorded.mcnemar)("$up up and $down down give statsmodels' exact McNemar p", ({ up, down, p }) => {
  expect(pairedTest([...times(up, 1), ...times(down, -1), ...times(17, 0)])).toBeCloseTo(p, 12);
});

test.each(recorded.signFlip)(
  "differences over repeats give SciPy's exact permutation p of $p",
  ({ differences, p }) => {
    expect(pairedTest(differences)).toBeCloseTo(p, 12);
  },
);

test.each(recorded.kappa)("kappa is statsmodels' for $table", ({ table, kappa: expected }) => {
  const pairs = table.flatMap((row, a) => row.flatMap((count, b) => times(count, [a === 0, b === 0])));
  expect(kappa(pairs)).toBeCloseTo(expected, 12);
});

test("kappa is undefined when neither side ever varies", () => {
  expect(kappa(times(5, [true, true]))).toBeNull();
  expect(kappa([])).toBeNull();
});

test.each(recorded.pass)(
  "$passed of $trials at k = $k is SciPy's hypergeometric",
  ({ trials, passed, k, any, all }) => {
    expect(passAny(trials, passed, k)).toBeCloseTo(any, 12);
    expect(passAll(trials, passed, k)).toBeCloseTo(all, 12);
  },
);

test.each(recorded.deviation)("the deviation of $values is NumPy's", ({ values, deviation }) => {
  expect(sampleDeviation(values)).toBeCloseTo(deviation, 12);
});

test.each(recorded.bootstrap)("the bootstrap is near the recorded $interval", ({ clusters, interval }) => {
  // The generators differ, and a mean of few clusters moves in steps.
  const slack = 0.6 / clusters.length;
  const { low, high } = bootstrap(clusters);
  expect(Math.abs(low - interval[0])).toBeLessThan(slack);
  expect(Math.abs(high - interval[1])).toBeLessThan(slack);
});

test("repeats that always agree do not narrow an interval", () => {
  const cases = (size) => Array.from({ length: 20 }, (_, index) => [{ sum: index < 10 ? size : 0, size }]);
  const [once, often] = [shareInterval(cases(1)), shareInterval(cases(50))];
  expect([once.method, often.method]).toEqual(["wilson", "bootstrap"]);
  expect(often.high - often.low).toBeGreaterThan(0.9 * (once.high - once.low));
  expect(shareInterval(times(5, [{ sum: 0, size: 50 }])).high).toBeCloseTo(wilson(0, 5).high, 12);
});

test("an interval holds its rate, has width, and does not depend on the order of the tasks", () => {
  const unit = fc.tuple(fc.nat(3), fc.nat(3)).map(([sum, rest]) => ({ sum, size: Math.max(1, sum + rest) }));
  const clusters = fc.array(fc.array(unit, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(clusters, (given) => {
      const total = (key) => given.flat().reduce((sum, each) => sum + each[key], 0);
      const interval = shareInterval(given);
      const ascending = [0, interval.low, total("sum") / total("size"), interval.high, 1];
      expect(ascending.toSorted((a, b) => a - b)).toEqual(ascending);
      expect(interval.high).toBeGreaterThan(interval.low);
      expect(shareInterval(given.map((cluster) => cluster.toReversed()).reverse())).toEqual(interval);
    }),
  );
});
