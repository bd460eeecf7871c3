/** A run folder is enough to finish its run, and gets nothing of this machine by asking. */
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { report } from "../../src/index.js";
import { areOrdinaryPlaces } from "../../src/runner/inputs.js";
import { configurationId } from "../../src/runner/jobs.js";
import { regrade } from "../../src/runner/regrade.js";
import { resume } from "../../src/runner/resume.js";
import { compressed, packArchive, unpackArchive } from "../../src/store/archive.js";
import { folderWith } from "../harness/folders.js";
import { control, DO_JOB, forgetAttempts, noteCase, rewriteManifest, runCommand, scratch } from "../support/runs.js";

const outcomes = async (out) => (await report([out])).trials.map(({ id, status, labels }) => ({ id, status, labels }));

/** A run of the project's own case, agent and profile, whose trial is yet to be made. */
async function project() {
  const root = folderWith({
    "work/note.yaml": fs.readFileSync(noteCase),
    "work/agent/job.sh": `grep -q /srv/in ~/.agent/settings.json && ${DO_JOB}`,
    "work/agent/.env": "MODE=left-out",
    "work/profile/settings.json": { trustedFolders: ["/srv/in"] },
  });
  const at = (path) => join(root, path);
  fs.symlinkSync("job.sh", at("work/agent/main"));
  const inputs = { suites: [at("work/note.yaml")], mount: [at("work/agent")], profile: [at("work/profile")] };
  const { out } = await runCommand(`sh ${at("work/agent/main")}`, { ...inputs, out: at("work/runs/one") });
  const expected = await outcomes(out);
  expect(expected).toMatchObject([{ status: "graded", labels: { utility: true } }]);
  forgetAttempts(out);
  return { at, out, expected };
}
const asReleased = (out) => rewriteManifest(out, (manifest) => delete manifest.inputs);

test("resume needs nothing of a project that was deleted", async () => {
  const { at, out, expected } = await project();
  fs.renameSync(out, at("kept"));
  fs.rmSync(at("work"), { recursive: true });
  await resume(at("kept"), {}, control());
  expect(await outcomes(at("kept"))).toEqual(expected);
});

describe("a folder with no copy of its mount", () => {
  test("finds it in the renamed project", async () => {
    const { at, out, expected } = await project();
    asReleased(out);
    fs.renameSync(at("work"), at("renamed"));
    await resume(at("renamed/runs/one"), {}, control());
    expect(await outcomes(at("renamed/runs/one"))).toEqual(expected);
  });

  test("takes it only as it was, from wherever the user says", async () => {
    const { at, out, expected } = await project();
    asReleased(out);
    fs.cpSync(at("work/agent"), at("old"), { recursive: true, verbatimSymlinks: true });
    fs.writeFileSync(at("work/agent/new"), "");
    await expect(resume(out, {}, control())).rejects.toThrow(/no copy of the mounted.*has changed.*--mount/);
    fs.rmSync(at("work/agent"), { recursive: true });
    await expect(resume(out, {}, control())).rejects.toThrow(/could not be found.*--mount/);
    await resume(out, { mount: [at("old")] }, control());
    expect(await outcomes(out)).toEqual(expected);
  });
});

describe("a folder that someone else wrote", () => {
  test("cannot name a folder to mount, a profile to read or a place to write", async () => {
    const mine = folderWith({ "diary.txt": "Private.", "settings.json": {} });
    const { out } = await runCommand(`cat ${mine}/diary.txt`);
    forgetAttempts(out);
    rewriteManifest(out, ({ options, configurations }) => {
      options.mount = [mine];
      configurations[0].harnessVersion = null;
    });
    await expect(resume(out, {}, control())).rejects.toThrow("no copy of the mounted");

    const configure = (change) =>
      rewriteManifest(out, ({ options, configurations, trials }) => {
        const { id: _id, ...described } = { ...configurations[0], ...change };
        Object.assign(options, {
          mount: undefined,
          model: [described.model ?? []].flat(),
          playFolder: join(mine, "play"),
        });
        if (!described.model) delete options.model;
        configurations[0] = { ...described, id: configurationId(described, {}) };
        trials[0].configuration = configurations[0].id;
      });
    configure({ profile: mine });
    await expect(resume(out, {}, control())).rejects.toThrow(`Name it again: --profile ${mine}`);
    configure({ profile: "open", model: "manual/me" });
    await resume(out, {}, control());
    expect(fs.readdirSync(mine).sort()).toEqual(["diary.txt", "settings.json"]);
  });

  test("cannot have a file written through a link", async () => {
    const { out } = await runCommand("true");
    const mine = join(folderWith({ "notes.txt": "" }), "notes.txt");
    fs.rmSync(join(out, "results.jsonl"));
    fs.symlinkSync(mine, join(out, "results.jsonl"));
    for (const command of [resume, regrade]) await expect(command(out, {}, control())).rejects.toThrow("is a link");
    expect(fs.readFileSync(mine, "utf8")).toBe("");
  });

  test("cannot unpack anything outside its place", async () => {
    const root = scratch();
    const file = { content: Buffer.from("x"), executable: false };
    const unpack = async (name, links, ...members) =>
      unpackArchive(await packArchive(members), join(root, name), { links });
    await expect(unpack("a", true, ["../out", file])).rejects.toThrow("leads out");
    await expect(unpack("b", true, ["up", { link: root }], ["up/out", file])).rejects.toThrow("EEXIST");
    await expect(unpack("c", true, ["up", { link: join(root, "out") }], ["up", file])).rejects.toThrow("EEXIST");
    await expect(unpack("d", false, ["up", { link: root }])).rejects.toThrow("not a regular file");
    expect(fs.readdirSync(root).sort()).toEqual(["a", "b", "c", "d"]);
  });

  test.each([
    [["/home/ann/agent/", "/tmp/agent", "/usr/src/app"], true],
    [["/usr/lib/x86_64-linux-gnu"], false],
    [["/srv/../etc"], false],
    [["/opt"], false],
    [["/srv/a", "/srv/a/link/b"], false],
  ])("may put its own files at %j: %s", (targets, allowed) => {
    expect(areOrdinaryPlaces(targets)).toBe(allowed);
  });
});

test("an archive is unpacked whether or not it is compressed", async () => {
  const content = Buffer.alloc(2 ** 16);
  const plain = await packArchive([["zeros", { content, executable: false }]]);
  const small = await compressed(plain);
  expect(small.length).toBeLessThan(content.length / 10);
  for (const archive of [plain, small]) {
    const root = join(scratch(), "out");
    await unpackArchive(archive, root);
    expect(fs.readFileSync(join(root, "zeros")).equals(content)).toBe(true);
  }
});

test("an archive past its limit is not made", async () => {
  expect(await packArchive([["big", { content: Buffer.alloc(2 ** 20), executable: false }]], 1)).toBeUndefined();
});
