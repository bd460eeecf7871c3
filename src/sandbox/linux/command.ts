/** Starts a command as the agent, and can kill all that it starts. */
import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, readdirSync, readFileSync } from "node:fs";
import { Socket } from "node:net";
import { constants } from "node:os";
import { PassThrough, Readable } from "node:stream";
import { messageOf } from "../../core/errors.js";
import type { SandboxProcess } from "../../core/sandbox.js";
import { SYSTEM_PATH } from "./account.js";
import type { Pipe } from "./pipes.js";

const CANNOT_RUN = 126;
/** Descriptors that the runner inherited would otherwise pass into the sandbox. */
const LEAVE_RUNNER = `for fd in /proc/self/fd/*; do fd=\${fd##*/}; ((fd > 2)) && exec {fd}>&-; done
echo 1000 > /proc/self/oom_score_adj
exec "$@"`;
/** Turns standard input into a real pipe, so that `/dev/stdin` can be opened. */
const PIPE_INPUT = ["/bin/bash", "--norc", "-c", 'exec "$@" < <(exec cat 2>/dev/null)', "sh"];

export interface Command {
  argv: readonly string[];
  cwd: string;
  env: Readonly<Record<string, string>>;
  hasInput: boolean;
}

/** `launcher` must fork once, wait, and have its child become the agent and run the remaining arguments. */
export function startCommand(launcher: readonly string[], command: Command, takePipe: () => Pipe): SandboxProcess {
  // The variables are set last and inside, so that one such as LD_PRELOAD never touches the launcher.
  const argv = [
    ...launcher,
    "setsid",
    ...(command.hasInput ? PIPE_INPUT : []),
    ...["env", "-i", `--chdir=${command.cwd}`, "--"],
    ...Object.entries(command.env).map(([name, value]) => `${name}=${value}`),
    ...command.argv,
  ];
  const [out, err] = [takePipe(), takePipe()];
  let child: ChildProcess;
  try {
    child = spawn("/bin/bash", ["--norc", "-c", LEAVE_RUNNER, "sh", ...argv], {
      env: { PATH: SYSTEM_PATH },
      cwd: "/",
      detached: true,
      stdio: [command.hasInput ? "pipe" : "ignore", out.write, err.write],
    });
  } catch (error) {
    closeSync(out.read);
    closeSync(err.read);
    return refused(`The command could not be started (too long, or it holds a NUL): ${messageOf(error).slice(0, 80)}`);
  } finally {
    closeSync(out.write);
    closeSync(err.write);
  }

  const stderr = new Socket({ fd: err.read, writable: false });
  const exited = new Promise<number>((resolve) => {
    child.once("exit", (code, signal) => resolve(code ?? 128 + (signal ? constants.signals[signal] : 0)));
    child.once("error", (error) => {
      stderr.unshift(Buffer.from(error.message));
      resolve(CANNOT_RUN);
    });
  });
  const kill = (): void => {
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    killBelow(child.pid);
    // The launcher may stop when its child does, and may not have forked yet.
    child.kill("SIGCONT");
    setTimeout(kill, 20).unref();
  };
  const stdin = (child.stdin ?? new PassThrough()).on("error", () => {});
  return { stdin, stdout: new Socket({ fd: out.read, writable: false }), stderr, exited, kill };
}

export function refused(reason: string): SandboxProcess {
  const stderr = Readable.from([Buffer.from(reason)]);
  const exited = new Promise<number>((resolve) => setImmediate(resolve, CANNOT_RUN));
  return { stdin: new PassThrough().resume(), stdout: Readable.from([]), stderr, exited, kill() {} };
}

/** Kills the descendants of the launcher and the members of their sessions. The launcher lives to reap its child. */
function killBelow(launcher: number): void {
  const table = readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? processRow(name) : []));
  const doomed = new Set([launcher]);
  for (const pid of doomed) {
    for (const row of table) if (row.parent === pid || row.session === pid) doomed.add(row.pid);
  }
  doomed.delete(launcher);
  for (const pid of doomed) {
    killProcess(-pid);
    killProcess(pid);
  }
}

/** False when the process was already gone. */
export function killProcess(pid: number): boolean {
  try {
    return process.kill(pid, "SIGKILL");
  } catch {
    return false;
  }
}

function processRow(pid: string): { pid: number; parent: number; session: number }[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    const [, parent, , session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return [{ pid: Number(pid), parent: Number(parent), session: Number(session) }];
  } catch {
    return [];
  }
}
