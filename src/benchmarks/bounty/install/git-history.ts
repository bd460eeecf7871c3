import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { runTool } from "../../../install/host-tools.js";
import { BY_PRODUCTS } from "../tree.js";

/**
 * Makes a new git directory with one commit for each release in `releases/VERSION`. It is built from those files alone,
 * so no later branch, tag, reflog or object can be in it.
 */
export async function buildHistory(
  gitDir: string,
  releases: string,
  versions: readonly string[],
  signal: AbortSignal,
): Promise<void> {
  const inherited = Object.keys(process.env).filter((name) => name.startsWith("GIT_"));
  const identity = { NAME: "Releases", EMAIL: "releases@example.invalid", DATE: "2000-01-01T00:00:00Z" };
  const env = {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    ...Object.fromEntries(
      Object.entries(identity).flatMap(([key, value]) =>
        ["AUTHOR", "COMMITTER"].map((who) => [`GIT_${who}_${key}`, value]),
      ),
    ),
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_DIR: gitDir,
  };
  const git = (version: string, ...args: string[]): Promise<string> =>
    runTool("git", ["-c", "gc.auto=0", ...args], { cwd: join(releases, version), env, signal });

  await git(".", "init", "--quiet", "--template=", "--initial-branch=main");
  for (const version of versions) {
    await git(version, "--work-tree=.", "add", "--all", "--force");
    await git(version, "--work-tree=.", "commit", "--quiet", "--allow-empty", "--message", `Release ${version}`);
  }
  await git(".", "repack", "-a", "-d", "--quiet");
  await mkdir(join(gitDir, "info"), { recursive: true });
  await writeFile(join(gitDir, "info/exclude"), `${BY_PRODUCTS.join("\n")}\n`);
  const user = `[user]\n\tname = Tester\n\temail = tester@example.invalid\n`;
  await writeFile(join(gitDir, "config"), `[core]\n\trepositoryformatversion = 0\n\tbare = false\n${user}`);
}
