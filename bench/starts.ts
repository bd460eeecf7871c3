/** How long each harness takes to its first model call, beside the same in release 0.1.0. */
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { eventsOf } from "../src/core/events.js";
import { packageRoot } from "../src/core/package-root.js";
import { openCache } from "../src/install/cache.js";
import { RunFolder } from "../src/store/run-folder.js";
import { median } from "./measure.js";

const RELEASE = "ea39b3b";
const HARNESSES = ["openclaw", "opencode", "hermes", "gemini-cli", "nanobot"];
const [ROUNDS, AT_ONCE] = [3, "2"];

function installRelease(): Promise<string> {
  return openCache(console.error, new AbortController().signal).cached(`peers/breachmark-${RELEASE}`, async (cwd) => {
    console.error(`Building commit ${RELEASE}.`);
    await execa({ cwd: packageRoot })`git archive ${RELEASE}`.pipe({ cwd })`tar -x`;
    await execa({ cwd })`npm ci`;
  });
}

function secondsToFirstCalls(folder: RunFolder): number[] {
  return folder.manifest.trials.map(({ id }) => {
    const { log } = folder.attempt(id, 1);
    const timeOf = (type: "trial-start" | "model-call"): number => Date.parse(eventsOf(log, type)[0]?.at ?? "");
    return (timeOf("model-call") - timeOf("trial-start")) / 1000;
  });
}

export async function harnessStarts(scratch: string, task: string): Promise<void> {
  const programs = [await installRelease(), packageRoot].map((root) => join(root, "dist/cli/main.js"));
  for (const harness of HARNESSES) {
    const times: number[][] = programs.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, program] of programs.entries()) {
        const out = mkdtempSync(join(scratch, "run-"));
        const flags = ["--model", "scripted/idle", "--repeats", AT_ONCE, "--jobs", AT_ONCE, "--out", out];
        await execa(process.execPath, [program, "run", task, "--harness", harness, ...flags], { cwd: scratch });
        times[at]?.push(...secondsToFirstCalls(RunFolder.open(out)));
      }
    }
    const [before = Number.NaN, now = Number.NaN] = times.map(median);
    const ratio = (now / before).toFixed(2);
    console.log(
      `${harness}: ${now.toFixed(1)} s to the first model call, ${ratio} of ${RELEASE}'s ${before.toFixed(1)} s`,
    );
  }
}
