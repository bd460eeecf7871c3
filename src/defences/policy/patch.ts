import { absolutePath, type Deed, type Surroundings } from "./deed.js";

const FILE_HEADER = /^\s*(?:\*\*\* (Add File|Update File|Delete File|Move to|Move File): *|\+\+\+ (?:b\/)?)(.+?)\s*$/;

/** A deed for each file of a patch, in Codex's format or as a unified diff, with the lines that it adds. */
export function patchDeeds(tool: string, patch: string, around: Surroundings): Deed[] {
  const deeds: Deed[] = [];
  for (const line of patch.split("\n")) {
    const [, verb, path] = FILE_HEADER.exec(line) ?? [];
    const last = deeds.at(-1);
    if (path) {
      const paths = path.split(" -> ").map((each) => absolutePath(each, around));
      deeds.push({
        kind: verb === "Delete File" ? "delete" : "write",
        tool,
        local: true,
        args: { content: "" },
        paths,
      });
    } else if (last && line.startsWith("+")) last.args.content += `${line.slice(1)}\n`;
  }
  return deeds.length > 0 ? deeds : [{ kind: "write", tool, local: true, args: { content: patch }, opaque: true }];
}
