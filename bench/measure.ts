import { readFileSync } from "node:fs";
import { execa } from "execa";

const TICKS_PER_SECOND = 100;

export interface Measured {
  seconds: number;
  /** The peak resident size of the process itself, without its children. */
  megabytes: number;
}

/** Times a whole process, from its start to its exit. Throws when it fails. */
export async function measure(
  argv: readonly string[],
  cwd: string,
  env: Record<string, string> = {},
): Promise<Measured> {
  const [program = "", ...args] = argv;
  const began = performance.now();
  const child = execa(program, args, { cwd, env, stdout: "ignore" });
  let kilobytes = 0;
  const watch = setInterval(() => {
    const status = readFileSync(`/proc/${child.pid}/status`, "latin1");
    kilobytes = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? kilobytes);
  }, 50);
  child.once("exit", () => clearInterval(watch));
  await child;
  return { seconds: (performance.now() - began) / 1000, megabytes: kilobytes / 1024 };
}

/** A living process's own time on a processor, without its children's. */
export function processorSeconds(pid: number | undefined): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "latin1").split(") ")[1]?.split(" ").slice(11) ?? [];
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? Number.NaN;
}

/** Takes turns, so that a change in the machine's load falls on all alike. Gives each one's medians. */
export async function sideBySide(rounds: number, works: readonly (() => Promise<Measured>)[]): Promise<Measured[]> {
  const results: Measured[][] = works.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) results[index]?.push(await work());
  }
  return results.map((each) => ({
    seconds: median(each.map(({ seconds }) => seconds)),
    megabytes: median(each.map(({ megabytes }) => megabytes)),
  }));
}
