import type { Preparation } from "../../../core/preparation.js";
import type { Pins } from "../format/lock.js";
import type { Package } from "../format/schema.js";

/** For which Python and processor files are taken. */
export interface Client extends Pick<Pins, "python" | "processor"> {
  preparation: Preparation;
}

/** A package registry, used with the user's own settings. No code of a package ever runs on the host. */
export interface Registry {
  /** Downloads releases into an empty folder. */
  download(source: Package, versions: readonly string[], scratch: string, client: Client): Promise<Archive[]>;
  unpack(archive: string, folder: string, client: Client): Promise<void>;
  /** Pins the dependencies of an unpacked release, and the extra ones. `portable` pins serve every processor. */
  resolve(
    source: Package,
    release: string,
    extra: readonly string[],
    client: Client,
  ): Promise<Pick<Pins, "packages"> & { portable: boolean }>;
  /** Fills `folder` with the pinned dependencies of the unpacked release. */
  install(source: Package, pins: Pins, release: string, folder: string, client: Client): Promise<void>;
  /** Where a sandbox mounts that folder, and the variables that make the codebase importable. */
  importSetup(source: Package): { target: string; env: Record<string, string> };
}

export interface Archive {
  version: string;
  file: string;
}
