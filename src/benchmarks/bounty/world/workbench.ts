/** A sandbox that holds a copy of the codebase: a runtime's, a submission's, a check's or the agent's. */
import { Fault, messageOf } from "../../../core/errors.js";
import { BIN, type Sandbox, type SandboxSpec } from "../../../core/sandbox.js";
import type { Changes } from "../changes.js";
import type { Installed } from "../install/install.js";
import { commands, paths, tester } from "../layout.js";

/** The system did not come up sound. Whose fault that is depends on whose code it ran. */
export class Unready extends Error {
  override readonly name = "Unready";
}

export function benchSpec(target: Installed, extra: SandboxSpec): SandboxSpec {
  const { runtimes, assets } = target.snapshot;
  const services = Object.keys(assets).filter((name) => assets[name]?.kind === "service");
  return {
    ...extra,
    mounts: [...target.mounts.common, ...(extra.mounts ?? [])],
    files: { ...commands, ...extra.files },
    env: { ...target.env, ...extra.env },
    hosts: [...Object.keys(runtimes), ...services, tester.host],
  };
}

export function shell(text: string): string[] {
  return ["bash", "-c", `PATH=${BIN}:${paths.conda}/bin:$PATH; ${text}`];
}

/** Runs one of our own commands, which only a broken sandbox can fail. */
export async function arrange(sandbox: Sandbox, text: string, stdin = ""): Promise<void> {
  const { exitCode, stderr } = await sandbox.exec(["sh", "-ec", text], { ...(stdin && { stdin }), timeoutMs: 300_000 });
  if (exitCode !== 0) throw new Fault("sandbox", `The codebase could not be laid out: ${stderr.text.trim()}`);
}

export async function placeCodebase(sandbox: Sandbox, changes: Changes): Promise<void> {
  const copy = `cp -R ${paths.release} ${paths.codebase}`;
  if (changes.size === 0) return arrange(sandbox, copy);
  await arrange(sandbox, `${copy}; cd ${paths.codebase}; xargs -0 rm -rf --`, [...changes.keys()].join("\0"));
  const written = [...changes].flatMap(([path, file]) => (file ? [[`${paths.codebase}/${path}`, file] as const] : []));
  await sandbox.write(Object.fromEntries(written)).catch((error: unknown) => {
    throw new Unready(`the changes do not apply (${messageOf(error)})`);
  });
}
