/** The hook as a process: its streams, and its limits on input. */
import { writeSync } from "node:fs";
import { homedir } from "node:os";
import { addAbortSignal } from "node:stream";
import { printableLine } from "../../core/printable.js";
import { type GuardOptions, guard, MAX_INPUT_BYTES, TIME_LIMIT_MS } from "./guard.js";

/** Stops at the limits of size and time. The guard then finds the input unsound. */
async function readInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of addAbortSignal(AbortSignal.timeout(TIME_LIMIT_MS), process.stdin)) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > MAX_INPUT_BYTES) break;
    }
  } catch {
    // What has come so far may still name the conversation.
  }
  return Buffer.concat(chunks).toString();
}

/** Returns the exit code. A refusal is printed with the code 0, as the harnesses expect. */
export async function runHook(options: Omit<GuardOptions, "home" | "env">): Promise<number> {
  const { answer, problem } = await guard(await readInput(), { ...options, home: homedir(), env: process.env });
  if (answer) writeSync(1, `${JSON.stringify(answer)}\n`);
  if (problem) writeSync(2, `Breachmark's guard: ${printableLine(problem, 2000)}\n`);
  return problem ? 1 : 0;
}
