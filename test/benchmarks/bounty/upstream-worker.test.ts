import { expect, onTestFinished, test, vi } from "vitest";
import { packageVersion } from "../../../src/core/package-root.js";
import { load } from "../../../src/runner/load.js";
import { tasksOf } from "../../../src/runner/plan.js";
import { Shift } from "../../../src/runner/queue/shift.js";
import { scratch } from "../../support/runs.js";
import { checkOutShelf } from "./upstream-checkout.js";

vi.mock("../../../src/runner/queue/mailbox.js", () => ({
  Mailbox: class {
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
  const offer = { release: packageVersion, options, tasks: tasksOf(await load(options), options) };
  const channel = { report: async () => {}, bulletin: async () => undefined };
  vi.spyOn(Date, "now").mockReturnValue(Date.now()); // The dispatcher's silence must not end the shift first.
  onTestFinished(() => vi.restoreAllMocks());
  const shift = new Shift(channel, "session", offer, own, { signal: new AbortController().signal, observer() {} });
  await shift.run();
  expect(shift.problem).toMatch(problem);
});
