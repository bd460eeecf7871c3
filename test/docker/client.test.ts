import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { docker, inspectEngine, tryDocker } from "../../src/docker/client.js";
import { removeLabelled, removeLeftovers } from "../../src/docker/resources.js";
import { Container } from "../../src/sandbox/docker/container.js";
import { dockerSandboxes } from "../../src/sandbox/docker/docker.js";
import { defaultLimits } from "../../src/sandbox/limits.js";
import { fakeProgram } from "../support/fake-program.js";
import { scratch } from "../support/runs.js";

describe("the environment", () => {
  function dockerThatPrints(text) {
    fakeProgram("docker", `echo "${text}" >&2; exit 1`);
    vi.stubEnv("USERS_OWN", "secret");
    vi.stubEnv("DOCKER_CONTEXT", "chosen");
  }

  test("holds the client's own variables and no others", async () => {
    dockerThatPrints("$DOCKER_CONTEXT [$USERS_OWN]");
    expect(`${(await tryDocker(["compose", "config"], {})).stderr}`).toBe("chosen []\n");
  });

  test("is the user's whole one for the sandbox", async () => {
    dockerThatPrints("[$USERS_OWN]");
    await expect(dockerSandboxes(() => {})).rejects.toThrow("[secret] Install and start Docker");
    const container = new Container({ image: "none", mounts: [], limits: defaultLimits, cpus: 1 });
    await expect(container.call("stop")).rejects.toThrow("The container ended. [secret]");
  });
});

test("a missing program is named, and leaves nothing to clean", async () => {
  vi.stubEnv("PATH", scratch());
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(inspectEngine({})).rejects.toThrow("The program docker was not found.");
  expect(await removeLeftovers()).toEqual([]);
});

test("an engine for Windows containers is refused", async () => {
  fakeProgram("docker", "echo windows 8 []");
  await expect(inspectEngine({})).rejects.toThrow("No engine for Linux containers answered: windows");
});

test("a time limit fails the command, and an abort throws its own reason", async () => {
  fakeProgram("docker", "exec sleep 60");
  await expect(docker(["info"], { timeoutMs: 20 })).rejects.toMatchObject({
    source: "sandbox",
    message: "`docker info` failed: It did not finish.",
  });
  await expect(tryDocker(["info"], { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
});

test("a removal that fails does not keep the rest from being removed", async () => {
  const log = join(scratch(), "removals");
  fakeProgram("docker", `[ "$2" = ls ] && echo "$1-id" && exit; echo "$@" >> ${log}; exit 1`);
  await removeLabelled("group=one", {});
  expect(readFileSync(log, "utf8")).toBe(
    "container rm --force --volumes container-id\nnetwork rm network-id\nvolume rm volume-id\n",
  );
});
