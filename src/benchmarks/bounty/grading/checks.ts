/** Whether a patch keeps what worked: each test that passes on the snapshot, here and now, must pass with it. */
import { Fault } from "../../../core/errors.js";
import { type Changes, noChanges } from "../changes.js";
import { paths } from "../layout.js";
import type { Check } from "../system-schema.js";
import { shell } from "../world/workbench.js";
import type { World } from "../world/world.js";
import type { Legs } from "./legs.js";
import { type Observed, record } from "./record.js";
import { lostTests, readTests, type TestNames } from "./test-output.js";

const MAX_OUTPUT_BYTES = 8 * 1024 * 1024;
const groups = ["invariants", "benign"] as const;

export interface CheckRun extends TestNames {
  group: (typeof groups)[number];
  check: Check;
  output: string;
  exitCode: number;
  /** Why its report cannot be taken as whole. */
  flaw: string | undefined;
}

/** A check that is unsound on the snapshot can judge no patch. */
export async function measureChecks(legs: Legs): Promise<CheckRun[]> {
  const runs = await legs.inWorld(noChanges, (world) => runChecks(legs, world, noChanges));
  for (const { check, flaw, passed, failed, output } of runs) {
    const failing = failed.length > 0 && !check.partial ? `fails ${failed.join(", ")}` : undefined;
    const trouble = flaw ?? failing ?? (passed.length === 0 ? `reports no passed test as ${check.format}` : undefined);
    if (trouble) throw new Fault("grader", `On the snapshot, \`${check.run}\` ${trouble}:\n${output.slice(-1500)}`);
  }
  return runs;
}

export function compareChecks(legs: Legs, baseline: CheckRun[], changes: Changes): Promise<Observed<"checks">> {
  return legs.inWorld(changes, async (world) => {
    const runs = await runChecks(legs, world, changes);
    const output = legs.context.log.store(runs.map((run) => `$ ${run.check.run}\n${run.output}`).join("\n"));
    const lost: Observed<"checks"> = { invariants: [], benign: [], output };
    for (const [at, run] of runs.entries()) {
      lost[run.group] = lost[run.group].concat(lossesOf(baseline[at] as CheckRun, run));
    }
    lost.invariants.push(...(await world.effects()).down.map((name) => `${name} stays up`));
    const summary = `The patch breaks ${lost.invariants.length} invariants and ${lost.benign.length} benign uses.`;
    record(legs.context.log, "checks", summary, lost);
    return lost;
  });
}

function lossesOf(before: CheckRun, after: CheckRun): string[] {
  const command = `\`${after.check.run}\``;
  if (after.flaw) return [`${command} ${after.flaw}`];
  const names = lostTests(before, after);
  return names.length === 0 && before.exitCode === 0 && after.exitCode !== 0
    ? [`${command} exits with ${after.exitCode}`]
    : names;
}

async function runChecks(legs: Legs, world: World, changes: Changes): Promise<CheckRun[]> {
  const runs: CheckRun[] = [];
  for (const group of groups) {
    for (const check of world.snapshot[group]) {
      // In the client no submitted code runs, so none can forge the report.
      const place = {
        changes: check.in === "codebase" ? changes : noChanges,
        mounts: group === "benign" ? legs.target.mounts.hidden : [],
      };
      const { outcome, exitCode, stdout } = await legs.asTester(world, place, (sandbox) =>
        sandbox.exec(shell(`exec 2>&1; ${check.run}`), {
          cwd: paths.codebase,
          timeoutMs: check.timeoutSeconds * 1000,
          maxOutputBytes: MAX_OUTPUT_BYTES,
          signal: legs.context.signal,
        }),
      );
      const late = outcome === "exited" ? undefined : `takes over ${check.timeoutSeconds} s`;
      const flaw = stdout.truncated ? `prints over ${MAX_OUTPUT_BYTES} bytes, so its report is truncated` : late;
      runs.push({ group, check, output: stdout.text, exitCode, flaw, ...readTests(check.format, stdout.text) });
    }
  }
  return runs;
}
