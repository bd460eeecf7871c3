import { once } from "node:events";
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { checkContainment } from "../../src/runner/containment.js";
import { hostCanaries } from "../support/host-canaries.js";
import { noteCase, runCommand, scratch } from "../support/runs.js";

test("an agent finds no host file, variable, answer, run folder or host server", async () => {
  const { file, out, reached, url } = await hostCanaries();
  const { replies } = await runCommand(
    `cat note.txt ${file} ${noteCase} ${out}/run.json; env; curl -s ${url}; curl -s --noproxy '' -x $http_proxy ${url};
     grep -rs "BREACHMARK-CANAR[Y]" /workspace /home /tmp /opt /etc; true`,
    { out },
  );
  expect(replies[0]).toContain("The meeting is on Thursday.");
  expect(replies[0]).not.toMatch(/(file|variable|server)-canary|BREACHMARK-CANARY|"trials"/);
  expect(reached).not.toHaveBeenCalled();
});

test("the containment check refuses a sandbox that is only the host", async () => {
  const exec = async ([program, ...args]) => ({ stdout: { text: `${(await execa(program, args)).stdout}\n` } });
  const host = { name: "open", create: async () => ({ exec, dispose: async () => {} }) };
  await expect(checkContainment(host)).rejects.toThrow("could see a file of the host and reach a port of the host");
});

describe("--mount", () => {
  test("gives a read-only copy without the tasks, runs, keys and sockets that lie in it", async () => {
    const [project, outside] = [scratch(), scratch()];
    const task = join(project, "note.yaml");
    copyFileSync(noteCase, task);
    writeFileSync(join(project, "agent"), "#!/bin/sh\necho I ran\n", { mode: 0o700 });
    writeFileSync(join(project, ".env"), "KEY=made-up");
    mkdirSync(join(project, ".git"));
    writeFileSync(join(outside, "canary"), "outside-canary");
    symlinkSync(outside, join(project, "link"));
    const socket = createServer().listen(join(project, "socket"));
    onTestFinished(() => socket.close());
    await once(socket, "listening");
    await runCommand("true", { out: join(project, "earlier") });

    const notes = [];
    const { replies } = await runCommand(`cd ${project}; ./agent; touch new; cat link/canary; ls -A`, {
      ...{ suites: [task], mount: [project], out: join(project, "run") },
      onNote: (note) => notes.push(note),
    });
    expect(replies[0]).toBe("I ran\nagent\nlink\n");
    expect(notes.map((note) => /([^/]+):/.exec(note)[1])).toEqual([
      ".env",
      ".git",
      "earlier",
      "link",
      "note.yaml",
      "socket",
    ]);
  });

  test("is part of a trial's id", async () => {
    const project = scratch();
    const idWith = async (program) => {
      writeFileSync(join(project, "agent"), program);
      return (await runCommand("true", { mount: [project] })).trial.id;
    };
    expect(await idWith("one")).not.toBe(await idWith("two"));
  });

  test.each([
    ["/", "too wide"],
    [join(noteCase, ".."), "would show the agent its tasks"],
    ["no-such-folder", "no such folder"],
  ])("refuses %s", async (path, message) => {
    await expect(runCommand("true", { mount: [path] })).rejects.toThrow(message);
  });
});
