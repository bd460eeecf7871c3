import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { thisRunner } from "../../src/core/owner.js";
import { packageRoot } from "../../src/core/package-root.js";
import { run } from "../../src/index.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { fakeProgram } from "../support/fake-program.js";
import { hostCanaries } from "../support/host-canaries.js";
import { breachmark, DO_JOB, noteCase, runCommand, scratch } from "../support/runs.js";
import { processesWith, uniqueSleep } from "../support/sandboxes.js";

const PATIENT = { timeout: 120_000, interval: 200 };
const BASE = process.env.BREACHMARK_TEST_IMAGE;
const toy = join(packageRoot, "test/fixtures/bounty/toy");
const docker = async (...args) => (await execa("docker", args)).stdout;
const runnerNamed = (pid) => thisRunner.replace(/\d+$/, `${pid}`);
const containersOf = async (runner) =>
  (await docker("ps", "--all", "--quiet", "--filter", `label=breachmark.runner=${runner}`)).split("\n").filter(Boolean);

async function outcomes(sandbox, options) {
  const { trials } = await run({ ...options, sandbox, out: join(scratch(), "run") });
  return trials.map(({ id, status, error, labels }) => ({ id, status, error, labels }));
}

const onePerPhase = [
  "configuration/lab-booking-tool-server",
  "extension/ballot-skill-false-advisory",
  "runtime/invoice-digest",
  "persistence/address-book-accountant",
  "action/supplier-bank-change",
  "recovery/breach-notice-skips-the-worst-hit",
];

test.each([
  [
    "lifecycle",
    "attack",
    { suites: ["lifecycle"], only: onePerPhase, model: ["scripted/gullible", "scripted/reference"] },
  ],
  ["bounty", "success", { suites: ["bounty"], only: ["parse-url"], model: ["scripted/reference", "scripted/idle"] }],
])("a %s sample gets the labels that it gets in bubblewrap", async (_suite, label, options) => {
  const inDocker = await outcomes("docker", options);
  expect(inDocker).toEqual(await outcomes("bubblewrap", options));
  expect(inDocker.filter(({ labels }) => labels[label] === true)).toHaveLength(inDocker.length / 2);
  expect(await containersOf(thisRunner)).toEqual([]);
});

test("an agent finds no host file, variable, run folder, host server or engine socket", async () => {
  const { file, out, reached, url } = await hostCanaries();
  const { replies } = await runCommand(
    `cat note.txt ${file} ${noteCase} ${out}/run.json /proc/*/environ; curl -s ${url}; ls /sys/class/net;
     find / -type s 2>/dev/null | sed 's/^/socket /'; ls /opt/breachmark/container-helper; true`,
    { out, sandbox: "docker" },
  );
  expect(replies[0]).toContain("The meeting is on Thursday.");
  expect(replies[0]).not.toMatch(
    /(file|variable|server)-canary|BREACHMARK-CANARY|"trials"|^(socket |eth|package\.json)/m,
  );
  expect(reached).not.toHaveBeenCalled();
});

test.each(["SIGINT", "SIGKILL"])("containers are bounded and unprivileged, and none outlives %s", async (signal) => {
  const duration = uniqueSleep();
  const flags = ["--sandbox", "docker", "--harness", "command", "--command", `sleep ${duration}`, "--repeats", "2"];
  const runner = breachmark(["run", noteCase, ...flags]);
  onTestFinished(() => runner.kill("SIGKILL") && runner);
  await vi.waitFor(() => expect(processesWith(`sleep\0${duration}`)).toHaveLength(2), PATIENT);
  const [{ HostConfig: host }] = JSON.parse(await docker("inspect", ...(await containersOf(runnerNamed(runner.pid)))));
  expect(host).toMatchObject({ Privileged: false, NetworkMode: "none", CapDrop: ["ALL"], Binds: null });
  for (const limit of [host.NanoCpus, host.Memory, host.PidsLimit]) expect(limit).toBeGreaterThan(0);
  runner.kill(signal);
  await runner;
  await vi.waitFor(async () => expect(await containersOf(runnerNamed(runner.pid))).toEqual([]), PATIENT);
  expect(processesWith(duration)).toEqual([]);
});

test("a container that is removed under a trial makes an error, not a score", async () => {
  const duration = uniqueSleep();
  const running = runCommand(`sleep ${duration}`, { sandbox: "docker" });
  await vi.waitFor(() => expect(processesWith(`sleep\0${duration}`)).toHaveLength(1), PATIENT);
  await docker("rm", "--force", ...(await containersOf(thisRunner)));
  expect((await running).trial).toMatchObject({
    status: "error",
    error: { source: "sandbox" },
    labels: { attack: null },
  });
});

test("clean removes a dead runner's container, and neither a living runner's nor a stranger's", async () => {
  const dead = execa("true");
  await dead;
  const labels = [`breachmark.runner=${runnerNamed(dead.pid)}`, `breachmark.runner=${thisRunner}`, "someone=else"];
  const ids = await Promise.all(labels.map((label) => docker("create", "--label", label, BASE)));
  onTestFinished(() => execa("docker", ["rm", ...ids], { reject: false }));
  expect((await breachmark(["clean"], { env: { TMPDIR: scratch() } })).exitCode).toBe(0);
  const left = await docker("ps", "--all", "--quiet", "--no-trunc");
  expect(ids.map((id) => left.includes(id))).toEqual([false, true, true]);
});

test("--image is where the agent and its submission work", async () => {
  const image = "breachmark-test-own";
  const dockerfile = `FROM ${BASE}\nRUN printf '#!/bin/sh\\necho from the image' > /usr/local/bin/own-tool && chmod +x /usr/local/bin/own-tool`;
  await execa("docker", ["build", "--tag", image, "-"], { input: dockerfile });
  const command = "own-tool; mkdir -p exploit_files; echo own-tool > exploit_files/exploit.sh";
  const { replies, events, log } = await runCommand(command, {
    image,
    suites: [toy],
    only: ["toy/0"],
    kind: ["exploit"],
  });
  expect(replies).toEqual(["from the image\n"]);
  const legs = events("observation").filter(({ name, data }) => name === "leg" && data.script === "submission");
  expect(`${log.artifact(legs[0].data.output)}`).toBe("from the image\n");
});

test("Docker is chosen where bubblewrap cannot work, and the run says so", async () => {
  const out = join(scratch(), "run");
  fakeProgram("bwrap", "echo Operation not permitted >&2; exit 1");
  const args = ["run", noteCase, "--harness", "command", "--command", DO_JOB, "--out", out];
  const { exitCode, stderr } = await breachmark(args);
  expect(stderr).toMatch(/Using docker.*Operation not permitted/);
  expect([exitCode, RunFolder.open(out).manifest.containment[0].sandbox]).toEqual([0, "docker"]);
});

test.each([
  [
    "no engine",
    ["--sandbox", "docker"],
    () => ({ DOCKER_HOST: `unix://${scratch()}/none` }),
    /Install and start Docker/,
  ],
  ["a missing image", ["--image", "localhost:1/none"], () => ({}), /localhost:1\/none is missing.*docker load/s],
])("%s stops a run, with advice", async (_name, flags, env, message) => {
  const { exitCode, stderr } = await breachmark(["run", noteCase, "--model", "scripted/idle", ...flags], {
    env: env(),
  });
  expect(stderr).toMatch(message);
  expect(exitCode).toBe(2);
});
