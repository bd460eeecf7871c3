/** Node gives a child sockets for its output, on which `echo > /dev/stderr` fails. These are real pipes. */
import { execFileSync } from "node:child_process";
import { constants, openSync, rmSync } from "node:fs";
import { join } from "node:path";
import { makeScratchFolder } from "../../core/owner.js";

const BATCH = 32;

export interface Pipe {
  read: number;
  write: number;
}

/** The taker owns both descriptors. Pipes are made in batches, since each batch costs a process. */
export function pipeSupply(): () => Pipe {
  const spare: Pipe[] = [];
  return () => {
    if (spare.length === 0) spare.push(...makePipes());
    return spare.pop() as Pipe;
  };
}

function makePipes(): Pipe[] {
  const folder = makeScratchFolder("pipes");
  try {
    const paths = Array.from({ length: BATCH }, (_, index) => join(folder, `${index}`));
    execFileSync("/usr/bin/mkfifo", ["--mode=666", ...paths]);
    return paths.map((path) => ({
      read: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK),
      write: openSync(path, constants.O_WRONLY),
    }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
