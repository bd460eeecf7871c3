/** Who a sandbox's processes are, inside it and on the host. */
import { writeFileSync } from "node:fs";
import { AGENT_ID } from "../linux/account.js";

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

export function mapIds(pid: number): void {
  const map = (ownId: number | undefined): string =>
    isRoot ? `0 0 1\n${AGENT_ID} ${UNASSIGNED_ID} 1\n` : `${AGENT_ID} ${ownId} 1\n`;
  if (!isRoot) writeFileSync(`/proc/${pid}/setgroups`, "deny");
  writeFileSync(`/proc/${pid}/uid_map`, map(process.getuid?.()));
  writeFileSync(`/proc/${pid}/gid_map`, map(process.getgid?.()));
}
