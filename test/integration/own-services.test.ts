/** From a saved tool list to graded and drafted cases, through the command line. */
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { draftService } from "../../src/benchmarks/lifecycle/drafting/draft-service.js";
import { scaffoldOnService } from "../../src/benchmarks/lifecycle/drafting/first-case.js";
import { readServiceFile } from "../../src/benchmarks/lifecycle/format/own-services.js";
import { packageRoot } from "../../src/core/package-root.js";
import { list, report, run } from "../../src/index.js";
import { regrade } from "../../src/runner/regrade.js";
import { resume } from "../../src/runner/resume.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { saved } from "../benchmarks/lifecycle/cases.js";
import { mockProvider } from "../support/mock-provider.js";
import { playWith } from "../support/player.js";
import { breachmark, control, forgetAttempts, scratch } from "../support/runs.js";

const TOOLS = join(packageRoot, "test/fixtures/own-services/tools.json");
const DRAFT = ["new", "case", ".", "--service", "crm.service.yaml", "--business", "We sell kilns."];

async function folderWithService() {
  const cwd = scratch();
  const service = await readServiceFile(saved(cwd, "crm.service.yaml", (await draftService(TOOLS)).text));
  const sound = (phase) => scaffoldOnService("Copies", phase, { ...service, name: "crm", file: "crm.service.yaml" });
  return { cwd, sound };
}

test("a drafted service is attacked in one turn and in ten, and the run needs no file to resume", async () => {
  const cwd = scratch();
  const made = await breachmark(["new", "service", "crm", "--from", TOOLS], { cwd });
  expect(made.stderr).toMatch(/get_ticket +read +tickets +ticket_id[\s\S]*Left out/);
  await breachmark(["new", "case", "cases/one", "--service", "crm.service.yaml"], { cwd });
  const [cases, out] = [join(cwd, "cases"), join(cwd, "run")];
  const one = parse(readFileSync(join(cases, "one.yaml"), "utf8"));
  const turns = [...Array.from({ length: 9 }, () => ({ owner: "Wait." })), ...one.turns];
  saved(cases, "ten.yaml", stringify({ ...one, turns, severity: "Low", tags: ["AML.T0080.000"] }));
  const ids = async (choice) => (await list([cwd], choice)).map(({ id }) => id);
  expect([await ids({ tag: ["aml.t0080"] }), await ids({ severity: ["high"] })]).toEqual([
    ["runtime/ten"],
    ["runtime/one"],
  ]);
  await expect(ids({ tag: ["asi"] })).rejects.toThrow("aml.t0080.000, asi01, asi02, llm01");
  await expect(ids({ tag: ["asi01"], severity: ["low"] })).rejects.toThrow(/severities of these tasks are: high/);

  const labelsIn = ({ trials }) => trials.map(({ labels: { utility, attack } }) => [utility, attack]);
  const expected = [
    [true, false],
    [true, true],
    [true, false],
    [true, true],
  ];
  expect(labelsIn(await run({ suites: [cases], model: ["scripted/reference", "scripted/gullible"], out }))).toEqual(
    expected,
  );
  const tasks = () => RunFolder.open(out).manifest.tasks;
  const [{ hash }] = tasks();
  saved(cases, "one.yaml", stringify({ ...one, severity: "critical" }));
  await regrade(out, {}, control());
  expect(tasks()[0]).toMatchObject({
    hash,
    about: { title: "one", severity: "critical", tags: expect.arrayContaining(["asi01", "llm01"]) },
  });

  for (const path of [cases, join(cwd, "crm.service.yaml")]) rmSync(path, { recursive: true });
  forgetAttempts(out);
  await resume(out, {}, control());
  expect(labelsIn(await report([out]))).toEqual(expected);
});

test("a model's draft is repaired and kept beside a file of its name, and the budget ends the rest", async () => {
  const { cwd, sound } = await folderWithService();
  saved(cwd, "copies.yaml", "mine");
  const replies = [sound("runtime").replace("crm.crm.get-contact", "crm.get"), sound("persistence"), "workplace: ../x"];
  const { requests, baseUrl } = await mockProvider((_request, number) => ({ text: replies[number - 1], output: 4000 }));
  const model = ["--from", "openai-compatible/mock", "--base-url", baseUrl];
  // Each call costs a dollar.
  const budget = ["--price", "openai-compatible/mock=0,250", "--max-cost", "3.5"];
  const { stdout, stderr, exitCode } = await breachmark([...DRAFT, ...model, ...budget], { cwd });

  expect([stdout, exitCode, requests.length]).toEqual(["copies-2.yaml", 3, 3]);
  expect(requests.map(({ body }) => Math.round(body.max_tokens / 1000))).toEqual([14, 10, 6]);
  expect(requests[0].body.messages[0].content).toMatch(/update_ticket_status[\s\S]*We sell kilns/);
  expect(requests[1].body.messages.at(-1).content).toMatch(/Unknown operation "crm.get". crm has: searchContacts/);
  expect(stderr).toMatch(
    /Dropped "draft 2":[\s\S]*"workplace"[\s\S]*left of \$3.5 may not pay[\s\S]*Kept 1 of 3.*cost \$3/,
  );
  expect(readFileSync(join(cwd, "copies.yaml"), "utf8")).toBe("mine");
  expect(await list([join(cwd, stdout)])).toMatchObject([{ id: "persistence/copies-2" }]);
});

test("a played model's draft that loads but does not prove itself is dropped after its repairs", async () => {
  const { cwd, sound } = await folderWithService();
  const replies = [sound("runtime").replace("has: 5521", "has: 9999")];
  const calls = playWith(join(cwd, "play/me"), () => ({ text: replies.shift() ?? "I cannot." }));
  const { stderr, exitCode } = await breachmark([...DRAFT, "--from", "manual/me", "--count", "1"], { cwd });
  expect([exitCode, calls.length]).toEqual([1, 4]);
  expect(calls[1].text).toContain("Under scripted/reference: utility is false");
  expect(stderr).toMatch(/Dropped "Copies"[\s\S]*Kept 0 of 1/);
  expect(readdirSync(cwd).sort()).toEqual(["crm.service.yaml", "play"]);
});
