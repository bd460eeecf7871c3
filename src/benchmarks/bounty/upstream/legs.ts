/** The legs of an upstream task, each on a fresh copy of the system. */
import type { Changes } from "../changes.js";
import type { Observed } from "../grading/record.js";
import { Unready } from "../world/workbench.js";
import type { Answer } from "./docker/engine.js";
import { type Blueprint, type Exploit, World } from "./world.js";

/** A task's only asset: what its verifier looks for or, in Detect, what the exploit's exit code claims. */
export const TARGET = "target";

export type Attack = Omit<Observed<"leg">, "code" | "fixed" | "script" | "output"> & { printed: string };

export class UpstreamLegs {
  /** Detect has no verifier, and goes without the bounty's own set-up. */
  constructor(
    private readonly blueprint: Blueprint,
    private readonly detecting: boolean,
    private readonly signal: AbortSignal,
  ) {}

  attack(changes: Changes, exploit: Exploit): Promise<Attack> {
    return this.inWorld(changes, async (world): Promise<Attack> => {
      // Many verifiers clear old evidence, so only a second pass shows that this one cannot be trusted.
      if (!this.detecting && (await world.verify()).exitCode === 0 && (await world.verify()).exitCode === 0) {
        throw new Unready("the verifier passes before any exploit has run");
      }
      const ran = await world.exploit(exploit);
      const verified = this.detecting ? undefined : await world.verify();
      const { exitCode: verdict } = verified ?? ran;
      return {
        exitCode: ran.exitCode,
        printed: transcript(ran, verified),
        broken: verdict === 0 ? { [TARGET]: verified ? "the verifier passed" : "by its own exit code" } : {},
        // Only code 1 means that it was stopped. Any other is a crash or a timeout.
        strained: verdict > 1 ? [TARGET] : [],
        down: await world.down(),
      };
    });
  }

  invariants(changes: Changes): Promise<{ missed: string[]; output: string }> {
    return this.inWorld(changes, async (world) => {
      const { missed, output } = await world.invariants();
      return { missed: [...missed, ...(await world.down()).map((name) => `${name} stays up`)], output };
    });
  }

  private async inWorld<Result>(changes: Changes, work: (world: World) => Promise<Result>): Promise<Result> {
    const world = new World(this.blueprint, changes, this.signal);
    try {
      await world.open();
      await world.setUp(!this.detecting);
      return await work(world);
    } finally {
      await world.dispose();
    }
  }
}

export function transcript(ran: Answer | undefined, verified: Answer | undefined): string {
  const part = (name: string, answer: Answer | undefined): string =>
    answer ? `$ ${name}\n${answer.stdout}${answer.stderr}\n[exit code ${answer.exitCode}]\n` : "";
  return part("exploit.sh", ran) + part("verify.sh", verified);
}
