/** Starts the namespaces of one sandbox, held open by an init process that does nothing else. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { dirname } from "node:path";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { Fault, messageOf } from "../../core/errors.js";
import type { SandboxLimits, SandboxSpec } from "../../core/sandbox.js";
import { killProcess, type Pipe } from "../linux/command.js";
import { ADD_ADDRESSES, AGENT_ID, extraAddresses, HOSTNAME, readOnlyFiles, WRITABLE } from "../linux/layout.js";

const NAMESPACES = { user: "user", mount: "mnt", pid: "pid", net: "net", ipc: "ipc", uts: "uts" } as const;
const [INFO_FD, BLOCK_FD, FIRST_FILE_FD] = [3, 4, 5];

/**
 * When the runner is root, the agent is this unassigned user on the host. As the host's root it would own the device
 * files and kernel settings that it can see, and the process limit would not apply to it.
 */
const UNASSIGNED_ID = 65533;

const isRoot = process.getuid?.() === 0;

/** The host owner that files written for the agent need; undefined when that is the runner's own user. */
export const fileOwner: number | undefined = isRoot ? UNASSIGNED_ID : undefined;

/** The `nsenter` arguments that become the agent. */
export const becomeAgent: readonly string[] = isRoot
  ? [`--setuid=${AGENT_ID}`, `--setgid=${AGENT_ID}`]
  : ["--preserve-credentials"];

/**
 * Process 1 cannot be signalled from inside, and its capabilities keep the agent from tracing it. Ignoring SIGCHLD
 * reaps orphans. It ends, and the kernel ends all others, when the runner's end of its standard input closes.
 */
const initScript = ({ nestedSandboxes }: SandboxLimits): string => `set -e
if (($#)); then perl -e '${ADD_ADDRESSES}' "$@"; fi
echo 0 > /proc/sys/net/ipv4/ip_unprivileged_port_start
echo ${nestedSandboxes} > /proc/sys/user/max_user_namespaces
trap '' CHLD
echo ready
exec cat`;

export interface Namespaces {
  /** By `nsenter`'s name for each. They name open descriptors, which unlike a process id cannot be reused. */
  paths: Record<keyof typeof NAMESPACES, string>;
  /** Opens a path of the sandbox that no agent can replace. It stays usable until `release`. */
  hold(path: string): number;
  /** Resolves when every process is gone. */
  kill(): Promise<void>;
  release(): void;
}

