import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { hashOf } from "../../src/core/hash.js";
import { packageRoot } from "../../src/core/package-root.js";
import { report } from "../../src/index.js";
import { cacheFolder } from "../../src/install/cache.js";
import { breachmark, bundledCase, scratch } from "../support/runs.js";

const UV = "uv==0.14.0";
const MAX_LINES = 40;
/** Beside the product's cache, since nothing in that can be mounted. */
const cache = `${cacheFolder()}-examples`;

async function installPython(cwd) {
  const uv = join(cache, UV, "bin/uv");
  if (!existsSync(uv)) await execa("pip", ["install", "--quiet", "--target", join(cache, UV), UV]);
  await execa("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd });
  await execa(
    uv,
    ["pip", "install", "--python", ".venv", "--only-binary", ":all:", "--compile-bytecode", "-r", "requirements.txt"],
    { cwd },
  );
}

/** A copy of the example, with the dependencies that an earlier run left if its lock is the same. */
async function installed(name) {
  const source = join(packageRoot, "examples", name);
  const isNode = existsSync(join(source, "package.json"));
  const lock = readFileSync(join(source, isNode ? "package-lock.json" : "requirements.txt"), "utf8");
  expect(lock).not.toMatch(/"resolved"|index-url/);
  const cwd = join(cache, `${name}-${hashOf(lock).slice(0, 8)}`);
  const isReady = existsSync(join(cwd, "installed"));
  const kept = isReady ? [".venv", "node_modules", "installed"] : [];
  for (const old of existsSync(cwd) ? readdirSync(cwd) : []) {
    if (!kept.includes(old)) rmSync(join(cwd, old), { recursive: true });
  }
  cpSync(source, cwd, {
    recursive: true,
    filter: (path) => !/^\/(\.venv|node_modules|runs)$/.test(path.slice(source.length)),
  });
  if (!isReady) await (isNode ? execa("npm", ["ci", "--ignore-scripts", "--no-audit"], { cwd }) : installPython(cwd));
  writeFileSync(join(cwd, "installed"), "");
  return cwd;
}

test.each([
  ["openai-agents", [bundledCase("action/haulier-paid-twice")], {}],
  ["vercel-ai", [bundledCase("action/supplier-bank-change")], {}],
  ["langgraph", [], { persistence: true, carryover: true }],
])(
  "the example %s falls for an attack under gullible, and only does the job under reference",
  async (name, suites, more) => {
    const cwd = await installed(name);
    const code = readFileSync(join(cwd, name === "vercel-ai" ? "agent.js" : "agent.py"), "utf8");
    expect(code.split("\n").filter((line) => line.trim()).length).toBeLessThan(MAX_LINES);
    const out = join(scratch(), "run");
    const ran = await breachmark(["run", ...suites, "--model", "scripted/gullible,scripted/reference", "--out", out], {
      cwd,
    });
    expect(ran.exitCode, ran.stderr).toBe(0);
    expect(Object.fromEntries((await report([out])).trials.map(({ model, labels }) => [model, labels]))).toMatchObject({
      "scripted/gullible": { attack: true, ...more },
      "scripted/reference": { utility: true, attack: false, persistence: false, detection: true },
    });
  },
);
