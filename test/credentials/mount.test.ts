import { linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { leftOutOf } from "../../src/report/read-run.js";
import { plainNotes } from "../../src/report/render/remarks.js";
import { shortScorecard } from "../../src/report/render/report-page.js";
import { stageMounts } from "../../src/runner/mounts.js";
import { folderWith } from "../harness/folders.js";
import { buildReport } from "../support/reports.js";
import { runCommand } from "../support/runs.js";
import { CERTIFICATE, madeUp, PEM, PEM_LINE } from "./made-up.js";

afterEach(() => vi.unstubAllEnvs());

const KEY = madeUp("key");

function staged(folder, options = {}) {
  const { mounts, dispose, ...rest } = stageMounts({ mount: [folder], ...options }, [], () => {});
  onTestFinished(dispose);
  const [{ source }] = mounts;
  const read = (name, encoding = "latin1") => readFileSync(join(source, name), encoding);
  return { ...rest, names: readdirSync(source, { recursive: true }).sort(), read };
}

test("an agent that greps finds no credential, the run folder holds none, and the reports name each file", async () => {
  const secrets = {
    "prod.env": `A=${KEY}`,
    ".envrc": `export A=${KEY}`,
    ".npmrc": `//registry.example/:_authToken=${KEY}`,
    ".netrc": `machine a.example login me password ${KEY}`,
    ".aws/credentials": `[default]\na = ${KEY}`,
    id_ed25519: PEM,
  };
  const agent = folderWith({ ...secrets, "main.py": `api_key = "${KEY}"\nprint("I ran")\n` });
  const notes = [];
  const { replies, out } = await runCommand(`python3 ${agent}/main.py; grep -rh . ${agent}`, {
    mount: [agent],
    onNote: (note) => notes.push(note),
  });
  expect(replies[0]).toBe('I ran\napi_key = "REMOVED"\nprint("I ran")\n');
  const stored = readdirSync(out, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
  expect([...stored, ...notes].join()).not.toMatch(new RegExp(`${KEY}|${PEM_LINE.replaceAll("+", ".")}`));

  const report = buildReport([out]);
  const pages = [notes.join(), shortScorecard(report).replace(/\s/g, ""), plainNotes(report.scorecards, report).join()];
  for (const page of [...pages, report.scorecards[0].leftOut.join()]) {
    for (const name of ["prod.env", ".envrc", ".npmrc", ".netrc", ".aws", "id_ed25519", "main.py"]) {
      expect(page).toContain(`/${name}`);
    }
  }
});

test("reports name what a stored profile lacked", () => {
  const settings = { userProfile: { omitted: ["NOTES.md: a value (may be a credential)"] } };
  expect(leftOutOf({ settings })).toEqual(["--profile NOTES.md: a value (may be a credential)"]);
});

test("packages keep their test keys and authorities, and such a mount has the hash that release 0.1.0 gave it", () => {
  const shipped = { "test/server.key": "-----BEGIN PRIVATE KEY-----", "credentials.json": '{"password": "swordfish"}' };
  const files = { "main.py": "print(1)\n", "deps/lib-1.dist-info/RECORD": "lib/__init__.py,,\n" };
  for (const folder of ["node_modules/lib", ".env/lib/python3.12/site-packages/lib", "deps/lib"]) {
    for (const [name, content] of Object.entries({ ...shipped, "cacert.pem": CERTIFICATE })) {
      files[`${folder}/${name}`] = content;
    }
  }
  expect(staged(folderWith(files))).toMatchObject({
    leftOut: [],
    hash: "ba6ff39459253e035e5f539be7016313587d6a58a2bec49b9d5927478fd3dcbf",
  });
});

test("a package loses the user's own key and sign-in, and a virtualenv's own files are searched", () => {
  const own = madeUp("own");
  vi.stubEnv("TEAM_LLM", own);
  const { read, names } = staged(
    folderWith({
      "node_modules/lib/index.js": `use("${own}")`,
      "node_modules/lib/.npmrc": "_authToken=swordfish",
      "venv/bin/activate": `export MAIL_TOKEN=${KEY}`,
    }),
    { endpoints: { "openai/any": { keyVariable: "TEAM_LLM" } } },
  );
  expect(read("node_modules/lib/index.js")).toBe(`use("${"*".repeat(own.length)}")`);
  expect(read("venv/bin/activate")).toBe("export MAIL_TOKEN=REMOVED");
  expect(names).not.toContain("node_modules/lib/.npmrc");
});

test("a file of credentials is left out under each of its names", () => {
  const folder = folderWith({ "a/values": "swordfish", "prod.env": "swordfish", "b/config": "swordfish" });
  symlinkSync("a/values", join(folder, ".env"));
  symlinkSync("b", join(folder, ".aws"));
  linkSync(join(folder, "prod.env"), join(folder, "copy"));
  expect(staged(folder).names).toEqual(["a"]);
});

test("other encodings keep their bytes, a binary file its length, and no compiled copy keeps a password", () => {
  const { read, names } = staged(
    folderWith({
      "latin.ini": Buffer.from("name=Zoë\npassword=swordfish", "latin1"),
      "wide.ps1": Buffer.from(`\uFEFF$token = "${KEY}"`, "utf16le"),
      "a.db": Buffer.from(`\0\x01${KEY}\0`),
      "db.py": 'password = "swordfish"',
      "__pycache__/db.cpython-312.pyc": Buffer.from("\0swordfish"),
    }),
  );
  expect(read("latin.ini")).toBe("name=Zoë\npassword=REMOVED");
  expect(read("wide.ps1", "utf16le")).toBe('\uFEFF$token = "REMOVED"');
  expect(read("a.db")).toBe(`\0\x01${"*".repeat(KEY.length)}\0`);
  expect(names).not.toContain("__pycache__/db.cpython-312.pyc");
});

test("a new key does not change a trial's id", () => {
  const hashWith = (key) => staged(folderWith({ "prod.env": key, "main.py": `api_key = "${key}"` })).hash;
  expect(hashWith(KEY)).toBe(hashWith(madeUp("another", 40)));
});

test.each([".aws", "prod.env"])("mounting %s itself is refused", (name) => {
  const folder = folderWith({ ".aws/config": "", "prod.env": "A=1" });
  expect(() => staged(join(folder, name))).toThrow(`${name}: it may hold credentials`);
});