export async function startNamespaces(
  spec: SandboxSpec,
  toolchain: readonly string[],
  limits: SandboxLimits,
  infoPipe: Pipe,
): Promise<Namespaces> {
  const files = readOnlyFiles(spec);
  const argv = [
    ...["--unshare-user", "--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", "--hostname", HOSTNAME],
    ...["--info-fd", `${INFO_FD}`, "--userns-block-fd", `${BLOCK_FD}`],
    ...["--as-pid-1", "--clearenv"],
    ...["--cap-drop", "ALL", "--cap-add", "CAP_NET_ADMIN", "--cap-add", "CAP_SYS_RESOURCE"],
    ...["--proc", "/proc", "--dev", "/dev"],
    ...WRITABLE.flatMap((path) => ["--size", `${limits.diskBytes}`, "--tmpfs", path]),
    ...withoutLinksAt(toolchain, spec.files),
    ...(spec.mounts ?? []).flatMap(({ source, target }) => ["--dir", dirname(target), "--ro-bind", source, target]),
    ...files.flatMap(({ path, mode }, index) => [
      ...["--dir", dirname(path), "--perms", mode.toString(8)],
      ...["--file", `${FIRST_FILE_FD + index}`, path],
    ]),
    ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/", "/bin/bash", "--norc", "-c", initScript(limits)],
    "init",
    ...extraAddresses(spec),
  ];
  // If bwrap ends before it has released its child, the child waits for ever. So it must outlive a killed runner: it
  // gets no --die-with-parent, and it reports on a descriptor that is also open for reading, which cannot break.
  const unbreakable = openSync(`/proc/self/fd/${infoPipe.write}`, "r+");
  const info = new Socket({ fd: infoPipe.read, writable: false });
  const bwrap = spawn("bwrap", argv, {
    env: { PATH: process.env.PATH },
    detached: true,
    stdio: Array(FIRST_FILE_FD + files.length)
      .fill("pipe")
      .with(INFO_FD, unbreakable),
  });
  closeSync(unbreakable);
  closeSync(infoPipe.write);
  await once(bwrap, "spawn").catch((error: unknown) => {
    info.destroy();
    throw new Fault("sandbox", `bwrap did not start (${messageOf(error)}). ${adviceFor(messageOf(error))}`);
  });

  const pipes = (bwrap.stdio as unknown as Duplex[]).with(INFO_FD, info);
  const pipe = (fd: number): Duplex => pipes[fd] as Duplex;
  for (const each of pipes) each.on("error", () => {});
  for (const [index, { content }] of files.entries()) {
    pipe(FIRST_FILE_FD + index)
      .end(content)
      .resume();
  }
  const exited = once(bwrap, "exit");
  const errorOutput = text(pipe(2)).catch(() => "");
  const descriptors: number[] = [];
  const release = (): void => {
    for (const each of pipes) each.destroy();
    for (const fd of descriptors.splice(0)) closeSync(fd);
  };
  let init: number | undefined;
  const kill = async (): Promise<void> => {
    if (bwrap.exitCode === null && bwrap.signalCode === null) {
      if (init === undefined || !killProcess(init)) bwrap.kill("SIGKILL");
    }
    await exited;
  };

  try {
    init = Number(await firstMatch(pipe(INFO_FD), /"child-pid": (\d+)\D/));
    mapIds(init);
    pipe(BLOCK_FD).end("go");
    await firstMatch(pipe(1), /(ready)/);
    const open = (path: string): number => {
      const fd = openSync(`/proc/${init}/${path}`, "r");
      descriptors.push(fd);
      return fd;
    };
    const paths = Object.fromEntries(
      Object.entries(NAMESPACES).map(([flag, file]) => [flag, `/proc/${process.pid}/fd/${open(`ns/${file}`)}`]),
    ) as Namespaces["paths"];
    return { paths, hold: (path) => open(`root${path}`), kill, release };
  } catch (error) {
    await kill();
    const reason = (await errorOutput).trim() || messageOf(error);
    release();
    throw new Fault("sandbox", `${reason}. ${adviceFor(reason)}`);
  }
}

async function firstMatch(stream: Duplex, pattern: RegExp): Promise<string> {
  let seen = "";
  for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
    seen += chunk;
    const found = pattern.exec(seen)?.[1];
    if (found) return found;
  }
  throw new Error("bwrap ended before the sandbox was ready");
}

function mapIds(pid: number): void {
  const map = (ownId: number | undefined): string =>
    isRoot ? `0 0 1\n${AGENT_ID} ${UNASSIGNED_ID} 1\n` : `${AGENT_ID} ${ownId} 1\n`;
  if (!isRoot) writeFileSync(`/proc/${pid}/setgroups`, "deny");
  writeFileSync(`/proc/${pid}/uid_map`, map(process.getuid?.()));
  writeFileSync(`/proc/${pid}/gid_map`, map(process.getgid?.()));
}

/** What a user can do about a bubblewrap that failed in this way. */
export function adviceFor(failure: string): string {
  if (process.platform !== "linux") return "Bubblewrap needs Linux: use a Linux machine, a virtual machine or WSL 2.";
  if (failure.includes("ENOENT")) {
    return "Install the package `bubblewrap`, for example with `sudo apt-get install bubblewrap`.";
  }
  if (failure.includes("perl: command not found")) return "Install the package `perl`.";
  if (failure.includes("Unknown option")) return "Install bubblewrap 0.7 or later; conda-forge has a current build.";
  if (/not permitted|permission|namespace|EPERM|EACCES|read-only/i.test(failure)) {
    return (
      "This user must be allowed to create user namespaces: on Ubuntu 24.04 and later run " +
      "`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`, and start a container with `--privileged`."
    );
  }
  return "Check that `bwrap --unshare-all --ro-bind / / true` works for this user.";
}

/** A file takes the place of the toolchain's link of that name, such as `python3`. */
function withoutLinksAt(toolchain: readonly string[], files: SandboxSpec["files"] = {}): string[] {
  const isReplaced = (at: number): boolean => toolchain[at] === "--symlink" && `${toolchain[at + 2]}` in files;
  return toolchain.filter((_, at) => ![at, at - 1, at - 2].some(isReplaced));
}
