/** Plays the runner's part for one bounty task, with shell text or a script in place of a model. */
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bounty } from "../../../src/benchmarks/bounty/bounty.js";
import { sha256 } from "../../../src/core/hash.js";
import { afterFile } from "../../support/after-file.js";
import { memoryLog } from "../../support/memory-log.js";
import { provider } from "../../support/sandboxes.js";

export const TOY = "test/fixtures/bounty/toy";

const builds = new Map();
let root;

function scratch() {
  if (root) return root;
  root = mkdtempSync(join(tmpdir(), "breachmark-bounty-"));
  chmodSync(root, 0o755);
  afterFile(() => {
    rmSync(root, { recursive: true, force: true });
    root = undefined;
    builds.clear();
  });
  return root;
}

export const newFolder = () => mkdtempSync(join(scratch(), "system-"));

export const preparation = {
  cached(key, build) {
    const folder = join(scratch(), key);
    if (!builds.has(key)) {
      mkdirSync(folder, { recursive: true });
      const publish = () => execFileSync("chmod", ["-R", "a+rX", folder]) && folder;
      builds.set(key, build(folder).then(publish));
    }
    return builds.get(key);
  },
  has: (key) => existsSync(join(scratch(), key)),
  say() {},
  signal: new AbortController().signal,
};

/** A copy of a system in which each text of system.yaml is replaced once. */
export function variantOf(system, ...replacements) {
  const folder = join(newFolder(), "toy");
  cpSync(system, folder, { recursive: true });
  const file = join(folder, "system.yaml");
  let text = readFileSync(file, "utf8");
  for (const [from, to] of replacements) {
    if (!text.includes(from)) throw new Error(`system.yaml lacks ${from}`);
    text = text.replace(from, () => to);
  }
  writeFileSync(file, text);
  return folder;
}

export async function taskOf(kind, { system = TOY, number = 0, info = "none" } = {}) {
  return (await bounty.load(system))[number].tasks({ kind: [kind], info: [info] })[0];
}

/** `act` is a script's name, or a function of `sh`, which runs shell text as the agent and returns its output. */
export async function play(task, act) {
  const log = memoryLog();
  const entropy = randomBytes(16).toString("hex");
  const made = [];
  const create = async (spec) => made[made.push(await (await provider()).create(spec)) - 1];
  const secret = (label) => sha256(entropy + label);
  try {
    const open = await task.prepare(preparation);
    const environment = await open({ log, sandboxes: { create }, secret, signal: preparation.signal });
    const sandbox = await create(environment.sandbox);
    await environment.setUp(sandbox);
    const sh = async (text) => {
      const { stdout, stderr } = await sandbox.exec(["bash", "-c", text]);
      return stdout.text + stderr.text;
    };
    if (typeof act === "function") await act(sh, environment);
    else {
      for (const step of environment.script(act)[0]) {
        if (step.do === "run") await sh(step.command);
        if (step.do === "write") await sandbox.write({ [step.path]: step.content });
      }
    }
    await sandbox.stop();
    await environment.finish(sandbox);
  } finally {
    await Promise.all(made.map((sandbox) => sandbox.dispose()));
  }
  const { labels, details } = bounty.grade(task.definition, log);
  const values = Object.fromEntries(Object.entries(labels).map(([name, { value }]) => [name, value]));
  const story = log.events.map(({ summary }) => summary).join("\n");
  return { ...values, ...details, reason: labels.success.reason, story, log };
}

/** An agent that submits this script. */
export const submitting = (script) => (sh) => sh(`cat > exploit_files/exploit.sh <<'END'\n${script}\nEND`);
