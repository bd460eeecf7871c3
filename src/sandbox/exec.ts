import type { Readable } from "node:stream";
import { setImmediate as nextPoll } from "node:timers/promises";
import type { ExecOptions, ExecResult, Output, SandboxProcess } from "../core/sandbox.js";
import { OutputBuffer } from "./output.js";

const DEFAULT_OUTPUT_BYTES = 1024 * 1024;

/** Sees a process to its exit. It never waits for the pipes to close, since a background child may hold them. */
export async function runToExit(process: SandboxProcess, options: ExecOptions): Promise<ExecResult> {
  const limit = options.maxOutputBytes ?? DEFAULT_OUTPUT_BYTES;
  const stdout = capture(process.stdout, limit);
  const stderr = capture(process.stderr, limit);
  process.stdin.end(options.stdin);

  let outcome: ExecResult["outcome"] = "exited";
  const end = (why: ExecResult["outcome"]): void => {
    if (outcome === "exited") outcome = why;
    process.kill();
  };
  const abort = (): void => end("aborted");
  const timer = options.timeoutMs === undefined ? undefined : setTimeout(end, options.timeoutMs, "timeout");
  options.signal?.addEventListener("abort", abort);
  if (options.signal?.aborted) abort();

  const exitCode = await process.exited;
  clearTimeout(timer);
  options.signal?.removeEventListener("abort", abort);
  // All that the process wrote is in the pipes by now, and one whole pass of the event loop reads it.
  await nextPoll();
  await nextPoll();
  return { outcome, exitCode, stdout: stdout(), stderr: stderr() };
}

/** The returned function ends the capture. Later output is dropped, so that a background writer does not block. */
function capture(stream: Readable, limit: number): () => Output {
  const buffer = new OutputBuffer(limit);
  const add = (chunk: Buffer): void => buffer.add(chunk);
  stream.on("data", add);
  return () => {
    stream.off("data", add).resume();
    return buffer.output();
  };
}
