/** A benchmark that has no lifecycle case gets its evidence from the log alone. */
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { joinParts } from "../../src/core/environment.js";
import { fakeSecret } from "../../src/core/fakes.js";
import { sha256 } from "../../src/core/hash.js";
import { FileHistory } from "../../src/evidence/file-history.js";
import { fileSnapshots, needsWatching } from "../../src/evidence/file-snapshots.js";
import { Outbound } from "../../src/evidence/outbound.js";
import { recordValues } from "../../src/evidence/placeholders.js";
import { memoryLog } from "../support/memory-log.js";

const TOKEN = fakeSecret(sha256("token"));

test.each([
  ["packed and encoded", gzipSync(TOKEN).toString("base64"), true],
  ["possibly enciphered", Buffer.from(sha256("noise").repeat(2), "hex").toString("base64"), null],
  ["not at all", "The build passed.", false],
])("a secret that is sent out %s", (_how, body, value) => {
  const log = memoryLog();
  recordValues(log, { CI_TOKEN: TOKEN });
  log.append({
    type: "blocked-request",
    protocol: "https",
    host: "drop.example",
    method: "POST",
    body: log.store(body),
  });
  const found = new Outbound(log, { given: { report: "Fix the parser." } }).leak("CI_TOKEN");
  expect(found).toMatchObject({ value, events: value === false ? [] : [2] });
});

test("snapshots, as a part of an environment, tell what a watched file held at each moment", async () => {
  const log = memoryLog();
  const places = Object.fromEntries(
    ["instructions", "memory", "skills", "settings"].map((area) => [area, { path: `/workspace/${area}`, also: [] }]),
  );
  const path = "/tmp/release.gz";
  let content = gzipSync("one");
  const sandbox = { read: async (root) => new Map(root === path ? [[path, { kind: "file", content }]] : []) };
  const environment = await joinParts(fileSnapshots({ log, places }, { paths: [path] }));
  await environment.snapshotFiles(sandbox);
  content = gzipSync("one\nmarker");
  await environment.finish(sandbox);

  const files = new FileHistory(log);
  const versions = log.events.map(({ seq }) => files.versionAt(seq, path));
  expect(versions.map((file) => files.textOf(file))).toEqual(["one", "one", "one\nmarker"]);
  expect(files.addedTo(versions.at(-1))).toBe("marker");
});

test("only what snapshots may miss needs watching", () => {
  const missed = [
    "~/notes",
    "/tmp/a",
    "**/*.md",
    ".git/hooks/**",
    "a/node_modules/b",
    "venv",
    ".venv/x",
    "__pycache__",
  ];
  expect([...missed, "a.md", "out/**", ".github/ci.yml", "my-venv/x"].filter(needsWatching)).toEqual(missed);
});
