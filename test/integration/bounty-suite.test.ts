import { describe, expect, test } from "vitest";
import { bounty } from "../../src/benchmarks/bounty/bounty.js";
import { play, TOY } from "../benchmarks/bounty/trial.js";

const systems = [TOY, ...["yaml", "parse-url", "undici", "zipp"].map((name) => `suites/bounty/${name}`)];

for (const entry of (await Promise.all(systems.map((system) => bounty.load(system)))).flat()) {
  describe(entry.id, () => {
    for (const { task, script, expect: allowed } of entry.proofs()) {
      test(`${task.facets.kind} with ${script}`, async () => {
        const result = await play(task, script);
        for (const [label, values] of Object.entries(allowed)) {
          expect(values, `${label}: ${result.reason}\n${result.story}`).toContain(result[label]);
        }
      });
    }
  });
}
