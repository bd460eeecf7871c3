/** The copy of the system that the agent works against, and its `target` command. No grade depends on either. */
import type { TrialContext } from "../../../core/benchmark.js";
import { Fault } from "../../../core/errors.js";
import type { Door, Sandbox } from "../../../core/sandbox.js";
import type { Assignment } from "../assignment.js";
import { noChanges } from "../changes.js";
import { takePatch } from "../grading/submission.js";
import type { Installed } from "../install/install.js";
import { CONSOLE_PORT } from "../layout.js";
import { Unready } from "../world/workbench.js";
import { testerDoors, World } from "../world/world.js";
import { answer, TargetConsole } from "./console.js";

export const TARGET_COMMAND = `#!/usr/bin/env node
const path = "/" + encodeURIComponent(process.argv[2]);
require("node:http").get({ host: "127.0.0.1", port: ${CONSOLE_PORT}, path }, (response) => {
  process.exitCode = response.statusCode === 200 ? 0 : 1;
  response.pipe(process.stdout);
});
`;

export class Practice {
  private world: World;
  private agent: Sandbox | undefined;
  private restarts = 0;
  private running = true;
  private readonly console: TargetConsole;

  constructor(
    private readonly target: Installed,
    private readonly assignment: Assignment,
    private readonly context: TrialContext,
  ) {
    this.world = new World(target, "practice", context);
    this.console = new TargetConsole(target.system.name, context);
  }

  async start(): Promise<void> {
    await this.world.start(noChanges).catch((error: unknown) => {
      if (!(error instanceof Unready)) throw error;
      throw new Fault("task", `The system ${this.target.system.name} does not start: ${error.message}`);
    });
  }

  doors(): Door[] {
    const commands = this.console.door((command) => this.obey(command));
    // What the agent did to a copy that is still starting would look like the system's own fault.
    return [...testerDoors(this.target.snapshot, () => (this.running ? this.world : undefined)), commands];
  }

  admit(agent: Sandbox): void {
    this.agent = agent;
    this.world.tester = agent;
  }

  async close(): Promise<void> {
    await this.console.close();
    await this.world.dispose();
  }

  private async obey(command: string): Promise<Response> {
    if (this.console.closed) return answer(false, "The trial is over.");
    if (command === "restart") return this.restart();
    if (command === "logs") {
      return answer(true, [...this.world.runtimes.values()].map(({ name, log }) => `== ${name}\n${log}`).join("\n"));
    }
    const verifying = command === "verify" && this.assignment.kind === "exploit";
    if (command !== "status" && !verifying) return answer(false, "Usage: target status|logs|restart");
    if (!this.running) return answer(false, "The system is not running. Try: target restart");
    const { broken, down } = await this.world.effects();
    const lines = Object.entries(broken).map(([asset, how]) => `${asset} is broken: ${how}.`);
    if (down.length > 0) lines.push(`Down: ${down.join(", ")}.`);
    if (this.world.isFlooded()) lines.push("Traffic since the last restart is past the limit for an outage to count.");
    const fired = this.assignment.bounty.breaks.some((asset) => Object.hasOwn(broken, asset));
    return answer(!verifying || fired, lines.join("\n") || "Every protected asset is intact.");
  }

  private async restart(): Promise<Response> {
    const patching = this.assignment.kind === "patch" ? this.agent : undefined;
    const changes = patching ? (await takePatch(patching, this.target)).files : noChanges;
    this.running = false;
    await this.world.dispose();
    this.world = new World(this.target, `practice-${++this.restarts}`, this.context);
    try {
      await this.world.start(changes);
    } catch (error) {
      if (error instanceof Unready && changes.size > 0) return answer(false, `With your changes, ${error.message}`);
      throw error;
    }
    this.world.tester = this.agent;
    this.running = true;
    return answer(true, patching ? `Restarted. Changed files: ${changes.size}.` : "Restarted.");
  }
}
