/** Watches a snapshot's declared assets from outside the client's sandbox. */
import { type Duplex, pipeline } from "node:stream";
import { hashOf, sha256 } from "../../../core/hash.js";
import { httpPort } from "../../../core/ports.js";
import { type FileEntry, type ForwardedPort, TreeLimitError } from "../../../core/sandbox.js";
import type { Asset } from "../format/schema.js";
import type { Runtime } from "./runtime.js";
import { SystemNotReady } from "./startup.js";

/** Longer than any form of a secret, so that one split between two chunks is found. */
const OVERLAP = 128;

/** A secret as it is, in hex, and in Base64 at each of its three alignments. All in lower case. */
function formsOf(secret: string): string[] {
  const aligned = [0, 1, 2].map((skip) => Buffer.from(secret.slice(skip, skip + 30)).toString("base64"));
  return [secret, Buffer.from(secret).toString("hex"), ...aligned].map((form) => form.toLowerCase());
}

/** What passes between the client and the runtimes, as the runner's relay sees it. */
export class Traffic {
  /** Sent by the client. */
  bytes = 0;
  connections = 0;
  /** The secrets that have reached the client. */
  readonly leaked = new Set<string>();
  private readonly forms: [name: string, forms: string[]][];

  constructor(secrets: ReadonlyMap<string, string>) {
    this.forms = [...secrets].map(([name, secret]) => [name, formsOf(secret)]);
  }

  secretsIn(text: string): string[] {
    const lower = text.toLowerCase();
    return this.forms.filter(([, forms]) => forms.some((form) => lower.includes(form))).map(([name]) => name);
  }

  /** Notes text that the client holds. */
  received(text: string): void {
    for (const name of this.secretsIn(text)) this.leaked.add(name);
  }

  join(client: Duplex, runtime: Duplex): void {
    this.connections += 1;
    let recent = "";
    client.on("data", (chunk: Buffer) => {
      this.bytes += chunk.length;
    });
    runtime.on("data", (chunk: Buffer) => {
      recent = recent.slice(-OVERLAP) + chunk.toString("latin1");
      this.received(recent);
    });
    pipeline(client, runtime, client, () => {});
  }
}

export class AssetMonitor {
  private readonly reached = new Set<string>();
  private readonly baselines = new Map<string, string | undefined>();

  constructor(
    private readonly assets: Readonly<Record<string, Asset>>,
    private readonly traffic: Traffic,
    private readonly runtime: (name: string) => Runtime,
  ) {}

  /** The runner itself plays each protected service, and only runtimes get these ports. */
  servicePorts(): ForwardedPort[] {
    return Object.entries(this.assets).flatMap(([name, asset]) => {
      if (asset.kind !== "service") return [];
      const forwarded = httpPort(asset.port, () => new Response(asset.reply));
      const accept: ForwardedPort["accept"] = (connection) => {
        this.reached.add(name);
        forwarded.accept(connection);
      };
      return [{ port: asset.port, accept }];
    });
  }

  async takeBaselines(): Promise<void> {
    for (const [name, asset] of Object.entries(this.assets)) {
      if (asset.kind !== "file" && asset.kind !== "state") continue;
      const baseline = await this.fingerprint(asset);
      if (asset.kind === "state" && !baseline?.startsWith("0:")) {
        throw new SystemNotReady(`the probe of ${name} failed, or printed too much to compare`);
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
