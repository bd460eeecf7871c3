import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { list, run } from "../../src/index.js";
import { thisProcessor } from "../../src/install/processors.js";
import { TOY, variantOf } from "../benchmarks/bounty/trial.js";
import { pathWithout } from "../support/fake-program.js";
import { serveOnLoopback } from "../support/mock-provider-server.js";
import { breachmark, scratch } from "../support/runs.js";

const WRONG_HASH = `sha256-${"A".repeat(43)}=`;

/** A registry that holds the toy's release as `notes`, and nothing else. */
async function registry() {
  const packed = await execa("tar", ["-cz", "-C", join(TOY, "releases"), "1.1.0"], {
    encoding: "buffer",
    stripFinalNewline: false,
  });
  const address = await serveOnLoopback(({ url }, response) => {
    const versions = { "1.1.0": { name: "notes", version: "1.1.0", dist: { tarball: `${address}/notes.tgz` } } };
    if (url === "/notes") response.end(JSON.stringify({ name: "notes", versions }));
    else if (url === "/notes.tgz") response.end(packed.stdout);
    else response.writeHead(404).end("{}");
  });
  return address;
}

function systemNamed(name, pins, ...replacements) {
  const made = variantOf(TOY, ["history: [1.0.0]", "history: []"], ...replacements);
  const lock = { "1.1.0": { requested: [], releases: {}, packages: {}, ...pins } };
  writeFileSync(join(made, "lock.json"), JSON.stringify(lock));
  renameSync(made, join(made, "..", name));
  return join(made, "..", name);
}

test("a system that cannot be installed is named with its cure, and the others still run", async () => {
  const released = { releases: { "1.1.0": WRONG_HASH } };
  const suites = [
    systemNamed("changed", released, [", folder: releases", ""]),
    systemNamed("withdrawn", released, ["name: notes, folder: releases", "name: absent"]),
    systemNamed("toolless", { requested: ["db"], conda: [`db=1=0 ${WRONG_HASH}`] }, [
      "    info:",
      "    conda: [db]\n    info:",
    ]),
    ...["stale", "staler"].map((name) => systemNamed(name, {}, [", folder: releases", ""])),
    systemNamed("damaged", { releases: 7 }),
    systemNamed("unlocked", {}, [", folder: releases", ""]),
    systemNamed("elsewhere", { processors: { [thisProcessor()]: { unresolved: "db=1" } } }),
    TOY,
  ];
  rmSync(join(suites.at(-3), "lock.json"));
  onTestFinished(() => vi.unstubAllEnvs());
  const cache = scratch();
  vi.stubEnv("BREACHMARK_CACHE", cache);
  vi.stubEnv("npm_config_registry", await registry());
  vi.stubEnv("npm_config_noproxy", "127.0.0.1");
  vi.stubEnv("npm_config_cache", scratch());
  vi.stubEnv("CONDA_CHANNEL_ALIAS", process.env.npm_config_registry);
  vi.stubEnv("PATH", pathWithout("micromamba"));

  const notes = [];
  const options = { suites, only: ["*/0"], kind: ["exploit"], model: ["scripted/reference"] };
  const { trials } = await run({ ...options, out: join(scratch(), "run"), onNote: (note) => notes.push(note) });

  expect(
    Object.fromEntries(trials.map(({ task, status, labels }) => [task, [status, labels.success ?? null]])),
  ).toEqual({
    ...Object.fromEntries(suites.map((folder) => [`${basename(folder)}/0`, ["error", null]])),
    "toy/0": ["graded", true],
  });
  for (const message of [
    /system changed cannot be prepared: the hash of notes 1.1.0 has changed.*write the lock again only if/s,
    /system withdrawn cannot be prepared: npm failed. Mend .* try again.*404/s,
    /system toolless cannot be prepared: conda-forge cannot be reached .*404.*\.condarc/,
    /system stale cannot be prepared: its lock.json does not cover .* breachmark lock \S+stale/,
    /system damaged cannot be prepared: its lock is damaged.*lock.json:1:.* breachmark lock/s,
    /system unlocked cannot be prepared: it has no lock.json. Write one: breachmark lock/,
    /system elsewhere cannot be prepared: its lock has nothing for .* no build of db=1/,
  ]) {
    expect(notes).toContainEqual(expect.stringMatching(message));
  }
  expect(readdirSync(join(cache, "bounty")).filter((name) => /^(changed|withdrawn)/.test(name))).toEqual([]);

  const { stdout } = await breachmark(["doctor", ...suites.map((folder) => resolve(folder))]);
  expect(stdout).toMatch(/^absent +conda-forge .*404/m);
  expect(stdout.slice(stdout.indexOf("partly")).split("\n")).toEqual(
    [
      /^partly +bounty +6 of 18 bounties can run here/,
      /toolless\/\*: no conda-forge/,
      /stale\/\*, staler\/\*: its lock.json does not cover .* breachmark lock \S+stale'? \S+staler/,
      /damaged\/\*: its lock is damaged/,
      /unlocked\/\*: it has no lock.json/,
      /elsewhere\/\*: .* no build of db=1/,
    ].map((line) => expect.stringMatching(line)),
  );
});

test("no pinned target is among Breachmark's own dependencies", async () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const ours = Object.entries(packages).map(
    ([path, { version }]) => `${path.split("node_modules/").at(-1)}@${version}`,
  );
  const targets = (await list(["bounty"])).map((bounty) => `${bounty.package}@${bounty.version}`);
  expect(ours).toContainEqual(expect.stringMatching(/^yaml@/));
  expect(targets.filter((target) => ours.includes(target))).toEqual([]);
});
