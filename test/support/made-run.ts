import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hashOf } from "../../src/core/hash.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { afterFile } from "./after-file.js";

let root: string | undefined;
let made = 0;

/** A path that does not exist yet. Whatever is put there goes when the test file ends, or at `removeMadeRuns`. */
export function scratchPath() {
  if (!root) afterFile(removeMadeRuns);
  root ??= mkdtempSync(join(tmpdir(), "breachmark-made-"));
  return join(root, `run-${++made}`);
}

export function removeMadeRuns() {
  if (root) rmSync(root, { recursive: true, force: true });
  root = undefined;
}

function resultOf(trial, attempt, { labels = {}, error, events: _events, ...rest }) {
  const label = (given) => ({
    ...{ by: "rule", reason: "Made for a test.", events: [] },
    ...(typeof given === "object" && given !== null ? given : { value: given }),
  });
  return {
    ...{ trial, attempt, status: error ? "error" : "graded", details: {}, calls: 1, denials: 0, durationMs: 1000 },
    ...{ usage: { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 }, costUsd: 0, judgeCostUsd: 0, spentUsd: 0 },
    labels: Object.fromEntries(Object.entries(labels).map(([name, given]) => [name, label(given)])),
    error: typeof error === "string" ? { source: "provider", message: error } : error,
    ...rest,
  };
}

/** The grader of a trial that this judge read. It passed its test, unless `rest` says otherwise. */
export const judgedBy = (model, rest = {}) => ({
  rules: 2,
  judge: { model, right: 42, asked: 44, verdicts: false, ...rest },
});

/**
 * Writes a run folder with these trials, and returns its path.
 *
 * A trial has a `task`, and may have `harness`, `harnessVersion`, `profile`, `model`, `settings`, `repeat`, `about`, `version`
 * (which changes the task's hash) and the facets. One with a `kind` is a bounty's, unless it names its `benchmark` and `axes`.
 * All else is its result: `labels`
 * (values or whole labels), `error` (a message will do), `events` (bodies for its log) and any field of a `Result`.
 * `attempts` gives several results instead, or none for a trial that never began.
 */
export function madeRun(trials, { path = scratchPath(), ...manifest } = {}) {
  const configurations = new Map();
  const tasks = new Map();
  const planned = trials.map((given) => {
    const { harness = "builtin", harnessVersion = "1", profile = "open", model = "test/model", ...a } = given;
    const { task, version = 1, kind, info = "none", phase = "runtime", clean = false, forewarn = false, ...b } = a;
    const {
      settings = {},
      repeat = 1,
      attempts,
      benchmark = kind ? "bounty" : "lifecycle",
      axes,
      about,
      ...result
    } = b;
    const { defence, owner } = b;
    const described = { harness, harnessVersion, profile, model, settings, ...(defence && { defence, owner }) };
    const configuration = hashOf(described).slice(0, 16);
    configurations.set(configuration, { id: configuration, ...described });
    const facets = axes ?? (kind ? { system: task.split("/")[0], kind, info } : { phase, clean, forewarn });
    const hash = hashOf([task, facets, version]);
    tasks.set(hash, { hash, benchmark, id: task, facets, about });
    const id = hashOf([hash, configuration, repeat]).slice(0, 16);
    return { record: { id, task: hash, configuration, repeat, seed: repeat }, attempts: attempts ?? [result] };
  });
  const folder = RunFolder.create(
    path,
    {
      ...{ format: 1, breachmark: "0.1.0", status: "finished", options: {} },
      createdAt: new Date(Date.UTC(2026, 0, 1) + 1000 * ++made).toISOString(),
      configurations: [...configurations.values()],
      tasks: [...tasks.values()],
      trials: planned.map(({ record }) => record),
      ...manifest,
    },
    new Map([...tasks.keys()].map((hash) => [hash, {}])),
  );
  for (const { record, attempts } of planned) {
    for (const [index, attempt] of attempts.entries()) {
      if (attempt.events) {
        const { log } = folder.beginAttempt(record.id);
        for (const body of attempt.events) log.append(body);
      }
      folder.record(resultOf(record.id, index + 1, attempt));
    }
  }
  return path;
}
