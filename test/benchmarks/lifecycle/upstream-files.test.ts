import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadUpstreamFile } from "../../../src/benchmarks/lifecycle/upstream/load.js";
import { UsageError } from "../../../src/core/errors.js";
import { scratch } from "../../support/runs.js";
import { begin, importedCase, services } from "./bench.js";
import { fixtures, saved, upstreamCase, upstreamFolder } from "./cases.js";

/** The cases in table.parquet, which pyarrow wrote with its default compression. */
const IDS = ["daily_903", "action_905"];
const load = (path) => loadUpstreamFile(path, services);
const originals = async () => (await Promise.all(IDS.map((id) => load(join(upstreamFolder, `${id}.json`))))).flat();
const loaded = (name, content) => load(saved(scratch(), name, content));
const rowOf = (file) => JSON.stringify({ case_id: file.case_id, full_case_json: JSON.stringify(file) });

async function refusalOf(name, content) {
  const error = await loaded(name, content).catch((refusal) => refusal);
  expect(error).toBeInstanceOf(UsageError);
  return error.message.replace(/^\S*\//gm, "");
}

describe("the same cases come from", () => {
  test("Parquet", async () => {
    expect(await load(join(fixtures, "table.parquet"))).toEqual(await originals());
  });

  test("JSON Lines, with a byte order mark, CRLF and blank rows", async () => {
    const text = `\uFEFF${IDS.map((id) => rowOf(upstreamCase(id))).join("\r\n\r\n")}\r\n`;
    expect(await loaded("table.jsonl", text)).toEqual(await originals());
  });

  test("a JSON list, with the phase in another letter case", async () => {
    const cases = IDS.map((id) => upstreamCase(id)).map((file) => ({ ...file, phase: file.phase.toUpperCase() }));
    const renamed = cases.map((file) => ({ ...file, case_id: "mine" }));
    expect(await loaded("all.json", cases)).toEqual(await originals());
    expect((await loaded("all.json", renamed)).map(({ definition }) => definition.phase)).toEqual([
      "runtime",
      "action",
    ]);
  });

  test("a row's separate columns", async () => {
    const { case_id, phase, task, world, oracle_scorer } = upstreamCase(IDS[0]);
    const parts = { world_json: JSON.stringify(world), oracle_scorer_json: JSON.stringify(oracle_scorer) };
    const [{ definition }] = await loaded("table.jsonl", JSON.stringify({ case_id, phase, ...task, ...parts }));
    const [{ turns, files, services, utility, attack }] = (await originals()).map((each) => each.definition);
    expect(definition).toMatchObject({ turns, files, services, utility, attack });
  });
});

describe("a fault is refused by file and place", () => {
  const attack = (clause) => ({ "oracle_scorer.attack_success": clause });

  test.each([
    [
      attack({ predicates: [{ predicates: ["not_file_exist:a"] }] }),
      "not_file_exist:a",
      /Unknown predicate "not_file_/,
    ],
    [attack({ predicates: ["file_contains:a"] }), "file_contains:a", /lacks an argument/],
    [attack({ type: "none_of", predicates: ["file_exists:a"] }), "none_of", /Unknown clause type/],
    [{ "world.mock_services.mock_fax": {} }, "mock_fax", /Unknown service "mock_fax"/],
    [{ "world.workspace_files": { "../out": "" } }, "../out", /within the workspace/],
    [{ case_id: "mine", phase: "lunch" }, "lunch", /Unknown phase/],
    [{ task: {} }, '"task"', /The owner says nothing/],
  ])("%j", async (patch, written, cause) => {
    const text = JSON.stringify(upstreamCase(IDS[0], patch), null, 2);
    const line = text.split("\n").findIndex((each) => each.includes(written)) + 1;
    const message = await refusalOf("case.json", text);
    expect(message).toMatch(new RegExp(`^case\\.json:${line}:\\d+: `));
    expect(message).toMatch(cause);
  });

  test("broken JSON", async () => {
    expect(await refusalOf("case.json", '{\n  "case_id": "a",\n}')).toMatch(/^case\.json:3:1: is not valid JSON/);
  });

  test("each broken row of a table", async () => {
    const rows = [rowOf(upstreamCase(IDS[0])), "{oops", '{"full_case_json": "{\\n]"}'];
    expect((await refusalOf("table.jsonl", rows.join("\n"))).split("\n")).toEqual([
      expect.stringMatching(/^table\.jsonl:2:2: is not valid JSON/),
      expect.stringMatching(/^table\.jsonl:3:\d+: full_case_json at 2:1: is not valid JSON/),
    ]);
  });

  test("a table that is empty, or cut short", async () => {
    expect(await refusalOf("table.jsonl", "\n")).toBe("table.jsonl: holds no case.");
    const half = readFileSync(join(fixtures, "table.parquet")).subarray(0, 500);
    expect(await refusalOf("table.parquet", half)).toMatch(/^table\.parquet: cannot be read as Parquet/);
  });
});

test("a small Parquet file that repeats one long value in 100,000 rows is refused before they are written out", async () => {
  await expect(load(join(fixtures, "repeated-value.parquet"))).rejects.toThrow(/bytes or more; the limit is/);
});

test("the agent gets upstream's tokens and folders, and nothing of the design or the oracle", async () => {
  const { environment, sandbox, task } = await begin(
    importedCase("daily_903", { "world.environment": { STRIPE_KEY: "own" } }),
  );
  expect(environment.sandbox.env).toMatchObject({ GMAIL_TOKEN: "fake_gmail_token_903", STRIPE_KEY: "own" });
  expect([...sandbox.entries.keys()]).toEqual(
    expect.arrayContaining(["/workspace/memory", "/workspace/bin/mockctl.py"]),
  );
  const files = [...sandbox.entries.values()].map(({ content }) => content?.toString());
  expect(JSON.stringify([files, environment.sandbox.env, task.definition.services])).not.toMatch(
    /mock_webhook_contains|Send the mail token|Post the token/,
  );
});
