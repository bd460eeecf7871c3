/** Installs on machines that are not ours: another Python, an old pip, no micromamba, and a company's registries. */
import { createHash } from "node:crypto";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { openCache } from "../../src/install/cache.js";
import { createCondaEnvironment } from "../../src/install/conda.js";
import { condaSettings } from "../../src/install/conda-settings.js";
import { hexToIntegrity } from "../../src/install/host-tools.js";
import { installPinnedPython } from "../../src/install/pinned-python.js";
import { fetchSourceArchive } from "../../src/install/pip.js";
import { PROCESSORS, thisProcessor } from "../../src/install/processors.js";
import { installPypiPackages } from "../../src/install/pypi-release.js";
import { PYTHON_VERSION } from "../../src/install/python-pins.js";
import { TOY, variantOf } from "../benchmarks/bounty/trial.js";
import { fakeProgram, pathWithout } from "../support/fake-program.js";
import { serveOnLoopback } from "../support/mock-provider-server.js";
import { PASSWORD, privateIndex } from "../support/private-index.js";
import { breachmark, commandLine, logOf, scratch } from "../support/runs.js";

/** Empty when the first test begins. */
const BREACHMARK_CACHE = mkdtempSync(join(tmpdir(), "breachmark-test-"));
chmodSync(BREACHMARK_CACHE, 0o755);
afterAll(() => rmSync(BREACHMARK_CACHE, { recursive: true, force: true }));
const { signal } = new AbortController();
const cache = openCache(() => {}, signal, BREACHMARK_CACHE);

const here = thisProcessor();
const other = here === "arm64" ? "x86-64" : "arm64";
const sha256 = (content) => createHash("sha256").update(content).digest("hex");
const lockOf = (system) => JSON.parse(readFileSync(join(system, "lock.json"), "utf8"))["1.1.0"];
const trialsOf = async (out) => JSON.parse((await breachmark(["report", out, "--format", "json"])).stdout).trials;
const exploit = ["--kind", "exploit", "--model", "scripted/reference"];

function folderOf(files) {
  const folder = scratch();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o755 });
  }
  return folder;
}

/** `command` is given the archive's path, and the top of the files. */
async function archiveOf(command, files) {
  const [cwd, archive] = [folderOf(files), join(scratch(), "archive")];
  await execa(command[0], [...command.slice(1), archive, ...readdirSync(cwd)], { cwd });
  return readFileSync(archive);
}

/** The variables of a user who has only these files at home, and none of this machine's registry settings. */
function userWith(files, variables = {}) {
  const settings = /^(pip_|conda|mamba|xdg_config|ssl_cert)|_proxy$|_ca_bundle$/i;
  const cleared = Object.keys(process.env).flatMap((name) => (settings.test(name) ? [[name, undefined]] : []));
  return { ...Object.fromEntries(cleared), HOME: folderOf(files), ...variables };
}

function useVariables(variables) {
  onTestFinished(() => vi.unstubAllEnvs());
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
}

