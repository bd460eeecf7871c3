/** Starts one container, and connects to the helper that runs in it. */
import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { type ClientHttp2Session, connect } from "node:http2";
import { join } from "node:path";
import { Duplex } from "node:stream";
import { buffer } from "node:stream/consumers";
import { deserialize, serialize } from "node:v8";
import { Fault } from "../../core/errors.js";
import { thisRunner } from "../../core/owner.js";
import { packageRoot } from "../../core/package-root.js";
import { BIN, type Mount, type SandboxLimits } from "../../core/sandbox.js";
import { type DockerSocket, startDockerOnSocket, tryDocker } from "../../docker/client.js";
import { labelFlags, runnerLabels } from "../../docker/resources.js";
import { HOSTNAME, WRITABLE } from "../linux/layout.js";
import { type HelperCalls, type Reply, SESSION_OPTIONS } from "./protocol.js";

const HELPER_FOLDER = "/opt/breachmark/container-helper";
/** For the helper, to own files, become the agent, end its processes and set up its network. */
const CAPABILITIES = ["CHOWN", "DAC_OVERRIDE", "SETUID", "SETGID", "KILL", "NET_ADMIN"];
const HELPER_THREADS = 10;
const HELPER_BYTES = 1024 ** 3;
const ANSWER_TIMEOUT_MS = 180_000;
const REMOVAL_TIMEOUT_MS = 30_000;
/** Docker's own profiles forbid the namespaces and mounts of a harness's sandbox, which would change its score. */
const NESTING = [`seccomp=${join(packageRoot, "docker/nested-seccomp.json")}`, "apparmor=unconfined"];
/** Older engines turn IPv6 off, and then the sink could not see an attempt to use it. */
const IPV6 = existsSync("/proc/sys/net/ipv6") ? ["--sysctl", "net.ipv6.conf.lo.disable_ipv6=0"] : [];

interface ContainerSpec {
  image: string;
  mounts: readonly Mount[];
  limits: SandboxLimits;
  cpus: number;
}

export const coversRoot = (mounts: readonly Mount[]): boolean =>
  mounts.some(({ target }) => target.startsWith("/root/"));

const csvField = (field: string): string => `"${field.replaceAll('"', '""')}"`;

function runArguments(name: string, { image, mounts, limits, cpus }: ContainerSpec): string[] {
  // The helper stops the agent at its limit and says so. The kernel's limit is for what that cannot see.
  const memory = `${limits.memoryBytes + WRITABLE.length * limits.diskBytes + HELPER_BYTES}`;
  const security = ["no-new-privileges", ...(limits.nestedSandboxes > 0 ? NESTING : [])];
  return [
    ...["run", "--rm", "--interactive", "--init", "--pull", "never", "--log-driver", "none", "--no-healthcheck"],
    ...["--name", name, ...labelFlags(runnerLabels), "--hostname", HOSTNAME],
    ...["--network", "none", "--sysctl", "net.ipv4.ip_unprivileged_port_start=0", ...IPV6],
    ...["--cap-drop", "ALL", ...CAPABILITIES.flatMap((capability) => ["--cap-add", capability])],
    ...security.flatMap((option) => ["--security-opt", option]),
    ...["--cpus", `${cpus}`, "--memory", memory, "--memory-swap", memory],
    ...["--pids-limit", `${limits.processes + HELPER_THREADS}`],
    ...WRITABLE.flatMap((path) => ["--tmpfs", `${path}:exec,mode=755,size=${limits.diskBytes}`]),
    ...(coversRoot(mounts) ? ["--tmpfs", "/root:size=1m"] : []),
    ...mounts.flatMap(({ source, target }) => [
      "--mount",
      ["type=bind", "readonly", `source=${source}`, `target=${target}`].map(csvField).join(),
    ]),
    ...["--workdir", "/", "--env", `TMPDIR=${HELPER_FOLDER}`, "--entrypoint", `${BIN}/node`],
    ...[image, `${HELPER_FOLDER}/sandbox/docker/container-helper.js`],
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

export class Container {
  private readonly name = `${thisRunner}-${randomBytes(6).toString("hex")}`;
  private readonly client: DockerSocket;
  private readonly session: ClientHttp2Session;

  constructor(spec: ContainerSpec) {
    // HTTP/2 needs a real socket: over a joined pair of pipes, Node fails an assertion when they break during a write.
    this.client = startDockerOnSocket(runArguments(this.name, spec), { inheritEnv: true });
    this.session = connect("http://helper", { ...SESSION_OPTIONS, createConnection: () => this.client.socket });
    this.session.on("error", () => {});
    this.client.exited.then(() => this.session.destroy());
  }

  /** Throws a `Fault` when the container is gone, and an `Error` when the helper refuses. */
  async call<Name extends keyof HelperCalls>(
    method: Name,
    ...args: Parameters<HelperCalls[Name]>
  ): Promise<Awaited<ReturnType<HelperCalls[Name]>>> {
    const request = serialize([method, args]);
    let reply: Reply;
    try {
      reply = deserialize(await buffer(this.request("/call").end(request)));
    } catch (error) {
      await this.remove();
      const reason = (await this.client.errorOutput) || "It gave no reason.";
      throw new Fault("sandbox", `The container ended. ${reason}`, { cause: error });
    }
    if ("failure" in reply) throw new Error(reply.failure);
    return reply.value as Awaited<ReturnType<HelperCalls[Name]>>;
  }

  stream(id: number): Duplex {
    return bytesOnly(this.request(`/stream/${id}`));
  }

  /** Removes the container unless `work` settles in time, which makes its calls fail. For an engine that has frozen. */
  withTimeout<Value>(work: Promise<Value>): Promise<Value> {
    const timer = setTimeout(() => this.remove(), ANSWER_TIMEOUT_MS);
    return work.finally(() => clearTimeout(timer));
  }

  /** Resolves when the container has been removed. */
  async remove(): Promise<void> {
    this.session.destroy();
    this.client.socket.destroy();
    const overdue = setTimeout(async () => {
      await tryDocker(["rm", "--force", this.name], { inheritEnv: true, timeoutMs: REMOVAL_TIMEOUT_MS });
      this.client.kill();
    }, REMOVAL_TIMEOUT_MS);
    await this.client.exited;
    clearTimeout(overdue);
  }

  private request(path: string): Duplex {
    return this.session.request({ ":method": "POST", ":path": path }).on("error", () => {});
  }
}
