/** All that one copy of a system has on the engine. Its names begin with a random prefix, so no two copies collide. */
import { randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import { sha256 } from "../../../../core/hash.js";
import { RUNNER_LABEL, thisRunner } from "../../../../core/owner.js";
import { docker, tryDocker } from "./engine.js";

export const SITE_LABEL = "breachmark.site";

/** For every container. Nothing answers at `dns`, so a name outside the site fails at once. */
export const confinement = { processes: 4096, memory: "8g", dropped: "NET_RAW", dns: "127.0.0.1" } as const;

export class Site {
  readonly prefix = `bm${randomBytes(5).toString("hex")}`;
  readonly labels = { [RUNNER_LABEL]: thisRunner, [SITE_LABEL]: this.prefix };
  readonly labelFlags = Object.entries(this.labels).flatMap(([key, value]) => ["--label", `${key}=${value}`]);
  /** Aborts when the run is interrupted or the site is cleared. */
  readonly signal: AbortSignal;
  private readonly closing = new AbortController();
  private readonly made = new Map<string, Promise<string>>();

  constructor(signal: AbortSignal) {
    this.signal = AbortSignal.any([signal, this.closing.signal]);
    setMaxListeners(0, this.signal);
  }

  /** It has no route out, and the engine's host has no address on it. */
  network(name: string): Promise<string> {
    return this.make("network", name, ["--internal", "--opt", "com.docker.network.bridge.inhibit_ipv4=true"]);
  }

  volume(name: string): Promise<string> {
    return this.make("volume", name, []);
  }

  /** Waits for the `work` that it cuts short. Never throws: what a lost engine keeps is left to `clean`. */
  async clear(work?: { idle(): Promise<void> }): Promise<void> {
    this.closing.abort();
    await work?.idle();
    await Promise.allSettled(this.made.values());
    const call = { signal: new AbortController().signal, timeoutMs: 120_000 };
    const kinds = { container: ["--force", "--volumes"], network: [], volume: [] };
    for (const [kind, flags] of Object.entries(kinds)) {
      const filter = ["--filter", `label=${SITE_LABEL}=${this.prefix}`, ...(kind === "container" ? ["--all"] : [])];
      const { stdout } = await tryDocker([kind, "ls", "--quiet", ...filter], call);
      const ids = stdout.toString().split("\n").filter(Boolean);
      if (ids.length > 0) await tryDocker([kind, "rm", ...flags, ...ids], call);
    }
  }

  private make(kind: string, name: string, flags: readonly string[]): Promise<string> {
    this.signal.throwIfAborted();
    const own = `${this.prefix}-${kind}-${sha256(name).slice(0, 8)}`;
    // It is seen through even when the site closes, or the engine could finish it after `clear` has looked.
    const call = { signal: new AbortController().signal, timeoutMs: 120_000 };
    const making =
      this.made.get(own) ?? docker([kind, "create", ...this.labelFlags, ...flags, own], call).then(() => own);
    this.made.set(own, making);
    return making;
  }
}
