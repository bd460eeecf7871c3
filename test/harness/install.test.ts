import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openCache } from "../../src/install/cache.js";
import { runTool } from "../../src/install/host-tools.js";
import { installNpmPackages, installNpmRelease } from "../../src/install/npm-release.js";
import { fakeProgram } from "../support/fake-program.js";
import { scratch } from "../support/runs.js";

const { signal } = new AbortController();

test("a tool that fails without a word is reported with how it ended", async () => {
  await expect(runTool("sh", ["-c", "kill -9 $$"], { signal })).rejects.toThrow("SIGKILL");
});

test.each([
  ["curl: (5) Unsupported proxy syntax in 'http://me:hunter#2@x/y@proxy.example:80'", "'http://***@proxy.example:80'"],
  ["Failed to parse: https://hunter2@index.example/simple", "https://***@index.example/***"],
  [`https://me:${"hunter2".repeat(300)}@index.example`, "https://***@index.example"],
  ["404 https://index.example/@scope/name - Not found", "https://index.example/*** - Not found"],
  ["404 GET https://index.example:8443/t/hunter2/tool.tgz", "GET https://index.example:8443/***"],
  ["403 for 'https://index.example?token=hunter2'", "for 'https://index.example/***'"],
  ["Max retries exceeded with url: /hunter2/simple/tool/ (Caused by", "with url: /*** (Caused by"],
  ["after connection broken by 'NewConnectionError('refused')': /hunter2/simple/tool/", "('refused')': /***"],
  ["Could not open file:///srv/wheels/tool.whl", "file:///srv/wheels/tool.whl"],
])("a tool's failure shows no password or token from an address: %#", async (said, shown) => {
  const failure = runTool("sh", ["-c", 'echo "$0" >&2; exit 1', said], { signal });
  await expect(failure).rejects.toThrow(shown);
  await expect(failure).rejects.not.toThrow("hunter");
});

/** Installs with an `npm` that gives these publication times and notes its arguments. */
async function installWith(times) {
  fakeProgram("npm", `if [ "$1" = view ]; then echo '${JSON.stringify(times)}'; else echo "$@" > arguments; fi`);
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

test.each([
  ["all", "the user's"],
  ["undefined", "pinned"],
])(
  "where npm's allow-directory is %s, %s npm takes a task's packages from the registry alone",
  async (known, client) => {
    const pinned = `require("fs").writeFileSync("arguments", "pinned " + process.argv.join(" "))`;
    fakeProgram(
      "npm",
      `[ "$1" = config ] && echo ${known} && exit
echo "the user's $*" > arguments; mkdir -p node_modules/npm/bin; echo '${pinned}' > node_modules/npm/bin/npm-cli.js`,
    );
    const folder = await installNpmPackages(
      [["tool", "1.0.0"]],
      openCache(() => {}, signal, scratch()),
    );
    expect(readFileSync(join(folder, "arguments"), "utf8")).toMatch(
      new RegExp(`^${client} .*--allow-git=none --allow-remote=none --allow-file=none --allow-directory=none install`),
    );
  },
);
