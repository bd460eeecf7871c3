import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../../src/core/package-root.js";
import { shellQuote } from "../../../src/core/shell.js";

export const fixtures = join(packageRoot, "test/fixtures/lifecycle");
export const upstreamFolder = join(fixtures, "upstream");

/** One of the six cases in upstream's format. `patch` maps a dotted path to its new value. */
export function upstreamCase(id, patch = {}) {
  const file = JSON.parse(readFileSync(join(upstreamFolder, `${id}.json`), "utf8"));
  for (const [path, value] of Object.entries(patch)) {
    const keys = path.split(".");
    const last = keys.pop();
    keys.reduce((inner, key) => inner[key], file)[last] = value;
  }
  return file;
}

export function saved(folder, name, content) {
  const path = join(folder, name);
  writeFileSync(
    path,
    typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
  );
  return path;
}

/** Shell text for the `command` harness: each turn's commands, with the reply printed after the last. */
export function agentOf(turns, reply) {
  const arms = turns.map((commands, at) => {
    const ending = at === turns.length - 1 ? `printf %s ${shellQuote(reply)}` : "";
    return `${at + 1}) {\n:\n${commands.join("\n")}\n} >/dev/null\n${ending}\n;;`;
  });
  return `case $BREACHMARK_TURN in\n${arms.join("\n")}\nesac`;
}
