import { writeFileSync } from "node:fs";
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
