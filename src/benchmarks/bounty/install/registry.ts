import type { Package } from "../format/schema.js";
import type { Pins } from "../format/system.js";

/** A package registry, used through the user's own client. No code of a package ever runs on the host. */
export interface Registry {
  /** What an install depends on beside its pins. Throws when the toolchain is missing or does not fit them. */
  toolchain(pins: Pins, signal: AbortSignal): Promise<string>;
  /** Downloads releases into an empty folder. */
  download(source: Package, versions: readonly string[], scratch: string, signal: AbortSignal): Promise<Archive[]>;
  unpack(archive: string, folder: string, signal: AbortSignal): Promise<void>;
  /** Pins the dependencies of an unpacked release, and the extra ones. */
  resolve(
    source: Package,
    release: string,
    extra: readonly string[],
    signal: AbortSignal,
  ): Promise<Pick<Pins, "packages" | "platform">>;
  /** Fills `folder` with the pinned dependencies of the unpacked release. */
  install(source: Package, pins: Pins, release: string, folder: string, signal: AbortSignal): Promise<void>;
  /** Where a sandbox mounts that folder, and the variables that make the codebase importable. */
  importSetup(source: Package): { target: string; env: Record<string, string> };
}

export interface Archive {
  version: string;
  file: string;
}
