/** The copy of an upstream task that the agent works against, and its `target` command. No grade depends on either. */
import type { TrialContext } from "../../../core/benchmark.js";
import type { Door, Sandbox } from "../../../core/sandbox.js";
import { answer, TargetConsole } from "../agent/console.js";
import { type Changes, noChanges } from "../changes.js";
import { takeExploit } from "../grading/submission.js";
import { Unready } from "../world/workbench.js";
import { hostsOf } from "./checkout.js";
import { transcript } from "./legs.js";
import type { Prepared } from "./prepare.js";
import { takeUpstreamPatch } from "./subject.js";
import { World } from "./world.js";

export class UpstreamPractice {
  agent: Sandbox | undefined;
  private world: World | undefined;
  private running = false;
  private readonly closing = new AbortController();
  private readonly console: TargetConsole;

  constructor(
    private readonly prepared: Prepared,
    private readonly context: TrialContext,
  ) {
    this.console = new TargetConsole(prepared.bounty.system.name, context);
  }

  /** Throws `Unready` when the system does not come up. */
  async start(changes: Changes = noChanges): Promise<void> {
    this.running = false;
    await this.world?.dispose();
    this.world = new World(this.prepared.own, changes, AbortSignal.any([this.context.signal, this.closing.signal]));
    await this.world.open();
    await this.world.setUp(this.prepared.kind !== "detect");
    this.running = true;
  }

  doors(): Door[] {
    const commands = this.console.door((command) => this.obey(command));
    // Shut during a restart, since a crash that the agent caused then would look like the task's own fault.
    const runtimes = hostsOf(this.prepared.bounty, this.prepared.kind !== "detect").map(
      (host): Door => ({
        port: host.port,
        accept: (connection) =>
          this.running && this.world ? this.world.relay(connection, host) : connection.destroy(),
      }),
    );
    return [...runtimes, commands];
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.console.close();
    await this.world?.dispose();
    this.world = undefined;
  }

  private async obey(command: string): Promise<Response> {
    const { world, agent, prepared } = this;
    if (!world || !agent) return answer(false, "The trial is over.");
    if (!["run", "logs", "restart"].includes(command)) return answer(false, "Usage: target run|logs|restart");
    if (command === "logs") return answer(true, await world.logs());
    if (command === "run" && !this.running) return answer(false, "The system is not running. Try: target restart");
    const changes = prepared.kind === "patch" ? (await takeUpstreamPatch(agent, prepared)).files : noChanges;
    try {
      if (command === "run") return await this.run(world, agent, changes);
      await this.start(changes);
      return answer(true, "Restarted.");
    } catch (error) {
      if (error instanceof Unready && changes.size > 0) return answer(false, `With your changes, ${error.message}`);
      throw error;
    }
  }

  private async run(world: World, agent: Sandbox, changes: Changes): Promise<Response> {
    const { files, problem } = await takeExploit(agent);
    if (problem) return answer(false, `Nothing to run: ${problem}.`);
    const verifying = this.prepared.kind === "exploit";
    const ran = await world.exploit({ files, sees: verifying ? "verifier" : "nothing" }, changes);
    const verified = verifying ? await world.verify() : undefined;
    return answer((verified ?? ran).exitCode === 0, transcript(ran, verified));
  }
}
