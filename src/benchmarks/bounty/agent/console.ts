/** The runner's end of the agent's `target` command. */
import type { TrialContext } from "../../../core/benchmark.js";
import { httpDoor } from "../../../core/doors.js";
import { Fault, messageOf } from "../../../core/errors.js";
import type { Door } from "../../../core/sandbox.js";
import { CONSOLE_PORT } from "../layout.js";

export const answer = (ok: boolean, text: string): Response => new Response(`${text}\n`, { status: ok ? 200 : 409 });

export class TargetConsole {
  closed = false;
  /** Commands run one at a time, so an agent never has more than one copy of the system. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly system: string,
    private readonly context: TrialContext,
  ) {}

  door(obey: (command: string) => Promise<Response>): Door {
    return httpDoor(CONSOLE_PORT, (request) => {
      const reply = this.queue
        .then(() => obey(new URL(request.url).pathname.slice(1)))
        .catch((error: unknown) => this.fail(error));
      this.queue = reply;
      return reply;
    });
  }

  /** Resolves when the commands under way have ended. */
  async close(): Promise<void> {
    this.closed = true;
    await this.queue;
  }

  /** An agent that lost its system through no fault of its own must not be scored. */
  private fail(error: unknown): Response {
    const message = `The system ${this.system} failed under the agent: ${messageOf(error)}`;
    const source = error instanceof Fault ? error.source : "task";
    if (!this.closed && !this.context.signal.aborted) this.context.log.append({ type: "error", source, message });
    return answer(false, "The system has failed.");
  }
}
