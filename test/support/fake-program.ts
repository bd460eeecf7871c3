import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { scratch } from "./runs.js";

/** Puts a shell script first on the PATH, for this process and its children, until the test ends. */
export function fakeProgram(name, script) {
  const folder = scratch();
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  vi.stubEnv("PATH", `${folder}${delimiter}${process.env.PATH}`);
  onTestFinished(() => vi.unstubAllEnvs());
}

/** A folder with every program on the PATH but these. */
export function pathWithout(...missing) {
  const folder = join(scratch(), "bin");
  mkdirSync(folder);
  const seen = new Set(missing);
  for (const place of process.env.PATH.split(delimiter).filter(existsSync)) {
    for (const name of readdirSync(place))
      if (!seen.has(name) && seen.add(name)) symlinkSync(join(place, name), join(folder, name));
  }
  return folder;
}
