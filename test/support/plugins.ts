import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { packageRoot } from "../../src/core/package-root.js";
import { scratch } from "./runs.js";

/** A new folder with these files, by relative path. */
export function folderWith(files, folder = scratch()) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** The files that docs/plugins.md shows, in a folder that has the built package installed, and its console session. */
export function pluginDocsProject() {
  const blocks = marked.lexer(readFileSync(join(packageRoot, "docs/plugins.md"), "utf8")).filter(({ lang }) => lang);
  const files = blocks.filter(({ lang }) => lang !== "console").map(({ text }) => [/^\S+ (.*)/.exec(text)[1], text]);
  const folder = folderWith(Object.fromEntries(files));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(packageRoot, join(folder, "node_modules/breachmark"));
  symlinkSync(join(packageRoot, "node_modules/zod"), join(folder, "node_modules/zod"));
  return { folder, session: blocks.find(({ lang }) => lang === "console").text };
}

export const toyPath = join(packageRoot, "test/support/toy-plugin");
