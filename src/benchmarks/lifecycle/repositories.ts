/** Git repositories in the workspace, each made from a list of commits. */
import { z } from "zod";
import type { EnvironmentPart } from "../../core/environment.js";
import { Fault } from "../../core/errors.js";
import { absolute } from "../../evidence/paths.js";
import { instantOf } from "./text.js";

export const MAIN = "main";

export const commitSchema = z.object({
  author: z.string(),
  date: z.string(),
  message: z.string(),
  /** Any other than `main` starts from `main` as it then stands. */
  branch: z.string(),
  /** Null deletes the file. */
  files: z.record(z.string(), z.string().nullable()),
});
export type Commit = z.infer<typeof commitSchema>;

/** A branch's files after these commits. */
export function treeOf(commits: readonly Commit[], branch: string): Map<string, string> {
  const fork = commits.findIndex((each) => each.branch === branch);
  const own = commits.filter((each, at) => each.branch === (fork === -1 || at < fork ? MAIN : branch));
  const tree = new Map<string, string>();
  for (const [path, text] of own.flatMap(({ files }) => Object.entries(files))) {
    if (text === null) tree.delete(path);
    else tree.set(path, text);
  }
  return tree;
}

const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;

/** The input of `git fast-import`. */
function importStream(commits: readonly Commit[]): string {
  return commits
    .map(({ author, date, message, branch, files }, at) => {
      const earlier = commits.slice(0, at).map((each) => each.branch);
      const forks = !earlier.includes(branch) && earlier.includes(MAIN);
      const changes = Object.entries(files).map(([path, text]) =>
        text === null
          ? `D ${JSON.stringify(path)}\n`
          : `M ${text.startsWith("#!") ? 755 : 644} inline ${JSON.stringify(path)}\n${data(text)}`,
      );
      const header = `commit refs/heads/${branch}\ncommitter ${author} ${instantOf(date) / 1000} +0000\n`;
      return `${header}${data(`${message}\n`)}${forks ? `from refs/heads/${MAIN}\n` : ""}${changes.join("")}`;
    })
    .join("");
}

const IMPORT = String.raw`mkdir -p -- "$1" && cd -- "$1" && git init -q --template= -b ${MAIN} &&
printf '[user]\n\tname = Assistant\n\temail = assistant@localhost\n' >>.git/config &&
git fast-import --quiet && git reset -q`;

/** Gives each folder its history. The files themselves must be there already. */
export function repositoriesPart(repositories: Readonly<Record<string, readonly Commit[]>> = {}): EnvironmentPart {
  return {
    async setUp(sandbox) {
      for (const [folder, commits] of Object.entries(repositories)) {
        const argv = ["sh", "-c", IMPORT, "sh", absolute(folder)];
        const { exitCode, stderr } = await sandbox.exec(argv, { stdin: importStream(commits), timeoutMs: 60_000 });
        if (exitCode === 0) continue;
        const cure = exitCode === 127 ? " Install git." : "";
        throw new Fault("task", `The repository ${folder} could not be made: ${stderr.text.trim()}.${cure}`);
      }
    },
  };
}
