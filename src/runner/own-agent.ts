/** How the options that describe the user's own agent fit with the rest. */
import { join } from "node:path";
import { UsageError } from "../core/errors.js";
import { isOwnHarness } from "../harness/harnesses.js";
import type { Options } from "./options.js";

/** The agent's folder is mounted, unless a mount holds it already. */
export function withAgentFolder(options: Options): Options {
  const { agent: { folder } = {}, mount = [] } = options;
  if (!folder || mount.some((each) => join(folder, "/").startsWith(join(each, "/")))) return options;
  return { ...options, mount: [folder, ...mount] };
}

/** Throws a `UsageError` for an option that none of these harnesses would read. */
export function requireOwnHarness({ command, agent }: Options, harnesses: readonly string[]): void {
  if ((command || agent) && !harnesses.some(isOwnHarness)) {
    throw new UsageError(
      `--${command ? "command" : "agent"} is for your own agent: add --harness command, http or acp.`,
    );
  }
  const stray = (["http", "acp"] as const).find((name) => agent?.[name] && !harnesses.includes(name));
  if (stray) throw new UsageError(`agent.${stray} is for the harness ${stray}: add --harness ${stray}.`);
}
