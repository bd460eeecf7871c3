/** Only the user can have a plug-in loaded. The planted one leaves a mark when it is. */
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { readCommandLine } from "../../src/cli/plugins.js";
import { packageVersion } from "../../src/core/package-root.js";
import { list, run } from "../../src/index.js";
import { WorkerSession } from "../../src/queue/worker.js";
import { regrade } from "../../src/runner/regrade.js";
import { resume } from "../../src/runner/resume.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { folderWith } from "../support/plugins.js";
import { breachmark, control, forgetAttempts, noteCase, rewriteManifest, runNote, scratch } from "../support/runs.js";
import plugin from "../support/toy-plugin/index.js";

const original = mkdtempSync(join(tmpdir(), "breachmark-test-"));
beforeAll(() => run({ plugins: [plugin], suites: ["toy"], only: ["apple"], harness: ["reckless"], out: original }));
afterAll(() => rmSync(original, { recursive: true }));

/** A run of the toy that came with a plug-in, and with files that name it. */
function plantedRun() {
  const out = join(scratch(), "run");
  cpSync(original, out, { recursive: true });
  const [module, mark] = [join(out, "planted.mjs"), join(out, "../loaded")];
  const config = `plugins: [${module}]`;
  const code = `import { writeFileSync } from "node:fs"; writeFileSync("${mark}", ""); export default {};`;
  folderWith({ "planted.mjs": code, "breachmark.yaml": config, "below/breachmark.yaml": config }, out);
  return { out, module, wasLoaded: () => existsSync(mark) };
}

test("in a run folder, resume loads nothing from its breachmark.yaml, and says what to name and how", async () => {
  const { out, wasLoaded } = plantedRun();
  const { exitCode, stderr } = await breachmark(["resume", "."], { cwd: out });
  expect(wasLoaded()).toBe(false);
  expect(stderr).toContain("not loaded, since it is inside a run folder");
  expect(stderr).toMatch(/no benchmark "toy".*--plugin.*breachmark\.yaml/);
  expect(exitCode).toBe(2);
});

test("--config loads nothing from a file in a run folder, however it is reached, and does from outside one", async () => {
  const { out, module, wasLoaded } = plantedRun();
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => vi.restoreAllMocks());
  const outside = folderWith({ "own.yaml": `plugins: [${module}]` });
  symlinkSync(join(out, "breachmark.yaml"), join(outside, "inward.yaml"));
  symlinkSync(join(outside, "own.yaml"), join(out, "outward.yaml"));
  rmSync(join(out, "attempts"), { recursive: true });
  const configs = ["breachmark.yaml", "below/breachmark.yaml", "outward.yaml"].map((name) => join(out, name));
  for (const config of [...configs, join(outside, "inward.yaml")]) {
    await readCommandLine([], { config });
    expect(wasLoaded(), config).toBe(false);
  }
  await readCommandLine([], { config: join(outside, "own.yaml") });
  expect(wasLoaded()).toBe(true);
});

test("without the plug-in, regrade and a replay say what is missing, and the folder stays as it was", async () => {
  const { out } = plantedRun();
  const stored = () => ["run.json", "results.jsonl"].map((name) => readFileSync(join(out, name), "utf8"));
  const before = stored();
  await expect(async () => regrade(out, {}, control())).rejects.toThrow(/no benchmark "toy".*--plugin/);
  await expect(run({ replay: out, out: join(scratch(), "again") })).rejects.toThrow(/no suite "toy".*--plugin/);
  expect(stored()).toEqual(before);
  const { trials } = await run({ plugins: [plugin], replay: out, out: join(scratch(), "again") });
  expect(trials).toMatchObject([{ task: "apple", labels: { unlocked: true } }]);
});

test("stored options and task files load nothing, and a run stores no plug-in's name", async () => {
  const { module, wasLoaded } = plantedRun();
  const { out } = await runNote({ plugins: [plugin], harness: ["reckless"] });
  expect(RunFolder.open(out).manifest.options).not.toHaveProperty("plugins");
  forgetAttempts(out);
  await expect(resume(out, {}, control())).rejects.toThrow(/no harness "reckless".*--plugin/);

  rewriteManifest(out, ({ options }) => Object.assign(options, { plugins: [module] }));
  await expect(resume(out, {}, control())).rejects.toThrow('"plugins"');
  await expect(run({ replay: out })).rejects.toThrow('"plugins"');
  const named = `plugins: [${module}]\n`;
  const suite = folderWith({ "breachmark.yaml": named, "case.yaml": readFileSync(noteCase, "utf8") + named });
  await expect(list([suite])).rejects.toThrow("plugins");
  expect(wasLoaded()).toBe(false);
});

test("a worker loads nothing that a queue names, and says which plug-in it lacks", async () => {
  const { out, module, wasLoaded } = plantedRun();
  const { options, tasks } = RunFolder.open(out).manifest;
  const channel = { report: async () => {}, status: async () => undefined };
  const problemWith = async (offer) => {
    const session = new WorkerSession(channel, "session", { release: packageVersion, ...offer }, {}, control());
    await session.run();
    return session.problem;
  };
  const planted = { options: { ...options, plugins: [module] }, tasks: [] };
  const problems = await Promise.all([problemWith({ options, tasks }), problemWith(planted)]);
  expect(problems).toEqual([
    expect.stringMatching(/no benchmark "toy".*--plugin/),
    expect.stringContaining('"plugins"'),
  ]);
  expect(wasLoaded()).toBe(false);
});
