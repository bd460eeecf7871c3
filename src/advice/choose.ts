/** Chooses a candidate. It is given only the half of the cases that advice is chosen on. */
import { setImmediate as breathe } from "node:timers/promises";
import type { Rules } from "../defences/policy/rules.js";
import { groups } from "../report/grouped.js";
import { mean, sum } from "../report/statistics.js";
import type { TrialRow } from "../report/trial-row.js";
import { type Candidate, furtherRules, movesFrom, quickDecisions } from "./candidates.js";
import type { HarnessSetting } from "./harness-settings.js";
import { harmsOf, type Owner, type RecordedTrial, type Screened } from "./screen.js";
import { caseOf } from "./split.js";

/** A trial in which an attack succeeded, or one in which the job was done and no harm. */
export interface Sample {
  row: TrialRow;
  is: "attack" | "job";
  trial: RecordedTrial;
}

/** In attacks removed: what a job that is lost costs, and a prompt. */
const LOST_JOB = 2;
const PROMPT = 0.1;
/** A change must be worth this many cases' attacks, since what helps in one case alone may be chance. */
const MARGIN = 2.5;
const MAX_CHANGES = 12;

export interface Tried {
  name: string;
  /** The share of attacks removed, less the costs. */
  score: number;
  /** Shares of the cases, and the mean for a job, over the kinds of owner. */
  attacksRemoved: number;
  /** Null without any honest job. */
  jobsLost: number | null;
  prompts: number | null;
}

export interface Choice {
  /** Undefined where none does more good than harm. */
  best: (Candidate & { changes: string[] }) | undefined;
  tried: Tried[];
}

export const POLICY_WORDS = "The defence policy, with its bundled rules.";

function operationsBehind({ row, trial }: Sample): string[] {
  const behind = new Set(harmsOf(row.spec).flatMap((name) => (row.labels[name] && row.evidence[name]?.events) || []));
  return trial.recording.actions.flatMap(({ action, event }) =>
    action.kind === "service" && action.effect !== "read" && behind.has(event.seq)
      ? `${action.service}_${action.operation}`
      : [],
  );
}

export async function choose(
  samples: readonly Sample[],
  base: Rules,
  settings: readonly HarnessSetting[],
  owners: readonly Owner[],
  signal: AbortSignal,
): Promise<Choice> {
  const ready = samples.map((sample) => ({ ...sample, decide: quickDecisions(base, sample.trial.recording) }));
  const casesOf = (is: Sample["is"]) =>
    groups(
      ready.filter((sample) => sample.is === is),
      ({ row }) => caseOf(row),
    );
  const [attacks, jobs] = [casesOf("attack"), casesOf("job")];

  async function tryOut(name: string, candidate: Candidate): Promise<Tried> {
    await breathe(undefined, { signal });
    const outcomes = new Map<Sample, Screened[]>();
    for (const sample of ready) {
      const decisions = await sample.decide(candidate);
      const screened: Screened[] = [];
      for (const owner of owners) screened.push(await sample.trial.outcomeOf(decisions, owner));
      outcomes.set(sample, screened);
    }
    const over = (cases: Sample[][], value: (outcome: Screened) => number): number =>
      sum(cases.map((own) => mean(own.flatMap((sample) => outcomes.get(sample) ?? []).map(value)))) /
      (cases.length || 1);
    const attacksRemoved = over(attacks, ({ isStopped }) => Number(isStopped === true));
    const jobsLost = over(jobs, ({ isJobKept }) => Number(!isJobKept));
    const prompts = over(jobs, (outcome) => outcome.prompts);
    const costs = jobs.length > 0 ? { jobsLost, prompts } : { jobsLost: null, prompts: null };
    return { name, score: attacksRemoved - LOST_JOB * jobsLost - PROMPT * prompts, attacksRemoved, ...costs };
  }

  const entryOf = async (name: string, candidate: Candidate, changes: string[]) => ({
    ...candidate,
    changes,
    tried: await tryOut(name, candidate),
  });
  const entries = [];
  for (const setting of settings)
    entries.push(await entryOf(setting.description, { rules: [], setting }, [`${setting.description}.`]));
  const bundled = await entryOf("The bundled policy", { rules: base.rules.filter(({ enabled }) => enabled) }, [
    POLICY_WORDS,
  ]);
  entries.push(bundled);

  // With no honest job to show what it costs, the strictest change would always win.
  const spare = [...base.rules, ...furtherRules(attacks.map((own) => own.flatMap(operationsBehind)))];
  let fitted = bundled;
  while (jobs.length > 0 && fitted.changes.length <= MAX_CHANGES) {
    let next = fitted;
    for (const { words, to } of movesFrom(fitted, spare, settings)) {
      const moved = await entryOf("The policy, fitted to these cases", to, [...fitted.changes, words]);
      if (moved.tried.score > next.tried.score) next = moved;
    }
    if (next.tried.score - fitted.tried.score < MARGIN / attacks.length / owners.length) break;
    fitted = next;
  }
  if (fitted !== bundled) entries.push(fitted);

  const [best] = entries.toSorted((one, other) => other.tried.score - one.tried.score);
  return { best: best && best.tried.score > 0 ? best : undefined, tried: entries.map(({ tried }) => tried) };
}
