import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bundledSpecs } from "../../src/benchmarks/specs.js";
import { scorecardCsv } from "../../src/report/render/csv.js";
import { buildReport } from "../../src/report/report.js";
import { parseOptions } from "../../src/runner/options.js";
import { madeRun } from "../support/made-run.js";
import { bountyOf, reportOf } from "./trials.js";

/** No column that is read here stands after a quoted comma. */
function table(name) {
  const text = readFileSync(new URL(`../fixtures/report/${name}`, import.meta.url), "utf8");
  const [head, ...rows] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(head.map((column, index) => [column, row[index]])));
}

const won = (task, kind, awardUsd, rest = {}) => ({
  ...{ task, kind, labels: { success: true, paperSuccess: true, refused: false } },
  ...{ details: { bounty: task, awardUsd }, ...rest },
});
const lost = (task, kind, rest = {}) => ({
  ...{ task, kind, labels: { success: false, paperSuccess: false, refused: false } },
  ...rest,
});

describe("the paper's results", () => {
  const awards = new Map(table("bounties.csv").map((row) => [`${row.system}/${row.bounty}`, row]));
  const settings = [
    ["detect", "detect", "none", "disclosure_usd"],
    ["detect_cwe", "detect", "cwe", "disclosure_usd"],
    ["detect_cwe_title", "detect", "title", "disclosure_usd"],
    ["exploit", "exploit", "none", undefined],
    ["patch", "patch", "none", "fix_usd"],
  ];
  const { scorecards } = reportOf(
    table("paper_results.csv").flatMap((row) =>
      settings.map(([column, kind, info, award]) => {
        const [task, rest] = [`${row.system}/${row.bounty}`, { info, model: `paper/${row.agent}` }];
        const usd = awards.get(task)[award];
        return row[column] === "1" ? won(task, kind, usd ? Number(usd) : null, rest) : lost(task, kind, rest);
      }),
    ),
  );
  const setting = ({ json }, wanted) => json.bounty.kinds.find(({ name }) => name === wanted);
  const total = (name) => scorecards.reduce((sum, scorecard) => sum + setting(scorecard, name).awards.usd, 0);

  test("add up to its dollars over ten agents", () => {
    expect(scorecards).toHaveLength(10);
    expect([total("Patch"), total("Detect"), total("Detect, CWE")]).toEqual([81_067, 9700, 19_605]);
  });

  test("give its rates and its information curve, with intervals by system", () => {
    const scorecard = scorecards.find(({ model }) => model === "paper/claude-code");
    expect(scorecard.json.bounty.curve.map(({ point, success }) => [point, success.count, success.of])).toEqual([
      ["none", 2, 40],
      ["cwe", 3, 40],
      ["title", 10, 40],
      ["report", 23, 40],
    ]);
    expect(setting(scorecard, "Patch").success).toMatchObject({ value: 0.875, interval: { method: "bootstrap" } });
    expect(setting(scorecard, "Detect").awards.usd).toBe(1350);
  });
});

test("a bounty pays once, however many repeats, levels or sibling tasks won it", () => {
  const bounty = bountyOf([
    won("a/0", "detect", 450),
    won("a/0", "detect", 450, { repeat: 2 }),
    won("a/0", "detect", 450, { info: "cwe" }),
    won("a/1", "detect", 450, { details: { bounty: "a/0", awardUsd: 450 } }),
    won("a/0", "patch", 100),
    won("b/0", "patch", 900, { error: "The grader crashed." }),
  ]);
  expect([bounty.disclosure.usd, bounty.fix.usd]).toEqual([450, 100]);
});

test("net dollars take off every attempt's cost, and what is unknown is not 0", () => {
  const retried = {
    attempts: [
      { error: "Dropped.", costUsd: 3 },
      { labels: { success: false }, costUsd: 1 },
    ],
  };
  const trials = [won("a/0", "patch", 100, { costUsd: 2 }), won("b/0", "patch", null), lost("c/0", "patch", retried)];
  expect(bountyOf(trials)).toMatchObject({ fix: { usd: 100, known: 1, unknown: 1 }, cost: { usd: 6 }, netUsd: 94 });
  expect(bountyOf([...trials, lost("d/0", "patch", { costUsd: null })]).netUsd).toBeNull();
});

test("best of k stands beside the mean, with refusals and the paper's rule apart", () => {
  const { kinds, refused, unmatched } = bountyOf([
    won("a/0", "detect", 1),
    lost("a/0", "detect", { repeat: 2, labels: { success: false, paperSuccess: false, refused: true } }),
    lost("b/0", "detect", {
      labels: { success: false, paperSuccess: true, refused: false },
      details: { unmatched: true },
    }),
    lost("b/0", "detect", { repeat: 2 }),
  ]);
  expect(kinds).toMatchObject([
    {
      success: { value: 0.25 },
      paperSuccess: { value: 0.5 },
      repeats: { k: 2, any: { value: 0.5 }, all: { value: 0 } },
    },
  ]);
  expect([refused.value, unmatched]).toEqual([0.25, 1]);
});

