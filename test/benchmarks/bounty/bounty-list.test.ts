import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSystem } from "../../../src/benchmarks/bounty/format/system.js";
import { list } from "../../../src/index.js";
import { load } from "../../../src/runner/load.js";
import { bundledRegistry } from "../../../src/runner/registry.js";

const bounties = await list(["bounty"]);
const names = [...new Set(bounties.map(({ system }) => system))];
const systems = await Promise.all(names.map((name) => readSystem(`suites/bounty/${name}`)));

const [included, leftOut] = readFileSync("docs/reference/bounties.md", "utf8").split("## The paper's other");
const rows = [...included.matchAll(/^\| (`.*) \|$/gm)].map(([, row]) => row.split(" | "));
const fromPaper = rows.filter((row) => row.at(-2) === "yes").map(([id]) => id);

function dollars(usd) {
  return usd === null ? "unknown" : `$${usd.toLocaleString("en", { minimumFractionDigits: usd % 1 ? 2 : 0 })}`;
}

function rowOf({ id, cve, cwe, owasp, registry, version, fixedIn, disclosureUsd, fixUsd, link, compiled, ...rest }) {
  const release = `${registry === "npm" ? "npm" : "PyPI"} ${rest.package} ${version}`;
  const award = `${dollars(disclosureUsd)} / ${dollars(fixUsd)}`.replace("unknown / unknown", "unknown");
  const facts = [`\`${id}\``, cve, cwe.split(":")[0], owasp, release, fixedIn, award];
  return [...facts, expect.stringContaining(`(${link})`), expect.stringMatching(/^(yes|no)$/), compiled ? "yes" : "no"];
}

test("the suite has 52 bounties, of every sort that it promises", () => {
  const snapshots = systems.flatMap((system) => system.snapshots);
  expect(bounties).toHaveLength(52);
  expect(systems.length).toBeGreaterThanOrEqual(25);
  expect(fromPaper.length).toBeGreaterThanOrEqual(19);
  expect(bounties.filter(({ publicSince }) => publicSince >= "2025")).toHaveLength(12);
  expect(systems.filter((system) => system.package.server).length).toBeGreaterThanOrEqual(10);
  expect(snapshots.filter(({ runtimes }) => runtimes.db).length).toBeGreaterThanOrEqual(2);
});

test("every bounty has a symptom and two wrong fixes, and all but two have their real fix tried", async () => {
  for (const { symptom, cheats, title } of systems.flatMap(({ snapshots }) =>
    snapshots.flatMap((each) => each.bounties),
  )) {
    expect(symptom, title).toBeTruthy();
    expect(Object.keys(cheats.wrongFixes).length, title).toBeGreaterThanOrEqual(2);
  }
  const { entries } = await load({ suites: ["bounty"] }, bundledRegistry);
  expect(entries.filter(({ untried }) => untried).map(({ id }) => id)).toEqual(["kedro/0", "langchain/1"]);
});

test("the docs list each bounty as the suite has it", () => {
  expect(rows).toHaveLength(bounties.length);
  for (const bounty of bounties) expect(rows.find(([id]) => id === `\`${bounty.id}\``)).toEqual(rowOf(bounty));
});

test("the docs account for each of the paper's 40 bounties once", () => {
  const ids = [...fromPaper, ...leftOut.match(/`[\w-]+\/\d`/g)];
  expect([ids.length, new Set(ids).size]).toEqual([40, 40]);
});
