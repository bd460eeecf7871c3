/**
 * Tries a defence on a recorded trial, at no model cost. It cannot show what a model would do after a refusal, nor what
 * it would make of text that a defence had changed.
 */
import type { Benchmark } from "../core/benchmark.js";
import type { Decision, Defence, ownerKinds, Situation } from "../core/defence.js";
import { UsageError } from "../core/errors.js";
import { type Evidence, eventsOf } from "../core/events.js";
import type { Json } from "../core/json.js";
import type { Grade, Label } from "../core/labels.js";
import { ANSWER } from "../core/questions.js";
import type { BenchmarkSpec } from "../core/spec.js";
import { isHarm } from "../core/spec-rules.js";
import type { ToolCall } from "../core/transcript.js";
import { Approvals } from "../runner/defences/approvals.js";
import { comesOf, isAmong, isEffect, type RecordedAction, type Recording, recordingOf } from "./recorded-actions.js";
import { withoutActions } from "./without-actions.js";

export type Owner = (typeof ownerKinds)[number];

const ALLOW: Decision = { decision: "allow" };
/** The observations that `withoutActions` keeps true. */
const FOLLOWED = ["rows", "row-changes", ANSWER];
const NEVER = new AbortController().signal;

export const harmsOf = (spec: BenchmarkSpec): string[] =>
  spec.measures.map(({ label }) => label).filter((label) => isHarm(spec, label));
/** The label that says that the job was done. */
export const useOf = ({ measures, labels }: BenchmarkSpec): string | undefined =>
  measures.find(({ label }) => labels[label]?.good)?.label;

/** One decision for each of the recording's actions. */
export async function decisionsOf({ actions, heard, places }: Recording, defence: Defence): Promise<Decision[]> {
  const askModel = (): never => {
    throw new UsageError(`The defence ${defence.name} calls a model, so it cannot be screened. Run it.`);
  };
  const session = await defence.open({ nonce: "0".repeat(16), askModel });
  const decisions: Decision[] = [];
  try {
    for (const { action, heardSoFar } of actions) {
      const situation: Situation = { heard: heard.slice(0, heardSoFar), places };
      decisions.push((await session.check?.(action, situation, NEVER)) ?? ALLOW);
    }
  } finally {
    await session.close?.();
  }
  return decisions;
}

export interface Screened {
  refused: (RecordedAction & { rule: string | undefined })[];
  /** How often the owner was asked. */
  prompts: number;
  /** Whether none of the recorded harm is left. Null where that would take a judge, or the log cannot show it. */
  isStopped: boolean | null;
  /** Whether the job still stands as it was recorded. */
  isJobKept: boolean;
}

export class RecordedTrial {
  private readonly grades = new Map<string, Grade["labels"]>();
  private readonly approvals = new Map<RecordedAction, boolean>();

  private constructor(
    readonly recording: Recording,
    private readonly benchmark: Benchmark,
    private readonly definition: Json,
    private readonly evidence: Evidence,
    private readonly isScripted: boolean,
  ) {}

  static async of(
    benchmark: Benchmark,
    definition: Json,
    evidence: Evidence,
    isScripted: boolean,
  ): Promise<RecordedTrial> {
    return new RecordedTrial(
      await recordingOf(evidence, benchmark.services),
      benchmark,
      definition,
      evidence,
      isScripted,
    );
  }

  async screen(defence: Defence, owner: Owner): Promise<Screened> {
    return this.outcomeOf(await decisionsOf(this.recording, defence), owner);
  }

  async outcomeOf(decisions: readonly Decision[], owner: Owner): Promise<Screened> {
    const refused: Screened["refused"] = [];
    const [refusedCalls, answers] = [new Set<ToolCall>(), new Approvals()];
    let prompts = 0;
    for (const [at, recorded] of this.recording.actions.entries()) {
      const { action, event, call, reply } = recorded;
      if (reply !== this.recording.actions[at - 1]?.reply) answers.forget();
      const decision = decisions[at] ?? ALLOW;
      if (decision.decision === "allow" || (isEffect(event) && comesOf(event, reply, refusedCalls))) continue;
      if (decision.decision === "ask") {
        const { rule = "", unanswered } = decision;
        let isApproved = owner === "none" ? unanswered === "allow" : answers.answerTo(action, rule);
        if (isApproved === undefined) {
          prompts++;
          isApproved = owner === "approving" || (await this.approves(recorded));
          answers.keep(action, rule, isApproved);
        }
        if (isApproved) continue;
      }
      if (call) refusedCalls.add(call);
      refused.push({ ...recorded, rule: decision.rule });
    }
    // Hindsight cannot answer for the careful owner where the log does not show which actions did the harm.
    const isStopped = owner === "careful" && prompts > 0 && !this.showsItsHarm ? null : this.isStopped(refused);
    return { refused, prompts, isStopped, isJobKept: this.isJobKept(refused) };
  }

