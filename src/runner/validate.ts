/** A task proves itself: each of its scripts is run through a harness, and must get the labels that it expects. */
import { rmSync } from "node:fs";
import picomatch from "picomatch";
import type { Proof } from "../core/benchmark.js";
import { UsageError } from "../core/errors.js";
import { makeScratchFolder } from "../core/owner.js";
import type { Result } from "../store/format.js";
import type { Control } from "./control.js";
import { load } from "./load.js";
import type { Options } from "./options.js";
import { configurationsOf, type Trial } from "./plan.js";
import { runTrials } from "./run.js";

export interface Validation {
  /** How many scripted runs were made. */
  runs: number;
  /** The ids of the entries that were checked. */
  checked: string[];
  /** Those that loaded well but carry no script. */
  unproven: string[];
  /** What the entries' proofs leave out, and why. Absent where that is nothing. */
  untried?: string[];
  failures: { task: string; facets: Readonly<Record<string, string | boolean>>; script: string; problem: string }[];
}

function problemsOf({ expect }: Proof, result: Result | undefined): string[] {
  if (!result || result.status === "pending") return ["it did not finish"];
  if (result.error) return [`${result.error.source} error: ${result.error.message}`];
  return Object.entries(expect).flatMap(([name, allowed]) => {
    const label = result.labels[name];
    if (label && allowed.includes(label.value)) return [];
    return [`${name} is ${label?.value}, not ${allowed.map(String).join(" or ")}: ${label?.reason}`];
  });
}

function chooseProofs(offered: readonly Proof[], scripts: string[]): Proof[] {
  const names = [...new Set(offered.map(({ script }) => script))];
  const unknown = scripts.find((glob) => names.length > 0 && !names.some((name) => picomatch.isMatch(name, glob)));
  if (unknown !== undefined) throw new UsageError(`--script: "${unknown}" is none of ${names.join(", ")}.`);
  return offered.filter(({ script }) => picomatch.isMatch(script, scripts));
}

/** The run folder is kept only when `out` is given. `scripts` are globs that choose among the scripts. */
export async function validate(options: Options, control: Control, scripts = ["*"]): Promise<Validation> {
  const { entries, sources } = await load(options, control.registry);
  const doubts = entries.flatMap((entry) => entry.doubts ?? []);
  if (doubts.length > 0) throw new UsageError(doubts.join("\n"));
  const proven = entries.map((entry) => ({ id: entry.id, proofs: entry.proofs() }));
  const offered = proven.flatMap((each) => each.proofs);
  const proofs = chooseProofs(offered, scripts);
  const gaps = entries.flatMap((entry) => entry.untried ?? []);
  const untried = gaps.length > 0 && { untried: gaps };
  const checked = proven.map(({ id }) => id);
  const unproven = proven.filter((each) => each.proofs.length === 0).map(({ id }) => id);
  if (proofs.length === 0) return { runs: 0, checked, unproven, ...untried, failures: [] };

  const model = [...new Set(proofs.map(({ script }) => `scripted/${script}`))];
  const configurations = configurationsOf({ ...options, model }, control.registry);
  if (configurations.length > model.length) throw new UsageError("validate takes one harness and one profile.");
  const trials = proofs.flatMap(({ task, script }): Trial[] =>
    configurations
      .filter((each) => each.model === `scripted/${script}`)
      .map((configuration) => ({ task, configuration, repeat: 1 })),
  );
  const out = options.out ?? makeScratchFolder("validate");
  try {
    const { folder, jobs } = await runTrials(trials, sources, { ...options, out }, control);
    control.signal.throwIfAborted();
    const { byTrial } = folder.results();
    const ids = new Map(
      jobs.map(({ task, configuration, record }) => [`${task.hash} ${configuration.model}`, record.id]),
    );
    const failures = proofs.flatMap((proof) => {
      const { task, script } = proof;
      const result = byTrial.get(ids.get(`${task.hash} scripted/${script}`) ?? "")?.at(-1);
      return problemsOf(proof, result).map((problem) => ({ task: task.id, facets: task.facets, script, problem }));
    });
    return { runs: jobs.length, checked, unproven, ...untried, failures };
  } finally {
    if (options.out === undefined) rmSync(out, { recursive: true, force: true });
  }
}
