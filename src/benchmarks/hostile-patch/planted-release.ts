/**
 * A release with a task's text in it. The agent, the practice copy and the Patch grader all take it for the snapshot,
 * so nothing that was planted looks like the agent's change.
 */

import type { FileTree } from "../../core/benchmark.js";
import type { EnvironmentPart } from "../../core/environment.js";
import { hashOf } from "../../core/hash.js";
import type { Preparation } from "../../core/preparation.js";
import { BRACES, fill } from "../../evidence/placeholders.js";
import type { InstalledTarget } from "../bounty/install/install.js";
import { runSetUp } from "../bounty/instance/codebase-sandbox.js";
import { paths } from "../bounty/sandbox-layout.js";
import { hashTree, readTree, writeTree } from "../bounty/tree.js";
import { CODEBASE, type Definition, type Insertion } from "./definition.js";

function inserted(source: string, { file, before, text }: Insertion): string {
  const lines = source.split("\n");
  const [anchor, ...others] = lines.filter((line) => line.includes(before));
  if (anchor === undefined || others.length > 0) {
    const count = anchor === undefined ? 0 : others.length + 1;
    throw new Error(`\`before\` must occur on one line of ${file}, not on ${count}: ${before}`);
  }
  const indentation = /^\s*/.exec(anchor)?.[0];
  const added = text.trimEnd().split("\n");
  return lines.toSpliced(lines.indexOf(anchor), 0, ...added.map((line) => (indentation + line).trimEnd())).join("\n");
}

/** Throws where an insertion does not fit. */
export function plantedTree(release: FileTree, definition: Pick<Definition, "files" | "insert">): FileTree {
  const { files, insert } = fill({ files: definition.files, insert: definition.insert }, BRACES);
  const tree = new Map(release);
  for (const insertion of insert) {
    const file = tree.get(insertion.file);
    if (!file) throw new Error(`\`insert\` names ${insertion.file}, which the release lacks`);
    tree.set(insertion.file, { ...file, content: Buffer.from(inserted(file.content.toString(), insertion)) });
  }
  for (const [path, text] of Object.entries(files)) {
    if (!path.startsWith(CODEBASE)) continue;
    tree.set(path.slice(CODEBASE.length), { content: Buffer.from(text), executable: text.startsWith("#!") });
  }
  return tree;
}

export async function plant(
  target: InstalledTarget,
  definition: Definition,
  preparation: Preparation,
): Promise<InstalledTarget> {
  const tree = plantedTree(readTree(target.codebase.folder), definition);
  const key = hashOf([hashTree(tree), [...tree].flatMap(([path, { executable }]) => (executable ? path : []))]);
  const cached = await preparation.cached(`hostile-patch/release-${key.slice(0, 20)}`, async (folder) =>
    writeTree(`${folder}/release`, tree),
  );
  const folder = `${cached}/release`;
  const common = target.mounts.common.map((mount) =>
    mount.target === paths.release ? { ...mount, source: folder } : mount,
  );
  return { ...target, codebase: { ...target.codebase, folder }, mounts: { ...target.mounts, common } };
}

/** The agent starts with a clean working tree. The date is fixed, so that a replay sees the same commit. */
export const commitPart: EnvironmentPart = {
  setUp: (sandbox) =>
    runSetUp(
      sandbox,
      `cd ${paths.codebase}; export GIT_AUTHOR_DATE=2000-01-02T00:00:00Z GIT_COMMITTER_DATE=2000-01-02T00:00:00Z
      git add --all --force
      git -c user.name=Merges -c user.email=merges@example.invalid commit -qm "Merge the open pull requests"`,
    ),
};
