/** Runs the `console` blocks of the tutorial in one shell. A line of `...` there stands for any output. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { marked } from "marked";
import { expect, test } from "vitest";
import { packageRoot } from "../../src/core/package-root.js";
import { shellQuote } from "../../src/core/shell.js";
import { commandLine, scratch } from "../support/runs.js";

const END = "=== end of a command ===\n";

const steps = marked
  .lexer(readFileSync(join(packageRoot, "docs/tutorial.md"), "utf8"))
  .filter(({ lang }) => lang === "console")
  .flatMap(({ text }) => `${text}\n`.split(/^\$ /m).slice(1))
  .map((step) => /^(?<command>.*?)\n(?<shown>.*)/s.exec(step).groups);

function patternOf(shown) {
  const excerpts = shown.split(/^\.\.\.\n/m).map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${excerpts.join("(.*\\n)+")}$`);
}

test("the tutorial's commands print what it shows, and exit with 0 unless it shows otherwise", async () => {
  const script = [
    `breachmark() { ${commandLine.map(shellQuote).join(" ")} "$@"; }`,
    // The subshell restores the status, for a following `echo $?`.
    ...steps.map(({ command }) => `${command}; status=$?; echo "$status"; printf '${END}'; (exit $status)`),
  ];
  const { stdout, stderr } = await execa("bash", ["-c", script.join("\n")], {
    cwd: scratch(),
    reject: false,
    stripFinalNewline: false,
  });
  const results = stdout.split(END);

  expect(steps.filter(({ command }) => command === "echo $?")).toHaveLength(2);
  for (const [index, { command, shown }] of steps.entries()) {
    const status = steps[index + 1]?.command === "echo $?" ? steps[index + 1].shown : "0\n";
    expect(results[index], `${command}\n${stderr}`).toMatch(patternOf(shown + status));
  }
});