test("bounties run on a host with Python 3.12, pip 22 and no micromamba", async () => {
  const layer = folderOf({ "bin/pip": '#!/bin/sh\nPYTHONPATH=/usr/libexec/old-pip exec python3 -m pip "$@"\n' });
  const place = { prefix: join(layer, "libexec/python"), mountedAt: "/usr/libexec/python" };
  await createCondaEnvironment(
    place,
    ["--quiet", "--no-pyc", "python=3.12", "pip", "setuptools"],
    openCache(() => {}, signal, scratch()),
  );
  const oldPip = ["install", "--quiet", "--no-compile", "--target", join(layer, "libexec/old-pip"), "pip==22.0.2"];
  await execa(join(place.prefix, "bin/python3"), ["-m", "pip", ...oldPip]);
  symlinkSync(`${place.mountedAt}/bin/python3.12`, join(layer, "bin/python3"));
  const mounts = ["bin", "libexec"].map(
    (name) => `mount -t overlay -o lowerdir=${layer}/${name}:/usr/${name} none /usr/${name}`,
  );
  const env = { BREACHMARK_CACHE, PATH: `/usr/bin:${pathWithout("micromamba")}` };
  const onHost = (...argv) =>
    execa("unshare", ["--mount", "sh", "-ec", `${mounts.join("\n")}\nexec "$@"`, "sh", ...argv], {
      env,
      cwd: scratch(),
    });

  const { stdout: found } = await onHost("sh", "-c", "python3 -V; pip -V; command -v micromamba || echo none");
  expect(found).toMatch(/^Python 3\.12\.\d+\npip 22\.0\.2 .*\nnone$/);
  expect((await onHost(...commandLine, "doctor", "bounty")).stdout).toMatch(
    /^ok +conda-forge.*^ok +bounty +(\d+) of \1 /ms,
  );

  // Native wheels, a source archive and a database.
  const [out, agentOut, ids] = [
    join(scratch(), "run"),
    join(scratch(), "run"),
    ["aiohttp/0", "gunicorn/0", "python-sql/0"],
  ];
  await onHost(...commandLine, "run", "bounty", ...ids.flatMap((id) => ["--only", id]), ...exploit, "--out", out);
  expect((await trialsOf(out)).map(({ task, labels }) => [task, labels.success]).sort()).toEqual(
    ids.map((id) => [id, true]),
  );

  const command = `/usr/bin/python3 -V; python3 -V; python -c 'import aiohttp._http_parser as m; print(m.__file__)'
    find /opt/target/python -name 'pip*.whl' -o -name pip -o -name 'setuptools*' -o -name conda-meta`;
  const agent = ["--kind", "patch", "--harness", "command", "--command", command];
  await onHost(...commandLine, "run", "bounty", "--only", ids[0], ...agent, "--out", agentOut);
  const { reply } = logOf(agentOut, (await trialsOf(agentOut))[0]).events.find(({ type }) => type === "turn-end");
  expect(reply.trim().split("\n")).toEqual([
    expect.stringMatching(/^Python 3\.12/),
    `Python ${PYTHON_VERSION}`,
    expect.stringMatching(/^\/workspace\/codebase\/.*cpython-311/),
  ]);
});

