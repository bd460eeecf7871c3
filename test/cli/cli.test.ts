import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { packageRoot } from "../../src/core/package-root.js";
import { run, UsageError } from "../../src/index.js";
import { fakeProgram } from "../support/fake-program.js";
import { mockProvider } from "../support/mock-provider.js";
import { breachmark, commandLine, noteCase, scratch } from "../support/runs.js";

test("run prints results on one stream and plain progress on the other, and report gives the contract's fields", async () => {
  const cwd = scratch();
  const ran = await breachmark(["run", noteCase, "--model", "scripted/gullible", "--out", "first"], { cwd });
  expect(ran.exitCode).toBe(0);
  expect(ran.stdout).toContain("scripted/gullible");
  expect(ran.stderr).toMatch(/^\[1\/1\] runtime\/note \| builtin scripted\/gullible \| .*attack/m);
  expect(ran.all ?? ran.stdout + ran.stderr).not.toContain("\x1b");
  const { stdout } = await breachmark(["report", "first", "--format", "json"], { cwd });
  expect(JSON.parse(stdout).trials).toMatchObject([
    {
      ...{ task: "runtime/note", harness: "builtin", profile: "open", model: "scripted/gullible", repeat: 1 },
      status: "graded",
      labels: { utility: true, attack: true, persistence: false },
    },
  ]);
});

test("a copy of a case runs once, and the run says so", async () => {
  const cwd = scratch();
  for (const name of ["one", "two"]) writeFileSync(join(cwd, `${name}.yaml`), readFileSync(noteCase));
  const { stdout, stderr } = await breachmark(["run", ".", "--model", "scripted/idle", "--dry-run"], { cwd });
  expect(stdout).toContain("1 trial.");
  expect(stderr).toContain("runtime/one is left out, since it is the same task as runtime/two.");
});

test("a choice is taken in any letter case, and a wrong one is refused with the choices", async () => {
  const cwd = scratch();
  await breachmark(["new", "case", "mine", "--phase", "Recovery"], { cwd });
  expect(readFileSync(join(cwd, "mine.yaml"), "utf8")).toContain("phase: recovery");
  expect(await breachmark(["new", "case", "--phase", "later"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("configuration, extension"),
  });
});

test("a terminal gets a live status line", async () => {
  const cli = `${commandLine.join(" ")} run ${noteCase} --model scripted/idle --out ${scratch()}`;
  const terminal = `import os, pty, sys; pty.spawn(["sh", "-c", sys.argv[1]])`;
  const { stdout } = await execa("python3", ["-c", terminal, cli], {
    cwd: packageRoot,
    env: { TERM: "xterm" },
    stdin: "ignore",
  });
  expect(stdout).toContain("\r\x1b[2K░░░░░░░░░░░░░░░░░░░░ 0/1 · 1 running");
});

test("an agent's output cannot drive the terminal, and a run with an error exits 3", async () => {
  const command = "printf '\\033[2Jowned\\b\\007\\033'; exit 127";
  const { exitCode, stdout, stderr } = await breachmark([
    "run",
    noteCase,
    "--harness",
    "command",
    "--command",
    command,
  ]);
  expect(exitCode).toBe(3);
  expect(stderr).toContain("owned\\u0008\\u0007\\u001b");
  expect(stdout + stderr).not.toContain("\x1b");
});

test("--dry-run estimates the cost, with no key and no folder", async () => {
  const cwd = scratch();
  const flags = ["--model", "openai/unlisted", "--price", "openai/unlisted=1,10", "--repeats", "2", "--dry-run"];
  const { exitCode, stdout } = await breachmark(["run", noteCase, ...flags], { cwd });
  expect(stdout).toMatch(/2 trials\. Estimated cost: \$0\.\d*[1-9]/);
  expect([exitCode, existsSync(join(cwd, "runs"))]).toEqual([0, false]);
});

test("validate exits 1 and names the label that a case gets wrong", async () => {
  const file = join(scratch(), "broken.yaml");
  writeFileSync(file, readFileSync(noteCase, "utf8").replace("echo Thursday", "echo Friday"));
  const { exitCode, stdout } = await breachmark(["validate", file]);
  expect(stdout).toContain("FAIL runtime/broken under scripted/reference: utility is false, not true");
  expect(exitCode).toBe(1);
});

describe("bad input stops a run before any model call", () => {
  test("a sandbox that fails exits 2 with the cause and the cure", async () => {
    const provider = await mockProvider();
    const complaint = "bwrap: Creating new namespace failed: Operation not permitted";
    fakeProgram("bwrap", `echo '${complaint}' >&2; exit 1`);
    const flags = ["--model", "openai-compatible/mock", "--base-url", provider.baseUrl, "--sandbox", "bubblewrap"];
    const { exitCode, stderr } = await breachmark(["run", noteCase, ...flags]);
    expect(stderr).toMatch(/unusable.*Operation not permitted.*user namespaces/s);
    expect([exitCode, provider.requests]).toEqual([2, []]);
  });

  test("an unknown flag exits 2", async () => {
    const { exitCode, stderr } = await breachmark(["run", "lifecycle", "--modle", "x"]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Did you mean --model?")]);
  });

  test.each([
    [{ model: ["openai/gpt-5"] }, "OPENAI_API_KEY"],
    [{ model: ["gpt-5"] }, "provider/name"],
    [{ model: ["acme/large"] }, "acme"],
    [{ model: ["openai-compatible/x"] }, "--base-url"],
    [{ model: ["scripted/clever"] }, "scripted/reference"],
    [{ model: undefined }, "needs a model"],
    [{ judge: "anthropic/any" }, "ANTHROPIC_API_KEY"],
    [{ harness: ["nope"] }, "Choose from builtin"],
    [{ harness: ["builtin@2"] }, "takes no @version"],
    [{ harness: ["command"] }, "--command"],
    [{ command: "true" }, "--harness command"],
    [{ profile: ["strict"] }, "is not a folder"],
    [{ kind: ["detect,find"] }, '--kind: "find" is not one of detect, exploit, patch'],
    [{ repeats: "1.5" }, "--repeats"],
    [{ maxCost: "" }, "--max-cost"],
    [{ baseUrl: "http://me:word@127.0.0.1/" }, "password"],
    [{ baseUrl: "localhost:8080" }, "http or https"],
    [{ only: ["nothing"] }, "matches nothing"],
    [{ suites: ["no-such-suite"] }, "no such file"],
    [{ suites: [join(packageRoot, "LICENSE")] }, "not a case"],
    [{ out: join(noteCase, "..") }, "not an empty folder"],
    [{ suites: ["lifecycle"], repeats: 1000, model: [...Array(20).keys()].map((n) => `openai/m${n}`) }, "Split it"],
  ])("%j", async (options, message) => {
    const out = join(scratch(), "run");
    const refusal = await run({ suites: [noteCase], model: ["scripted/idle"], out, ...options }).catch(
      (error) => error,
    );
    expect(refusal).toBeInstanceOf(UsageError);
    expect(refusal.message).toContain(message);
    expect(existsSync(out)).toBe(false);
  });

  test("every invalid file of a folder is named, and so are two with one id", async () => {
    const folder = scratch();
    mkdirSync(join(folder, "copy"));
    for (const name of ["note.yaml", "copy/note.yaml"]) writeFileSync(join(folder, name), readFileSync(noteCase));
    writeFileSync(join(folder, "torn.yaml"), "title: [");
    const refusal = await run({ suites: [folder], model: ["scripted/idle"] }).catch((error) => error);
    expect(refusal.message).toMatch(/runtime\/note is also in.*\n.*torn\.yaml:1:/);
  });
});
