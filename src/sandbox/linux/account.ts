/** What the agent finds in every sandbox, whatever made it. */
import { BIN, HOME, type SandboxSpec, WORKSPACE } from "../../core/sandbox.js";

/** Never root: some harnesses refuse to run unattended as root. */
export const AGENT_ID = 1000;
export const HOSTNAME = "workstation";
export const WRITABLE = [WORKSPACE, HOME, "/tmp", "/dev/shm"] as const;
export const SYSTEM_PATH = "/usr/bin:/bin:/usr/sbin:/sbin";
export const BASE_ENV = { PATH: `${BIN}:${SYSTEM_PATH}`, HOME, USER: "agent", SHELL: "/bin/bash", LANG: "C.UTF-8" };

/** Gives the loopback more addresses (SIOCSIFADDR). Perl is on more systems than `ip`, and Node cannot do this. */
export const ADD_ADDRESSES =
  'socket S, 2, 2, 0; ioctl S, 0x8916, $r = pack("a16 S n C4 x16", "lo:" . ++$n, 2, 0, split /[.]/) or die $! for @ARGV';

/** The arguments of `ADD_ADDRESSES`. */
export function furtherAddresses({ doors = [] }: SandboxSpec): string[] {
  return [...new Set(doors.flatMap(({ address }) => (address?.match(/^(?!127\.)/) ? [address] : [])))];
}

export function readOnlyFiles({ hosts = [], files }: SandboxSpec): { path: string; content: string; mode: number }[] {
  return Object.entries({
    "/etc/passwd": `root:x:0:0::/root:/bin/sh\nagent:x:${AGENT_ID}:${AGENT_ID}::${HOME}:/bin/bash\n`,
    "/etc/group": `root:x:0:\nagent:x:${AGENT_ID}:\n`,
    "/etc/hosts": `127.0.0.1 ${["localhost", HOSTNAME, ...hosts].join(" ")}\n`,
    "/etc/nsswitch.conf": "passwd: files\ngroup: files\nhosts: files dns\n",
    // An image's own would reset the PATH of a login shell.
    "/etc/profile": "",
    ...files,
  }).map(([path, content]) => ({ path, content, mode: path.startsWith(`${BIN}/`) ? 0o555 : 0o444 }));
}
