/** Programs of the host that an install needs. Each failure is an `Error` with the cause and the cure. */
import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { mkdir, readFile, rm } from "node:fs/promises";
import { makeScratchFolder } from "../core/owner.js";

/** The system's interpreter, which is also the one that a sandbox has. */
export const SYSTEM_PYTHON = "/usr/bin/python3";

/** The file that it links to, whose name holds its version. */
export function systemPython(): { path: string; version: string } | undefined {
  if (!existsSync(SYSTEM_PYTHON)) return undefined;
  const path = realpathSync(SYSTEM_PYTHON);
  return { path, version: /\d+\.\d+$/.exec(path)?.[0] ?? "" };
}

interface ToolOptions {
  signal: AbortSignal;
  /** What messages call it. */
  name?: string;
  cwd?: string;
  env?: Record<string, string | undefined>;
}

/** Tools quote an address that they cannot parse, often because its password holds `#`, `/` or `@`. */
const USER_INFO = /(?<=:\/\/)([^\s/:]*:\S*[^\s/]|[^\s/]+)@/g;
/** A private registry may take its token anywhere in the path or the query. pip also quotes them without the host. */
const PATH = /(?<=https?:\/\/[^\s/?]{1,300}|with url: |\)': )[/?][^\s'"]+/g;

/** Returns the standard output. */
export async function runTool(program: string, args: readonly string[], options: ToolOptions): Promise<string> {
  const { execa } = await import("execa");
  const { signal, name = program, ...rest } = options;
  const result = await execa(program, args, { ...rest, cancelSignal: signal, reject: false, stdin: "ignore" });
  signal.throwIfAborted();
  if (result.code === "ENOENT") throw new Error(`${program} was not found. Install it and try again.`);
  if (!result.failed) return result.stdout;
  const output = result.stderr || result.stdout || result.shortMessage || "";
  const said = output.replace(USER_INFO, "***@").replace(PATH, "/***").trim().slice(-1500);
  throw new Error(`${name} failed. Mend what it reports, or its access to the registry, and try again:\n${said}`);
}

/** Whether a program of this version or a later one is on the PATH. */
export async function hasVersion(program: string, least: string, signal: AbortSignal): Promise<boolean> {
  const said = await runTool(program, ["--version"], { signal }).catch(() => "");
  return (/\d[\d.]*/.exec(said)?.[0] ?? "0").localeCompare(least, "en", { numeric: true }) >= 0;
}

export async function withScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = makeScratchFolder("install");
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Unpacks an archive that has one top folder. Links are dropped. */
export async function untar(archive: string, folder: string, signal: AbortSignal): Promise<void> {
  await mkdir(folder, { recursive: true });
  const script = 'tar -xzf "$1" --strip-components=1 --no-same-owner --delay-directory-restore';
  await runTool("sh", ["-c", `${script} && chmod -R u+rwX . && find . -type l -delete`, "sh", archive], {
    cwd: folder,
    signal,
  });
}

/** In the form of Subresource Integrity. */
export async function integrityOf(file: string, algorithm = "sha256"): Promise<string> {
  const content = await readFile(file);
  return `${algorithm}-${createHash(algorithm).update(content).digest("base64")}`;
}

export function hexToIntegrity(sha256: string): string {
  return `sha256-${Buffer.from(sha256, "hex").toString("base64")}`;
}

/** A pin is a release, a space and the release's hash. */
export function splitPin(pin: string): { spec: string; hash: string } {
  const [spec = "", hash = ""] = pin.split(" ");
  return { spec, hash };
}

export function requireHash(what: string, found: string, pinned: string): void {
  if (found === pinned) return;
  throw new Error(
    `the hash of ${what} has changed: the lock has ${pinned}, the download ${found}. ` +
      "Check which registry your client uses; write the lock again only if you trust the new file.",
  );
}

export async function verifyFile(what: string, file: string, pinned: string): Promise<void> {
  requireHash(what, await integrityOf(file, pinned.split("-")[0]), pinned);
}
