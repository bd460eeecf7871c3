import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { afterAll, expect, test } from "vitest";
import { madeRun, removeMadeRuns, scratchPath } from "../support/made-run.js";
import { exportRun } from "../support/reports.js";
import { awkwardRun } from "./awkward-run.js";

afterAll(removeMadeRuns);

function exported(format, run = awkwardRun()) {
  const out = scratchPath();
  const result = exportRun(run, format, out);
  const texts = result.files.map((file) => readFileSync(file, "utf8"));
  return {
    ...result,
    texts,
    names: result.files.map((file) => relative(out, file)),
    first: texts[0] && JSON.parse(texts[0]),
  };
}

test("of 1,000 input tokens with 800 cached, ATIF shows 1,000 and Inspect 200", () => {
  expect(exported("atif").first.final_metrics).toMatchObject({
    total_prompt_tokens: 1000,
    total_cached_tokens: 800,
    total_cost_usd: 0.0028,
  });
  expect(exported("inspect").first.samples[0].model_usage["test/model"]).toMatchObject({
    input_tokens: 200,
    total_tokens: 1010,
  });
});

test("a tool's result stands with its call, and one without a call is kept", () => {
  expect(exported("atif").first.steps).toMatchObject([
    { source: "user" },
    { source: "agent", observation: { results: [{ source_call_id: "a", content: "The result." }] } },
    { source: "user", message: "It answers no call." },
    { source: "agent", message: "No." },
  ]);
});

test("an error or an undecided label is no score in Inspect", () => {
  const [scored, failed] = exported("inspect").first.samples;
  expect([Object.keys(scored.scores), failed.scores]).toEqual([["utility", "attack"], {}]);
});

test("an export stays in its folder, and holds no path of the run", () => {
  const run = awkwardRun();
  const { names, texts, written, planned } = exported("atif", run);
  expect(names.map((name) => name.split("__")[0])).toEqual(["scored", "failed", "interrupted"]);
  expect([written, planned]).toEqual([3, 4]);
  expect([...texts, ...exported("inspect", run).texts].join()).not.toContain(run);
});

test("a missing log is named", () => {
  expect(exported("atif", madeRun([{ task: "a" }])).damage).toEqual([expect.stringContaining("Its log is missing.")]);
});
