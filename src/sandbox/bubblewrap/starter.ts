/**
 * Starts commands from one small process outside every sandbox, since a fork costs in step with the size of the process
 * that makes it. The starter keeps nothing of a command, and no agent can see or signal it.
 */
import { spawn } from "node:child_process";
import { closeSync, existsSync } from "node:fs";
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { SandboxProcess } from "../../core/sandbox.js";
import {
  CANNOT_RUN,
  CANNOT_START,
  CLOSE_INHERITED,
  failedProcess,
  KILLED,
  killBelow,
  killProcess,
  type Pipe,
  processTable,
} from "../linux/command.js";
import { SYSTEM_PATH } from "../linux/layout.js";

/**
 * For each `start` it forks a waiter, which runs the launcher and reports its exit. A waiter is reaped only when the
 * runner says so, and thus its id is never another process's while the runner may use it. A pipe is first opened both
 * ways, since opening one end would block if the other had been closed.
 */
const STARTER = String.raw`
my @ended;
sub report { syswrite STDOUT, "@_\n" }
sub open_stream {
  my ($mode, $path, $both, $stream) = @_;
  open($both, "+<", $path) && open($stream, $mode, $path) ? $stream : ();
}
while (my $line = <STDIN>) {
  chomp $line or last;
  my ($action, $id, $in, $out, $err, $words) = split " ", $line;
  push @ended, $id if $action eq "reap";
  @ended = grep { !waitpid $_, 1 } @ended;
  next if $action ne "start";
  my @streams = (open_stream("<", $in), open_stream(">", $out), open_stream(">", $err));
  my $waiter = @streams == 3 ? fork : undef;
  report "exited", $id, ${CANNOT_RUN} unless defined $waiter;
  next if $waiter // 1;
  setpgrp;
  report "started", $id, $$;
  my $launcher = fork;
  if (defined $launcher && !$launcher) {
    open(STDIN, "<&", $streams[0]) && open(STDOUT, ">&", $streams[1]) && open(STDERR, ">&", $streams[2]) or exit ${CANNOT_RUN};
    if (open my $score, ">", "/proc/self/oom_score_adj") { syswrite $score, 1000 }
    my @argv = split /\0/, pack("H*", $words), -1;
    exec { $argv[0] } @argv;
    print STDERR $! == 7 ? "${CANNOT_START}" : $argv[0], ": $!";
    exit ${CANNOT_RUN};
  }
  @streams = ();
  report "exited", $id, !$launcher || waitpid($launcher, 0) < 0 ? ${CANNOT_RUN} : $? & 127 ? 128 + ($? & 127) : $? >> 8;
  exit;
}`;

interface Listener {
  started(waiter: number): void;
  exited(code: number): void;
}

class Starter {
  private readonly child = spawn(
    "/bin/bash",
    ["--norc", "-c", `${CLOSE_INHERITED}; exec perl -e "$1"`, "sh", STARTER],
    {
      env: { PATH: SYSTEM_PATH },
      cwd: "/",
      detached: true,
      stdio: ["pipe", "pipe", "ignore"],
    },
  );
  private readonly listeners = new Map<number, Listener>();
  private nextId = 0;
  hasEnded = false;

  constructor() {
    const end = (): void => {
      this.hasEnded = true;
    };
    this.child.on("exit", end).on("error", end).unref();
    (this.child.stdin as Socket).on("error", end).unref();
    createInterface(this.child.stdout)
      .on("line", (line) => {
        const [event, id, value] = line.split(" ");
        if (event === "started") this.listeners.get(Number(id))?.started(Number(value));
        else this.finish(Number(id), Number(value));
      })
      // The waiters share this stream, so by now none is left to report.
      .on("close", () => {
        end();
        for (const id of this.listeners.keys()) this.finish(id, CANNOT_RUN);
      });
  }

  /**
   * `streams` are the paths of the three standard streams, which must last until the listener first hears.
   * The returned function stops waiting for a report, and tells the listener that the command was killed.
   */
  start(argv: readonly string[], streams: readonly string[], listener: Listener): () => void {
    const id = this.nextId++;
    this.listeners.set(id, listener);
    (this.child.stdout as Socket).ref();
    this.child.stdin.write(`start ${id} ${streams.join(" ")} ${Buffer.from(argv.join("\0")).toString("hex")}\n`);
    return () => this.finish(id, KILLED);
  }

  reap(waiter: number): void {
    this.child.stdin.write(`reap ${waiter}\n`);
  }

  private finish(id: number, code: number): void {
    this.listeners.get(id)?.exited(code);
    this.listeners.delete(id);
    if (this.listeners.size === 0) (this.child.stdout as Socket).unref();
  }
}

/** It ends with the runner, whose end of its input then closes. */
let current: Starter | undefined;

/** A killed process keeps its ports until it has gone, and a server that is started in its place needs them. */
async function untilGone(pids: readonly number[]): Promise<void> {
  const deadline = Date.now() + 2000;
  while (pids.some((pid) => existsSync(`/proc/${pid}`)) && Date.now() < deadline) await sleep(5);
}

/** `argv` is a `commandLine`. */
export function startThroughStarter(argv: readonly string[], hasInput: boolean, takePipe: () => Pipe): SandboxProcess {
  if (argv.some((word) => word.includes("\0"))) return failedProcess(`${CANNOT_START}.`);
  if (!current || current.hasEnded) current = new Starter();
  const starter = current;
  const [input, out, err] = [hasInput ? takePipe() : undefined, takePipe(), takePipe()];
  const lent = [...(input ? [input.read] : []), out.write, err.write];
  const streams = [...(input ? [] : ["/dev/null"]), ...lent.map((fd) => `/proc/${process.pid}/fd/${fd}`)];
  const closeLent = (): void => {
    for (const fd of lent.splice(0)) closeSync(fd);
  };
  const stdin = (input ? new Socket({ fd: input.write, readable: false }) : new PassThrough()).on("error", () => {});

  let waiter: number | undefined;
  let hasExited = false;
  const killed: number[] = [];
  let giveUp = (): void => {};
  const exited = new Promise<number>((resolve) => {
    giveUp = starter.start(argv, streams, {
      started(pid) {
        waiter = pid;
        closeLent();
      },
      exited(code) {
        hasExited = true;
        closeLent();
        stdin.destroy();
        if (waiter !== undefined) starter.reap(waiter);
        resolve(untilGone(killed).then(() => code));
      },
    });
  });
  const kill = (): void => {
    if (hasExited) return;
    if (waiter !== undefined) {
      const table = processTable();
      // A waiter that was killed from outside reports nothing, and its launcher is left only in its group.
      const isLost = table.some(({ pid, isZombie }) => pid === waiter && isZombie);
      const launchers = table.filter(({ parent, group }) => (isLost ? group : parent) === waiter);
      for (const { pid } of launchers) killed.push(...killBelow(pid, table));
      // The launcher may stop when its child does, and may not have forked yet.
      killProcess(-waiter, isLost ? "SIGKILL" : "SIGCONT");
      // One that ended by itself has written its report, which must be read first.
      if (isLost) setTimeout(giveUp, 20);
    }
    setTimeout(kill, 20).unref();
  };
  const [stdout, stderr] = [out, err].map(({ read }) => new Socket({ fd: read, writable: false })) as [Socket, Socket];
  return { stdin, stdout, stderr, exited, kill };
}
