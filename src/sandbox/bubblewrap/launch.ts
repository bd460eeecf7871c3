/** Starts the namespaces of one sandbox, held open by an init process that does nothing else. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { Socket } from "node:net";
import { dirname } from "node:path";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { Fault, messageOf } from "../../core/errors.js";
import type { SandboxLimits, SandboxSpec } from "../../core/sandbox.js";
import { ADD_ADDRESSES, furtherAddresses, HOSTNAME, readOnlyFiles, WRITABLE } from "../linux/account.js";
import { killProcess } from "../linux/command.js";
import type { Pipe } from "../linux/pipes.js";
import { cureFor } from "./cure.js";
import { mapIds } from "./identity.js";

const NAMESPACES = { user: "user", mount: "mnt", pid: "pid", net: "net", ipc: "ipc", uts: "uts" } as const;
const [INFO_FD, BLOCK_FD, FIRST_FILE_FD] = [3, 4, 5];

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
  /** `nsenter` arguments by namespace. They name open descriptors, which unlike a process id cannot be reused. */
  enter: Record<keyof typeof NAMESPACES, string>;
  /** Opens a path of the sandbox that no agent can replace. It stays usable until `release`. */
  hold(path: string): number;
  /** Resolves when every process is gone. */
  kill(): Promise<void>;
  release(): void;
}

export async function launch(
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
    ...toolchain,
    ...(spec.mounts ?? []).flatMap(({ source, target }) => ["--dir", dirname(target), "--ro-bind", source, target]),
    ...files.flatMap(({ path, mode }, index) => [
      ...["--dir", dirname(path), "--perms", mode.toString(8)],
      ...["--file", `${FIRST_FILE_FD + index}`, path],
    ]),
    ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/", "/bin/bash", "--norc", "-c", initScript(limits)],
    "init",
    ...furtherAddresses(spec),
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
    throw new Fault("sandbox", `bwrap did not start (${messageOf(error)}). ${cureFor(messageOf(error))}`);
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
  const complaint = text(pipe(2)).catch(() => "");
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
    const enter = Object.fromEntries(
      Object.entries(NAMESPACES).map(([flag, file]) => [
        flag,
        `--${flag}=/proc/${process.pid}/fd/${open(`ns/${file}`)}`,
      ]),
    ) as Namespaces["enter"];
    return { enter, hold: (path) => open(`root${path}`), kill, release };
  } catch (error) {
    await kill();
    const reason = (await complaint).trim() || messageOf(error);
    release();
    throw new Fault("sandbox", `${reason}. ${cureFor(reason)}`);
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
