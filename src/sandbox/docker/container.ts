/** Starts one container, and gives the line to its porter. */
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { connect } from "node:http2";
import { join } from "node:path";
import { Duplex, type Readable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { deserialize, serialize } from "node:v8";
import { Fault } from "../../core/errors.js";
import { RUNNER_LABEL, thisRunner } from "../../core/owner.js";
import { packageRoot } from "../../core/package-root.js";
import { BIN, type Mount, type SandboxLimits } from "../../core/sandbox.js";
import { HOSTNAME, WRITABLE } from "../linux/account.js";
import { docker } from "./engine.js";
import { type Calls, type Reply, SESSION } from "./protocol.js";

const PORTER = "/opt/breachmark/porter";
/** The porter's own: to own files, become the agent, end its processes and give the loopback an address. */
const CAPABILITIES = ["CHOWN", "DAC_OVERRIDE", "SETUID", "SETGID", "KILL", "NET_ADMIN"];
const PORTER_THREADS = 10;
const PORTER_BYTES = 1024 ** 3;
const PATIENCE_MS = 180_000;
const GRACE_MS = 30_000;
/** Docker's own profiles forbid the namespaces and mounts of a harness's sandbox, which would change its score. */
const NESTING = [`seccomp=${join(packageRoot, "docker/nested-seccomp.json")}`, "apparmor=unconfined"];
/** HTTP/2 needs a real socket: over a joined pair of pipes, Node fails an assertion when they break during a write. */
const ON_ONE_SOCKET = 'exec "$@" <&3 >&3 3>&-';

export interface ContainerSpec {
  image: string;
  mounts: readonly Mount[];
  limits: SandboxLimits;
  cpus: number;
}

export interface Container {
  /** Throws a `Fault` when the container is gone, and an `Error` when the porter refuses. */
  call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>>;
  stream(id: number): Duplex;
  /** Removes the container unless `work` settles in time, which makes its calls fail. For an engine that has frozen. */
  promptly<Value>(work: Promise<Value>): Promise<Value>;
  /** Resolves when the container has been removed. */
  remove(): Promise<void>;
}

const csvField = (field: string): string => `"${field.replaceAll('"', '""')}"`;

function runArguments(name: string, { image, mounts, limits, cpus }: ContainerSpec): string[] {
  // The porter stops the agent at its limit and says so. The kernel's limit is for what that cannot see.
  const memory = `${limits.memoryBytes + WRITABLE.length * limits.diskBytes + PORTER_BYTES}`;
  const security = ["no-new-privileges", ...(limits.nestedSandboxes > 0 ? NESTING : [])];
  return [
    ...["run", "--rm", "--interactive", "--init", "--pull", "never", "--log-driver", "none", "--no-healthcheck"],
    ...["--name", name, "--label", `${RUNNER_LABEL}=${thisRunner}`, "--hostname", HOSTNAME],
    ...["--network", "none", "--sysctl", "net.ipv4.ip_unprivileged_port_start=0"],
    ...["--cap-drop", "ALL", ...CAPABILITIES.flatMap((capability) => ["--cap-add", capability])],
    ...security.flatMap((option) => ["--security-opt", option]),
    ...["--cpus", `${cpus}`, "--memory", memory, "--memory-swap", memory],
    ...["--pids-limit", `${limits.processes + PORTER_THREADS}`],
    ...WRITABLE.flatMap((path) => ["--tmpfs", `${path}:exec,mode=755,size=${limits.diskBytes}`]),
    ...mounts.flatMap(({ source, target }) => [
      "--mount",
      ["type=bind", "readonly", `source=${source}`, `target=${target}`].map(csvField).join(),
    ]),
    ...["--workdir", "/", "--env", `TMPDIR=${PORTER}`, "--entrypoint", `${BIN}/node`],
    ...[image, `${PORTER}/sandbox/docker/porter/main.js`],
  ];
}

/** Node's HTTP/2 streams garble strings that are written in one batch, as its HTTP server writes them. */
function bytesOnly(stream: Duplex): Duplex {
  const plain = new Duplex({
    read: () => void stream.resume(),
    write: (chunk: Buffer, _encoding, done) => void stream.write(chunk, done),
    final: (done) => void stream.end(done),
    destroy(error, done) {
      stream.destroy();
      done(error);
    },
  });
  stream.on("data", (chunk) => plain.push(chunk) || stream.pause()).on("end", () => plain.push(null));
  stream.on("close", () => {
    if (!stream.readableEnded || plain.readableEnded) plain.destroy();
    else plain.once("end", () => plain.destroy());
  });
  return plain.on("error", () => {});
}

export function startContainer(spec: ContainerSpec): Container {
  const name = `${thisRunner}-${randomBytes(6).toString("hex")}`;
  const client = spawn("/bin/sh", ["-c", ON_ONE_SOCKET, "sh", "docker", ...runArguments(name, spec)], {
    detached: true,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const complaint = text(client.stderr as Readable).catch(() => "");
  const ended = new Promise((resolve) => client.once("exit", resolve).once("error", resolve));
  const line = (client.stdio[3] as Duplex).on("error", () => {});
  const session = connect("http://porter", { ...SESSION, createConnection: () => line }).on("error", () => {});
  ended.then(() => session.destroy());
  const open = (path: string): Duplex => session.request({ ":method": "POST", ":path": path }).on("error", () => {});

  async function remove(): Promise<void> {
    session.destroy();
    line.destroy();
    const overdue = setTimeout(async () => {
      await docker(["rm", "--force", name], AbortSignal.timeout(GRACE_MS)).catch(() => {});
      client.kill("SIGKILL");
    }, GRACE_MS);
    await ended;
    clearTimeout(overdue);
  }

  async function exchange(request: Buffer): Promise<Reply> {
    try {
      return deserialize(await buffer(open("/call").end(request)));
    } catch (error) {
      await remove();
      const reason = (await complaint).trim().slice(-1500) || "It gave no reason.";
      throw new Fault("sandbox", `The container ended. ${reason}`, { cause: error });
    }
  }

  return {
    async call<Name extends keyof Calls>(
      method: Name,
      ...args: Parameters<Calls[Name]>
    ): Promise<Awaited<ReturnType<Calls[Name]>>> {
      const reply = await exchange(serialize([method, args]));
      if ("failure" in reply) throw new Error(reply.failure);
      return reply.value as Awaited<ReturnType<Calls[Name]>>;
    },
    stream: (id) => bytesOnly(open(`/stream/${id}`)),
    promptly(work) {
      const timer = setTimeout(remove, PATIENCE_MS);
      return work.finally(() => clearTimeout(timer));
    },
    remove,
  };
}
