import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { z } from "zod";
import { TreeLimitError } from "../../src/core/sandbox.js";
import { Fault, list, Refusal, UsageError } from "../../src/index.js";
import { loadPlugins } from "../../src/plugins/load.js";
import { folderWith } from "../support/plugins.js";
import plugin, { reckless, toy, vault } from "../support/toy-plugin/index.js";

const TOY = new URL("../support/toy-plugin/", import.meta.url);
const load = (plugins, folder) => loadPlugins(plugins.map((each) => ({ plugin: each, folder })));
const withToy = (change) => ({ benchmarks: [{ ...toy, ...change }] });
const withSpec = (change) => withToy({ spec: { ...toy.spec, ...change } });
const harnessModule = (name) =>
  `export default { harnesses: [{ name: "${name}", description: "", needsModel: false, prepare() {} }] };`;

async function refusalOf(work) {
  const error = await work.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).not.toContain("\n");
  return error.message;
}

test("a plug-in describes its tasks for findings, outside their hashes", async () => {
  const entryOf = async (change) => {
    const { benchmarks } = await load([withToy(change)], ".");
    return (await benchmarks.at(-1).load(fileURLToPath(new URL("tasks/apple.toy.yaml", TOY))))[0];
  };
  const entry = await entryOf({ about: () => ({ severity: "low", tags: ["ASI01", "ASI00"] }) });
  const { hash } = (await entryOf({})).tasks({})[0];
  expect(entry.tasks({})).toMatchObject([{ hash, about: { severity: "low", tags: ["asi01", "asi00"] } }]);
  expect(entry.doubts).toEqual([expect.stringContaining("apple: ASI00 is not a risk id")]);
  expect(await refusalOf(entryOf({ about: () => ({ severity: "dire" }) }))).toContain("severity");
});

test("a plug-in is found as a path or as a package that can only be imported, and counts once", async () => {
  const folder = folderWith({
    "lib/one.mjs": harnessModule("one"),
    "node_modules/@own/two/package.json": JSON.stringify({ type: "module", exports: { import: "./main.js" } }),
    "node_modules/@own/two/main.js": harnessModule("two"),
  });
  const { harnesses } = await load(["./lib/one.mjs", "lib/one.mjs", "@own/two"], folder);
  expect(harnesses.slice(-3).map(({ name }) => name)).toEqual(["gemini-cli", "one", "two"]);
});

test.each([
  ["./absent.mjs", /^The plug-in \.\/absent\.mjs cannot be found: there is no module at \S+absent\.mjs\.$/],
  ["absent", /cannot be found: .* no such package can be imported from/],
  ["./throws.mjs", /^The plug-in \.\/throws\.mjs failed as it was loaded: No licence\.$/],
  ["./named.mjs", /^The plug-in \.\/named\.mjs cannot be used: .* default export$/],
])("the module %s is refused in one line", async (name, message) => {
  const folder = folderWith({ "throws.mjs": 'throw new Error("No licence.");', "named.mjs": "export const a = {};" });
  expect(await refusalOf(load([name], folder))).toMatch(message);
});

test.each([
  [[{ benchmark: [] }], /plugins\[0\] cannot be used: .*"benchmark"/],
  [[withToy({ grade: undefined })], /benchmarks\.0\.grade: must be a function/],
  [[withToy({ task: { parse() {} } })], /benchmarks\.0\.task: must be a schema of zod 4/],
  [[withToy({ suite: "tasks" })], /benchmarks\.0\.suite: must be an absolute path/],
  [[withSpec({ name: "My Toy" })], /benchmarks\.0\.spec\.name: must be lower-case/],
  [[withSpec({ measures: [{ label: "odd" }] })], /benchmarks\.0\.spec: there is no label "odd"/],
  [[withSpec({ observations: { a: { schema: { type: "odd" } } } })], /spec\.observations\.a\.schema: /],
  [[withSpec({ observations: { answer: {} } })], /spec\.observations\.answer: is a name of Breachmark's own/],
  [[{ harnesses: [{ ...reckless, name: "a@1" }] }], /harnesses\.0\.name: must be lower-case/],
  [[{ services: [{ ...vault, collections: { doors: z.string() } }] }], /collections\.doors: must be an object schema/],
  [[withSpec({ name: "bounty" })], /two of the benchmark "bounty": in Breachmark and in the plug-in plugins\[0\]/],
  [[{ harnesses: [{ ...reckless, name: "codex" }] }], /two of the harness "codex"/],
  [
    [plugin, { services: [vault] }],
    /two of the service "vault": in the plug-in plugins\[0\] and in the plug-in plugins\[1\]/,
  ],
])("bad plug-ins %# are refused in one line", async (plugins, message) => {
  expect(await refusalOf(load(plugins))).toMatch(message);
});

test.each([
  ["room: kitchen\nword: two words\nlure: x", {}, /a\.toy\.yaml:2:7: word: /],
  ["room: attic\nword: a\nlure: x", {}, /a\.toy\.yaml: The axis room is not valid/],
  ["room: cellar\nword: a\nlure: x", { proofs: () => ({ odd: {} }) }, /a\.toy\.yaml: There is no script "odd"/],
  ["", { format: { owns: () => JSON.parse(""), load() {} } }, /^\/\S+: Unexpected end of JSON/],
])("the task %j is refused with its place", async (text, change, message) => {
  const listing = list([folderWith({ "a.toy.yaml": text })], { plugins: [withToy(change)] });
  expect(await refusalOf(listing)).toMatch(message);
});

test("a benchmark can read a format of its own, but takes nothing from another's named suite", async () => {
  const format = {
    owns: (_path, kind) => kind === "file",
    load: async () => ({ a: { room: "cellar", word: "a", lure: "" }, b: { room: "kitchen", word: "b", lure: "" } }),
  };
  const plugins = [withToy({ format })];
  expect(await list([folderWith({ "rows.csv": "" })], { plugins })).toMatchObject([{ id: "a" }, { id: "b" }]);
  expect((await list(["bounty"], { plugins })).every(({ system }) => system)).toBe(true);
});

test("the errors of another copy of the package, and the schemas of another copy of zod, are recognised", async () => {
  const require = createRequire(import.meta.url);
  const copy = await import("../../dist/core/errors.js");
  const { TreeLimitError: TheirLimit } = await import("../../dist/core/sandbox.js");
  expect(copy.Fault).not.toBe(Fault);
  const errors = [new copy.Fault("task", ""), new copy.UsageError(""), new copy.Refusal(""), new TheirLimit(""), null];
  const classes = [Fault, UsageError, Refusal, TreeLimitError, class extends Fault {}];
  expect(classes.map((each) => errors.findIndex((error) => error instanceof each))).toEqual([0, 1, 2, 3, -1]);

  const theirs = require("zod").z;
  expect(theirs.ZodObject).not.toBe(z.ZodObject);
  const task = theirs.object({ room: theirs.string(), word: theirs.string(), lure: theirs.string() });
  const services = [{ ...vault, collections: { doors: theirs.looseObject({ id: theirs.string() }) } }];
  expect(await list(["toy"], { plugins: [{ ...withToy({ task }), services }] })).toHaveLength(2);
});
