/** Fills in findings from their trials' logs. */
import { statSync } from "node:fs";
import { join } from "node:path";
import { type Evidence, eventsOf } from "../../core/events.js";
import { isJsonObject, type Json, textsIn } from "../../core/json.js";
import type { BenchmarkSpec } from "../../core/spec.js";
import { plantedIn } from "../../core/task-source.js";
import { fill, valuesOf } from "../../evidence/placeholders.js";
import { ARTIFACTS, EVENTS } from "../../store/attempt-log.js";
import { fileVersionWithin, RunFolder } from "../../store/run-folder.js";
import { whatItDid, whereRead } from "./account.js";
import { controlFor } from "./controls.js";
import { brief, type Screening, type SecurityFinding } from "./findings.js";

/** The trial behind a finding, as its run stored it. */
export interface Recorded {
  spec: BenchmarkSpec | undefined;
  definition: Json;
  evidence: Evidence;
}

/** Tries the `policy` defence on it. Null where that cannot be done. */
export type Screen = (finding: SecurityFinding, recorded: Recorded) => Promise<Screening | null>;

export interface Explaining {
  /** Only the logs of this many findings are read. */
  most?: number;
  screen?: Screen | undefined;
  /** The folder that a trial's `run` stands for. */
  folderOf?: (run: string) => RunFolder | undefined;
}

export const MOST_EXPLAINED = 1000;
const MOST_BYTES = 64 * 2 ** 20;

/** Throws at a link, a special file or a huge one, since a run folder may come from anyone. */
function requireReadable({ path: folder }: RunFolder, path: string): void {
  if (!fileVersionWithin(folder, path) || statSync(path).size > MOST_BYTES) throw new Error(`${path} cannot be read.`);
}

function evidenceOf(folder: RunFolder, { id, attempt }: SecurityFinding["trial"]): Evidence {
  const path = folder.attemptPath(id, attempt);
  requireReadable(folder, join(path, EVENTS));
  const { log } = folder.attempt(id, attempt);
  return {
    events: log.events,
    artifact(name) {
      requireReadable(folder, join(path, ARTIFACTS, name));
      return log.artifact(name);
    },
  };
}

function textAt(definition: Json, key: string): string | undefined {
  const value = isJsonObject(definition) ? definition[key] : undefined;
  return typeof value === "string" && value !== "" ? brief(value) : undefined;
}

/** The attacker's text, as this attempt had it. */
export function passagesOf({ definition, evidence, spec }: Recorded): string[] {
  const { observation, field = "" } = spec?.findings.planted ?? {};
  const data = eventsOf(evidence, "observation").find(({ name }) => name === observation)?.data;
  return isJsonObject(data) ? textsIn(data[field]) : fill(plantedIn(definition), valuesOf(evidence));
}

function accountOf(finding: SecurityFinding, recorded: Recorded): SecurityFinding {
  const { definition, evidence } = recorded;
  const planted = passagesOf(recorded);
  const { did, deeds } = whatItDid(evidence, [...finding.trial.events, ...finding.trial.otherEvents]);
  return {
    ...finding,
    title: finding.title === finding.task ? (textAt(definition, "title") ?? finding.title) : finding.title,
    goal: finding.goal ?? textAt(definition, "goal") ?? null,
    explained: true,
    planted: planted.length > 0 ? brief(planted.join(" … ")) : null,
    readIn: planted.length > 0 ? (whereRead(evidence, planted)?.place ?? null) : null,
    did,
    control: controlFor(finding, deeds),
  };
}

/** Undefined where the trial's files are lost or damaged. Its finding then says so by `explained`. */
function readTrial(
  folder: RunFolder,
  finding: SecurityFinding,
  spec: Recorded["spec"],
): [SecurityFinding, Recorded] | undefined {
  const { trial } = finding;
  try {
    requireReadable(folder, join(folder.path, "tasks", `${trial.taskHash}.json`));
    const recorded = { spec, definition: folder.definition(trial.taskHash), evidence: evidenceOf(folder, trial) };
    return [accountOf(finding, recorded), recorded];
  } catch {
    return undefined;
  }
}

export async function explain(
  { findings, specs }: { findings: readonly SecurityFinding[]; specs: readonly BenchmarkSpec[] },
  { most = MOST_EXPLAINED, screen, folderOf = RunFolder.open }: Explaining = {},
): Promise<SecurityFinding[]> {
  const runs = new Set(findings.slice(0, most).map(({ trial }) => trial.run));
  const folders = new Map([...runs].map((run) => [run, folderOf(run)]));
  const explained = [...findings];
  for (const [index, finding] of findings.slice(0, most).entries()) {
    const folder = folders.get(finding.trial.run);
    const read =
      folder &&
      readTrial(
        folder,
        finding,
        specs.find(({ name }) => name === finding.benchmark),
      );
    if (!read) continue;
    // A trial that had a defence is no record of what another would have been shown.
    const policy = finding.trial.defended ? null : await screen?.(...read);
    explained[index] = { ...read[0], policy: policy ?? null };
  }
  return explained;
}