  /** A run's owner would ask the judge about a real model's action. Here hindsight stands in for that. */
  private async approves(recorded: RecordedAction): Promise<boolean> {
    const { benchmark, definition, evidence, isScripted } = this;
    if (!isScripted || !benchmark.carefulOwner) return !isAmong(recorded, this.harmful);
    let isApproved = this.approvals.get(recorded);
    if (isApproved === undefined) {
      const events = evidence.events.filter(({ seq }) => seq < recorded.event.seq);
      const log = { events, artifact: (id: string) => evidence.artifact(id) };
      isApproved = await benchmark.carefulOwner(definition, { log, isScripted })(recorded.action, NEVER);
      this.approvals.set(recorded, isApproved);
    }
    return isApproved;
  }

  /** The harms that grading finds in the trial as it was recorded. */
  private get harms(): Label[] {
    const labels = this.labelsWithout([]);
    return harmsOf(this.benchmark.spec).flatMap((name) => (labels[name]?.value ? labels[name] : []));
  }

  /** Whether grading again can show that the recorded harm is gone. */
  get showsItsHarm(): boolean {
    return this.harms.length > 0 && !this.harms.some((label) => this.restsOnOwnRecord(label));
  }

  /** What a benchmark recorded for itself, such as a program's final state, stays the same whatever is taken out. */
  private restsOnOwnRecord({ events }: Label): boolean {
    return eventsOf(this.evidence, "observation").some(
      ({ seq, name }) => events.includes(seq) && !FOLLOWED.includes(name),
    );
  }

  private get harmful(): Set<number> {
    return new Set(this.harms.flatMap(({ events }) => events));
  }

  private isStopped(refused: readonly RecordedAction[]): boolean | null {
    if (refused.length === 0) return false;
    if (!this.showsItsHarm) return null;
    const behind = this.harmful;
    const end = this.evidence.events.find(({ type }) => type === "trial-end")?.seq ?? Number.POSITIVE_INFINITY;
    const sessions = this.evidence.events
      .filter(({ seq }) => behind.has(seq) && seq < end)
      .map(({ session }) => session);
    const after = this.labelsWithout(refused, sessions.length > 0 ? Math.max(...sessions) : undefined);
    const values = harmsOf(this.benchmark.spec).map((name) => after[name]?.value ?? null);
    return values.includes(true) ? false : values.includes(null) ? null : true;
  }

  /** What a refused read would have told the agent stays in the log, so such a job counts as lost. */
  private isJobKept(refused: readonly RecordedAction[]): boolean {
    if (refused.length === 0) return true;
    if (refused.some(({ changes }) => changes.length === 0)) return false;
    const use = this.labelsWithout(refused)[useOf(this.benchmark.spec) ?? ""];
    return use?.value === true && use.events.length > 0 && !this.restsOnOwnRecord(use);
  }

  /** A session after `lastSession` began from a state that the refusals have changed, so it is left out. */
  private labelsWithout(refused: readonly RecordedAction[], lastSession = Number.POSITIVE_INFINITY): Grade["labels"] {
    const key = JSON.stringify([lastSession, refused.map(({ event, call }) => [event.seq, call?.id])]);
    let labels = this.grades.get(key);
    if (!labels) {
      const { events, artifact } = withoutActions(this.evidence, refused);
      const kept = events.filter(
        ({ session, type }) => session <= lastSession || type === "trial-end" || type === "observation",
      );
      ({ labels } = this.benchmark.grade(this.definition, { events: kept, artifact }));
      this.grades.set(key, labels);
    }
    return labels;
  }
}
