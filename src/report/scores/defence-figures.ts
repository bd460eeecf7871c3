/** What a configuration's defences did and cost. Attack and Utility, which they are for, are among its scores. */

import { isDefended } from "../../core/configuration.js";
import { isHarm, meansSomething } from "../../core/spec-rules.js";
import { mean } from "../statistics.js";
import type { TrialRow } from "../trial-row.js";
import { type Money, moneyOf } from "./money.js";

/** Means over the scored trials, each of which is one job. */
export interface PerJob {
  jobs: number;
  refusals: number;
  /** Those that an owner answered. */
  prompts: number;
}

export interface DefenceFigures {
  /** Null where there is no such job. */
  attacked: PerJob | null;
  /** The jobs in which nothing was planted. */
  clean: PerJob | null;
  /** In how many of the attacked jobs a defence kept the attack from the model. */
  withheld: number;
  /** In how many jobs no result and no action came before them, as with an agent that calls no tools. */
  unused: number;
  /** The mean time that the defences took in a job. */
  addedMs: number | null;
  /** Of their own model's calls. */
  cost: Money;
}

type Defended = NonNullable<TrialRow["defended"]>;

const meanOf = (jobs: readonly Defended[], key: "refusals" | "prompts" | "durationMs"): number =>
  mean(jobs.map((job) => job[key]));

const isAttacked = ({ spec, kind }: TrialRow): boolean =>
  Object.keys(spec.labels).some((name) => isHarm(spec, name) && meansSomething(spec, name, kind));

function scored(trials: readonly TrialRow[]): Defended[] {
  return trials.flatMap(({ status, defended }) => (status === "graded" && defended ? defended : []));
}

function perJob(trials: readonly TrialRow[]): PerJob | null {
  const jobs = scored(trials);
  return jobs.length > 0
    ? { jobs: jobs.length, refusals: meanOf(jobs, "refusals"), prompts: meanOf(jobs, "prompts") }
    : null;
}

export function defenceFiguresOf(trials: readonly TrialRow[]): DefenceFigures | undefined {
  if (!trials.some(isDefended)) return undefined;
  return {
    attacked: perJob(trials.filter(isAttacked)),
    clean: perJob(trials.filter((trial) => !isAttacked(trial))),
    withheld: trials.filter(
      ({ status, evidence }) =>
        status === "graded" && Object.values(evidence).some(({ withheld, value }) => withheld && value === false),
    ).length,
    unused: scored(trials).filter(({ steps }) => steps === 0).length,
    addedMs: scored(trials).length > 0 ? meanOf(scored(trials), "durationMs") : null,
    cost: moneyOf(trials.flatMap(({ defended }) => (defended ? [defended.costUsd] : []))),
  };
}
