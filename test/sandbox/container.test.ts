import { setImmediate as nextPoll } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { Container } from "../../src/sandbox/docker/container.js";
import { defaultLimits } from "../../src/sandbox/limits.js";
import { fakeProgram } from "../support/fake-program.js";

test.each(["true", "timeout 0.05 cat >/dev/null"])(
  "a Docker client that dies during writes (%s) fails each call, and not the runner",
  async (life) => {
    fakeProgram("docker", `${life}; echo Engine lost >&2; exit 1`);
    const crashes = [];
    const noteCrash = (error) => crashes.push(error);
    process.on("uncaughtExceptionMonitor", noteCrash);
    onTestFinished(() => {
      process.off("uncaughtExceptionMonitor", noteCrash);
    });

    for (let round = 0; round < 10; round++) {
      const container = new Container({ image: "none", mounts: [], limits: defaultLimits, cpus: 1 });
      const stream = container.stream(1);
      const calls = [container.call("nextEvents").catch((error) => error)];
      while (!(await Promise.race([calls[0], nextPoll()]))) {
        if (round % 2) stream.write("x");
        else calls.push(container.call("kill", 1).catch((error) => error));
      }
      for (const failure of await Promise.all(calls)) {
        expect(failure).toMatchObject({ source: "sandbox", message: "The container ended. Engine lost" });
      }
      await container.remove();
    }
    expect(crashes).toEqual([]);
  },
);
