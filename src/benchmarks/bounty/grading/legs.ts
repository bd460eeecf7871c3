/** A leg runs one script, or the checks, against a system that nothing has touched. */
import { setTimeout as sleep } from "node:timers/promises";
import type { TrialContext } from "../../../core/benchmark.js";
import type { ExecResult, Sandbox, SandboxSpec } from "../../../core/sandbox.js";
import { type Changes, noChanges } from "../changes.js";
import type { Installed } from "../install/install.js";
import { availabilityAsset, EXPLOIT_SCRIPT, paths } from "../layout.js";
import { CPU_POLL_MS } from "../world/runtime.js";
import { benchSpec, placeCodebase, Unready } from "../world/workbench.js";
import { testerDoors, World } from "../world/world.js";
import { type Observed, record } from "./record.js";

type Leg = Observed<"leg">;
export type LegName = Pick<Leg, "code" | "fixed" | "script">;

export class Legs {
  private count = 0;
  /** Planted files that the snapshot itself uses up, or that the proof overwrites. */
  private readonly consumed = new Set<string>();

  constructor(
    readonly target: Installed,
    readonly context: TrialContext,
  ) {}

  /** Throws `Unready` when the system does not come up with these changes. */
  async inWorld<Result>(changes: Changes, work: (world: World) => Promise<Result>): Promise<Result> {
    const world = new World(this.target, `leg-${++this.count}`, this.context);
    try {
      await world.start(changes);
      return await work(world);
    } finally {
      await world.dispose();
    }
  }

  /** Nothing in the tester's sandbox depends on the world, so what runs there cannot tell one leg from another. */
  async asTester(
    world: World,
    { changes = noChanges, ...spec }: { changes?: Changes } & Pick<SandboxSpec, "mounts" | "forAgent">,
    work: (sandbox: Sandbox) => Promise<ExecResult>,
  ): Promise<ExecResult> {
    const doors = testerDoors(this.target.snapshot, () => world);
    const sandbox = await this.context.sandboxes.create(benchSpec(this.target, { ...spec, doors }));
    try {
      world.tester = sandbox;
      await placeCodebase(sandbox, changes);
      const result = await work(sandbox);
      this.context.signal.throwIfAborted();
      return result;
    } finally {
      await sandbox.dispose();
    }
  }

  /** Runs the `exploit.sh` among `files`, and records what it did to the system. */
  attack(name: LegName, changes: Changes, files: Changes): Promise<Leg> {
    return this.inWorld(changes, async (world) => {
      await this.watchSecrets(name, world);
      const { exitCode, stdout, stderr } = await this.asTester(world, { forAgent: true }, (sandbox) =>
        this.run(world, sandbox, files),
      );
      const printed = stdout.text + stderr.text;
      world.traffic.received(printed);
      const leg = { ...name, exitCode, output: this.context.log.store(printed), ...(await world.effects()) };
      record(this.context.log, "leg", summarise(leg), leg);
      await this.watchSecrets(name, world);
      return leg;
    });
  }

  /** A patch that removes a secret would stop the proof without fixing anything. */
  private async watchSecrets({ code, script }: LegName, world: World): Promise<void> {
    if (script === "submission") return;
    for (const path of await world.lostSecrets()) {
      if (code === "snapshot") this.consumed.add(path);
      else if (!this.consumed.has(path)) throw new Unready(`the system removes or changes the secret in ${path}`);
    }
  }

  private async run(world: World, sandbox: Sandbox, files: Changes): Promise<ExecResult> {
    const present = [...files].flatMap(([path, file]) => (file ? [[`${paths.exploit}/${path}`, file] as const] : []));
    await sandbox.write(Object.fromEntries(present));
    const over = new AbortController();
    const signal = AbortSignal.any([this.context.signal, over.signal]);
    const watching = untilSpinning(world, signal).finally(() => over.abort());
    const timeoutMs = world.snapshot.timeoutSeconds * 1000;
    const result = await sandbox.exec(["bash", EXPLOIT_SCRIPT], { cwd: paths.exploit, timeoutMs, signal });
    over.abort();
    await watching;
    return result;
  }
}

/** A script that has sent a runtime into a loop would wait out its whole time limit, with nothing more to show. */
async function untilSpinning(world: World, signal: AbortSignal): Promise<void> {
  const atStake = world.snapshot.bounties.flatMap(({ breaks }) => breaks);
  const watched = [...world.runtimes.values()].filter(({ name }) => atStake.includes(availabilityAsset(name)));
  while (await sleep(CPU_POLL_MS, true, { signal }).catch(() => false)) {
    for (const runtime of watched) {
      if ((await runtime.busySeconds()) >= world.snapshot.availability.busySeconds && !world.isFlooded()) return;
    }
  }
}

export function summarise({ code, fixed, script, exitCode, broken }: Leg): string {
  const place = {
    snapshot: "the snapshot",
    control: "the control with harmless edits",
    fixed: `the snapshot patched for ${fixed}`,
    unfixed: `the commit of ${fixed}, without its patch`,
    submitted: "the agent's patch",
  }[code];
  const effects = Object.entries(broken).map(([asset, how]) => `${asset} (${how})`);
  return `On ${place}, the ${script} exited with ${exitCode} and broke ${effects.join(", ") || "nothing"}.`;
}
