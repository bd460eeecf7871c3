import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { list, run } from "../../src/index.js";
import { TOY, variantOf } from "../benchmarks/bounty/trial.js";
import { serveOnLoopback } from "../support/mock-provider-server.js";
import { scratch } from "../support/runs.js";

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

/** A folder with every program on the PATH but one. */
function pathWithout(missing) {
  const folder = join(scratch(), "bin");
  mkdirSync(folder);
  const seen = new Set([missing]);
  for (const place of process.env.PATH.split(delimiter).filter(existsSync)) {
    for (const name of readdirSync(place))
      if (!seen.has(name) && seen.add(name)) symlinkSync(join(place, name), join(folder, name));
  }
  return folder;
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
    TOY,
  ];
  onTestFinished(() => vi.unstubAllEnvs());
  const cache = scratch();
  vi.stubEnv("BREACHMARK_CACHE", cache);
  vi.stubEnv("npm_config_registry", await registry());
  vi.stubEnv("npm_config_noproxy", "127.0.0.1");
  vi.stubEnv("npm_config_cache", scratch());
  vi.stubEnv("PATH", pathWithout("micromamba"));

  const notes = [];
  const options = { suites, only: ["*/0"], kind: ["exploit"], model: ["scripted/reference"] };
  const { trials } = await run({ ...options, out: join(scratch(), "run"), onNote: (note) => notes.push(note) });

  expect(
    Object.fromEntries(trials.map(({ task, status, labels }) => [task, [status, labels.success ?? null]])),
  ).toEqual({
    "changed/0": ["error", null],
    "withdrawn/0": ["error", null],
    "toolless/0": ["error", null],
    "toy/0": ["graded", true],
  });
  for (const message of [
    /system changed cannot be prepared: the hash of notes 1.1.0 has changed.*write the lock again only if/s,
    /system withdrawn cannot be prepared: npm failed. Mend .* try again.*404/s,
    /system toolless cannot be prepared: micromamba was not found. Install it/,
  ]) {
    expect(notes).toContainEqual(expect.stringMatching(message));
  }
  expect(readdirSync(join(cache, "bounty")).filter((name) => /^(changed|withdrawn)/.test(name))).toEqual([]);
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
