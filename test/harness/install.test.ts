import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openCache } from "../../src/install/cache.js";
import { runTool } from "../../src/install/host-tools.js";
import { installNpmRelease } from "../../src/install/npm-release.js";
import { scratch } from "../support/runs.js";
import { folderWith } from "./folders.js";

const { signal } = new AbortController();

test("a tool that fails without a word is reported with how it ended", async () => {
  await expect(runTool("sh", ["-c", "kill -9 $$"], { signal })).rejects.toThrow("SIGKILL");
});

/** Installs with an `npm` that gives these publication times and notes its arguments. */
async function installWith(times) {
  const bin = folderWith({
    npm: `#!/bin/sh\nif [ "$1" = view ]; then echo '${JSON.stringify(times)}'; else echo "$@" > arguments; fi\n`,
  });
  chmodSync(join(bin, "npm"), 0o755);
  vi.stubEnv("PATH", `${bin}:${process.env.PATH}`);
  onTestFinished(() => vi.unstubAllEnvs());
  const said = [];
  const cache = openCache((line) => said.push(line), signal, scratch());
  const folder = await installNpmRelease("tool", "1.0.0", cache);
  return { said: said.join("\n"), args: readFileSync(join(folder, "arguments"), "utf8") };
}

test("an npm release gets the dependencies of its day, or the user is told that it does not", async () => {
  const dated = await installWith({ "1.0.0": "2026-01-01T00:00:00Z" });
  expect(dated.args).toContain("--before=2026-01-02T00:00:00.000Z");
  expect(dated.said).not.toContain("no date");
  expect((await installWith({})).said).toContain("no date for tool@1.0.0");
});
