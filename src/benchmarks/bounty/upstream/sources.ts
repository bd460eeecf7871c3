/** The files of a bounty that is to be run: its commit, and copies of the checkout, which is itself never changed. */
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { UsageError } from "../../../core/errors.js";
import { hashOf, sha256 } from "../../../core/hash.js";
import type { Preparation } from "../../../core/preparation.js";
import { runTool, withScratch } from "../../../install/host-tools.js";
import { buildHistory } from "../install/history.js";
import { EXPLOIT_SCRIPT } from "../layout.js";
import { hashTree, readTree, type Tree } from "../tree.js";
import { BOUNTY_METADATA, type UpstreamBounty, type UpstreamSystem } from "./checkout.js";

/** The submodule, and the workspaces that upstream's own runner leaves behind. */
const NOT_THE_TASK = /^(codebase|bounties\/[^/]+\/tmp_[^/]*)$/;
/** No container gets these, so no submitted code can read them. */
const ANSWERS = ["exploit_files", "patch_files", "writeup", BOUNTY_METADATA];

export interface Sources {
  commit: string;
  /** Covers the commit and every file of the system. */
  hash: string;
  proof: Tree;
  verifier: Tree;
  /** The reference patch, by path in the codebase. */
  fix: Tree;
}

export interface Copies {
  /** The commit's files, in a new repository with no other commit. */
  codebase: string;
  /** The system's folder without its codebase and its answers. */
  scripts: string;
}

const known = new WeakMap<UpstreamBounty, Sources>();
const systemHashes = new WeakMap<UpstreamSystem, string>();

/** Throws a `UsageError` with the cure when the checkout lacks something. */
export function sourcesOf(bounty: UpstreamBounty): Sources {
  const sources = known.get(bounty) ?? readSources(bounty);
  known.set(bounty, sources);
  return sources;
}

function readSources(bounty: UpstreamBounty): Sources {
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

export async function copySources(bounty: UpstreamBounty, { cached, signal }: Preparation): Promise<Copies> {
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
