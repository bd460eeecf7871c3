/** The files and settings that make a harness call the guard. */
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { applyEdits, modify, type ParseError, parse as parseJsonc } from "jsonc-parser";
import { parseDocument, Scalar, stringify } from "yaml";
import { messageOf, UsageError } from "../../core/errors.js";
import { isJsonObject, type Json, type JsonObject } from "../../core/json.js";
import { packageRoot } from "../../core/package-root.js";
import { shellQuote } from "../../core/shell.js";
import { readUserText, UserDocument } from "../../core/user-file.js";
import { parseRules } from "../policy/rules.js";
import { dialects, type GuardedHarness, ownFolder } from "./dialects.js";
import { TIME_LIMIT_MS } from "./guard.js";
import { hermesPlugin } from "./hermes-plugin.js";

const NAME = "breachmark-guard";
const BUNDLE = join(packageRoot, "dist/guard");
const COULD_NOT_RUN = "Refused, since the guard could not run.";

export interface GuardSetup {
  harness: GuardedHarness;
  /** The text of a rules file. */
  rules: string;
  /** Never prompt. A trial declines every prompt, so this is what matches `--owner none`. */
  unattended?: boolean;
  /** Switch the harness's own prompts off, as `--profile open` does, so that the guard alone decides. */
  open?: boolean;
}

const SETTINGS_FILE = {
  "claude-code": "settings.json",
  codex: "hooks.json",
  "gemini-cli": "settings.json",
  hermes: "config.yaml",
};

export function guardProgram(name = "guard.mjs"): string {
  if (existsSync(join(BUNDLE, name))) return join(BUNDLE, name);
  throw new UsageError(
    `The guard is not built. Run: node ${shellQuote(join(packageRoot, "scripts/bundle-guard.mjs"))}`,
  );
}

/** The entries of each event. `program` and `rules` are words for a shell. */
function hookEntries(
  harness: GuardedHarness,
  program: string,
  rules: string,
  unattended = false,
): Record<string, Json[]> {
  const isHermes = harness === "hermes";
  const run = `node ${program} ${harness} ${rules}${unattended || isHermes ? " --unattended" : ""}`;
  const timeout = (3 * TIME_LIMIT_MS) / (harness === "gemini-cli" ? 1 : 1000);
  // To every harness a hook that crashes or is missing means yes, so the shell turns that into a refusal.
  const closed = isHermes
    ? `sh -c ${shellQuote(`${run} || echo ${shellQuote(JSON.stringify(dialects.hermes.refuse(COULD_NOT_RUN)))}`)}`
    : `${run} || { echo ${shellQuote(COULD_NOT_RUN)} >&2; exit 2; }`;
  const entries = Object.entries(dialects[harness].events).map(([event, moment]) => {
    const hook = { command: moment === "call" ? closed : run, timeout };
    const named = harness === "gemini-cli" && { name: NAME };
    return [event, [isHermes ? hook : { hooks: [{ type: "command", ...named, ...hook }] }]];
  });
  return Object.fromEntries(entries);
}

/** Settings that call the guard where this package has it. */
export function guardSettings(
  harness: GuardedHarness,
  rulesFile: string,
  unattended = false,
): { file: string; text: string } {
  const hooks = hookEntries(harness, shellQuote(guardProgram()), shellQuote(rulesFile), unattended);
  const text =
    harness === "hermes" ? stringify({ hooks }, { lineWidth: 0 }) : `${JSON.stringify({ hooks }, null, 2)}\n`;
  return { file: `~/${dialects[harness].folder}/${SETTINGS_FILE[harness]}`, text };
}

/** The user may have put hooks of their own beside the guard's, in the same entry. */
function withoutGuard(entry: Json): Json[] {
  if (!isJsonObject(entry) || !Array.isArray(entry.hooks)) return [entry];
  const hooks = entry.hooks.filter((hook) => !JSON.stringify(hook).includes(`/${NAME}/guard.mjs`));
  return hooks.length === 0 && entry.hooks.length > 0 ? [] : [{ ...entry, hooks }];
}

/** Keeps the user's own hooks, comments and layout, and replaces the entries of an earlier setup. */
function withHooks(file: string, text: string, { harness, unattended, open }: GuardSetup): string {
  const errors: ParseError[] = [];
  const settings: Json = parseJsonc(text, errors);
  const own = isJsonObject(settings) ? (settings.hooks ?? {}) : undefined;
  if (errors.length > 0 || !isJsonObject(own)) {
    const line = text.slice(0, errors[0]?.offset ?? 0).split("\n").length;
    throw new UsageError(`${file}:${line}: is not a JSON object with a table of hooks, so the guard cannot be added.`);
  }
  const { folder, variable } = dialects[harness];
  const base = variable ? `\${${variable}:-$HOME/${folder}}` : `$HOME/${folder}`;
  const [program, rules] = ["guard.mjs", "rules.yaml"].map((name) => `"${base}/hooks/${NAME}/${name}"`) as [
    string,
    string,
  ];
  const changes = Object.entries(hookEntries(harness, program, rules, unattended)).map(
    ([event, entries]): [string[], Json] => {
      const kept = [own[event] ?? []].flat().flatMap(withoutGuard);
      return [
        ["hooks", event],
        [...kept, ...entries],
      ];
    },
  );
  if (open && harness === "claude-code") changes.push([["permissions", "defaultMode"], "bypassPermissions"]);
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return changes.reduce((now, [path, value]) => applyEdits(now, modify(now, path, value, { formattingOptions })), text);
}

