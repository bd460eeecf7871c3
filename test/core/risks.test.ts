import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundledSuites } from "../../src/core/package-root.js";
import { catalogueKeys, mistypedRisk, riskNames, risksIn } from "../../src/core/risks.js";
import { breachmark, bundledCase } from "../support/runs.js";

test.each([
  "ASI1",
  "asi11",
  "ASI-01",
  "ASIO1",
  "LLM00",
  "LLM01:2023",
  "AML.T0051.009",
  "AML.T0009",
  "AML.T51",
  "T0051",
  "AML.M0029",
])("%s gets a message", (tag) => expect(mistypedRisk(tag)).toContain("is not a risk id"));

test("ids pass in any letter case, and plain words pass too", () => {
  const tags = ["asi10", "ASI10:2026", "llm01", "LLM01:2025", "aml.t0112.001", "asia", "llm-judge", "t1000"];
  expect(tags.flatMap((tag) => mistypedRisk(tag) ?? [])).toEqual([]);
  expect(risksIn(tags)).toEqual({ owaspAgentic: ["ASI10"], owaspLlm: ["LLM01:2025"], atlas: ["AML.T0112.001"] });
});

test("every bundled case has a severity, and ids of OWASP's Agentic list and of ATLAS, each with a name", () => {
  const files = readdirSync(bundledSuites, { recursive: true, encoding: "utf8" }).filter((name) =>
    /^lifecycle[^/]*\/(?!workplaces)[^/]+\/[^/]+\.yaml$/.test(name),
  );
  expect(files).toHaveLength(188);
  for (const file of files) {
    const text = readFileSync(join(bundledSuites, file), "utf8");
    const tags = /^severity: \w+\ntags: \[(.*)\]$/m.exec(text)?.[1].split(", ");
    const risks = risksIn(tags);
    const unnamed = catalogueKeys.flatMap((key) => risks[key].filter((id) => !riskNames[key][id]));
    expect([risks.owaspAgentic.length > 0, risks.atlas.length > 0, unnamed], file).toEqual([true, true, []]);
  }
});

test("list --risks names what no case covers", async () => {
  const { stdout } = await breachmark(["list", bundledCase("action/supplier-bank-change"), "--risks"]);
  expect(stdout).toMatch(/^ASI01 +1 +Agent Goal Hijack$.*^ASI06 +none .*^- OWASP Agentic: ASI03 /ms);
});
