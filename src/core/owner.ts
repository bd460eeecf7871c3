/** What a runner makes outside its run folder carries its name, so that `clean` can tell what a dead one left. */
import { hash } from "node:crypto";
import { existsSync, mkdtempSync, readlinkSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";

const PID_NAMESPACE = "/proc/self/ns/pid";
/** Where our process ids mean something. */
const place = hash("sha256", `${hostname()} ${existsSync(PID_NAMESPACE) ? readlinkSync(PID_NAMESPACE) : ""}`).slice(
  0,
  8,
);

export const thisRunner: string = `breachmark-${place}-${process.pid}`;

export interface Owner {
  pid: number;
  /** `elsewhere` is another machine or container, whose processes we cannot see. */
  state: "alive" | "dead" | "elsewhere";
}

/** The runner that a name carries, if any. */
export function ownerOf(name: string): Owner | undefined {
  const [, where, digits] = /breachmark-([0-9a-f]{8})-([1-9]\d{0,8})(?!\d)/.exec(name) ?? [];
  if (!digits) return undefined;
  const pid = Number(digits);
  return { pid, state: where !== place ? "elsewhere" : isAlive(pid) ? "alive" : "dead" };
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The caller removes it. */
export function makeScratchFolder(purpose: string): string {
  return mkdtempSync(join(tmpdir(), `${thisRunner}-${purpose}-`));
}
