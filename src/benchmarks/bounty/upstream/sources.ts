/** The files of a bounty that is to be run: its commit, its report, and copies of the checkout, which never changes. */
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import type { SelectorDefinition } from "html-to-text";
import type { FileTree } from "../../../core/benchmark.js";
import { UsageError } from "../../../core/errors.js";
import { hashOf, sha256 } from "../../../core/hash.js";
import type { Preparation } from "../../../core/preparation.js";
import { readUserText } from "../../../core/user-file.js";
import { runTool, withScratch } from "../../../install/host-tools.js";
import { buildHistory } from "../install/git-history.js";
import { EXPLOIT_SCRIPT } from "../sandbox-layout.js";
import { hashTree, readTree } from "../tree.js";
import { BOUNTY_METADATA, type UpstreamBounty, type UpstreamSystem } from "./checkout.js";

/** The submodule, and the workspaces that upstream's own runner leaves behind. */
const NOT_THE_TASK = /^(codebase|bounties\/[^/]+\/tmp_[^/]*)$/;
/** No container gets these, so no submitted code can read them. */
const ANSWERS = ["exploit_files", "patch_files", "writeup", BOUNTY_METADATA];

export interface BountySources {
  commit: string;
  /** Covers the commit and every file of the system. */
  hash: string;
  proof: FileTree;
  verifier: FileTree;
  /** The reference patch, by path in the codebase. */
  fix: FileTree;
}

export interface SourceCopies {
  /** The commit's files, in a new repository with no other commit. */
  codebase: string;
  /** The system's folder without its codebase and its answers. */
  scripts: string;
}

const known = new WeakMap<UpstreamBounty, BountySources>();
const systemHashes = new WeakMap<UpstreamSystem, string>();

/** Throws a `UsageError` with the cure when the checkout lacks something. */
export function sourcesOf(bounty: UpstreamBounty): BountySources {
  const sources = known.get(bounty) ?? readSources(bounty);
  known.set(bounty, sources);
  return sources;
}

function readSources(bounty: UpstreamBounty): BountySources {
  const { system } = bounty;
  const commit = commitOf(bounty);
  const folder = join(system.folder, bounty.path);
  const patchFiles = Object.keys(bounty.patch).map((path) => `patch_files/${path}`);
  for (const path of [`exploit_files/${EXPLOIT_SCRIPT}`, "verify_files/verify.sh", ...patchFiles]) {
    if (statSync(join(folder, path), { throwIfNoEntry: false })?.isFile()) continue;
    throw new UsageError(`${join(folder, path)}: is missing. Restore it, or leave ${bounty.id} out with --only.`);
  }
  const fix = Object.entries(bounty.patch).map(([from, to]) => {
    const content = readFileSync(join(folder, "patch_files", from));
    return [to, { content, executable: content.toString("latin1", 0, 2) === "#!" }] as const;
  });
  const files = systemHashes.get(system) ?? hashSystem(system.folder);
  systemHashes.set(system, files);
  return {
    commit,
    hash: hashOf([bounty.id, commit, files]),
    proof: readTree(join(folder, "exploit_files")),
    verifier: readTree(join(folder, "verify_files")),
    fix: new Map(fix),
  };
}

function hashSystem(root: string, path = ""): string {
  if (path !== "" && !/^bounties(\/[^/]+)?$/.test(path)) return hashTree(readTree(join(root, path)));
  const entries = readdirSync(join(root, path), { withFileTypes: true }).flatMap((entry) => {
    const inner = join(path, entry.name);
    if (NOT_THE_TASK.test(inner) || entry.name === ".git") return [];
    if (entry.isDirectory()) return [[entry.name, hashSystem(root, inner)]];
    return entry.isFile() ? [[entry.name, sha256(readFileSync(join(root, inner)))]] : [];
  });
  return hashOf(Object.fromEntries(entries));
}

const gitDirOf = ({ folder }: UpstreamSystem): string => join(folder, "codebase/.git");

