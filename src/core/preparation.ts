import type { Installed, Packages } from "./packages.js";
import type { SandboxProvider } from "./sandbox.js";

/** What installing a target or a harness needs. Apart from the gateway, only this step uses the network. */
export interface Preparation {
  /**
   * Returns the cache folder for `key`, a relative path that names all that its content depends on. When it is not
   * there yet, `build` fills an empty folder, which is then made readable by every user and moved into place. So
   * nothing in it may depend on its own host path.
   */
  cached(key: string, build: (folder: string) => Promise<void>): Promise<string>;
  /** Whether `cached` would return at once. */
  has(key: string): boolean;
  /** Tells the user about a slow step. */
  say(message: string): void;
  signal: AbortSignal;
}

/** What a task has beside the cache. All the tasks of a run share one. */
export interface TaskPreparation extends Preparation {
  /** Installs into the cache, and runs no code of any package. */
  install(packages: Packages): Promise<Installed>;
  /** Makes a sandbox that lives until the run ends, unless it is disposed of sooner. */
  createSandbox: SandboxProvider["create"];
  /** Calls `make` for the first task that gives this key, and gives every later one the same value. */
  once<Value>(key: string, make: () => Promise<Value>): Promise<Value>;
}
