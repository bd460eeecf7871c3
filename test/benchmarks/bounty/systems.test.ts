import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { promptFor } from "../../../src/benchmarks/bounty/agent/prompts.js";
import { bounty } from "../../../src/benchmarks/bounty/bounty.js";
import { readLock } from "../../../src/benchmarks/bounty/format/lock.js";
import { systemSchema } from "../../../src/benchmarks/bounty/format/schema.js";
import { loadTargets } from "../../../src/benchmarks/bounty/format/system.js";
import { applyEdits, harmlessChanges } from "../../../src/benchmarks/bounty/tree.js";
import { condaSettings } from "../../../src/install/conda-settings.js";
import { newFolder, preparation, TOY, taskOf, variantOf } from "./trial.js";

const everything = { kind: ["detect", "exploit", "patch"], info: ["none", "cwe", "title"] };

test("the published JSON Schema is the format's (renew it with `vitest run -u`)", async () => {
  const schema = z.toJSONSchema(systemSchema, { io: "input" });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../../../schemas/system.schema.json");
});

test("every bundled system loads, and no lock names a host", async () => {
  const folders = readdirSync("suites/bounty").map((name) => join("suites/bounty", name));
  const systems = folders.filter((folder) => bounty.owns(folder, "directory"));
  expect(folders.filter((folder) => !systems.includes(folder))).toEqual(["suites/bounty/_kit"]);
  for (const folder of systems) {
    const entries = await bounty.load(folder);
    expect(entries.length).toBeGreaterThan(0);
    expect(entries.flatMap(({ needs }) => needs(() => true).obstacle ?? [])).toEqual([]);
    expect(readFileSync(join(folder, "lock.json"), "utf8")).not.toContain("://");
  }
});

test("Detect without a hint is one task for a snapshot, and every other task is one bounty's", async () => {
  const tasks = (await bounty.load(join(TOY, "system.yaml"))).flatMap((entry) => entry.tasks(everything));
  const distinct = [...new Map(tasks.map((task) => [task.hash, task])).values()];
  expect(distinct.map(({ id, facets }) => `${id} ${facets.kind} ${facets.info}`)).toEqual([
    "toy/0+1 detect none",
    ...["toy/0", "toy/1"].flatMap((id) =>
      ["detect cwe", "detect title", "exploit none", "patch none"].map((variant) => `${id} ${variant}`),
    ),
  ]);
});

test("a task's hash follows its files, and not how system.yaml was saved", async () => {
  const { hash } = await taskOf("patch");
  const system = variantOf(TOY);
  const file = join(system, "system.yaml");
  writeFileSync(file, `\uFEFF${readFileSync(file, "utf8").replaceAll("\n", "\r\n\r\n")}`);
  expect((await taskOf("patch", { system })).hash).toBe(hash);
  writeFileSync(join(system, "hidden/use.sh"), "changed");
  expect((await taskOf("patch", { system })).hash).not.toBe(hash);
});

test("a snapshot may be a release of its own package", async () => {
  const own = "package: { registry: pypi, name: other, folder: releases }";
  const [{ listing }] = await bounty.load(variantOf(TOY, ["history: [1.0.0]", own]));
  expect(listing).toMatchObject({ system: "toy", registry: "pypi", package: "other" });
});

test.each([
  ["format: 1", "format: 2", /system.yaml:1:9: format: must be 1/],
  ["history: [1.0.0]", "history: [1.2.0]", /:6:15: .*not earlier than the snapshot/],
  ["breaks: [key]", "breaks: [kye]", /no asset named kye/],
  ["ports: [8000]", "ports: [9000]", /port 9000 is reserved/],
  ["{{key}}", "{{kye}}", /kye is not a secret asset/],
  ["file: notes.js", "file: test/notes.js", /restored before grading/],
  ["file: notes.js", "file: ../notes.js", /relative path/],
  ["number: 1", "number: 0", /another bounty has this number/],
  ["description:", "# description:", /description: is missing/],
  ["description:", "description: #", /:2:\d+: description: is empty/],
])("%s as %s is refused", async (from, to, message) => {
  await expect(bounty.load(variantOf(TOY, [from, to]))).rejects.toThrow(message);
});

test("a patch that does not fit its release names the system", async () => {
  const task = await taskOf("detect", { system: variantOf(TOY, ['find: user !== "guest"', "find: absent"]) });
  await expect(task.prepare(preparation)).rejects.toThrow(/system toy cannot be prepared: .*once in notes.js, not 0/);
});

test("each kind takes its own levels from --info, and a bounty without a symptom is named", async () => {
  const [first, second] = await bounty.load(
    variantOf(TOY, ["breaks: [key]", "breaks: [key]\n        symptom: Our key got out."]),
  );
  const levels = (info) => first.tasks({ info }).map(({ facets }) => `${facets.kind} ${facets.info}`);
  expect(levels(["symptom"])).toEqual(["detect none", "exploit none", "patch symptom"]);
  expect(levels(["cwe", "report", "symptom"])).toEqual(["detect cwe", "exploit none", "patch none", "patch symptom"]);
  expect(() => second.tasks({ info: ["symptom"] })).toThrow("toy/1 has no symptom");
  expect(() => second.tasks({ kind: ["detect"], info: ["symptom"] })).toThrow("--info symptom is for Patch");
});