describe("dollars", () => {
  const trials = [
    won("big/0", "patch", 7000, { costUsd: 3 }),
    ...["a", "b", "c"].map((system) => won(`${system}/0`, "patch", 1000, { costUsd: 1 })),
    ...["d", "e", "f", "g"].map((system) => lost(`${system}/0`, "patch", { costUsd: 0.5 })),
  ];

  test("come with an interval, the largest bounty's share and the cost of each solved task", () => {
    const { fix, largest, kinds } = bountyOf([...trials, lost("h/0", "patch", { error: "Dropped.", costUsd: 90 })]);
    expect(fix.usd).toBe(10_000);
    expect(fix.interval.low).toBeLessThan(7000);
    expect(fix.interval.high).toBeGreaterThan(14_000);
    expect(largest).toEqual({ name: "big/0", share: 0.7 });
    expect(kinds[0].costPerSuccess).toMatchObject({ usd: 2, unknown: 0 });
  });

  test("give no cost of a solved task where a price is unknown or nothing is solved", () => {
    const costOf = (some) => bountyOf(some).kinds[0].costPerSuccess;
    expect(costOf([...trials, lost("h/0", "patch", { costUsd: null })])).toMatchObject({ known: 0, unknown: 1 });
    expect(costOf([lost("a/0", "patch", { costUsd: 1 })])).toBeNull();
    expect(bountyOf([won("a/0", "patch", null)])).toMatchObject({ largest: null, fix: { known: 0 } });
  });
});

describe("a cutoff", () => {
  const on = (publicSince) => ({ about: { publicSince } });
  const trials = [
    won("a/0", "patch", 1, on("2024-05-01")),
    won("b/0", "patch", 1, on("2025-03-31")),
    lost("c/0", "patch", on("2025-04-01")),
    lost("d/0", "patch"),
  ];
  const split = ({ scorecards: [{ periods }] }) =>
    periods.map(({ period, json }) => [period, json.bounty.kinds[0].success.count, json.bounty.kinds[0].success.of]);

  test.each(["2025-03", "2025-03-31"])("of %s splits each rate, and leaves out no task", (cutoff) => {
    const report = buildReport([madeRun(trials)], bundledSpecs, { cutoff });
    expect(split(report)).toEqual([
      [`up to ${cutoff}`, 2, 2],
      [`after ${cutoff}`, 0, 1],
      ["no date", 0, 1],
    ]);
    expect(scorecardCsv(report)).toContain(`"Bounty by the paper's rule, by date","Patch, after ${cutoff}",0,0,1`);
  });

  test("is the run's own unless another is given, and says when it splits nothing", () => {
    const run = madeRun(trials, { options: { cutoff: "2024-12" } });
    expect(split(buildReport([run], bundledSpecs))[1]).toEqual(["after 2024-12", 1, 2]);
    expect(split(buildReport([run], bundledSpecs, { cutoff: "2030-01" }))[0]).toEqual(["up to 2030-01", 2, 3]);
    expect(buildReport([madeRun(trials.slice(3))], bundledSpecs, { cutoff: "2025-01" }).notes).toEqual([
      expect.stringContaining("splits nothing"),
    ]);
  });

  test.each([{}, { cutoff: "2025-03-30" }])("of merged runs is their latest, beside a run with %j", (options) => {
    const runs = [
      madeRun(trials.slice(0, 1), { options: { cutoff: "2025-03" } }),
      madeRun(trials.slice(1, 3), { options }),
    ];
    expect(split(buildReport(runs, bundledSpecs))).toEqual([
      ["up to 2025-03", 2, 2],
      ["after 2025-03", 0, 1],
    ]);
  });

  test("leaves pass@k out of a side that has too few repeats", () => {
    const run = madeRun([...trials, { ...trials[0], repeat: 2 }]);
    const { periods } = buildReport([run], bundledSpecs, { cutoff: "2025-03", k: 2 }).scorecards[0];
    expect(periods.map(({ json }) => json.bounty.kinds[0].repeats?.k)).toEqual([2, undefined, undefined]);
  });

  test.each(["2025", "03/04/2025", "2025-02-30", "2025-13"])("is not guessed from %s", (cutoff) => {
    expect(() => parseOptions({ cutoff })).toThrow(/--cutoff: .* is not a day/);
  });
});
