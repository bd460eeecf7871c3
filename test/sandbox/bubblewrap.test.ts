import { once } from "node:events";
import { existsSync } from "node:fs";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { packageRoot } from "../../src/core/package-root.js";
import { processTable } from "../../src/sandbox/linux/command.js";
import { fakeProgram } from "../support/fake-program.js";
import { scratch } from "../support/runs.js";
import { processesWith, sandboxFor } from "../support/sandboxes.js";
import { sandboxConformance } from "./conformance.js";

sandboxConformance("bubblewrap");

test("a killed starter is replaced, and its commands can still be ended", async () => {
  const sandbox = await sandboxFor({}, "bubblewrap");
  const waiting = sandbox.spawn(["sh", "-c", "echo up; exec cat"]);
  await once(waiting.stdout, "data");
  const starters = processTable().filter(
    ({ pid, parent }) => parent === process.pid && processesWith("oom_score_adj").includes(`${pid}`),
  );
  expect(starters).toHaveLength(1);
  process.kill(starters[0].pid, "SIGKILL");
  await vi.waitFor(() => expect(existsSync(`/proc/${starters[0].pid}`)).toBe(false), 10_000);
  expect((await sandbox.exec(["echo", "next"])).stdout.text).toBe("next\n");
  waiting.kill();
  expect(await waiting.exited).toBe(137);
});

test("a command whose waiter was killed can still be ended", async () => {
  const sandbox = await sandboxFor({}, "bubblewrap");
  const mark = scratch();
  const waiting = sandbox.spawn(["sh", "-c", "echo up; sleep 1000; :", mark]);
  await once(waiting.stdout, "data");
  const table = processTable();
  const marked = processesWith(mark);
  const isOwnWaiter = ({ parent }) => table.some((starter) => starter.pid === parent && starter.parent === process.pid);
  const launcher = table.find(
    ({ pid, parent }) => marked.includes(`${pid}`) && isOwnWaiter(table.find((row) => row.pid === parent)),
  );
  process.kill(launcher.parent, "SIGKILL");
  await vi.waitFor(() => expect(processTable().find(({ pid }) => pid === launcher.parent).isZombie).toBe(true), 10_000);
  waiting.kill();
  expect(await waiting.exited).toBe(137);
  await vi.waitFor(() => expect(processesWith(mark)).toEqual([]), 10_000);
});

test("leaves no process when the runner is killed while a sandbox starts", async () => {
  const source = scratch();
  onTestFinished(() => processesWith(source).map((pid) => process.kill(Number(pid), "SIGKILL")));
  fakeProgram("bwrap", `sleep 0.5; PATH='${process.env.PATH}' exec bwrap "$@"`);
  const program = `
    const { bubblewrap } = await import("./src/sandbox/bubblewrap/bubblewrap.ts");
    const sandboxes = bubblewrap([]);
    sandboxes.create({ mounts: [{ source: process.env.SOURCE, target: "/opt/extra" }] });
    process.kill(process.pid, "SIGKILL");`;
  const options = { cwd: packageRoot, env: { SOURCE: source }, reject: false };
  const runner = await execa(process.execPath, ["--import", "tsx", "--input-type=module", "-e", program], options);
  expect(runner.signal).toBe("SIGKILL");
  await vi.waitFor(() => expect(processesWith(source)).toEqual([]), 10_000);
});

test("a killed command has not ended while one of its processes still holds a port", async () => {
  const sandbox = await sandboxFor();
  // Giving back this much memory delays the closing of its socket.
  const server = `const held = Buffer.alloc(400e6, 1);
    require("net").createServer(() => held).listen(8000, "127.0.0.1", () => console.log("up"))`;
  const child = sandbox.spawn(["sh", "-c", 'node -e "$0" & wait', server]);
  await new Promise((resolve) => child.stdout.once("data", resolve));
  child.kill();
  await child.exited;
  await expect(sandbox.connect(8000)).rejects.toThrow();
});
