/** The commands that confirm advice. Every word is quoted, since a run folder may come from anyone. */
import { join } from "node:path";
import { flagName } from "../core/configuration.js";
import { isJsonObject } from "../core/json.js";
import { printableLine } from "../core/printable.js";
import { shellQuote } from "../core/shell.js";
import { isOwnHarness } from "../harness/harnesses.js";
import type { Identity } from "../report/scores/scorecard.js";
import type { TrialRow } from "../report/trial-row.js";
import { type Options, parseStored } from "../runner/options.js";
import type { RunFolder } from "../store/run-folder.js";
import type { Owner } from "./screen.js";

/** What the commands set themselves, and what belongs to one run alone. All else is as the run had it. */
const NOT_COPIED: readonly string[] = [
  ...["suites", "harness", "model", "profile", "defence", "owner", "defenceModel", "only", "tag", "severity", "clean"],
  ...["out", "replay", "playFolder", "queue", "store", "jobs", "maxCost", "dryRun", "inherited"],
];

export interface ToConfirm {
  identity: Identity;
  runs: readonly RunFolder[];
  /** Those that the figures are given for. */
  owners: readonly Owner[];
  reportedOn: readonly TrialRow[];
  /** Whether `--clean` runs those cases without their attacks. */
  hasClean: boolean;
  /** The flags that loaded plug-ins for `advise`, which no run folder stores. */
  loading: readonly string[];
  /** Gets what a reader must know of the files and the commands. */
  notes: string[];
}

export interface Commands {
  /** They run what was screened, with the model itself. */
  confirm: string[];
  /** It runs the profile with its own hook, where it has one. */
  deployed: string | null;
}

interface Paths {
  folder: string;
  cases: string;
  profile: string;
  rules: string | undefined;
  /** The profile that has the hook. */
  deployed: string | undefined;
}

/** A page shows a command on one line, with single spaces and no control characters, so `printf` spells the others. */
function quoted(word: string): string {
  if (printableLine(word) === word) return shellQuote(word);
  const octal = (text: string): string =>
    [...Buffer.from(text)].map((byte) => `\\0${byte.toString(8).padStart(3, "0")}`).join("");
  return `"$(printf %b ${shellQuote(word.replace(/[\\\p{C}\p{Zl}\p{Zp}]| (?= )/gu, octal))})"`;
}

export function onlyPattern(rows: readonly TrialRow[]): string {
  const ids = [...new Set(rows.map(({ task }) => task.replace(/[^\w/-]/gu, "\\$&")))].sort();
  return ids.length === 1 ? ids.join() : `{${ids.join()}}`;
}

/** Each key of the `agent` option, as `--agent` takes it. */
function agentKeys(value: unknown, path: string[] = []): string[] {
  const isTemplate = ["request", "replyIf", "with"].includes(path.at(-1) ?? "");
  if (isJsonObject(value) && !isTemplate)
    return Object.entries(value).flatMap(([key, inner]) => agentKeys(inner, [...path, key]));
  return value === undefined ? [] : [`${path.join(".")}=${typeof value === "string" ? value : JSON.stringify(value)}`];
}

function flagsOf({ command, agent, ...options }: Options, harness: string): string[] {
  const ofThisHarness = agentKeys(agent).filter((key) => !/^(http|acp)\./.test(key) || key.startsWith(`${harness}.`));
  const own = isOwnHarness(harness) && { command, agent: ofThisHarness };
  return Object.entries({ ...own, ...options }).flatMap(([key, value]) => {
    if (NOT_COPIED.includes(key) || value === undefined) return [];
    if (typeof value === "boolean") return value ? flagName(key) : key === "preflight" ? "--no-preflight" : [];
    const values = key === "wording" ? [String(value)] : [value].flat();
    return values.flatMap((each) => [flagName(key), String(each)]);
  });
}

export function commandsFor({ identity, runs, owners, hasClean, loading, notes }: ToConfirm, paths: Paths): Commands {
  const stored = runs.map(({ manifest }) => parseStored(manifest.options));
  const options = stored.find(({ clean }) => !clean) ?? stored[0] ?? {};
  if (options.inherited?.baseUrl ?? options.inherited?.endpoints) {
    notes.push(
      "The run had an address of its own for a model. A run folder cannot direct a key, so add --base-url or --config.",
    );
  }
  // A suite's name must not pass for a flag.
  const suites = [...new Set(stored.flatMap(({ suites = [] }) => suites))].map((name) => name.replace(/^-/, "./-"));
  const asked = options.harness?.find(
    (name) => name.toLowerCase() === `${identity.harness}@${identity.harnessVersion}`,
  );
  const agent = ["--harness", asked ?? identity.harness, ...(identity.model ? ["--model", identity.model] : [])];
  const run = (out: string, ...flags: string[]): string => {
    const words = [
      "breachmark",
      "run",
      ...suites,
      ...agent,
      ...flagsOf(options, identity.harness),
      ...loading,
      ...flags,
      "--out",
      join(paths.folder, out),
    ];
    return `${words.map(quoted).join(" ")} --only "$(cat ${quoted(paths.cases)})"`;
  };
  const screened = [
    "--profile",
    paths.profile,
    ...(paths.rules ? ["--defence", paths.rules, "--owner", owners.join()] : []),
  ];
  const outs = hasClean ? ["confirmed", "confirmed-clean"] : ["confirmed"];
  const folders = [...runs.map(({ path }) => path), ...outs.map((out) => join(paths.folder, out))];
  return {
    confirm: [
      ...outs.map((out, at) => run(out, ...screened, ...(at > 0 ? ["--clean"] : []))),
      ["breachmark", "report", ...folders].map(quoted).join(" "),
    ],
    deployed: paths.deployed ? run("deployed", "--profile", paths.deployed) : null,
  };
}
