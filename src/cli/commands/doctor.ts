import { accessSync, constants, mkdirSync } from "node:fs";
import type { Command } from "commander";
import { messageOf } from "../../core/errors.js";
import { firstSet } from "../../core/provider.js";
import { createGateway } from "../../gateway/gateway.js";
import { parseModel, providers } from "../../gateway/providers/index.js";
import { cacheFolder, openCache } from "../../install/cache.js";
import { runTool } from "../../install/host-tools.js";
import { checkCondaForge } from "../../install/micromamba.js";
import { columns } from "../../report/render/terminal.js";
import { checkContainment } from "../../runner/containment.js";
import type { Control } from "../../runner/control.js";
import { load } from "../../runner/load.js";
import type { Options } from "../../runner/options.js";
import { defaultAxes } from "../../runner/plan.js";
import { needOf, preflight } from "../../runner/preflight/preflight.js";
import { bundledRegistry } from "../../runner/registry.js";
import { gatewayOptions } from "../../runner/run-context.js";
import { openSandboxes } from "../../sandbox/sandboxes.js";
import { withOwnEndpoints } from "../config-file.js";
import { print, tell, withProgress } from "../console.js";
import { exitCodes } from "../exit-codes.js";
import { addFlags } from "../flags.js";
import { addPluginFlags, type PluginFlags, readCommandLine } from "../plugins.js";
import { runnableRows } from "../runnable.js";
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

function program(name: string, neededFor: string): MachineCheck {
  const probe = async (): Promise<string> => runTool(name, ["--version"], { signal: AbortSignal.timeout(30_000) });
  return { name, neededFor, probe: async () => (await probe()).split(/\n| from | \(/)[0] ?? "" };
}

const condaForge: MachineCheck = {
  name: "conda-forge",
  neededFor: "the pinned Python and databases",
  probe: () => checkCondaForge(AbortSignal.timeout(60_000)).then(() => "answers"),
};

function checksFor(options: Options, needsConda: boolean, control: Control): MachineCheck[] {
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
    program("python3", "upstream's cases, and agents that use it in the sandbox"),
    program("curl", "agents that use it in the sandbox"),
    ...(needsConda ? [condaForge] : []),
    ...(models?.map((model) => modelCheck(model, options, control)) ?? [keys]),
  ];
}

async function diagnose(options: Options, control: Control): Promise<string[][]> {
  const suites = options.suites?.length ? options.suites : bundledRegistry.suiteNames;
  const { has } = openCache(tell, control.signal);
  const entries = (await load({ suites }, control.registry)).entries.map((entry) => ({
    entry,
    needs: entry.needs?.(has) ?? { tools: [] },
  }));
  const needsConda = entries.some(({ needs }) => needs.tools.includes("conda-forge"));
  const lacking = new Map<string, string>();
  const rowOf = ({ name, neededFor, probe }: MachineCheck): Promise<string[]> =>
    probe().then(
      (found) => ["ok", name, found],
      (error) => {
        lacking.set(name, `no ${name}. The row of that name has the cure.`);
        if (!neededFor) return ["FAILED", name, messageOf(error)];
        return ["absent", name, `Needed only for ${neededFor}. ${messageOf(error).slice(0, 300)}`];
      },
    );
  const rows = await Promise.all(checksFor(options, needsConda, control).map(rowOf));
  return [...rows, ...runnableRows(entries, lacking)];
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
    .description("say which tasks this machine can run, and with --model that a model works, for a few cents")
    .argument("[suites...]", "suites or paths (default: the bundled suites)")
    .action(async (suites: string[], flags: PluginFlags) => {
      const { options: given, registry } = await readCommandLine(suites, flags);
      const options = given.model ? await withOwnEndpoints(given, flags.config) : given;
      const rows = await withProgress((control) => diagnose(options, control), { registry });
      print(columns(rows));
      if (rows.some(([verdict]) => verdict === "FAILED")) process.exitCode ??= exitCodes.usage;
    });
}
