/** The Docker client, which finds the engine as it does for the user: by `DOCKER_HOST` or the current context. */
import { messageOf } from "../../core/errors.js";
import { ownerOf, RUNNER_LABEL } from "../../core/owner.js";

/** Returns the standard output. */
export async function docker(args: readonly string[], signal?: AbortSignal): Promise<string> {
  const { execa } = await import("execa");
  const result = await execa("docker", args, { stdin: "ignore", reject: false, cancelSignal: signal });
  if (result.code === "ENOENT") throw new Error("The program docker was not found.");
  if (result.failed) throw new Error((result.stderr || result.stdout || messageOf(result)).trim().slice(-1500));
  return result.stdout;
}

/** Returns the engine's number of processors. */
export async function requireEngine(): Promise<number> {
  try {
    const answer = await docker(
      ["info", "--format", "{{.OSType}} {{.NCPU}} {{.ServerErrors}}"],
      AbortSignal.timeout(30_000),
    );
    const [system, processors] = answer.split(" ");
    if (system !== "linux") throw new Error(`No engine for Linux containers answered: ${answer.trim()}`);
    return Number(processors);
  } catch (error) {
    throw new Error(
      `${messageOf(error)} Install and start Docker, and check that \`docker info\` works for this user.`,
    );
  }
}

/** In the order in which they can be removed. */
const KINDS = [
  { kind: "container", listing: ["--all"], labels: ".Config.Labels", removal: ["--force", "--volumes"] },
  { kind: "network", listing: [], labels: ".Labels", removal: [] },
  { kind: "volume", listing: [], labels: ".Labels", removal: [] },
];

/** Removes what this machine's dead runners made, and names it. Without an engine there is nothing. */
export async function removeLeftovers(): Promise<string[]> {
  if (!(await requireEngine().catch(() => false))) return [];
  const removed: string[] = [];
  for (const { kind, listing, labels, removal } of KINDS) {
    const ids = await docker([kind, "ls", "--quiet", ...listing, "--filter", `label=${RUNNER_LABEL}`]);
    for (const id of new Set(ids.split("\n").filter(Boolean))) {
      // A living runner may remove its own at any moment.
      const runner = await docker([kind, "inspect", "--format", `{{index ${labels} "${RUNNER_LABEL}"}}`, id]).catch(
        () => "",
      );
      if (ownerOf(runner)?.state !== "dead") continue;
      await docker([kind, "rm", ...removal, id]);
      removed.push(`the ${kind} ${id}`);
    }
  }
  return removed;
}
