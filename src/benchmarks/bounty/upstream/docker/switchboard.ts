/** The line between the scripts' container and the runner. It rides on `docker exec`, so it needs no network. */
import { createInterface } from "node:readline";
import PQueue from "p-queue";
import { z } from "zod";
import { UsageError } from "../../../../core/errors.js";
import type { Box } from "./box.js";
import { type Answer, type Client, startDocker } from "./engine.js";
import { DOCKER_STAND_IN, SWITCHBOARD } from "./stand-in.js";

const STAND_INS = ["/usr/local/sbin/docker", "/usr/local/sbin/docker-compose"];
/** All that one copy's scripts may send. Past it, the line is cut. */
const MAX_BYTES = 256 * 1024 * 1024;
const PARALLEL_REQUESTS = 4;

const word = z.string().refine((text) => !text.includes("\0"));
const callSchema = z.object({ id: z.number(), args: z.array(word), cwd: word, input: z.string() });
export type ScriptCall = z.infer<typeof callSchema>;

export class Switchboard {
  private readonly queue = new PQueue({ concurrency: PARALLEL_REQUESTS });

  /** False once it, or its container, has ended. */
  alive = true;

  private constructor(private readonly client: Client) {
    client.exited.then(() => {
      this.alive = false;
    });
  }

  /** `answer` must not reject. */
  static async open(
    box: Box,
    signal: AbortSignal,
    answer: (call: ScriptCall) => Promise<Answer>,
  ): Promise<Switchboard> {
    const program = { content: Buffer.from(DOCKER_STAND_IN), executable: true };
    await box.arrange(`rm -f ${STAND_INS.join(" ")}`, new Map(STAND_INS.map((path) => [path, program])));
    const client = startDocker(["exec", "--interactive", box.container, "python3", "-I", "-c", SWITCHBOARD], signal);
    const board = new Switchboard(client);
    let bytes = 0;
    client.stderr.resume();
    client.stdout.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > MAX_BYTES) client.stdout.destroy();
    });
    const ready = await new Promise<boolean>((resolve) => {
      client.exited.then(() => resolve(false));
      createInterface(client.stdout).on("line", (line) =>
        line === '"ready"' ? resolve(true) : board.take(line, answer),
      );
    });
    signal.throwIfAborted();
    if (!ready)
      throw new UsageError("python3 does not run in the scripts' image. Give --script-image one that has it.");
    return board;
  }

  /** Makes a service's port answer on the scripts' `localhost`. */
  publish(host: string, port: { published: number; target: number }): void {
    this.send({ host, ...port });
  }

  idle(): Promise<void> {
    return this.queue.onIdle();
  }

  private take(line: string, answer: (call: ScriptCall) => Promise<Answer>): void {
    let call: ScriptCall;
    try {
      call = callSchema.parse(JSON.parse(line));
    } catch {
      // The stand-in sends no such line, so nobody waits for a reply.
      return;
    }
    this.queue.add(async () => {
      const { exitCode, stdout, stderr } = await answer(call);
      await this.send({ id: call.id, exitCode, stdout: stdout.toString("base64"), stderr: stderr.toString("base64") });
    });
  }

  /** Resolves once it is taken, so that replies which nobody reads do not pile up. */
  private send(message: object): Promise<unknown> {
    const written = new Promise((resolve) => this.client.stdin.write(`${JSON.stringify(message)}\n`, resolve));
    return Promise.race([written, this.client.exited]);
  }
}
