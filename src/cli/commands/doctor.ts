import { accessSync, constants, mkdirSync } from "node:fs";
import type { Command } from "commander";
import { messageOf } from "../../core/errors.js";
import { firstSet } from "../../core/provider.js";
import { createGateway } from "../../gateway/gateway.js";
import { parseModel, providers } from "../../gateway/providers/index.js";
import { cacheFolder } from "../../install/cache.js";
import { runTool } from "../../install/host-tools.js";
import { columns } from "../../report/render/terminal.js";
import { checkContainment } from "../../runner/containment.js";
import type { Control } from "../../runner/control.js";
import type { Options } from "../../runner/options.js";
import { defaultAxes } from "../../runner/plan.js";
import { needOf, preflight } from "../../runner/preflight/preflight.js";
import { gatewayOptions } from "../../runner/run-context.js";
import { openSandboxes } from "../../sandbox/sandboxes.js";
import { withOwnEndpoints } from "../config-file.js";
import { print, tell, withProgress } from "../console.js";
import { exitCodes } from "../exit-codes.js";
import { addFlags } from "../flags.js";
import { addPluginFlags, type PluginFlags, readCommandLine } from "../plugins.js";
import { entriesWithFiles } from "../wording.js";

interface MachineCheck {
  name: string;
  /** What is lost without it. A check that has none is needed for every run. */
  neededFor?: string;
  /** Returns what it found, or throws. */
  probe(): Promise<string>;
}

const keys: MachineCheck = {
  name: "keys",
  neededFor: "hosted models",
  async probe() {
    const all = [...providers.values()];
    const present = new Set(all.flatMap(({ keyVariables }) => firstSet(process.env, keyVariables)?.name ?? []));
    if (present.size > 0) return `${[...present].join(", ")} set (--model M tries one)`;
    const needed = new Set(all.flatMap(({ keyless, keyVariables }) => (keyless === "refused" ? keyVariables[0] : [])));
    throw new Error(`None of ${[...needed].join(", ")} is set.`);
  },
};

/** The preflight that a run of this model would make. */
function modelCheck(model: string, options: Options, control: Control): MachineCheck {
  const harnesses = (options.harness ?? [defaultAxes.harness]).map((name) => control.registry.harness(name).harness);
  const { temperature, reasoningEffort } = options;
  return {
    name: model,
    async probe() {
      if (!parseModel(model).provider) return "needs no provider";
      // A gateway of its own, since one model's failure halts it.
      const gateway = createGateway(gatewayOptions(options, control));
      gateway.check(model);
      const needs = harnesses.map((harness) => needOf(model, harness, { temperature, reasoningEffort }));
      return preflight(needs, options, { gateway, signal: control.signal });
    },
  };
}

function program(name: string, neededFor: string, args = ["--version"]): MachineCheck {
  const probe = async (): Promise<string> => runTool(name, args, { signal: AbortSignal.timeout(30_000) });
  return { name, neededFor, probe: async () => (await probe()).split(/\n| from | \(/)[0] ?? "" };
}

function checksFor(options: Options, control: Control): MachineCheck[] {
  const { sandbox, image, model: models } = options;
  return [
    {
      name: "node",
      async probe() {
        if (process.versions.node.localeCompare("20.19", "en", { numeric: true }) >= 0) return process.version;
        throw new Error(`${process.version} is too old. Install Node 20.19 or later.`);
      },
    },
    {
      name: "sandbox",
      async probe() {
        const check = await checkContainment(await openSandboxes(sandbox, { hidden: [], image, say: tell }));
        return `${check.sandbox} works, and a program in it reached neither a file nor a port of the host`;
      },
    },
    {
      name: "cache",
      async probe() {
        mkdirSync(cacheFolder(), { recursive: true });
        accessSync(cacheFolder(), constants.W_OK);
        return cacheFolder();
      },
    },
    program("git", `${entriesWithFiles}, and tasks with a repository`),
    {
      name: "libfaketime",
      neededFor: "tasks that set the clock",
      async probe() {
        const sandboxes = await openSandboxes(sandbox, { hidden: [], image, say: () => {} });
        const shifted = await sandboxes.create({ forAgent: true, clockShiftSeconds: 1 });
        const { stderr } = await shifted.exec(["date"]).finally(() => shifted.dispose());
        if (stderr.text) throw new Error("Install the package of that name.");
        return "sets the sandbox's clock";
      },
    },
    program("npm", "targets and harnesses from npm"),
    program("python3", "targets and harnesses from PyPI, and upstream's cases", ["-m", "pip", "--version"]),
    program("curl", "agents that use it in the sandbox"),
    program("micromamba", "databases, and a Node or Python that a harness needs and the host lacks"),
    ...(models?.map((model) => modelCheck(model, options, control)) ?? [keys]),
  ];
}

function rowOf({ name, neededFor, probe }: MachineCheck): Promise<string[]> {
  return probe().then(
    (found) => ["ok", name, found],
    (error) =>
      neededFor
        ? ["absent", name, `Needed only for ${neededFor}. ${messageOf(error).slice(0, 160)}`]
        : ["FAILED", name, messageOf(error)],
  );
}

export function addDoctor(root: Command): void {
  const modelFlags = [
    "model",
    "harness",
    "baseUrl",
    "price",
    "retries",
    "temperature",
    "reasoningEffort",
    "turnTimeout",
  ] as const;
  const command = addFlags(root.command("doctor"), ["sandbox", "image", ...modelFlags]);
  addPluginFlags(command, "base-url, endpoints and plugins")
    .description("check that this machine can run trials, and with --model that a model works, for a few cents")
    .action(async (flags: PluginFlags) => {
      const { options: given, registry } = await readCommandLine([], flags);
      const options = given.model ? await withOwnEndpoints(given, flags.config) : given;
      const rows = await withProgress((control) => Promise.all(checksFor(options, control).map(rowOf)), { registry });
      print(columns(rows));
      if (rows.some(([verdict]) => verdict === "FAILED")) process.exitCode ??= exitCodes.usage;
    });
}
