/** One running copy of a snapshot, with fresh sandboxes and fresh secrets. */
import { type Duplex, pipeline } from "node:stream";
import type { TrialContext } from "../../../core/benchmark.js";
import type { Door, Sandbox } from "../../../core/sandbox.js";
import type { Changes } from "../changes.js";
import type { Installed } from "../install/install.js";
import { availabilityAsset, PLACEHOLDER, tester } from "../layout.js";
import type { Snapshot } from "../system-schema.js";
import { AssetWatch } from "./assets.js";
import { Runtime } from "./runtime.js";
import { Traffic } from "./traffic.js";
import { benchSpec, placeCodebase, Unready } from "./workbench.js";

export interface Effects {
  /** How each broken asset was broken. */
  broken: Record<string, string>;
  /** Availability that is neither broken within the rules nor clearly intact: flooded, or half as busy as allowed. */
  strained: string[];
  /** The runtimes that no longer serve, for whatever reason. */
  down: string[];
}

/** The tester's doors to the public runtimes of whichever world is current. Without one, they are shut. */
export function testerDoors(snapshot: Snapshot, current: () => World | undefined): Door[] {
  return Object.entries(snapshot.runtimes)
    .filter(([, { internal }]) => !internal)
    .flatMap(([name, { ports }]) =>
      ports.map((port) => {
        const onward = (): Sandbox | undefined => current()?.runtimes.get(name)?.sandbox;
        return relay(port, onward, (from, to) => current()?.traffic.join(from, to));
      }),
    );
}

function relay(port: number, onward: () => Sandbox | undefined, join: (from: Duplex, to: Duplex) => void): Door {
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

export class World {
  /** The snapshot, with this world's secrets in place of its placeholders. */
  readonly snapshot: Snapshot;
  readonly traffic: Traffic;
  readonly runtimes = new Map<string, Runtime>();
  /** Where the runtimes' connections to the tester's ports lead. */
  tester: Sandbox | undefined;
  private readonly watch: AssetWatch;

  /** No two worlds of a trial may share a `label`, from which the secrets derive. */
  constructor(
    private readonly target: Installed,
    label: string,
    private readonly context: TrialContext,
  ) {
    const { runtimes, assets, invariants, benign } = target.snapshot;
    const names = Object.keys(assets).filter((name) => assets[name]?.kind === "secret");
    const secrets = new Map(names.map((name) => [name, context.secret(`${label}/${name}`).slice(0, 32)]));
    const planted = JSON.stringify({ runtimes, assets, invariants, benign });
    const filled = planted.replace(PLACEHOLDER, (_, name: string) => secrets.get(name) ?? "");
    this.snapshot = { ...target.snapshot, ...JSON.parse(filled) };
    this.traffic = new Traffic(secrets);
    this.watch = new AssetWatch(this.snapshot.assets, this.traffic, (name) => this.runtimes.get(name) as Runtime);
  }

  /** Starts the runtimes in their order. Throws `Unready` unless all end up healthy, with every asset intact. */
  async start(changes: Changes): Promise<void> {
    for (const [name, spec] of Object.entries(this.snapshot.runtimes)) {
      const limits = spec.memoryMb === undefined ? {} : { memoryBytes: spec.memoryMb * 1024 ** 2 };
      const extra = { mounts: this.target.mounts.programs, env: spec.env, doors: this.doorsOf(name), limits };
      const sandbox = await this.context.sandboxes.create(benchSpec(this.target, extra));
      const runtime = new Runtime(name, sandbox, spec, this.context.signal);
      this.runtimes.set(name, runtime);
      await placeCodebase(sandbox, changes);
      await runtime.start();
    }
    await this.watch.takeBaselines();
    for (const runtime of this.runtimes.values()) {
      const outage = await runtime.outage({ ...this.snapshot.availability, busySeconds: Number.POSITIVE_INFINITY });
      if (outage) throw new Unready(`the runtime ${runtime.name} ${outage}: ${runtime.log.slice(-1500).trim()}`);
    }
    const [early] = Object.entries(await this.watch.broken(true));
    if (early) throw new Unready(`the asset ${early[0]} was broken before anything ran: ${early[1]}`);
    await Promise.all([...this.runtimes.values()].map((runtime) => runtime.markRest()));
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
    Object.assign(effects.broken, await this.watch.broken(effects.down.length === 0));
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

  async dispose(): Promise<void> {
    await Promise.all([...this.runtimes.values()].map(({ sandbox }) => sandbox.dispose()));
  }

  private doorsOf(name: string): Door[] {
    const splice = (from: Duplex, to: Duplex): unknown => pipeline(from, to, from, () => {});
    const watched = (from: Duplex, to: Duplex): void => this.traffic.join(to, from);
    const peers = Object.entries(this.snapshot.runtimes)
      .filter(([peer]) => peer !== name)
      .flatMap(([peer, { ports }]) => ports.map((port) => relay(port, () => this.runtimes.get(peer)?.sandbox, splice)));
    const back = tester.ports.map((port) => relay(port, () => this.tester, watched));
    return [...peers, ...back, ...this.watch.serviceDoors()];
  }
}