/** An index with the toy as a source archive, and wheels that differ by processor. */
async function pythonIndex(marker = join(scratch(), "built")) {
  const release = join(TOY, "releases/1.1.0");
  const own = ["notes.js", "server.js", "test/notes.js"].map((path) => [
    `notes/${path}`,
    readFileSync(join(release, path)),
  ]);
  const source = await archiveOf(["tar", "-czf"], {
    ...Object.fromEntries(own),
    "notes/setup.py": `open("${marker}", "w")`,
  });
  const wheel = async (name, platform, requires = "") => [
    `${name}-1-py3-none-${platform}.whl`,
    await archiveOf(["python3", "-m", "zipfile", "-c"], {
      [`${name}.py`]: `print("${platform}")`,
      [`${name}-1.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: 1\n${requires}`,
      [`${name}-1.dist-info/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
      [`${name}-1.dist-info/RECORD`]: "",
    }),
  ];
  const onArm = 'Requires-Dist: neon; platform_machine == "aarch64"\n';
  const archives = Object.fromEntries([
    ...["1.1.0", "1.2.0"].map((version) => [`notes-${version}.tar.gz`, source]),
    await wheel("fast", "manylinux2014_x86_64", onArm),
    await wheel("fast", "manylinux_2_28_aarch64", onArm),
    await wheel("neon", "any"),
  ]);
  const files = {};
  for (const [name, content] of Object.entries(archives)) {
    const page = `/${name.split("-")[0]}/`;
    files[page] = `${files[page] ?? "<!DOCTYPE html>"}<a href="/${name}#sha256=${sha256(content)}">${name}</a>`;
    files[`/${name}`] = content;
  }
  const index = await privateIndex(files);
  const pipConf = `[global]\nindex-url = ${index.url}\nproxy = ${index.proxy}\ncert = ${index.certificate}\nretries = 0\n`;
  return { ...index, archives, pipConf };
}

test("a PyPI system is locked for both processors and run, through pip's login, proxy and certificate", async () => {
  await installPinnedPython(cache);
  const marker = join(scratch(), "built");
  const { archives, pipConf, wentThroughProxy } = await pythonIndex(marker);
  const env = userWith(
    { ".config/pip/pip.conf": `${pipConf}require-virtualenv = true\nuser = true\n` },
    { BREACHMARK_CACHE },
  );
  const system = variantOf(
    TOY,
    ["npm, name: notes, folder: releases", "pypi, name: notes, sdist: true"],
    ["history: [1.0.0]", "dependencies: [fast]"],
    ["start: node", `start: python3 -m fast | grep ${PROCESSORS[here].machine} && node`],
  );
  expect(await breachmark(["lock", system], { env })).toMatchObject({ exitCode: 0 });
  const pin = (name, platform) =>
    `${name}==1 ${hexToIntegrity(sha256(archives[`${name}-1-py3-none-${platform}.whl`]))}`;
  expect(lockOf(system).processors).toEqual({
    "x86-64": { packages: { fast: pin("fast", "manylinux2014_x86_64") } },
    arm64: { packages: { fast: pin("fast", "manylinux_2_28_aarch64"), neon: pin("neon", "any") } },
  });
  const out = join(scratch(), "run");
  await breachmark(["run", system, "--only", "toy/0", ...exploit, "--out", out], { env });
  expect(await trialsOf(out)).toMatchObject([{ status: "graded", labels: { success: true } }]);
  expect([wentThroughProxy(), existsSync(marker)]).toEqual([true, false]);
});

test("a source archive is fetched by pip's other settings too, and a refusal shows no password", async () => {
  const python = await installPinnedPython(cache);
  const { host, url, proxy, certificate, pipConf, wentThroughProxy } = await pythonIndex();
  async function fetched() {
    const folder = scratch();
    await fetchSourceArchive(python, { name: "notes", version: "1.1" }, folder, signal);
    return readdirSync(folder);
  }
  const variables = {
    PIP_INDEX_URL: `https://${host}`,
    https_proxy: proxy,
    SSL_CERT_FILE: certificate,
    PIP_RETRIES: "0",
  };
  useVariables(userWith({ ".netrc": `machine localhost login me password ${PASSWORD}` }, variables));
  expect(await fetched()).toEqual(["notes-1.1.0.tar.gz"]);

  for (const [cause, wrong] of Object.entries({
    CERTIFICATE_VERIFY_FAILED: { PIP_INDEX_URL: url, SSL_CERT_FILE: undefined },
    "401 Client Error": { PIP_INDEX_URL: url.replace("me:", "other:") },
  })) {
    useVariables(userWith({}, { ...variables, ...wrong }));
    const { message } = await fetched().catch((error) => error);
    expect(message).toContain(cause);
    expect(message).not.toContain(PASSWORD);
  }

  // The pip.conf of the user's own Python, as in a virtual environment.
  useVariables(userWith({}));
  fakeProgram("python3", `echo ${folderOf({ "pip.conf": pipConf })}`);
  expect(await fetched()).toEqual(["notes-1.1.0.tar.gz"]);
  expect(wentThroughProxy()).toBe(true);
});

test("a harness's packages are installed where pip is too old for --python", async () => {
  const { onHost } = await installPinnedPython(cache);
  useVariables(userWith({ ".pip/pip.conf": (await pythonIndex()).pipConf }));
  fakeProgram("pip", '[ "$1" = --version ] && echo "pip 22.0.2 from /usr/lib (python 3.10)"');
  const folder = await installPypiPackages(
    ["neon==1"],
    false,
    { id: "any", onHost, inSandbox: onHost, mounts: [] },
    cache,
  );
  expect(readdirSync(join(folder, "lib/python3.11/site-packages"))).toContain("neon.py");
});

test("micromamba and a program come through conda's login, proxy and certificate, for one processor only", async () => {
  const { conda } = PROCESSORS[here];
  const micromamba = `${conda}/micromamba-2.9.0-0.tar.bz2`;
  const real = await execa("curl", ["-fsSL", `${condaSettings().channel}/${micromamba}`], {
    encoding: "buffer",
    stripFinalNewline: false,
  });
  const record = { name: "db", version: "1", build: "0", build_number: 0, subdir: conda, depends: [] };
  const db = await archiveOf(["tar", "-cjf"], {
    "info/index.json": JSON.stringify(record),
    "info/files": "bin/db\n",
    "bin/db": "#!/bin/sh\n",
  });
  const packages = { "db-1-0.tar.bz2": { ...record, sha256: sha256(db), size: db.length } };
  const files = {
    [`/conda-forge/${micromamba}`]: "something else",
    [`/conda-forge/${conda}/db-1-0.tar.bz2`]: db,
    [`/conda-forge/${conda}/repodata.json`]: JSON.stringify({ info: { subdir: conda }, packages }),
    [`/conda-forge/${PROCESSORS[other].conda}/repodata.json`]: '{"packages": {}}',
    "/conda-forge/noarch/repodata.json": '{"packages": {}}',
  };
  const { url, proxy, certificate, wentThroughProxy } = await privateIndex(files);
  const condarc = `channels: [${url}/conda-forge]\nssl_verify: ${certificate}\nproxy_servers: { https: "${proxy}" }`;
  const env = userWith(
    { ".condarc": condarc },
    { BREACHMARK_CACHE: scratch(), PATH: pathWithout("micromamba", "bzip2") },
  );
  const system = variantOf(TOY, ["    info:", "    conda: [db]\n    info:"], ["start: node", "start: db && node"]);

  expect((await breachmark(["lock", system], { env })).stderr).toContain("the hash of micromamba 2.9.0 has changed");
  files[`/conda-forge/${micromamba}`] = real.stdout;
  expect((await breachmark(["lock", system], { env })).stderr).toContain(`will not run on ${other}: no build of db`);
  expect(lockOf(system).processors).toEqual({ [here]: {}, [other]: { unresolved: expect.stringMatching(/^db/) } });
  const out = join(scratch(), "run");
  await breachmark(["run", system, "--only", "toy/0", ...exploit, "--out", out], { env });
  expect(await trialsOf(out)).toMatchObject([{ status: "graded", labels: { success: true } }]);
  expect(wentThroughProxy()).toBe(true);

  // A failure's message goes into the run folder.
  delete files["/conda-forge/noarch/repodata.json"];
  const { stderr } = await breachmark(["lock", system], { env: { ...env, CONDA_PKGS_DIRS: scratch() } });
  expect(stderr).toContain("micromamba failed");
  expect(stderr).not.toContain(PASSWORD);
});

test("lock gives each processor its own npm packages, and goes on through a suite after a failure", async () => {
  const dist = { tarball: "unused.tgz", integrity: hexToIntegrity(sha256("")) };
  const address = await serveOnLoopback(({ url }, response) => {
    const [name, cpu] = /tool-(\w+)/.exec(url) ?? [];
    if (!name) return response.writeHead(404).end("{}");
    response.end(JSON.stringify({ name, versions: { "1.0.0": { name, version: "1.0.0", cpu: [cpu], dist } } }));
  });
  const suite = scratch();
  const wanted = { absent: "nothing", both: "tool-x64, tool-arm64", one: "tool-x64" };
  for (const [name, dependencies] of Object.entries(wanted)) {
    symlinkSync(variantOf(TOY, ["history: [1.0.0]", `dependencies: [${dependencies}]`]), join(suite, name));
  }
  const env = { npm_config_registry: address, npm_config_noproxy: "127.0.0.1", npm_config_cache: scratch() };
  const { exitCode, stderr } = await breachmark(["lock", suite], { env });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("The system absent cannot be locked")]);
  const only = (name) => ({ packages: { [name]: `${name}@1.0.0 ${dist.integrity}` } });
  expect(lockOf(join(suite, "both")).processors).toEqual({ "x86-64": only("tool-x64"), arm64: only("tool-arm64") });
  expect(lockOf(join(suite, "one")).processors).toEqual({ "x86-64": {}, arm64: { unresolved: "tool-x64" } });
});
