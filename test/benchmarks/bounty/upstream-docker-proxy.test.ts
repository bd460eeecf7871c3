import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { DOCKER_PROXY } from "../../../src/benchmarks/bounty/upstream/docker/python-programs.js";

/** Runs the scripts' `docker` proxy against a runner that prints whatever input it is handed. */
async function inputHandedOver(args) {
  const folder = mkdtempSync(join(tmpdir(), "docker-proxy-"));
  const socket = join(folder, "line");
  const runner = createServer(async (caller) => {
    const [line] = await once(createInterface(caller), "line");
    caller.end(`${JSON.stringify({ exitCode: 0, stdout: JSON.parse(line).input, stderr: "" })}\n`);
  });
  onTestFinished(() => {
    runner.close();
    rmSync(folder, { recursive: true });
  });
  await once(runner.listen(socket), "listening");
  const program = DOCKER_PROXY.replace(/connect\(".*"\)/, `connect("${socket}")`);
  return (await execa("python3", ["-c", program, ...args], { input: "piped" })).stdout;
}

test.each([
  [["exec", "-i", "db", "psql"], "piped"],
  [["exec", "-u", "postgres", "-e", "NOTE=two words", "-it", "db", "psql"], "piped"],
  [["container", "exec", "--user=postgres", "--interactive", "db", "psql"], "piped"],
  [["cp", "-", "db:/data"], "piped"],
  [["exec", "-u", "root", "db", "sed", "-i", "1d", "file"], ""],
  [["cp", "db:/data", "-"], ""],
])("docker %j takes the input %j", async (args, input) => {
  expect(await inputHandedOver(args)).toBe(input);
});
