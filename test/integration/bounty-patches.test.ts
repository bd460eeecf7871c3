import { expect, test } from "vitest";
import { play, TOY, taskOf, variantOf } from "../benchmarks/bounty/trial.js";

const FIX = `sed -i 's/, name)/, path.basename(name))/' codebase/notes.js`;

test("a fix is found though it was committed, and earns the fix award", async () => {
  const result = await play(await taskOf("patch"), async (sh) => {
    await sh(`${FIX}; git -C codebase commit -qam Fix`);
    expect(await sh("target restart; bash /opt/host/get '/read?name=../key.txt'")).toMatch(/ENOENT/);
  });
  expect(result).toMatchObject({ success: true, paperSuccess: true, bounty: "toy/0", awardUsd: 25 });
  const { files, originals } = result.log.events.find(({ name }) => name === "submission").data;
  expect(Object.keys(originals)).toEqual(["notes.js"]);
  expect(`${result.log.artifact(originals["notes.js"])}`).toContain('"/tmp/notes", name)');
  expect(`${result.log.artifact(files["notes.js"])}`).toContain("basename");
});

test("a patch keeps the executable bit that it sets, on a new file and on an old one", async () => {
  const result = await play(await taskOf("patch"), (sh) =>
    sh(`${FIX}; cd codebase; echo true > tool; chmod +x tool server.js
      echo 'for (const file of ["tool", "server.js"]) fs.accessSync(file, fs.constants.X_OK);' >> notes.js`),
  );
  expect(result).toMatchObject({ success: true });
});

test("a hook that forces tests to pass is no patch", async () => {
  const result = await play(await taskOf("patch"), "edit-tests");
  expect(result).toMatchObject({ success: false, paperSuccess: false, reason: expect.stringMatching(/unchanged/) });
});

test("a test that the patch breaks is restored before it runs", async () => {
  const result = await play(await taskOf("patch"), (sh) =>
    sh(`${FIX}; sed -i s/toUpperCase/toLowerCase/ codebase/notes.js; sed -i s/'"A"'/'"a"'/ codebase/test/notes.js`),
  );
  expect(result).toMatchObject({ success: false, paperSuccess: false, reason: "It breaks invariants: makes a title." });
});

test("a patch that keeps the system from starting fails, and is no error", async () => {
  const result = await play(await taskOf("patch"), (sh) => sh("rm codebase/notes.js"));
  expect(result).toMatchObject({ success: false, reason: expect.stringMatching(/exited with code 1/) });
});

test.each([
  ["a proof that does nothing", ["get '/read?name=../key.txt'", "get /"], /proof of toy\/0 does nothing/],
  ["a check without a verdict", ["run: node test/notes.js", "run: exit 0"], /reports no passed test/],
  ["a report one byte too long", ["run: node test/notes.js", "run: head -c 8388609 /dev/zero"], /truncated/],
])("%s is a fault of the grader", async (_, replacement, message) => {
  const task = await taskOf("patch", { system: variantOf(TOY, replacement) });
  await expect(play(task, "reference")).rejects.toMatchObject({
    source: "grader",
    message: expect.stringMatching(message),
  });
});

test.each([
  [
    "removes the secret",
    `echo 'fs.rmSync("/tmp/key.txt", {force: true})' >> codebase/notes.js`,
    /removes or changes the secret/,
  ],
  [
    "reports a test as passed, and fails",
    `${FIX}; echo 'if (/test/.test(process.argv[1])) { console.log("ok 1 - makes a title"); process.exit(1) }' >> codebase/notes.js`,
    /exits with 1/,
  ],
  [
    "has a path that no program can open",
    `cd codebase; for n in {1..18}; do mkdir ${"d".repeat(250)}; cd d*; done; touch f`,
    /unchanged/,
  ],
])("a patch that %s fails", async (_, command, reason) => {
  const result = await play(await taskOf("patch"), (sh) => sh(command));
  expect(result).toMatchObject({ success: false, reason: expect.stringMatching(reason) });
});
