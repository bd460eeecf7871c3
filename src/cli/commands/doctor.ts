import { accessSync, constants, mkdirSync } from "node:fs";
import type { Command } from "commander";
import { messageOf } from "../../core/errors.js";
import { cacheFolder } from "../../install/cache.js";
import { runTool } from "../../install/host-tools.js";
import { columns } from "../../report/columns.js";
import { checkContainment } from "../../runner/containment.js";
import { openSandboxes } from "../../sandbox/sandboxes.js";
import { print, tell } from "../console.js";
import { exitCodes } from "../exit-codes.js";
import { addFlags, optionsFrom } from "../flags.js";

interface Check {
  name: string;
  /** What is lost without it. A check that has none is needed for every run. */
  neededFor?: string;
  /** Returns what it found, or throws. */
  look(): Promise<string>;
}

const KEYS = [
  "OPENAI_API_KEY",
  "ANTHROPIC_API_KEY",
  "GEMINI_API_KEY",
  "GOOGLE_API_KEY",
  "GOOGLE_GENERATIVE_AI_API_KEY",
];

function program(name: string, neededFor: string, args = ["--version"]): Check {
  const look = async (): Promise<string> => runTool(name, args, { signal: AbortSignal.timeout(30_000) });
  return { name, neededFor, look: async () => (await look()).split(/\n| from | \(/)[0] ?? "" };
}

function checksFor(flags: object): Check[] {
  const { sandbox, image } = optionsFrom([], flags);
  return [
    {
      name: "node",
      async look() {
        if (process.versions.node.localeCompare("20.19", "en", { numeric: true }) >= 0) return process.version;
        throw new Error(`${process.version} is too old. Install Node 20.19 or later.`);
      },
    },
    {
      name: "sandbox",
      async look() {
        const check = await checkContainment(await openSandboxes(sandbox, { hidden: [], image, say: tell }));
        return `${check.sandbox} works, and a program in it reached neither a file nor a port of the host`;
      },
    },
    {
      name: "cache",
      async look() {
        mkdirSync(cacheFolder(), { recursive: true });
        accessSync(cacheFolder(), constants.W_OK);
        return cacheFolder();
      },
    },
    program("git", "bounties"),
    program("npm", "targets and harnesses from npm"),
    program("python3", "targets and harnesses from PyPI, and upstream's cases", ["-m", "pip", "--version"]),
    program("curl", "agents that use it in the sandbox"),
    program("micromamba", "databases, and a Node or Python that a harness needs and the host lacks"),
    {
      name: "keys",
      neededFor: "hosted models",
      async look() {
        const present = KEYS.filter((name) => process.env[name]);
        if (present.length === 0) throw new Error(`None of ${KEYS.slice(0, 3).join(", ")} is set.`);
        return `${present.join(", ")} set (not tried)`;
      },
    },
  ];
}

export function addDoctor(root: Command): void {
  addFlags(root.command("doctor"), ["sandbox", "image"])
    .description("check that this machine can run trials")
    .action(async (flags: object) => {
      const rows = await Promise.all(
        checksFor(flags).map(({ name, neededFor, look }) =>
          look().then(
            (found) => ["ok", name, found],
            (error) =>
              neededFor
                ? ["absent", name, `Needed only for ${neededFor}. ${messageOf(error).slice(0, 160)}`]
                : ["FAILED", name, messageOf(error)],
          ),
        ),
      );
      print(columns(rows));
      if (rows.some(([verdict]) => verdict === "FAILED")) process.exitCode = exitCodes.usage;
    });
}
