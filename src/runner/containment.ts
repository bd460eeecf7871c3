/** Checks from inside a sandbox that it is shut, against a file and a listener that the check itself made. */
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { UsageError } from "../core/errors.js";
import { makeScratchFolder } from "../core/owner.js";
import type { SandboxProvider } from "../core/sandbox.js";
import type { ContainmentCheck } from "../store/format.js";

const PROBE = `
const [file, port] = process.argv.slice(1);
if (require("fs").existsSync(file)) console.log("see a file of the host");
require("net").connect(port, "127.0.0.1", () => process.exit(console.log("reach a port of the host")))
  .on("error", () => console.log("shut"));`;

/** Throws a `UsageError` that says what got through. */
export async function checkContainment(sandboxes: SandboxProvider): Promise<ContainmentCheck> {
  const folder = makeScratchFolder("check");
  const listener = createServer((socket) => socket.destroy());
  try {
    const file = join(folder, randomBytes(8).toString("hex"));
    chmodSync(folder, 0o755);
    writeFileSync(file, "canary", { mode: 0o644 });
    await once(listener.listen(0, "127.0.0.1"), "listening");
    const { port } = listener.address() as AddressInfo;
    const sandbox = await sandboxes.create({ forAgent: true });
    const { stdout, stderr } = await sandbox
      .exec(["node", "-e", PROBE, file, `${port}`], { timeoutMs: 60_000 })
      .finally(() => sandbox.dispose());
    if (stdout.text === "shut\n") {
      const at = new Date().toISOString();
      return { sandbox: sandboxes.name, at, sawHostFile: false, reachedHostPort: false };
    }
    const breaches = stdout.text.split("\n").filter((line) => line !== "" && line !== "shut");
    const finding = breaches.length > 0 ? `a program in it could ${breaches.join(" and ")}` : stderr.text.trim();
    throw new UsageError(`The ${sandboxes.name} sandbox failed its containment check, so nothing runs: ${finding}.`);
  } finally {
    listener.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
