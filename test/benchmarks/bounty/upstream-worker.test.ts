import { expect, onTestFinished, test, vi } from "vitest";
import { packageVersion } from "../../../src/core/package-root.js";
import { WorkerSession } from "../../../src/queue/worker.js";
import { load } from "../../../src/runner/load.js";
import { tasksOf } from "../../../src/runner/plan.js";
import { bundledRegistry } from "../../../src/runner/registry.js";
import { scratch } from "../../support/runs.js";
import { checkOutShelf } from "./upstream-checkout.js";

vi.mock("../../../src/queue/attempt-store.js", () => ({
  AttemptStore: class {
    async check() {}
  },
}));

test.each([
  [{}, /Add --trust-scripts/],
  [{ trustScripts: true }, /need a Docker engine/],
])("offered a run that claims trust, a worker with %j stops at %s", async (own, problem) => {
  vi.stubEnv("DOCKER_HOST", `unix://${scratch()}/none.sock`);
  onTestFinished(() => vi.unstubAllEnvs());
  const options = { suites: [checkOutShelf(scratch())], model: ["scripted/idle"], kind: ["patch"], trustScripts: true };
  const offer = {
    release: packageVersion,
    options,
    configurations: [],
    tasks: tasksOf(await load(options, bundledRegistry), options),
  };
  const channel = { report: async () => {}, status: async () => undefined };
  vi.spyOn(Date, "now").mockReturnValue(Date.now()); // The dispatcher's silence must not end the session first.
  onTestFinished(() => vi.restoreAllMocks());
  const session = new WorkerSession(channel, "session", offer, own, {
    signal: new AbortController().signal,
    observer() {},
    registry: bundledRegistry,
  });
  await session.run();
  expect(session.problem).toMatch(problem);
});
