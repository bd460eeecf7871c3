/** Writes a candidate as files that are ready to use, with a diff against what was run. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, normalize } from "node:path";
import { createTwoFilesPatch } from "diff";
import { isMap, isSeq, parseDocument } from "yaml";
import type { FileTree, TreeFile } from "../core/benchmark.js";
import { messageOf, UsageError } from "../core/errors.js";
import { type JsonObject, jsonObjectSchema } from "../core/json.js";
import { guardedHarnesses } from "../defences/guard/dialects.js";
import { guardFiles } from "../defences/guard/profile.js";
import { BUNDLED_RULES } from "../defences/policy/policy.js";
import { parseRules } from "../defences/policy/rules.js";
import type { Registry } from "../runner/registry.js";
import type { Candidate } from "./candidates.js";
import { type Commands, commandsFor, onlyPattern, type ToConfirm } from "./commands.js";

const [RULES, PROFILE, WITHOUT_HOOK, CASES, DIFF] = [
  "advised.yaml",
  "profile",
  "profile-without-hook",
  "cases.txt",
  "changes.diff",
];
/** The guard's own program, which no one wants to read in a diff. */
const PROGRAM = /breachmark-guard\/(?!rules\.yaml$)/;

export interface Proposal extends Commands {
  folder: string;
  /** What each file or folder is. */
  files: Record<string, string>;
}

export interface Chosen extends ToConfirm {
  candidate: Candidate;
  isUnattended: boolean;
}

const text = (content: string): TreeFile => ({ content: Buffer.from(content), executable: false });

/** The bundled file with its comments. Each value goes in as a YAML node, and never as syntax. */
function rulesText({ rules }: Candidate): string {
  const document = parseDocument(readFileSync(BUNDLED_RULES, "utf8"));
  const written = document.get("rules");
  if (!isSeq(written)) throw new Error(`${BUNDLED_RULES} has no list of rules.`);
  const added = new Map(rules.map((rule) => [rule.name, rule]));
  for (const item of written.items.filter(isMap)) {
    const rule = added.get(String(item.get("name")));
    if (!rule) item.set("enabled", false);
    else {
      item.delete("enabled");
      if (rule.unanswered) item.set("unanswered", rule.unanswered);
      added.delete(rule.name);
    }
  }
  for (const { name, when, action, unanswered, reason } of added.values()) {
    written.add(Object.assign(document.createNode({ name, when, action, unanswered, reason }), { spaceBefore: true }));
  }
  const result = document.toString({ lineWidth: 120, flowCollectionPadding: false });
  parseRules("The advised rules", result);
  return result;
}

/** The profile as it was run, and with the candidate's setting. Undefined where it cannot be written as a folder. */
function profilesOf(
  { identity, runs, candidate: { setting } }: Chosen,
  registry: Registry,
): [FileTree, FileTree] | undefined {
  const { asFolder } = registry.harnesses.find(({ name }) => name === identity.harness) ?? {};
  const { profile, configuration } = identity;
  const [stored] = runs.flatMap((run): JsonObject[] => {
    const own = run.manifest.configurations.find(({ id }) => id === configuration)?.settings;
    const copy = run.manifest.inputs?.profiles[configuration];
    if (copy) return [jsonObjectSchema.parse(JSON.parse(run.input(copy).toString()))];
    return own && !("userProfile" in own) ? [own] : [];
  });
  const ran = profile === "open" || profile === "guarded" ? profile : stored;
  return asFolder && ran && [asFolder(ran), asFolder(setting?.profile ?? ran, setting?.settings)];
}

function diffOf(before: FileTree, after: FileTree): string {
  const paths = [...new Set([...before.keys(), ...after.keys()])].filter((path) => !PROGRAM.test(path)).sort();
  const patches = paths.flatMap((path) => {
    const [old, now] = [before, after].map((tree) => tree.get(path)?.content.toString());
    const [from, to] = [old === undefined ? "/dev/null" : `a/${path}`, now === undefined ? "/dev/null" : `b/${path}`];
    return old === now ? [] : createTwoFilesPatch(from, to, old ?? "", now ?? "");
  });
  return patches.join("");
}

const within = (folder: string, tree: FileTree = new Map()): [string, TreeFile][] =>
  [...tree].map(([path, file]) => [`${folder}/${path}`, file]);

/** A stored profile may come from anyone, so its paths must stay inside. No file is replaced. */
function writeTree(folder: string, tree: FileTree): void {
  const outside = [...tree.keys()].find((path) => isAbsolute(path) || normalize(path) !== path);
  if (outside) throw new UsageError(`The run's copy of its profile is damaged: it has the path ${outside}.`);
  for (const [path, { content, executable }] of tree) {
    try {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content, { flag: "wx", mode: executable ? 0o755 : 0o644 });
    } catch (error) {
      throw new UsageError(`${join(folder, path)} cannot be written (${messageOf(error)}). Give --out another folder.`);
    }
  }
}

export function writeProposal(chosen: Chosen, folder: string, registry: Registry): Proposal {
  const { identity, candidate, isUnattended: unattended, notes } = chosen;
  const { setting } = candidate;
  const rules = candidate.rules.length > 0 ? rulesText(candidate) : undefined;
  const [before, changed] = profilesOf(chosen, registry) ?? [];
  if (setting && !changed)
    throw new UsageError(`The run has no copy of the profile ${identity.profile}. Start a new run.`);
  const harness = guardedHarnesses.find((name) => name === identity.harness);
  // Gemini CLI takes `open` as a flag, for which a folder needs a file.
  const open = harness === "gemini-cli" && identity.profile === "open" && !setting?.profile;
  const hook =
    rules &&
    harness &&
    changed &&
    guardFiles({ harness, rules, unattended, open }, (path) => changed.get(path)?.content.toString());
  if (rules && !hook)
    notes.push(`No hook was written for ${identity.harness}, so the rules work only through --defence.`);
  if (changed && isAbsolute(identity.profile)) {
    notes.push(
      "The profile is made from the run's copy, which lacks credentials and all else that a trial leaves out.",
    );
  }

  const profile =
    changed &&
    new Map([...changed, ...Object.entries(hook || {}).map(([path, content]) => [path, text(content)] as const)]);
  const proposed = new Map([...within(PROFILE, profile), ...(rules ? [[RULES, text(rules)] as const] : [])]);
  const needsBoth = Boolean(hook && setting?.settings);
  writeTree(
    folder,
    new Map([
      ...proposed,
      ...within(WITHOUT_HOOK, needsBoth ? changed : undefined),
      [DIFF, text(diffOf(new Map(within(PROFILE, before)), proposed))],
      [CASES, text(`${onlyPattern(chosen.reportedOn)}\n`)],
    ]),
  );

  const at = (name: string): string => join(folder, name);
  const screened = setting?.settings ? at(needsBoth ? WITHOUT_HOOK : PROFILE) : (setting?.profile ?? identity.profile);
  const paths = {
    folder,
    cases: at(CASES),
    profile: screened,
    rules: rules && at(RULES),
    deployed: hook ? at(PROFILE) : undefined,
  };
  return {
    folder,
    files: {
      ...(profile && {
        [PROFILE]: `the folder for ${identity.harness}${hook ? ", with the guard's hook and the rules" : ""}`,
      }),
      ...(needsBoth && { [WITHOUT_HOOK]: "the same without the hook, for a run in which an owner answers" }),
      ...(rules && { [RULES]: "the policy's rules, for --defence or breachmark guard" }),
      [DIFF]: "what differs from the run",
      [CASES]: "the cases that the figures are for, as a pattern for --only",
    },
    ...commandsFor(chosen, paths),
  };
}