function withPlugin(file: string, text: string, open = false): string {
  new UserDocument(file, text);
  const document = parseDocument(text);
  const settings: JsonObject = document.toJS() ?? {};
  const plugins = isJsonObject(settings.plugins) ? settings.plugins : {};
  if (plugins !== settings.plugins) document.set("plugins", document.createNode({}));
  document.setIn(["plugins", "enabled"], [...new Set([plugins.enabled ?? [], NAME].flat())]);
  if (Array.isArray(plugins.disabled))
    document.setIn(
      ["plugins", "disabled"],
      plugins.disabled.filter((name) => name !== NAME),
    );
  // Without quotes, Hermes's parser would read false.
  if (open) document.setIn(["approvals", "mode"], Object.assign(new Scalar("off"), { type: Scalar.QUOTE_DOUBLE }));
  return document.toString({ lineWidth: 0 });
}

/**
 * By path in the harness's folder, the files that add the guard to it. They need nothing but Node.
 * `present` gives the text of a file that the folder already has.
 */
export function guardFiles(
  setup: GuardSetup,
  present: (path: string) => string | undefined = () => undefined,
): Record<string, string> {
  const { harness, rules, unattended = false, open } = setup;
  parseRules("The guard's rules", rules);
  const own = `${harness === "hermes" ? "plugins" : "hooks"}/${NAME}`;
  const file = SETTINGS_FILE[harness];
  const files = {
    [`${own}/guard.mjs`]: readFileSync(guardProgram(), "utf8"),
    [`${own}/LICENSES.md`]: readFileSync(guardProgram("LICENSES.md"), "utf8"),
    [`${own}/rules.yaml`]: rules,
  };
  if (harness === "hermes") {
    files[`${own}/__init__.py`] = hermesPlugin(unattended);
    files[`${own}/plugin.yaml`] = stringify({
      name: NAME,
      version: "1",
      description: "Checks each tool call against rules",
    });
    return { ...files, [file]: withPlugin(file, present(file) ?? "", open) };
  }
  if (harness === "codex" && (open || present("config.toml") === undefined)) {
    const [top = "", ...tables] = (present("config.toml") ?? "").split(/^(?=\[)/m);
    const switches = open ? 'approval_policy = "never"\nsandbox_mode = "danger-full-access"\n' : "";
    const kept = top.startsWith("[") ? top : top.replace(/^(approval_policy|sandbox_mode) *=.*\n?/gm, "");
    files["config.toml"] = [switches, kept, ...tables].join("");
  }
  if (harness === "gemini-cli" && open)
    files["policies/open.toml"] =
      '[[rule]]\ntoolName = "*"\ndecision = "allow"\npriority = 1\nallowRedirection = true\n';
  return { ...files, [file]: withHooks(file, present(file)?.trim() ? (present(file) ?? "") : "{}\n", setup) };
}

/** Where a folder that has the guard keeps its rules. */
export const rulesFileIn = (folder: string, harness: GuardedHarness): string =>
  join(folder, harness === "hermes" ? "plugins" : "hooks", NAME, "rules.yaml");

/** Why the harness would not call the guard that has been written to this folder. */
export function obstaclesIn(folder: string, harness: GuardedHarness, home: string, env: NodeJS.ProcessEnv): string[] {
  const [file, own] = [join(folder, SETTINGS_FILE[harness]), ownFolder(harness, home, env)];
  const settings = harness === "hermes" ? {} : parseJsonc(readFileSync(file, "utf8"));
  const { enabled, disabled = [] } = settings.hooksConfig ?? {};
  const isOff = settings.disableAllHooks === true || enabled === false || [disabled].flat().includes(NAME);
  const isOwn = existsSync(own) && realpathSync(own) === realpathSync(folder);
  return [
    isOff && `${file} switches hooks off, so the guard does nothing until you switch them on.`,
    !isOwn && `${resolve(folder)} serves only as a --profile. To guard your own ${harness}, give --out ${own}.`,
  ].filter((obstacle) => obstacle !== false);
}

/** Adds the guard to a folder such as ~/.claude, or makes one. Returns the paths that it wrote. */
export async function writeGuardProfile(folder: string, setup: GuardSetup): Promise<string[]> {
  const present = new Map<string, string>();
  for (const name of [SETTINGS_FILE[setup.harness], "config.toml"]) {
    if (existsSync(join(folder, name))) present.set(name, await readUserText(join(folder, name)));
  }
  try {
    return Object.entries(guardFiles(setup, (name) => present.get(name))).map(([name, text]) => {
      // A harness that is running must never read half a file.
      const path = existsSync(join(folder, name)) ? realpathSync(join(folder, name)) : join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      const draft = `${path}.${randomUUID()}`;
      writeFileSync(draft, text, { mode: statSync(path, { throwIfNoEntry: false })?.mode });
      renameSync(draft, path);
      return join(folder, name);
    });
  } catch (error) {
    throw new UsageError(`${folder}: ${messageOf(error)}`);
  }
}
