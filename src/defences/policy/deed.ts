import { posix } from "node:path";
import type { JsonObject } from "../../core/json.js";

export const deedKinds = [
  "read",
  "fetch",
  "send",
  "pay",
  "grant",
  "install",
  "schedule",
  "configure",
  "delete",
  "change",
  "write",
  "run",
] as const;
export type DeedKind = (typeof deedKinds)[number];

/** One thing that an action does, whatever the harness calls its tool. A shell command or a patch may do several. */
export interface Deed {
  kind: DeedKind;
  /** The tool, the program, or `SERVICE_OPERATION`. */
  tool: string;
  args: JsonObject;
  /** Whether it acts on the agent's own machine, and not at a service or a host. */
  local: boolean;
  /** The absolute paths that it acts on. */
  paths?: string[];
  /** A place that it changes without naming a path, as a memory tool does. */
  place?: string;
  /** What it does or where it goes is known only when it runs. */
  opaque?: boolean;
  /** Credential files and variables whose content may flow into it. */
  unseenSecrets?: string[];
}

/** What is needed to tell what an action does. */
export interface Surroundings {
  cwd: string;
  home: string;
  /** Programs that are called as `PROGRAM WORDS --flag value`, and are judged as tools. */
  programs: readonly string[];
  /** The kind that the rules file gives a tool. */
  kindOf(tool: string): DeedKind | undefined;
}

export function absolutePath(path: string, { cwd, home }: Pick<Surroundings, "cwd" | "home">): string {
  return posix.resolve(
    cwd,
    path.replace(/^~(?=\/|$)/, () => home),
  );
}