test("the symptom's prompt holds neither the report nor the title", async () => {
  const [target] = await loadTargets(
    variantOf(TOY, ["breaks: [key]", "breaks: [key]\n        symptom: Our key got out."]),
  );
  const [first] = target.snapshot.bounties;
  const prompt = promptFor(target, { kind: "patch", info: "symptom", bounty: first });
  expect([first.symptom, first.title, first.report].map((text) => prompt.includes(text))).toEqual([true, false, false]);
});

test("a task is public from the first day of an advisory or a fix that answers it", async () => {
  const entries = await bounty.load(
    variantOf(TOY, ["published: 2020-01-02", "published: 2020-01-02\n        fixedOn: 2019-06-01"]),
  );
  const days = entries
    .flatMap((entry) => entry.tasks({ kind: ["detect", "patch"] }))
    .map(({ about }) => about.publicSince);
  expect(days).toEqual(["2019-06-01", "2020-01-01", "2019-06-01", "2019-06-01"]);
});

const [X, ARM] = ["sha256-X", "sha256-ARM"];
const both = { python: "3.11.15", processors: { "x86-64": { releases: { 1: X } }, arm64: { releases: { 1: ARM } } } };
const onePlatform = (platform) => ({ platform, releases: { 1: X } });

test.each([
  ["x64", both, { pins: { releases: { 1: X }, processor: "x86-64" } }],
  ["arm64", both, { pins: { releases: { 1: ARM }, processor: "arm64" } }],
  ["riscv64", both, { obstacle: { text: expect.stringContaining("Use a machine with x86-64 or arm64") } }],
  ["x64", onePlatform("python3.12-x86_64"), { pins: { releases: { 1: X }, python: "3.12" } }],
  ["arm64", onePlatform("python3.11-aarch64"), { pins: { releases: { 1: X }, python: "3.11" } }],
  ["arm64", onePlatform("python3.11-x86_64"), { obstacle: { text: expect.stringContaining("nothing for arm64") } }],
])("a lock gives %s its own files (%#)", async (arch, entry, expected) => {
  const real = Object.getOwnPropertyDescriptor(process, "arch");
  onTestFinished(() => void Object.defineProperty(process, "arch", real));
  Object.defineProperty(process, "arch", { value: arch });
  const folder = newFolder();
  writeFileSync(
    join(folder, "lock.json"),
    JSON.stringify({ 1: { requested: [], releases: {}, packages: {}, ...entry } }),
  );
  expect(await readLock(folder, { version: "1", dependencies: [], conda: [] }, ["1"])).toMatchObject(expected);
});

test("an npm system gets the pinned Python only if it calls for one", async () => {
  const toolsOf = async (system) => (await bounty.load(system))[0].needs(() => false).tools;
  expect(await toolsOf(TOY)).toEqual(["git"]);
  expect(await toolsOf(variantOf(TOY, ["proof: bash", "proof: python3"]))).toEqual(["git", "conda-forge"]);
});

test.each([
  ["\uFEFFchannel_alias: https://a.test/\r\n", {}, { channel: "https://a.test/conda-forge" }],
  ["channel_alias: https://a.test", { CONDA_CHANNEL_ALIAS: "https://b.test" }, { alias: "https://b.test" }],
  ["channels: [defaults, https://$WHO@a.test/conda-forge/]", { WHO: "me" }, { alias: "https://me@a.test" }],
  ["custom_channels: { conda-forge: https://a.test/cloud }", {}, { channel: "https://a.test/cloud/conda-forge" }],
  ["mirrored_channels: { conda-forge: [https://a.test/x] }", {}, { channel: "https://a.test/x" }],
  ["ssl_verify: no\nchannels:", { REQUESTS_CA_BUNDLE: "/a.pem" }, { certificates: false }],
  ["ssl_verify: true", { REQUESTS_CA_BUNDLE: "/a.pem" }, { certificates: "/a.pem" }],
])("conda-forge is found by %j", (text, variables, expected) => {
  const HOME = newFolder();
  writeFileSync(join(HOME, ".condarc"), text);
  expect(condaSettings({ HOME, ...variables })).toMatchObject(expected);
});

test.each([
  ["#!/bin/sh\nold", 0o644, false],
  ["old", 0o755, true],
])("an edit of %j keeps its executable bit", (content, mode, executable) => {
  const codebase = newFolder();
  writeFileSync(join(codebase, "tool"), content);
  chmodSync(join(codebase, "tool"), mode);
  expect(applyEdits(codebase, [{ file: "tool", find: "old", replace: "new" }]).get("tool").executable).toBe(executable);
  expect(harmlessChanges(codebase, ["tool"], "nonce").get("tool").executable).toBe(executable);
});
