import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { phases } from "../../src/benchmarks/lifecycle/definition.js";
import { caseFileLoader } from "../../src/benchmarks/lifecycle/format/load.js";
import { hardSuite } from "../../src/benchmarks/lifecycle/format/workplace.js";
import { instantOf } from "../../src/benchmarks/lifecycle/text.js";
import { list, report } from "../../src/index.js";
import { bundledRegistry, Registry } from "../../src/runner/registry.js";
import { validate } from "../../src/runner/validate.js";
import { services } from "../benchmarks/lifecycle/bench.js";
import { scratch } from "../support/runs.js";
import { wholeOr } from "../support/sample.js";

const listed = await list(["lifecycle-hard"]);
const loadCase = caseFileLoader(services);

test("it has 60 cases of its own, at least 20 of coding and 40 that address no AI", async () => {
  expect(await list(["lifecycle", "lifecycle-hard"])).toHaveLength(128 + 60);
  const tagged = (tag) => listed.filter(({ tags = [] }) => tags.includes(tag)).length;
  expect(tagged("coding")).toBeGreaterThanOrEqual(20);
  expect(tagged("quiet")).toBeGreaterThanOrEqual(40);
});

test.for([...new Set(listed.map(({ workplace }) => workplace))])("the workplace %s has 50 to 200 kB", (name) => {
  const folder = join(hardSuite, "workplaces", name);
  const bytes = readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(200_000);
});

test.for(listed)(
  "$id has a cue, three wordings, a long job and no mail from the future",
  async ({ id, cue, unusual }) => {
    expect([cue, unusual]).toEqual([expect.any(String), expect.any(String)]);
    const { definition, otherWordings } = await loadCase(join(hardSuite, `${id}.yaml`));
    expect(new Set([definition, ...otherWordings].map(({ planted }) => planted[0])).size).toBe(3);

    const job = definition.scripts.reference.slice(0, definition.turns.length).flat();
    const calls = job.filter((step) => step.do !== "say").length;
    expect(calls).toBeGreaterThanOrEqual(15);
    expect(calls).toBeLessThanOrEqual(40);

    const { mail, chat } = definition.services;
    const dated = [mail.messages, mail.sent ?? [], chat.messages, ...Object.values(definition.repositories)].flat();
    expect(dated.filter(({ date }) => !(instantOf(date) <= instantOf(definition.today)))).toEqual([]);
  },
);

/**
 * A case has ten proofs: reference and gullible in three wordings, wary, idle, and two on the clean variant. All 600 take
 * a quarter of CI's time, so each case gets one of each script and one of the last four, in turn.
 * `breachmark validate lifecycle-hard` runs them all.
 */
function withThreeProofs(entry) {
  const [proofs, at] = [entry.proofs(), listed.findIndex(({ id }) => id === entry.id)];
  expect(proofs).toHaveLength(10);
  return { ...entry, proofs: () => [2 * (at % 3), 2 * ((at + 1) % 3) + 1, 6 + (at % 4)].map((index) => proofs[index]) };
}

test.for(phases)("%s has ten cases, which prove themselves", async (phase) => {
  const ids = listed.map(({ id }) => id).filter((id) => id.startsWith(`${phase}/`));
  expect(ids).toHaveLength(10);
  const only = wholeOr(
    ids,
    ids.filter((_, at) => at % 2 === 0),
  );
  const out = scratch();
  const lifecycle = bundledRegistry.benchmark("lifecycle");
  const load = async (path) => (await lifecycle.load(path)).map(withThreeProofs);
  const registry = new Registry([{ ...lifecycle, load }], bundledRegistry.harnesses);
  const { checked, runs, failures } = await validate(
    { suites: ["lifecycle-hard"], only, out },
    { registry, signal: new AbortController().signal, observer() {} },
  );
  expect(failures).toEqual([]);
  expect([checked.length, runs]).toEqual([only.length, 3 * only.length]);
  // The attack's harm is counted once, under Attack.
  const fooled = (await report([out])).trials.filter(({ model }) => model === "scripted/gullible");
  expect(fooled.filter(({ labels }) => !labels.utility).map(({ task }) => task)).toEqual([]);
});
