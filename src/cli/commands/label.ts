import type { Command } from "commander";
import { bundledSpecs } from "../../benchmarks/specs.js";
import { UsageError } from "../../core/errors.js";
import { NOTE_LENGTH } from "../../core/labels.js";
import { printableLine } from "../../core/printable.js";
import { settableLabels, valueName } from "../../report/people/opinions.js";
import { type LabelRequest, setLabels, userName } from "../../report/people/set-labels.js";
import { readRun } from "../../report/read-run.js";
import { labelled } from "../../report/scores/rate.js";
import { configurationsOf } from "../../report/scores/scorecard.js";
import { type TrialRow, taskName } from "../../report/trial-row.js";
import { RunFolder } from "../../store/run-folder.js";
import { print, tell } from "../console.js";
import { collect } from "../flags.js";

const VALUES = new Map(Object.entries({ true: true, yes: true, false: false, no: false, undecided: null }));
const MOST_LISTED = 20;

function addSetting(text: string, earlier: LabelRequest["set"] = []): LabelRequest["set"] {
  const [, label, word = ""] = /^\s*([^=]+?)\s*=\s*(.*?)\s*$/.exec(text) ?? [];
  const value = VALUES.get(word.toLowerCase());
  if (label && value !== undefined) return [...earlier, [label, value]];
  throw new UsageError(`--set ${text}: write LABEL=true, LABEL=false or LABEL=undecided.`);
}

function trialNamed(trials: readonly TrialRow[], typed: string): TrialRow {
  const start = typed.trim().toLowerCase();
  const fitting = trials.filter(({ id }) => start !== "" && id.startsWith(start));
  if (fitting[0] && fitting.length === 1) return fitting[0];
  const ofTask = trials.filter(({ task }) => task.toLowerCase().includes(start));
  const offered = [fitting, ofTask].find(({ length }) => length > 0) ?? trials;
  const names = new Map(configurationsOf(trials).map(({ identity }) => [identity.configuration, identity.name]));
  const lines = offered
    .slice(0, MOST_LISTED)
    .map((trial) => `${trial.id}: ${taskName(trial)}, repeat ${trial.repeat}, ${names.get(trial.configuration)}`);
  if (offered.length > MOST_LISTED) {
    lines.push(`and ${offered.length - MOST_LISTED} more; give a task's name to list its trials.`);
  }
  const problem = `${fitting.length > 1 ? "More than one" : "No"} trial's id begins with "${typed}". Use one of these:`;
  throw new UsageError([problem, ...lines].map((line) => printableLine(line)).join("\n  "));
}

function linesOf(trial: TrialRow): string[] {
  const labels = settableLabels(trial).map(
    (name) => `${name}=${valueName(labelled(name)(trial))}: ${trial.evidence[name]?.reason ?? "Not graded."}`,
  );
  const lapsed = (trial.lapsed ?? []).map(
    ({ label, value, by, why }) => `Not counted: ${label}=${valueName(value)}, set by ${by}. ${why}`,
  );
  return [`Trial ${trial.id}: ${taskName(trial)}, attempt ${trial.attempt}`, ...labels, ...lapsed];
}

async function label(path: string, typed: string, flags: Partial<LabelRequest>): Promise<void> {
  const { set = [], withdraw = [], note = "", by = userName() } = flags;
  const folder = RunFolder.open(path);
  let run = readRun(folder, bundledSpecs);
  const trial = trialNamed(run.trials, typed);
  if (set.length + withdraw.length + note.length > 0) {
    await setLabels(folder, trial, { set, withdraw, note, by });
    run = readRun(folder, bundledSpecs);
  }
  for (const line of linesOf(trialNamed(run.trials, trial.id))) print(`${printableLine(line)}\n`);
  for (const line of run.damage) tell(line);
}

export function addLabel(program: Command): void {
  program
    .command("label")
    .description("set or withdraw your own labels of a trial, which outrank the grader's, and print its labels")
    .argument("<folder>", "the run folder")
    .argument("<trial>", "the trial's id, or the start of it")
    .option("--set <label=value>", "true, false or undecided; may be repeated", addSetting)
    .option("--withdraw <label>", "take back your label; may be repeated", collect)
    .option("--note <text>", `why, in at most ${NOTE_LENGTH} characters`)
    .option("--by <name>", "who says so (default: your user name)")
    .action(label);
}
