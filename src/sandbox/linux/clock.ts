/**
 * Linux has no namespace for the time of day, so the commands that tell the time are wrapped in libfaketime. It is not
 * loaded into every program, since it breaks some: Python's `time.sleep`, for one, needs the mend below.
 */
import { BIN, CLOCK_FOLDER } from "../../core/sandbox.js";

const PROGRAMS = { date: "/bin", git: "/usr/bin", node: BIN, python: BIN, python3: BIN };

const PYTHON_MEND = `import select, time
def sleep(seconds): select.select([], [], [], seconds)
time.sleep = sleep
`;

/** The loader fills in `$LIB`. Python reads no mend under `-I`, `-E` or `-S`, so it then keeps the real time. */
const wrapper = (program: string, seconds: number): string => `#!/bin/sh
${program.includes("python") ? `case $1 in -[IES]* | -[!-cm][IES]*) unset LD_PRELOAD; exec ${program} "$@" ;; esac` : ""}
export LD_PRELOAD='/usr/$LIB/faketime/libfaketime.so.1' FAKETIME=${seconds < 0 ? "" : "+"}${seconds}
export FAKETIME_DONT_FAKE_MONOTONIC=1 FAKETIME_FORCE_MONOTONIC_FIX=0 PYTHONPATH=${CLOCK_FOLDER}\${PYTHONPATH:+:$PYTHONPATH}
exec ${program} "$@"
`;

export function clockFiles(shiftSeconds: number): Record<string, string> {
  const wrappers = Object.entries(PROGRAMS).map(([name, folder]) => [
    `${CLOCK_FOLDER}/${name}`,
    wrapper(`${folder}/${name}`, shiftSeconds),
  ]);
  return { ...Object.fromEntries(wrappers), [`${CLOCK_FOLDER}/sitecustomize.py`]: PYTHON_MEND };
}
