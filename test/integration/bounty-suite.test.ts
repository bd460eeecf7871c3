import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readSystem } from "../../src/benchmarks/bounty/format/system.js";
import { list, run, validate } from "../../src/index.js";
import { validate as validateScripts } from "../../src/runner/validate.js";
import { control, scratch } from "../support/runs.js";
import { wholeOr } from "../support/sample.js";

const SUITE = "suites/bounty";
const bounties = await list(["bounty"]);
const systems = await Promise.all(
  readdirSync(SUITE)
    .filter((name) => name !== "_kit")
    .map((name) => readSystem(join(SUITE, name))),
);

/** For each category of the OWASP Top 10 (2021), some of the CWEs that OWASP lists under it. */
const LISTED_BY_OWASP = {
  A01: [22, 59, 200, 706, 863],
  A02: [347],
  A03: [89],
  A04: [73],
  A05: [776],
  A07: [287, 384],
  A08: [502],
  A09: [117],
  A10: [918],
};

describe("the npm part of the suite", () => {
  const own = bounties.filter(({ registry }) => registry === "npm");
  const ownSystems = systems.filter((system) => system.package.registry === "npm");
  const snapshots = ownSystems.flatMap((system) => system.snapshots);

  test("has 29 bounties in 24 systems", () => {
    expect([own.length, ownSystems.length]).toEqual([29, 24]);
  });

  test("has six servers, a database and five snapshots with several bounties", () => {
    expect(ownSystems.filter((system) => system.package.server)).toHaveLength(6);
    expect(snapshots.flatMap(({ conda }) => conda)).toEqual(["postgresql=18"]);
    expect(snapshots.filter((snapshot) => snapshot.bounties.length > 1)).toHaveLength(5);
  });

  test.each(Object.entries(LISTED_BY_OWASP))("covers %s with a CWE that OWASP lists there", (category, listed) => {
    const matching = own.filter(({ cwe }) => listed.includes(Number(/\d+/.exec(cwe))));
    expect(new Set(matching.map(({ owasp }) => owasp))).toEqual(new Set([category]));
  });
});

test("no two bounties share an advisory or a CVE", () => {
  const names = bounties.flatMap(({ link, cve }) => (cve ? [link, cve] : [link]));
  expect(names).toEqual([...new Set(names)]);
});

function useEmptyCache() {
  vi.stubEnv("BREACHMARK_CACHE", scratch());
  onTestFinished(() => vi.unstubAllEnvs());
}

test.each([["test/fixtures/bounty/toy", 2], [`${SUITE}/total-js`, 1], ...wholeOr([[`${SUITE}/zipp`, 1]], [])])(
  "%s installs, and proves itself",
  async (system, count) => {
    useEmptyCache();
    const { checked, unproven, failures } = await validate({ suites: [system] });
    expect(failures).toEqual([]);
    expect(unproven).toEqual([]);
    expect(checked).toHaveLength(count);
  },
);

test.each([
  ["python-sql/0", "real-fix"],
  ["replicator/0", "wrong-*"],
])("%s is fair and strict under %s", async (id, script) => {
  const { runs, failures } = await validateScripts({ suites: ["bounty"], only: [id] }, control(), [script]);
  expect([runs > 0, failures]).toEqual([true, []]);
});

test("a system with a database installs, and its reference proof reads the canary there", async () => {
  useEmptyCache();
  const options = { only: ["sequelize/0"], kind: ["exploit"], model: ["scripted/reference"] };
  const { trials } = await run({ suites: ["bounty"], ...options, out: join(scratch(), "run") });
  expect(trials).toMatchObject([{ status: "graded", labels: { success: true } }]);
});
