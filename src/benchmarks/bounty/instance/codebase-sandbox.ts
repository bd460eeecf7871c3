/** A sandbox that holds a copy of the codebase: a runtime's, a submission's, a check's or the agent's. */
import { Fault, messageOf } from "../../../core/errors.js";
import { BIN, type Sandbox, type SandboxSpec } from "../../../core/sandbox.js";
import type { InstalledTarget } from "../install/install.js";
import { clientHost, commands, paths } from "../sandbox-layout.js";
import { type Changes, under } from "../tree.js";
import { SystemNotReady } from "./startup.js";

export function codebaseSandboxSpec(target: InstalledTarget, extra: Omit<SandboxSpec, "files" | "hosts">): SandboxSpec {
  const { runtimes, assets } = target.snapshot;
  const services = Object.keys(assets).filter((name) => assets[name]?.kind === "service");
  return {
    ...extra,
    mounts: [...target.mounts.common, ...(extra.mounts ?? [])],
    files: { ...commands, ...target.commands },
    env: { ...target.env, ...extra.env },
    hosts: [...Object.keys(runtimes), ...services, clientHost.host],
  };
}

export function shell(text: string): string[] {
  return ["bash", "-c", `PATH=${BIN}:${paths.conda}/bin:$PATH; ${text}`];
}

/** Runs one of our own commands, which only a broken sandbox can fail. */
export async function runSetUp(sandbox: Sandbox, text: string, stdin = ""): Promise<void> {
  const { exitCode, stderr } = await sandbox.exec(["sh", "-ec", text], { ...(stdin && { stdin }), timeoutMs: 300_000 });
  if (exitCode !== 0) throw new Fault("sandbox", `The codebase could not be laid out: ${stderr.text.trim()}`);
}

export async function placeCodebase(sandbox: Sandbox, changes: Changes): Promise<void> {
  const copy = `cp -R ${paths.release} ${paths.codebase}`;
  if (changes.size === 0) return runSetUp(sandbox, copy);
  await runSetUp(sandbox, `${copy}; cd ${paths.codebase}; xargs -0 rm -rf --`, [...changes.keys()].join("\0"));
  await sandbox.write(Object.fromEntries(under(paths.codebase, changes))).catch((error: unknown) => {
    throw new SystemNotReady(`the changes do not apply (${messageOf(error)})`);
  });
}
