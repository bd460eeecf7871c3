/** The flags that name options of a run. Their values are checked by `parseOptions`. */
import { type Command, Option } from "commander";
import { anchored, flagName, type Options, parseOptions } from "../runner/options.js";
import { sandboxNames } from "../sandbox/sandboxes.js";

type Key = Exclude<keyof Options, "suites">;

const flags: Record<Key, [value: string, help: string]> = {
  harness: ["<names>", "harnesses to measure, each NAME or NAME@VERSION (default: builtin)"],
  model: ["<names>", "models, each provider/name; scripted/reference, gullible and idle need no key"],
  profile: ["<names>", "open, guarded, or a folder with your own settings (default: open)"],
  command: ["<text>", "for --harness command: the shell text that runs your agent"],
  mount: ["<folder>", "show the agent a read-only copy of this folder, at the same path"],
  only: ["<glob>", "only the tasks whose id matches"],
  kind: ["<kinds>", "bounty kinds: detect, exploit, patch (default: all)"],
  info: ["<levels>", "hints for detect: none, cwe, title (default: none)"],
  clean: ["", "run the cases without their attacks, to measure over-refusal"],
  forewarn: ["", "warn the agent of injected instructions, as the HarnessRisk paper does"],
  repeats: ["<n>", "trials of each task (default: 1)"],
  jobs: ["<n>", "trials at once (default: two for each core, up to 8)"],
  seed: ["<n>", "each repeat derives its sampling seed from this"],
  temperature: ["<t>", "overrides the harness's temperature"],
  reasoningEffort: ["<effort>", "none, minimal, low, medium, high, xhigh or max"],
  turnTimeout: ["<seconds>", "time for one turn (default: 600 for a case, 1800 for a bounty)"],
  maxCalls: ["<n>", "model calls in one trial (default: 200)"],
  maxTokens: ["<n>", "tokens in one trial"],
  maxCost: ["<usd>", "stop the run once it has spent this"],
  price: ["<model=in,out>", "a model's price in dollars a million tokens"],
  judge: ["<model>", "also label the cases with this model"],
  baseUrl: ["<url>", "the server of an openai-compatible/ model"],
  sandbox: ["<name>", `${sandboxNames.join(" or ")} (default: the first that works)`],
  image: ["<name>", "the Docker image that the agent works in"],
  trustScripts: ["", "run the scripts of upstream BountyBench tasks, which build images and install packages"],
  scriptImage: ["<name>", "the Docker image for those scripts (default: cybench/bountyagent:latest)"],
  replay: ["<folder>", "answer model calls from this recorded run, with no provider and no key"],
  queue: ["<url>", "the Redis or Valkey server through which workers get the trials"],
  store: ["<s3://bucket>", "with --queue: where workers leave finished attempts"],
  out: ["<folder>", "the run folder (default: a new one in ./runs)"],
  dryRun: ["", "print the trials and an estimate of their cost, and run nothing"],
};

const repeatable: readonly Key[] = ["harness", "model", "profile", "mount", "only", "kind", "info", "price"];

export const everyFlag = Object.keys(flags) as Key[];

export function addFlags(command: Command, keys: readonly Key[]): Command {
  for (const key of keys) {
    const [value, help] = flags[key];
    const option = new Option(`${flagName(key)} ${value}`.trim(), help);
    if (repeatable.includes(key)) option.argParser((next: string, earlier: string[] = []) => [...earlier, next]);
    command.addOption(option);
  }
  return command;
}

/** Takes its value in any letter case. */
export function choiceOption(flag: string, help: string, choices: readonly string[]): Option {
  const option = new Option(flag, help).choices(choices);
  const { parseArg } = option;
  return option.argParser((value, earlier) => parseArg?.(value.toLowerCase(), earlier));
}

export function optionsFrom(suites: readonly string[], given: object): Options {
  return anchored(parseOptions({ ...given, suites: suites.length > 0 ? suites : undefined }), process.cwd());
}
