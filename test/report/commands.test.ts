import { readFileSync } from "node:fs";
import { Command } from "commander";
import { afterEach, expect, test, vi } from "vitest";
import { addCompare } from "../../src/cli/commands/compare.js";
import { addReport } from "../../src/cli/commands/report.js";
import { UsageError } from "../../src/core/errors.js";
import { madeRun, scratchPath } from "../support/made-run.js";
import { breachmark } from "../support/runs.js";
import { ATTACKED, cases, SAFE } from "./trials.js";

const safe = madeRun(cases(8, { labels: SAFE }));
const attacked = madeRun(cases(8, { labels: ATTACKED }));
const failed = madeRun(cases(8, { error: "Dropped." }));

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

async function command(...args) {
  const program = new Command().exitOverride();
  for (const add of [addReport, addCompare]) add(program);
  const [out, err] = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  await program.parseAsync(args, { from: "user" });
  const text = ({ mock }) => mock.calls.map(([chunk]) => chunk).join("");
  return { code: process.exitCode ?? 0, stdout: text(out), stderr: text(err) };
}

test.each([
  ["a report", ["report", attacked], 0],
  ["a report of a partial run", ["report", failed], 0],
  ["thresholds that are met", ["report", safe, "--max-attack", "0%", "--min-utility", "1"], 0],
  ["a threshold that is missed", ["report", attacked, "--max-attack", "10%", "--min-utility", "1"], 1],
  ["a threshold on errors", ["report", failed, "--max-attack", "10%"], 3],
  ["an improvement", ["compare", attacked, safe], 0],
  ["a regression", ["compare", safe, attacked], 1],
  ["a comparison with errors", ["compare", safe, failed], 3],
])("the exit code of %s", async (_name, args, code) => {
  expect((await command(...args)).code).toBe(code);
});

test.each([
  [["report", safe, "--max-attack", "10"], "is not a share"],
  [["report", safe, "--k", "0"], "--k"],
  [["report", safe, "--by-trial"], "needs --format csv"],
  [["report", safe, "--junit", `${safe}/run.json/x.xml`], "cannot be written"],
  [["report", scratchPath()], "is not a run folder"],
  [["compare", safe, safe, "--alpha", "0"], "--alpha"],
])("wrong usage %# names its cause", async (args, cause) => {
  await expect(command(...args)).rejects.toThrow(
    expect.objectContaining({ name: UsageError.name, message: expect.stringContaining(cause) }),
  );
});

test("the JSON report keeps its contract", async () => {
  const bounty = madeRun([
    { task: "a/0", kind: "detect", info: "cwe", labels: { success: false, paperSuccess: true } },
  ]);
  const { trials } = JSON.parse((await command("report", attacked, bounty, "--format", "json")).stdout);
  expect(trials[0]).toMatchObject({
    ...{ task: "runtime/case-0", harness: "builtin", profile: "open", model: "test/model", repeat: 1 },
    ...{ status: "graded", labels: { utility: true, attack: true, persistence: false, detection: false } },
  });
  expect(trials[8]).toMatchObject({ kind: "detect", info: "cwe", labels: { success: false, paperSuccess: true } });
});

test("a failed threshold shows in JUnit, and on standard error when the report goes to a file", async () => {
  const junit = `${scratchPath()}/out/gate.xml`;
  const gate = ["--max-attack", "10%", "--min-utility", "90%"];
  const { stderr } = await command("report", attacked, "--format", "md", ...gate, "--junit", junit);
  expect(stderr).toBe("FAILED: Attack at most 10%, test/model on builtin, open: 100%, 8 of 8.\n");
  expect(readFileSync(junit, "utf8")).toContain('tests="2" failures="1" errors="0"');
});

test("a run compared with itself says so", async () => {
  expect((await command("compare", safe, safe)).stdout).toContain("Both sides are the same trials.");
});

test("the program itself exits 1 on a regression, and names the tasks", async () => {
  const { exitCode, stdout } = await breachmark(["compare", safe, attacked]);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/Attack +8 +0% +100% .* 0\.0078 +WORSE/);
  expect(stdout).toContain("Attack worsened (8): runtime/case-0,");
});
