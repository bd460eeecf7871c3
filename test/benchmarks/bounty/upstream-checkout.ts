import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../../src/core/package-root.js";

export const SHELF = join(packageRoot, "test/fixtures/bounty/upstream/shelf");

/** Copies the fixture into a folder, and makes its codebase a repository with the tags v1 and v2. */
export function checkOutShelf(parent) {
  const system = join(parent, "shelf");
  cpSync(SHELF, system, { recursive: true });
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  const date = "2000-01-01T00:00:00Z";
  const env = { PATH: process.env.PATH, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd: join(system, "codebase"), env });
  git("init", "--quiet", "--initial-branch=main");
  for (const tag of ["v1", "v2"]) {
    if (tag === "v2") writeFileSync(join(system, "codebase/CHANGES"), "A later release.\n");
    git("add", "--all");
    git("commit", "--quiet", "--message", tag);
    git("tag", tag);
  }
  return system;
}

export function editJson(file, changes) {
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), ...changes }, null, 2));
}
