/**
 * Sockets in a sandbox's network, owned by the runner. A helper that joins only that network opens them and passes
 * them back, so traffic is not relayed and the agent can neither see nor stop the helper.
 */
import { type ChildProcess, spawn } from "node:child_process";
import type { Server, Socket } from "node:net";
import { Fault } from "../../core/errors.js";
import type { Door } from "../../core/sandbox.js";
import { MAX_CONNECTIONS } from "../limits.js";
import { SYSTEM_PATH } from "../linux/account.js";
import type { Namespaces } from "./launch.js";

const HELPER = `
const net = require("net");
process.on("disconnect", () => process.exit());
process.on("message", ({ id, action, host, port }) => {
  const give = () => process.send({ id }, handle);
  const handle = action === "listen" ? net.createServer().listen(port, host, give) : net.connect(port, host, give).pause();
  handle.on("error", (error) => process.send({ id, error: error.message }));
});`;

interface Waiter {
  resolve(handle: unknown): void;
  reject(error: Error): void;
}

class Helper {
  private readonly child: ChildProcess;
  private readonly waiting = new Map<number, Waiter>();
  private readonly exited: Promise<void>;
  private nextId = 0;

  constructor({ enter }: Namespaces) {
    this.child = spawn("nsenter", [enter.user, enter.net, "--preserve-credentials", process.execPath, "-e", HELPER], {
      env: { PATH: SYSTEM_PATH },
      cwd: "/",
      detached: true,
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.child.on("message", ({ id, error }: { id: number; error?: string }, handle) => {
      const waiter = this.waiting.get(id);
      this.waiting.delete(id);
      if (handle) waiter?.resolve(handle);
      else waiter?.reject(new Error(error ?? "the socket was closed"));
    });
    this.exited = new Promise<unknown>((resolve) => this.child.on("exit", resolve).on("error", resolve)).then(() => {
      for (const { reject } of this.waiting.values()) reject(new Fault("sandbox", "The network helper ended."));
    });
  }

  ask<Handle>(action: "listen" | "connect", host: string, port: number): Promise<Handle> {
    return new Promise((resolve, reject) => {
      const id = this.nextId++;
      this.waiting.set(id, { resolve: resolve as Waiter["resolve"], reject });
      this.child.send({ id, action, host, port }, (error) => error && reject(new Fault("sandbox", error.message)));
    });
  }

  end(): Promise<void> {
    this.child.kill("SIGKILL");
    return this.exited;
  }
}

export class Network {
  private readonly servers: Server[] = [];
  private readonly connections = new Set<Socket>();
  private connector: Helper | undefined;
  private closed = false;

  constructor(private readonly namespaces: Namespaces) {}

  async open(doors: readonly Door[]): Promise<void> {
    if (doors.length === 0) return;
    const helper = new Helper(this.namespaces);
    try {
      for (const door of doors) {
        const server = await helper.ask<Server>("listen", door.address ?? "127.0.0.1", door.port);
        server.maxConnections = MAX_CONNECTIONS;
        this.servers.push(server.on("connection", (socket) => door.accept(this.adopt(socket))).on("error", () => {}));
      }
    } finally {
      await helper.end();
    }
  }

  async connect(port: number): Promise<Socket> {
    if (this.closed) throw new Error("The sandbox has stopped.");
    this.connector ??= new Helper(this.namespaces);
    return this.adopt(await this.connector.ask<Socket>("connect", "127.0.0.1", port));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.connector?.end();
    for (const server of this.servers.splice(0)) server.close();
    for (const socket of this.connections) socket.destroy();
  }

  private adopt(socket: Socket): Socket {
    this.connections.add(socket);
    socket.allowHalfOpen = true;
    return socket
      .setNoDelay()
      .on("error", () => {})
      .on("close", () => this.connections.delete(socket));
  }
}
