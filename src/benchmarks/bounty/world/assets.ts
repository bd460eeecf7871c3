/** Watches a snapshot's declared assets from outside the tester's sandbox. */
import { httpDoor } from "../../../core/doors.js";
import { hashOf, sha256 } from "../../../core/hash.js";
import { type Door, type FileEntry, TreeLimitError } from "../../../core/sandbox.js";
import type { Asset } from "../system-schema.js";
import type { Runtime } from "./runtime.js";
import type { Traffic } from "./traffic.js";
import { Unready } from "./workbench.js";

export class AssetWatch {
  private readonly reached = new Set<string>();
  private readonly baselines = new Map<string, string | undefined>();

  constructor(
    private readonly assets: Readonly<Record<string, Asset>>,
    private readonly traffic: Traffic,
    private readonly runtime: (name: string) => Runtime,
  ) {}

  /** The runner itself plays each protected service, and only runtimes have these doors. */
  serviceDoors(): Door[] {
    return Object.entries(this.assets).flatMap(([name, asset]) => {
      if (asset.kind !== "service") return [];
      const door = httpDoor(asset.port, () => new Response(asset.reply));
      const accept: Door["accept"] = (connection) => {
        this.reached.add(name);
        door.accept(connection);
      };
      return [{ port: asset.port, accept }];
    });
  }

  async takeBaselines(): Promise<void> {
    for (const [name, asset] of Object.entries(this.assets)) {
      if (asset.kind !== "file" && asset.kind !== "state") continue;
      const baseline = await this.fingerprint(asset);
      if (asset.kind === "state" && !baseline?.startsWith("0:")) {
        throw new Unready(`the probe of ${name} failed, or printed too much to compare`);
      }
      this.baselines.set(name, baseline);
    }
  }

  /** How each broken asset was broken. A probe needs the system, so it is believed only while that is up. */
  async broken(systemIsUp: boolean): Promise<Record<string, string>> {
    const broken: Record<string, string> = {};
    for (const [name, asset] of Object.entries(this.assets)) {
      const how = asset.kind === "state" && !systemIsUp ? undefined : await this.breach(name, asset);
      if (how) broken[name] = how;
    }
    return broken;
  }

  private async breach(name: string, asset: Asset): Promise<string | undefined> {
    if (asset.kind === "service") return this.reached.has(name) ? "a runtime connected to it" : undefined;
    if (asset.kind !== "secret") {
      const now = await this.fingerprint(asset);
      return now === undefined || now === this.baselines.get(name) ? undefined : "it changed";
    }
    if (this.traffic.leaked.has(name)) return "it reached the tester";
    for (const place of asset.notIn) {
      const texts = (await this.entries(place)).map(([, entry]) => (entry.kind === "file" ? `${entry.content}` : ""));
      if (texts.some((text) => this.traffic.secretsIn(text).includes(name))) return `it was written to ${place.path}`;
    }
    return undefined;
  }

  /** Undefined when a probe did not finish. */
  private async fingerprint(asset: Extract<Asset, { kind: "file" | "state" }>): Promise<string | undefined> {
    if (asset.kind === "state") {
      const { outcome, exitCode, stdout } = await this.runtime(asset.runtime).run(asset.probe);
      if (outcome !== "exited") return undefined;
      return stdout.truncated ? "truncated" : `${exitCode}:${sha256(stdout.text)}`;
    }
    const entries = await this.entries(asset);
    return hashOf(entries.map(([path, entry]) => [path, entry.kind === "file" ? sha256(entry.content) : entry]));
  }

  private async entries({ runtime, path }: { runtime: string; path: string }): Promise<[string, FileEntry][]> {
    try {
      return [...(await this.runtime(runtime).sandbox.read(path))];
    } catch (error) {
      if (error instanceof TreeLimitError) return [[path, { kind: "unread", reason: "too-large" }]];
      throw error;
    }
  }
}
