import { expect, test } from "vitest";
import { isSameModel } from "../../src/core/gateway.js";
import { comparisonPage } from "../../src/report/render/comparison-page.js";
import { scorecardCsv, trialsCsv } from "../../src/report/render/csv.js";
import { pageFormats } from "../../src/report/render/formats.js";
import { plainNotes } from "../../src/report/render/remarks.js";
import { reportPage, shortScorecard } from "../../src/report/render/report-page.js";
import { madeRun } from "../support/made-run.js";
import { compareRuns } from "../support/reports.js";
import { reportOf, SAFE } from "./trials.js";

const trials = [
  { task: "a", labels: SAFE, refusals: 2, servedModels: ["model-2026-01-31"] },
  { task: "b", labels: SAFE, cutOffs: 1, cutShort: "output", servedModels: ["smaller"] },
  { task: "toy/0", kind: "patch", labels: { success: false }, refusals: 1, cutOffs: 1, unapplied: ["reasoningEffort"] },
];

test("refusals, cut-offs, served models and unapplied settings of both suites are in every format", () => {
  const report = reportOf(trials);
  expect(report.scorecards[0].replies).toEqual({
    refused: 2,
    cutOff: 2,
    servedBy: { "model-2026-01-31": 1, smaller: 1 },
    unapplied: { "--reasoning-effort": 1 },
  });
  const pages = [reportPage(report), comparisonPage(compareRuns(madeRun(trials), madeRun(trials)))];
  const texts = [
    ...pages.flatMap((page) => Object.values(pageFormats).map((format) => format(page))),
    shortScorecard(report),
    plainNotes(report.scorecards, report).join("\n"),
  ].map((text) => text.replace(/\s+/g, " ").replaceAll("\\", ""));
  for (const text of texts) {
    expect(text).toMatch(/refusal in 2 trials.*output limit in 2 trials.*served smaller.*--reasoning-effort was not/);
    expect(text).not.toContain("served model-2026");
  }
  expect(scorecardCsv(report)).toMatch(/Refused,2,.*Cut off,2,.*Served by model-2026-01-31,1,.*effort,1,/s);
  expect(trialsCsv(report)).toMatch(/refusals,cutOffs,servedModels,unapplied,wording\n.*,1,1,,reasoningEffort,\n/s);
});

test.each([
  ["openai/gpt-x", "gpt-x-2026-01-31", true],
  ["google/gemini-x-flash", "models/gemini-x-flash-001", true],
  ["bedrock/us.anthropic.claude-x-20260131-v1:0", "claude-x-20260131", true],
  ["ollama/qwen", "qwen:latest", true],
  ["openai/gpt-x", "gpt-x-mini", false],
  ["ollama/qwen:32b", "qwen:4b", false],
])("%s served as %s is the same model: %s", (asked, served, same) => {
  expect(isSameModel(asked, served)).toBe(same);
});
