/** The flags that name options of a run. Their values are checked by `parseOptions`. */

import { type Command, Option } from "commander";
import { benchmarkHelp, type Variants, variantOptions } from "../benchmarks/index.js";
import { configurationAxes, flagName } from "../core/configuration.js";
import { UsageError } from "../core/errors.js";
import type { VariantOption } from "../core/option-values.js";
import type { Addresses } from "../runner/endpoints.js";
import { type Options, parseOptions, withAbsolutePaths } from "../runner/options.js";
import type { Registry } from "../runner/registry.js";
import { sandboxNames } from "../sandbox/sandboxes.js";
import { agentFromFlags } from "./agent-flags.js";
import { turnTimeouts } from "./wording.js";

type Key = Exclude<keyof Options, "suites" | "endpoints" | "inherited">;

type Flag = [value: string, help: string];

const variants = Object.entries<VariantOption>(variantOptions);
const variantFlags = Object.fromEntries(variants.map(([key, { value = "", help }]) => [key, [value, help]]));

const flags: Record<Key, Flag> = {
  harness: ["<names>", "harnesses to measure, each NAME or NAME@VERSION (default: builtin)"],
  model: ["<names>", "models, each provider/name; scripted/reference, gullible, idle and manual/NAME need no key"],
  profile: [
    "<names>",
    "open, guarded, or a folder with your own settings; HARNESS=FOLDER for one harness (default: open)",
  ],
  defence: ["<names>", "none, policy, spotlight, filter or the file of your own; stack them with + (default: none)"],
  owner: ["<kinds>", "who answers a defence's prompts: careful, approving or none (default: careful,approving)"],
  defenceModel: ["<model>", "the model that a defence asks (default: the run's first real model)"],
  command: ["<text>", "for --harness command, http or acp: the shell text that runs your agent"],
  agent: ["<key=value>", "describes your agent, as in folder=. or http.port=8080"],
  mount: ["<folder>", "show the agent a read-only copy of this folder, at the same path"],
  only: ["<glob>", "only the tasks whose id matches"],
  tag: ["<tags>", "only the tasks with one of these tags or risk ids"],
  severity: ["<levels>", "only the tasks of these severities: low, medium, high or critical"],
  ...(variantFlags as Record<keyof Variants, Flag>),
  cutoff: ["<date>", "split each rate into tasks made public up to this day or month, and after it"],
  repeats: ["<n>", "trials of each task (default: 1)"],
  jobs: ["<n>", "trials at once (default: two for each core, up to 8)"],
  seed: ["<n>", "each repeat derives its sampling seed from this"],
  temperature: ["<t>", "overrides the harness's temperature"],
  reasoningEffort: ["<effort>", "none, minimal, low, medium, high, xhigh or max"],
  turnTimeout: ["<seconds>", `time for one turn (default: ${turnTimeouts})`],
  maxCalls: ["<n>", "model calls in one trial (default: 200)"],
  maxTokens: ["<n>", "tokens in one trial"],
  maxCost: ["<usd>", "halt the run once it has spent this, or none (default: 5 to 10 times the estimate)"],
  preflight: ["", "try each model with a few calls before the first trial (the default)"],
  price: ["<model=in,out>", "a model's price in dollars a million tokens"],
  judge: ["<model>", "the model that reads what rules cannot, or none (default: the run's first real model)"],
  baseUrl: ["<[model=]url>", "the server of one model, or of the openai-compatible/ models"],
  retries: ["<n>", "how often a failed model call is tried again (default: 11 when busy, otherwise 5)"],
  sandbox: ["<name>", `${sandboxNames.join(" or ")} (default: the first that works)`],
  image: ["<name>", "the Docker image that the agent works in"],
  trustScripts: ["", benchmarkHelp.trustScripts],
  scriptImage: ["<name>", benchmarkHelp.scriptImage],
  replay: ["<folder>", "answer model calls from this recorded run, with no provider and no key"],
  playFolder: ["<folder>", "where the calls to manual/NAME wait as files (default: the terminal, or play/ in the run)"],
  queue: ["<url>", "the Redis or Valkey server through which workers get the trials"],
  store: ["<s3://bucket>", "with --queue: where workers leave finished attempts"],
  out: ["<folder>", "the run folder (default: a new one in ./runs)"],
  dryRun: ["", "print the trials and an estimate of their cost, and run nothing"],
};

const repeatable: readonly string[] = [
  ...configurationAxes,
  ...variants.flatMap(([key, { value }]) => (value ? key : [])),
  ...["agent", "mount", "only", "tag", "severity", "price", "baseUrl"],
];

export const everyFlag = Object.keys(flags) as Key[];

/** For a flag that may be repeated. */
export const collect = (next: string, earlier: string[] = []): string[] => [...earlier, next];

export function addFlags(command: Command, keys: readonly Key[]): Command {
  for (const key of keys) {
    const [value, help] = flags[key];
    const option = new Option(`${flagName(key)} ${value}`.trim(), help);
    if (repeatable.includes(key)) option.argParser(collect);
    command.addOption(option);
    if (key === "preflight") command.option("--no-preflight", "skip those calls");
  }
  return command;
}

/** Takes its value in any letter case. */
export function choiceOption(flag: string, help: string, choices: readonly string[]): Option {
  const option = new Option(flag, help).choices(choices);
  const { parseArg } = option;
  return option.argParser((value, earlier) => parseArg?.(value.toLowerCase(), earlier));
}

/** Each `--base-url` is URL or MODEL=URL. */
function addressesFrom(values: readonly string[]): Addresses {
  const addresses: Addresses = {};
  for (const value of values) {
    const [, name, url = value] = /^\s*([\w-]+\/[^=]+)=(.*)$/.exec(value) ?? [];
    const { baseUrl, model: models } = parseOptions({ baseUrl: url, model: name });
    for (const model of models ?? [undefined]) {
      const earlier = (model ? addresses.endpoints?.[model] : addresses)?.baseUrl;
      if (earlier && earlier !== baseUrl) {
        throw new UsageError("--base-url is given twice. Give each model its own, as in --base-url MODEL=URL.");
      }
      if (model) addresses.endpoints = { ...addresses.endpoints, [model]: { baseUrl } };
      else addresses.baseUrl = baseUrl;
    }
  }
  return addresses;
}

export function optionsFrom(suites: readonly string[], flags: object, registry?: Registry): Options {
  const { baseUrl = [], agent, ...given }: { baseUrl?: string[]; agent?: string[] } = flags;
  const options = parseOptions({
    ...given,
    agent: agent && agentFromFlags(agent),
    suites: suites.length > 0 ? suites : undefined,
  });
  return withAbsolutePaths({ ...options, ...addressesFrom(baseUrl) }, process.cwd(), registry);
}
