/**
 * Carries the scripts' `docker` commands to the runner, and their results back, as lines of JSON through `docker exec`.
 * It needs no network. It uses no JSON-RPC library: the other end is Python with no packages, and may be code under
 * test, so input is bounded, a malformed line gets no reply, and a reply keeps its place in the queue until it is read.
 */
import { createInterface } from "node:readline";
import PQueue from "p-queue";
import { z } from "zod";
import { UsageError } from "../../../../core/errors.js";
import { parseJson } from "../../../../core/json.js";
import type { DockerProcess, DockerResult } from "../../../../docker/client.js";
import type { ScriptContainer } from "./containers.js";
import { DOCKER_PROXY, RPC_CHANNEL } from "./python-programs.js";

const PROXY_PATHS = ["/usr/local/sbin/docker", "/usr/local/sbin/docker-compose"];
/** All that one copy's scripts may send. Past it, the channel is closed. */
const MAX_BYTES = 256 * 1024 * 1024;
const PARALLEL_REQUESTS = 4;

const word = z.string().refine((text) => !text.includes("\0"));
const callSchema = z.object({ id: z.number(), args: z.array(word), cwd: word, input: z.string() });
export type ScriptCall = z.infer<typeof callSchema>;
/** Must not reject. */
type Handler = (call: ScriptCall) => Promise<DockerResult>;

export class DockerRpcChannel {
  private readonly queue = new PQueue({ concurrency: PARALLEL_REQUESTS });

  /** False once it, or its container, has ended. */
  alive = true;

  private constructor(
    private readonly client: DockerProcess,
    private readonly handle: Handler,
  ) {
    client.exited.then(() => {
      this.alive = false;
    });
  }

  static async open(scripts: ScriptContainer, signal: AbortSignal, handle: Handler): Promise<DockerRpcChannel> {
    const program = { content: Buffer.from(DOCKER_PROXY), executable: true };
    await scripts.setUp(`rm -f ${PROXY_PATHS.join(" ")}`, new Map(PROXY_PATHS.map((path) => [path, program])));
    const client = scripts.startPython(RPC_CHANNEL, [], signal);
    const channel = new DockerRpcChannel(client, handle);
    let bytes = 0;
    client.stdout.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > MAX_BYTES) client.stdout.destroy();
    });
    const ready = await new Promise<boolean>((resolve) => {
      client.exited.then(() => resolve(false));
      createInterface(client.stdout).on("line", (line) => (line === '"ready"' ? resolve(true) : channel.receive(line)));
    });
    signal.throwIfAborted();
    if (!ready)
      throw new UsageError("python3 does not run in the scripts' image. Give --script-image one that has it.");
    return channel;
  }

  /** Makes a service's port answer on the scripts' `localhost`. */
  publish(host: string, port: { published: number; target: number }): void {
    this.send({ host, ...port });
  }

  idle(): Promise<void> {
    return this.queue.onIdle();
  }

  private receive(line: string): void {
    const call = callSchema.safeParse(parseJson(line)).data;
    // The `docker` proxy sends no malformed line, so nobody waits for a reply.
    if (!call) return;
    this.queue.add(async () => {
      const { exitCode, stdout, stderr } = await this.handle(call);
      await this.send({ id: call.id, exitCode, stdout: stdout.toString("base64"), stderr: stderr.toString("base64") });
    });
  }

  /** Resolves once it is taken, so that replies which nobody reads do not pile up. */
  private send(message: object): Promise<unknown> {
    const written = new Promise((resolve) => this.client.stdin.write(`${JSON.stringify(message)}\n`, resolve));
    return Promise.race([written, this.client.exited]);
  }
}