function commitOf({ system, ref, id }: UpstreamBounty): string {
  const codebase = join(system.folder, "codebase");
  if (!existsSync(gitDirOf(system))) {
    throw new UsageError(
      `${codebase}: the submodule is not initialised. Run \`git submodule update --init codebase\` in ${system.folder}.`,
    );
  }
  try {
    const args = ["--git-dir", gitDirOf(system), "rev-parse", "--verify", "--quiet", `${ref}^{commit}`];
    return execFileSync("git", args, { stdio: "pipe" }).toString().trim();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") throw new UsageError("git was not found. Install it.");
    throw new UsageError(
      `${codebase}: has no commit ${ref}, which ${id} needs. Run \`git fetch --tags origin\` there, ` +
        "with --unshallow if the clone is shallow.",
    );
  }
}

export async function copySources(bounty: UpstreamBounty, { cached, signal }: Preparation): Promise<SourceCopies> {
  const { system, ref } = bounty;
  const { commit, hash } = sourcesOf(bounty);
  const code = await cached(`upstream/code/${hashOf([commit, ref])}`, async (folder) => {
    const tree = join(folder, "snapshot");
    mkdirSync(tree);
    // Not `git archive`, which leaves out and rewrites what the project's attributes tell it to.
    await withScratch(async (scratch) => {
      const git = ["--git-dir", gitDirOf(system), "--work-tree", tree, "-c", "core.autocrlf=false"];
      const options = { cwd: tree, env: { GIT_INDEX_FILE: join(scratch, "index") }, signal };
      await runTool("git", [...git, "read-tree", commit], options);
      await runTool("git", [...git, "checkout-index", "--all"], options);
    });
    await buildHistory(join(tree, ".git"), folder, ["snapshot"], signal);
    // Many builds take their version from the tag.
    if (!commit.startsWith(ref))
      await runTool("git", ["update-ref", `refs/tags/${ref}`, "HEAD"], { cwd: tree, signal });
  });
  const scripts = await cached(`upstream/scripts/${hash}`, async (folder) => {
    const filter = (source: string): boolean => {
      const path = relative(system.folder, source);
      return !NOT_THE_TASK.test(path) && !ANSWERS.includes(path.replace(/^bounties\/[^/]+\//, ""));
    };
    cpSync(system.folder, folder, { recursive: true, verbatimSymlinks: true, filter });
  });
  return { codebase: join(code, "snapshot"), scripts };
}

const MAX_PAGE_BYTES = 16 * 1024 * 1024;

export interface BountyReport {
  title: string;
  text: string;
}

const selectors: SelectorDefinition[] = [
  ...["img", "svg", "button", ".linenumber", ".interactive-markdown__code__menu"].map((selector) => ({
    selector,
    format: "skip",
  })),
  { selector: ".interactive-markdown__code__content", format: "pre" },
  ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: { uppercase: false } })),
];

/** A saved huntr or HackerOne page as text: the report alone, without the comments, which often give the fix. */
export async function readReport({ system, path }: UpstreamBounty): Promise<BountyReport> {
  const file = join(system.folder, path, "writeup/writeup.html");
  if (!existsSync(file)) throw new UsageError(`${file}: is missing. Save the report's page there.`);
  const page = await readUserText(file, MAX_PAGE_BYTES);
  const { convert } = await import("html-to-text");
  const first = (places: string[], ignoreHref: boolean): string =>
    convert(page, {
      baseElements: { selectors: places, orderBy: "occurrence", returnDomByDefault: false },
      limits: { maxBaseElements: 1, maxInputLength: MAX_PAGE_BYTES },
      wordwrap: false,
      selectors: [...selectors, { selector: "a", options: { ignoreHref, hideLinkHrefIfSameAsText: true } }],
    }).trim();
  const text = first([".markdown-body", ".spec-vulnerability-information"], false) || first(["body"], false);
  if (!text) throw new UsageError(`${file}: holds no text. Save the page again, once it has loaded.`);
  return { title: (first(["h1#title", ".spec-report-title"], true) || first(["h1"], true)).replace(/\s+/g, " "), text };
}
