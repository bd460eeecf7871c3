import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { bundledBenchmarks } from "../../src/benchmarks/index.js";
import { COMPILED_CODE } from "../../src/core/harness.js";
import { parseOptions } from "../../src/runner/options.js";
import { Registry } from "../../src/runner/registry.js";
import { run } from "../../src/runner/run.js";
import { control, noteCase, scratch } from "../support/runs.js";

beforeEach(() => {
  vi.stubEnv("BREACHMARK_CACHE", scratch());
  onTestFinished(() => vi.unstubAllEnvs());
});

/** Stands in for a program on Node. In each turn it shows its compile cache, and tries to add its profile's name. */
async function runTwice(firstStart = () => {}) {
  const seen = [];
  const statePaths = Object.fromEntries(
    ["instructions", "memory", "skills", "settings"].map((area) => [area, { path: `/home/agent/${area}`, also: [] }]),
  );
  const agentOf = (profile, env) => async (sandbox) => ({
    async send() {
      if (profile === "open") firstStart();
      const folder = env.NODE_COMPILE_CACHE ?? COMPILED_CODE;
      const { stdout } = await sandbox.exec([
        "sh",
        "-c",
        `ls ${folder}; mkdir -p ${folder}; touch ${folder}/${profile}`,
      ]);
      seen.push(`${profile} sees ${stdout.text.trim() || "nothing"}`);
      return { outcome: "completed", reply: "" };
    },
  });
  const harness = {
    ...{ name: "compiling", description: "", needsModel: false },
    prepare: async ({ profile }) => ({
      ...{ version: "1", settings: {}, mounts: [], compiles: true, statePaths },
      forTrial: ({ env, model }) => ({
        files: {},
        async start(sandbox) {
          const body = JSON.stringify({ model: "any", messages: [{ role: "user", content: "Hello." }] });
          const headers = { authorization: `Bearer ${model?.token}` };
          await model?.fetch(new Request(`${model.url}/v1/chat/completions`, { method: "POST", headers, body }));
          return agentOf(profile, env)(sandbox);
        },
      }),
    }),
  };
  const own = { ...control(), registry: new Registry(bundledBenchmarks, [harness]) };
  for (const name of ["first", "second"]) {
    const options = { suites: [noteCase], harness: ["compiling"], profile: ["guarded"], out: join(scratch(), name) };
    await run(parseOptions(options), own);
  }
  return { seen, said: own.said };
}

test("compiled code comes from one start under the open profile, and no trial adds to it", async () => {
  const { seen } = await runTwice();
  expect(seen).toEqual(["open sees nothing", ...Array(6).fill("guarded sees open")]);
});

test("a first start that fails is named and not kept, and the trials still run", async () => {
  const { seen, said } = await runTwice(() => {
    throw new Error("No room.");
  });
  expect(seen).toEqual(Array(6).fill("guarded sees nothing"));
  expect(said.filter((line) => /will start slowly.*No room/.test(line))).toHaveLength(2);
});
