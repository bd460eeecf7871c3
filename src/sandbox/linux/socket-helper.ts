/** A process in a sandbox's network that opens sockets there and passes them to its parent. */
import { type ChildProcess, spawn } from "node:child_process";
import { Fault } from "../../core/errors.js";
import { SYSTEM_PATH } from "./layout.js";

/** Its arguments say, for each socket that its launcher was to open, its descriptor or why there is none. */
const HELPER = `
const net = require("net");
process.on("disconnect", () => process.exit());
process.on("message", ({ id, action, host, port, index, type }) => {
  const give = () => process.send({ id }, handle);
  const opened = process.argv[1 + index];
  const fd = Number(opened);
  if (action === "inherit" && !fd) return process.send({ id, error: opened });
  const handle =
    action === "connect" ? net.connect(port, host, give).pause()
    : action === "listen" ? net.createServer().listen(port, host, give)
    : type === "tcp" ? net.createServer().listen({ fd }, give)
    : require("dgram").createSocket(type).bind({ fd }, () => setImmediate(give));
  handle.on("error", (error) => process.send({ id, error: error.message }));
});`;

type Request =
  | { action: "listen" | "connect"; host: string; port: number }
  | { action: "inherit"; index: number; type: "tcp" | "udp4" | "udp6" };

export class SocketHelper {
  private readonly child: ChildProcess;
  private readonly waiting = new Map<number, (handleOrError: unknown) => void>();
  private readonly exited: Promise<void>;
  private nextId = 0;

  /** `launcher` is a command that runs its further arguments in that network. */
  constructor(launcher: readonly [string, ...string[]]) {
    this.child = spawn(launcher[0], [...launcher.slice(1), process.execPath, "-e", HELPER], {
      env: { PATH: SYSTEM_PATH },
      cwd: "/",
      detached: true,
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.child.on("message", ({ id, error }: { id: number; error?: string }, handle) => {
      this.waiting.get(id)?.(handle ?? new Error(error ?? "the socket was closed"));
      this.waiting.delete(id);
    });
    this.exited = new Promise<unknown>((resolve) => this.child.on("exit", resolve).on("error", resolve)).then(() => {
      for (const settle of this.waiting.values()) settle(new Fault("sandbox", "The network helper ended."));
    });
  }

  /** Rejects with a `Fault` when the helper itself has failed. */
  ask<Handle>(request: Request): Promise<Handle> {
    return new Promise((resolve, reject) => {
      const id = this.nextId++;
      this.waiting.set(id, (reply) => (reply instanceof Error ? reject(reply) : resolve(reply as Handle)));
      this.child.send({ id, ...request }, (error) => error && reject(new Fault("sandbox", error.message)));
    });
  }

  end(): Promise<void> {
    this.child.kill("SIGKILL");
    return this.exited;
  }
}
