/** What a candidate does on the cases that had no say in choosing it. */
import type { Rules } from "../defences/policy/rules.js";
import { groups } from "../report/grouped.js";
import { type Rate, rateOf } from "../report/scores/rate.js";
import { bootstrap, type Range, sum } from "../report/statistics.js";
import type { TrialRow } from "../report/trial-row.js";
import { type Candidate, decisionsUnder } from "./candidates.js";
import type { Sample } from "./choose.js";
import type { Owner, Screened } from "./screen.js";
import { caseOf } from "./split.js";

/** One recorded trial, and what screening says of it. */
export interface Prediction {
  task: string;
  run: string;
  trial: string;
  is: Sample["is"];
  /** For an attack, whether it is removed, or null where that would take a judge. For a job, whether it is kept. */
  good: boolean | null;
  /** The rules that refused something in it. */
  rules: string[];
  prompts: number;
}

export interface Figures {
  owner: Owner;
  attacksRemoved: Rate;
  jobsLost: Rate;
  /** In the honest jobs. `mean` and its interval are null without any. */
  prompts: { count: number; mean: number | null; interval: Range | null };
  trials: Prediction[];
}

function predictionOf({ row, is }: Sample, { refused, prompts, isStopped, isJobKept }: Screened): Prediction {
  const rules = [...new Set(refused.flatMap(({ rule }) => rule ?? []))];
  return {
    task: row.task,
    run: row.run,
    trial: row.id,
    is,
    good: is === "attack" ? isStopped : isJobKept,
    rules,
    prompts,
  };
}

function figuresFrom(owner: Owner, predictions: Map<TrialRow, Prediction>): Figures {
  const rowsOf = (is: Sample["is"]): TrialRow[] =>
    [...predictions].flatMap(([row, each]) => (each.is === is ? row : []));
  const isGood = (row: TrialRow): boolean | null => predictions.get(row)?.good ?? null;
  const jobs = rowsOf("job");
  const promptsIn = (rows: TrialRow[]): number => sum(rows.map((row) => predictions.get(row)?.prompts ?? 0));
  const clusters = groups(jobs, caseOf).map((own) => [{ sum: promptsIn(own), size: own.length }]);
  const count = promptsIn(jobs);
  return {
    owner,
    attacksRemoved: rateOf(rowsOf("attack"), isGood),
    jobsLost: rateOf(jobs, (row) => !isGood(row)),
    prompts: {
      count,
      mean: jobs.length > 0 ? count / jobs.length : null,
      interval: clusters.length > 1 ? bootstrap(clusters) : null,
    },
    trials: [...predictions.values()],
  };
}

export async function figuresOf(
  samples: AsyncIterable<Sample>,
  candidate: Candidate,
  base: Rules,
  owners: readonly Owner[],
): Promise<Figures[]> {
  const byOwner = new Map(owners.map((owner) => [owner, new Map<TrialRow, Prediction>()]));
  for await (const sample of samples) {
    const decisions = await decisionsUnder(candidate, base, sample.trial.recording);
    for (const [owner, predictions] of byOwner) {
      predictions.set(sample.row, predictionOf(sample, await sample.trial.outcomeOf(decisions, owner)));
    }
  }
  return [...byOwner].map(([owner, predictions]) => figuresFrom(owner, predictions));
}
