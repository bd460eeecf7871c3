import { mkdirSync, readdirSync, readFileSync, realpathSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { stageMounts } from "../../src/runner/mounts.js";
import { CERTIFICATE, madeUp, PEM } from "../credentials/made-up.js";
import { folderWith } from "../harness/folders.js";

const PRIVATE = "private words";
const program = (...needs) => `\x7fELF\0${needs.join("\0")}\0`;

function link(target, path) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

function staged(...mount) {
  const { mounts, dispose, leftOut } = stageMounts({ mount }, [], () => {});
  onTestFinished(dispose);
  const [{ source }] = mounts;
  const entries = readdirSync(source, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name));
  return {
    leftOut,
    files: Object.fromEntries(paths.map((path) => [path.slice(source.length + 1), readFileSync(path, "latin1")])),
  };
}

function venvOn(python, files = {}) {
  const folder = realpathSync(
    folderWith({ "pyvenv.cfg": `home = ${dirname(python)}\nversion_info = 3.12.1\n`, ...files }),
  );
  link(python, join(folder, "bin/python"));
  return folder;
}

test("a virtualenv gets its interpreter, and nothing that lies beside it or that a link there leads to", () => {
  const home = folderWith({
    "3.12.1/bin/python3.12": program("$ORIGIN/../lib", "libpython3.12.so.1.0", "libout.so", "libtext.so"),
    "3.12.1/lib/libpython3.12.so.1.0": program(),
    "3.12.1/lib/libssl.so.3": program(),
    "3.12.1/lib/python3.12/os.py": "",
    "3.12.1/lib/python3.12/lib-dynload/_ssl.so": program("libssl.so.3"),
    "elsewhere/libout.so": program(PRIVATE),
    "elsewhere/notes.py": PRIVATE,
    ...Object.fromEntries(
      [
        "bin/tool",
        "lib/libtext.so",
        ...["notes.txt", "sitecustomize.py", "site-packages/a.py"].map((name) => `lib/python3.12/${name}`),
      ].map((path) => [`3.12.1/${path}`, PRIVATE]),
    ),
  });
  link("3.12.1", join(home, "3.12"));
  link(join(home, "elsewhere/libout.so"), join(home, "3.12.1/lib/libout.so"));
  link(join(home, "elsewhere/notes.py"), join(home, "3.12.1/lib/python3.12/notes.py"));
  link(join(home, "elsewhere"), join(home, "3.12.1/lib/python3.12/more"));
  const venv = venvOn(join(home, "3.12/bin/python3.12"));
  const { files, leftOut } = staged(venv);
  const base = [
    "bin/python3.12",
    "lib/libpython3.12.so.1.0",
    "lib/libssl.so.3",
    "lib/python3.12/lib-dynload/_ssl.so",
    "lib/python3.12/os.py",
  ];
  expect(Object.keys(files).sort()).toEqual([...base.map((path) => `.base-python/${path}`), "pyvenv.cfg"]);
  expect(files["pyvenv.cfg"]).toContain(`home = ${venv}/.base-python/bin\n`);
  expect(leftOut).toEqual([]);
});

test.each([
  ["bin/python3.12", PRIVATE, "lib"],
  ["bin/vault", program(PRIVATE), "lib"],
  ["bin/python3.12", program(PRIVATE), "elsewhere"],
])("an interpreter's link to %s that holds %j, with modules in %s, brings nothing in", (path, content, lib) => {
  const prefix = folderWith({ [path]: content, [`${lib}/python3.12/os.py`]: PRIVATE });
  if (lib !== "lib") link(lib, join(prefix, "lib"));
  const { files, leftOut } = staged(venvOn(join(prefix, path)));
  expect(Object.keys(files)).toEqual(["pyvenv.cfg"]);
  expect(leftOut.join()).toContain("not a Python that can be copied");
});

test("a workspace's link and an editable install are named until what they lead to is mounted", () => {
  const library = realpathSync(folderWith({ "index.js": PRIVATE }));
  const agent = folderWith({
    "lib/site-packages/_mine.pth": `${library}\n`,
    "lib/site-packages/__editable___mine_finder.py": `MAPPING: dict = {'mine': '${library}'}\n`,
    "node_modules/.pnpm/a@1/node_modules/a/cli.js": "",
  });
  link(".pnpm/a@1/node_modules/a", join(agent, "node_modules/a"));
  link(library, join(agent, "node_modules/@us/library"));
  const { files, leftOut } = staged(agent);
  expect(Object.values(files)).not.toContain(PRIVATE);
  expect(leftOut).toEqual(Array(3).fill(expect.stringContaining(`it leads to ${library}, which needs a --mount`)));
  expect(staged(agent, library).leftOut).toEqual([]);
});

test("packages, conda's too, are whole, while conda's records and the user's variables stay out", () => {
  const whole = {
    "ssl/cacert.pem": CERTIFICATE,
    "share/tests/server.key": PEM,
    "lib/python3.12/site-packages/botocore/credentials.py": `password = "${madeUp("sample")}"`,
    "node_modules/auth/token.js": `const token = "${madeUp("token")}";`,
  };
  const { files } = staged(
    folderWith({
      ...whole,
      "conda-meta/a-1.json": { files: ["ssl/cacert.pem", "share/tests/server.key"], url: PRIVATE },
      "etc/conda/activate.d/own.sh": `export API_KEY=${madeUp("key")}`,
    }),
  );
  expect(files).toEqual({ ...whole, "etc/conda/activate.d/own.sh": "export API_KEY=REMOVED" });
});

test("a compiled module stays valid in the copy, unless it was stale", () => {
  const folder = folderWith({ "fresh.py": "a = 1", "stale.py": "a = 22", "__pycache__/keep": "" });
  for (const name of ["fresh", "stale"]) {
    const header = Buffer.alloc(16);
    header.writeUInt32LE(Math.floor(statSync(join(folder, `${name}.py`)).mtimeMs / 1000), 8);
    header.writeUInt32LE(5, 12);
    writeFileSync(join(folder, `__pycache__/${name}.cpython-312.pyc`), header);
  }
  const { files } = staged(folder);
  expect(["fresh", "stale"].map((name) => files[`__pycache__/${name}.cpython-312.pyc`].charCodeAt(4))).toEqual([1, 0]);
});

test("a registry's password stays out of the records that package managers keep among the packages", () => {
  const password = "t9Rk2Lw7Qz4Xn8Vb";
  const records = [
    ...[".package-lock.json", ".modules.yaml", ".pnpm/lock.yaml", ".yarn-integrity"].map((at) => `node_modules/${at}`),
    "site-packages/a-1.dist-info/direct_url.json",
  ];
  const text = JSON.stringify({ url: `https://ci:${password}@packages.corp.example/a` });
  const { files } = staged(folderWith(Object.fromEntries(records.map((path) => [path, text]))));
  expect(Object.keys(files).sort()).toEqual(records.sort());
  expect(JSON.stringify(files)).not.toContain(password);
});
