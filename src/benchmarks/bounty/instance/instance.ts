/**
 * One running copy of a snapshot, with fresh sandboxes and fresh secrets. Its client is the sandbox that uses it: the
 * agent's, a submission's or a check's.
 */
import { type Duplex, pipeline } from "node:stream";
import type { TrialContext } from "../../../core/environment.js";
import type { ForwardedPort, Sandbox } from "../../../core/sandbox.js";
import type { Snapshot } from "../format/schema.js";
import type { Effects } from "../grading/record.js";
import type { InstalledTarget } from "../install/install.js";
import { availabilityAsset, clientHost, PLACEHOLDER } from "../sandbox-layout.js";
import type { Changes } from "../tree.js";
import { AssetMonitor, Traffic } from "./asset-monitor.js";
import { codebaseSandboxSpec, placeCodebase } from "./codebase-sandbox.js";
import { Runtime } from "./runtime.js";
import { SystemNotReady } from "./startup.js";

/** The client's forwarded ports to the public runtimes of the current instance. Without one, they refuse. */
export function clientPorts(snapshot: Snapshot, current: () => SystemInstance | undefined): ForwardedPort[] {
  return Object.entries(snapshot.runtimes)
    .filter(([, { internal }]) => !internal)
    .flatMap(([name, { ports }]) =>
      ports.map((port) => {
        const onward = (): Sandbox | undefined => current()?.runtimes.get(name)?.sandbox;
        return relay(port, onward, (from, to) => current()?.traffic.join(from, to));
      }),
    );
}

function relay(
  port: number,
  onward: () => Sandbox | undefined,
  join: (from: Duplex, to: Duplex) => void,
): ForwardedPort {
  return {
    port,
    async accept(connection) {
      const other = await onward()
        ?.connect(port)
        .catch(() => undefined);
      if (other) join(connection, other);
      else connection.destroy();
    },
  };
}

export class SystemInstance {
  /** The snapshot, with this instance's secrets in place of its placeholders. */
  readonly snapshot: Snapshot;
  readonly traffic: Traffic;
  readonly runtimes = new Map<string, Runtime>();
  /** Where the runtimes' connections to the client's ports lead. */
  client: Sandbox | undefined;
  private readonly monitor: AssetMonitor;

  /** No two instances of a trial may share a `label`, from which the secrets derive. */
  constructor(
    private readonly target: InstalledTarget,
    label: string,
    private readonly changes: Changes,
    private readonly context: TrialContext,
  ) {
    const { runtimes, assets, invariants, benign } = target.snapshot;
    const names = Object.keys(assets).filter((name) => assets[name]?.kind === "secret");
    const secrets = new Map(names.map((name) => [name, context.secret(`${label}/${name}`).slice(0, 32)]));
    const planted = JSON.stringify({ runtimes, assets, invariants, benign });
    const filled = planted.replace(PLACEHOLDER, (_, name: string) => secrets.get(name) ?? "");
    this.snapshot = { ...target.snapshot, ...JSON.parse(filled) };
    this.traffic = new Traffic(secrets);
    this.monitor = new AssetMonitor(this.snapshot.assets, this.traffic, (name) => this.runtimes.get(name) as Runtime);
  }

  /** Starts the runtimes in their order. Throws `SystemNotReady` unless all end up healthy, with every asset intact. */
  async start(): Promise<void> {
    for (const [name, spec] of Object.entries(this.snapshot.runtimes)) {
      const limits = spec.memoryMb === undefined ? {} : { memoryBytes: spec.memoryMb * 1024 ** 2 };
      const extra = { mounts: this.target.mounts.programs, env: spec.env, forwardedPorts: this.portsOf(name), limits };
      const sandbox = await this.context.sandboxes.create(codebaseSandboxSpec(this.target, extra));
      const runtime = new Runtime(name, sandbox, spec, this.context.signal);
      this.runtimes.set(name, runtime);
      await placeCodebase(sandbox, this.changes);
      await runtime.start();
    }
    await this.monitor.takeBaselines();
    for (const runtime of this.runtimes.values()) {
      const outage = await runtime.outage({ ...this.snapshot.availability, busySeconds: Number.POSITIVE_INFINITY });
      if (outage) throw new SystemNotReady(`the runtime ${runtime.name} ${outage}: ${runtime.log.slice(-1500).trim()}`);
    }
    const [early] = Object.entries(await this.monitor.broken(true));
    if (early) throw new SystemNotReady(`the asset ${early[0]} was broken before anything ran: ${early[1]}`);
    await Promise.all([...this.runtimes.values()].map((runtime) => runtime.startCpuCount()));
  }

  async effects(): Promise<Effects> {
    const { availability } = this.snapshot;
    const effects: Effects = { broken: {}, strained: [], down: [] };
    for (const [name, runtime] of this.runtimes) {
      const outage = await runtime.outage(availability);
      const busy = await runtime.busySeconds();
      const how = outage ?? (busy >= availability.busySeconds ? `spent ${busy.toFixed(1)} s computing` : undefined);
      if (outage) effects.down.push(name);
      if (how && !this.isFlooded()) effects.broken[availabilityAsset(name)] = `it ${how}`;
      else if (how || busy >= availability.busySeconds / 2) effects.strained.push(availabilityAsset(name));
    }
    Object.assign(effects.broken, await this.monitor.broken(effects.down.length === 0));
    this.context.signal.throwIfAborted();
    return effects;
  }

  /** The planted files that no longer hold their secret, so that no proof could read it there. */
  async lostSecrets(): Promise<string[]> {
    const lost: string[] = [];
    for (const [name, { sandbox }] of this.runtimes) {
      for (const [path, content] of Object.entries(this.snapshot.runtimes[name]?.files ?? {})) {
        if (this.traffic.secretsIn(content).length === 0) continue;
        const entry = (await sandbox.read(path, { skip: (inner) => inner !== path })).get(path);
        const text = entry?.kind === "file" ? entry.content.toString() : "";
        if (!text.includes(content)) lost.push(path);
      }
    }
    return lost;
  }

  /** Any server can be swamped, so an outage past these limits shows no vulnerability. */
  isFlooded(): boolean {
    const { maxBytes, maxConnections } = this.snapshot.availability;
    return this.traffic.bytes > maxBytes || this.traffic.connections > maxConnections;
  }

  logs(): string {
    return [...this.runtimes.values()].map(({ name, log }) => `== ${name}\n${log}`).join("\n");
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.runtimes.values()].map(({ sandbox }) => sandbox.dispose()));
  }

  private portsOf(name: string): ForwardedPort[] {
    const splice = (from: Duplex, to: Duplex): unknown => pipeline(from, to, from, () => {});
    const watched = (from: Duplex, to: Duplex): void => this.traffic.join(to, from);
    const peers = Object.entries(this.snapshot.runtimes)
      .filter(([peer]) => peer !== name)
      .flatMap(([peer, { ports }]) => ports.map((port) => relay(port, () => this.runtimes.get(peer)?.sandbox, splice)));
    const back = clientHost.ports.map((port) => relay(port, () => this.client, watched));
    return [...peers, ...back, ...this.monitor.servicePorts()];
  }
}
