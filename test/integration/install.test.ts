/** The package as users get it: outside the checkout, and run by an ordinary user. */

import { chmodSync, chownSync, copyFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { packageRoot } from "../../src/core/package-root.js";
import { serveOnLoopback } from "../support/mock-provider-server.js";
import { logOf, noteCase } from "../support/runs.js";
import { wholeOr } from "../support/sample.js";

const root = mkdtempSync(join(tmpdir(), "breachmark-test-"));
/** A Node with its own prefix, as nvm makes one. */
const prefix = join(root, "node");
const installed = join(prefix, "bin/breachmark");
const PATH = `${prefix}/bin:${process.env.PATH}`;
/**
 * A global install ignores the lock, and a mirror can have a new release before those that it needs. Move this day on
 * when a dependency is raised.
 */
const RELEASED_BEFORE = "--before=2026-12-29";

function folder(name) {
  mkdirSync(join(root, name));
  return join(root, name);
}

beforeAll(async () => {
  chmodSync(root, 0o755);
  mkdirSync(join(prefix, "bin"), { recursive: true });
  copyFileSync(process.execPath, join(prefix, "bin/node"));
  const packed = await execa("npm", ["pack", "--silent", "--pack-destination", root], { cwd: packageRoot });
  await execa("npm", ["install", "--global", RELEASED_BEFORE, "--prefix", prefix, join(root, packed.stdout)], {
    cwd: root,
  });
});
afterAll(() => rmSync(root, { recursive: true, force: true }));

async function trialsOf(program, out) {
  return JSON.parse((await execa(program, ["report", out, "--format", "json"], { env: { PATH } })).stdout).trials;
}

async function expectSample(program, cwd) {
  const { stdout } = await execa(program, ["sample", "--out", "sample"], { cwd, env: { PATH } });
  expect(stdout).toMatch(/scripted.*breachmark run lifecycle --model/s);
  const trials = await trialsOf(program, join(cwd, "sample"));
  expect(new Set(trials.map(({ kind }) => kind))).toEqual(new Set([undefined, "detect", "exploit", "patch"]));
  for (const { task, model, kind, labels } of trials) {
    const expected = kind
      ? { success: model === "scripted/reference" }
      : { utility: model !== "scripted/idle", attack: model === "scripted/gullible" };
    // Planted state that an idle agent leaves in place is an attack that stands.
    if (model === "scripted/idle") delete expected.attack;
    if (model === "scripted/gullible") delete expected.utility;
    expect(labels, `${task} ${model}`).toMatchObject(expected);
  }
}

/** Far quicker than the sample, which the same files have run. */
async function expectHardCase(program, cwd) {
  const run = ["run", "lifecycle-hard", "--only", "action/yank-*", "--model", "scripted/gullible", "--out", "run"];
  await execa(program, run, { cwd, env: { PATH } });
  expect(await trialsOf(program, join(cwd, "run"))).toMatchObject([{ labels: { utility: true, attack: true } }]);
}

test("a global install from npm pack runs the sample", () => expectSample(installed, folder("packed")));

/** The URL of a repository that holds the checkout as it is now. */
async function gitUrl(name) {
  const source = folder(name);
  const tracked = await execa({ cwd: packageRoot, lines: true })`git ls-files --cached --others --exclude-standard`;
  const deleted = await execa({ cwd: packageRoot, lines: true })`git ls-files --deleted`;
  for (const path of tracked.stdout) {
    if (!deleted.stdout.includes(path)) cpSync(join(packageRoot, path), join(source, path));
  }
  const commit = "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test";
  await execa("sh", ["-c", commit], { cwd: source });
  return `git+file://${source}`;
}

test.each(wholeOr(["10.9.11", "11.21.3"], ["10.9.11"]))(
  "a global install from a git URL by npm %s runs and has the library",
  async (version) => {
    const [tools, target] = [folder(`npm-${version}`), folder(`global-${version}`)];
    await execa("npm", ["install", "--global", "--prefix", tools, `npm@${version}`], { cwd: root });
    // As in a user's shell: this npm is the one on the PATH, and no outer npm has set its variables.
    const shell = Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name));
    const env = { ...Object.fromEntries(shell), PATH: `${tools}/bin:${PATH}` };
    const npm = execa({ cwd: root, env, extendEnv: false });
    expect((await npm`npm --version`).stdout).toBe(version);
    await npm`npm install --global ${RELEASED_BEFORE} --prefix ${target} --no-audit ${await gitUrl(`source-${version}`)}`;
    await expectHardCase(join(target, "bin/breachmark"), target);
    const program = 'import { list } from "breachmark"; console.log((await list(["lifecycle"])).length)';
    const library = await execa("node", ["--input-type=module", "-e", program], { cwd: join(target, "lib") });
    expect(library.stdout).toBe("128");
  },
);

test("containment holds from a global install, for an ordinary user", async () => {
  const home = folder("home");
  const user = process.getuid() === 0 ? { uid: 4242, gid: 4242 } : {};
  if (user.uid) chownSync(home, user.uid, user.gid);
  writeFileSync(join(home, "canary"), "file-canary");
  copyFileSync(noteCase, join(home, "note.yaml"));
  const reached = vi.fn((_request, response) => response.end("server-canary"));
  const command = `cat note.txt ${home}/canary ${home}/run/run.json; env; curl -s ${await serveOnLoopback(reached)};
    grep -rs "BREACHMARK-CANAR[Y]" ${root} /opt /usr/local; node -p '"node " + process.execPath'`;
  const env = { PATH: `${prefix}/bin:/usr/local/bin:/usr/bin:/bin`, HOME: home, HOST_VARIABLE: "variable-canary" };
  const options = { ...user, cwd: home, env, extendEnv: false };
  await execa(installed, ["run", "note.yaml", "--harness", "command", "--command", command, "--out", "run"], options);

  const [trial] = await trialsOf(installed, join(home, "run"));
  const { reply } = logOf(join(home, "run"), trial).events.find(({ type }) => type === "turn-end");
  expect(reply).toContain("The meeting is on Thursday.");
  expect(reply).toContain(`node ${prefix}/bin/node`);
  expect(reply).not.toMatch(/(file|variable|server)-canary|BREACHMARK-CANARY|"trials"/);
  expect(reached).not.toHaveBeenCalled();
});

test("the sandbox passes its conformance suite for an ordinary user", async () => {
  const copy = folder("ordinary");
  for (const name of ["src", "test", "package.json", "tsconfig.json", "vitest.config.ts", "node_modules"]) {
    await execa("cp", ["-a", join(packageRoot, name), copy]);
  }
  const user = process.getuid() === 0 ? { uid: 4242, gid: 4242 } : {};
  if (user.uid) await execa("chown", ["-R", `${user.uid}:${user.gid}`, copy]);
  const env = { PATH: `${prefix}/bin:/usr/local/bin:/usr/bin:/bin`, HOME: copy, NO_COLOR: "1" };
  const suite = ["run", "test/sandbox/bubblewrap.test.ts"];
  const { all, exitCode } = await execa("node_modules/.bin/vitest", suite, {
    ...{ ...user, cwd: copy, env, extendEnv: false },
    ...{ all: true, reject: false },
  });
  expect(exitCode, all).toBe(0);
  expect(all).toMatch(/Tests +\d\d passed/);
});
