/** The user, folders, files and addresses of every sandbox, whatever made it. */
import {
  BIN,
  type CatchAllPort,
  CLOCK_FOLDER,
  type ForwardedPort,
  HOME,
  type SandboxSpec,
  WORKSPACE,
} from "../../core/sandbox.js";
import { clockFiles } from "./clock.js";

/** Never root: some harnesses refuse to run unattended as root. */
export const AGENT_ID = 1000;
export const HOSTNAME = "workstation";
export const WRITABLE = [WORKSPACE, HOME, "/tmp", "/dev/shm"] as const;
export const SYSTEM_PATH = "/usr/bin:/bin:/usr/sbin:/sbin";

/** `systemPath` is where the sandbox has the system's programs. */
export function envOf({ env, clockShiftSeconds }: SandboxSpec, systemPath = SYSTEM_PATH): Record<string, string> {
  const PATH = [...(clockShiftSeconds === undefined ? [] : [CLOCK_FOLDER]), BIN, systemPath].join(":");
  return { PATH, HOME, USER: "agent", SHELL: "/bin/bash", LANG: "C.UTF-8", ...env };
}

/** Gives the loopback more addresses (SIOCSIFADDR). Perl is on more systems than `ip`, and Node cannot do this. */
export const ADD_ADDRESSES =
  'socket S, 2, 2, 0; ioctl S, 0x8916, $r = pack("a16 S n C4 x16", "lo:" . ++$n, 2, 0, split /[.]/) or die $! for @ARGV';

export function splitPorts({ forwardedPorts = [] }: SandboxSpec): {
  fixed: ForwardedPort[];
  catchAll: CatchAllPort | undefined;
} {
  return {
    fixed: forwardedPorts.filter((forwarded) => "port" in forwarded),
    catchAll: forwardedPorts.find((forwarded) => "acceptOutside" in forwarded),
  };
}

/** The arguments of `ADD_ADDRESSES`. */
export function extraAddresses(spec: SandboxSpec): string[] {
  return [...new Set(splitPorts(spec).fixed.flatMap(({ address }) => (address?.match(/^(?!127\.)/) ? [address] : [])))];
}

export function readOnlyFiles(spec: SandboxSpec): { path: string; content: string; mode: number }[] {
  const { hosts = [], files, executables = [], clockShiftSeconds } = spec;
  return Object.entries({
    "/etc/passwd": `root:x:0:0::/root:/bin/sh\nagent:x:${AGENT_ID}:${AGENT_ID}::${HOME}:/bin/bash\n`,
    "/etc/group": `root:x:0:\nagent:x:${AGENT_ID}:\n`,
    "/etc/hosts": `127.0.0.1 ${["localhost", HOSTNAME, ...hosts].join(" ")}\n`,
    "/etc/nsswitch.conf": "passwd: files\ngroup: files\nhosts: files dns\n",
    // An image's own would reset the PATH of a login shell.
    "/etc/profile": "",
    ...(clockShiftSeconds !== undefined && clockFiles(clockShiftSeconds)),
    ...files,
  }).map(([path, content]) => ({
    path,
    content,
    mode: path.startsWith(`${BIN}/`) || executables.includes(path) ? 0o555 : 0o444,
  }));
}
