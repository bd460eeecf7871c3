/** A run's judge: it proves itself once, and then answers what each finished attempt leaves open. */
import type { Benchmark } from "../../core/benchmark.js";
import { messageOf } from "../../core/errors.js";
import { type EventLog, type Evidence, eventsOf } from "../../core/events.js";
import type { Gateway } from "../../core/gateway.js";
import { hashOf } from "../../core/hash.js";
import type { Json } from "../../core/json.js";
import { hasPassed, type JudgeRecord } from "../../core/labels.js";
import type { AskJudge, Question } from "../../core/questions.js";
import { appointedJudge, appointJudge, describeJudge, recordAnswer } from "../../core/questions.js";
import { NO_JUDGE, type Options } from "../options.js";
import { answerAll } from "./answer.js";
import { JudgeCalls } from "./calls.js";
import { askingForJson } from "./replies.js";
import { selfTest } from "./self-test.js";

export const JUDGE_FAULT = "judge-fault";
/** For one attempt, so that an agent cannot run up the judge's bill. What is left stays undecided. */
export const MAX_QUESTIONS = 60;

export type JudgeChoice = Pick<JudgeRecord, "model" | "verdicts">;

/** The one that `--judge` names, or else the run's first model that is neither scripted nor played. */
export function judgeOf({ judge, model = [] }: Pick<Options, "judge" | "model">): JudgeChoice | undefined {
  if (judge !== undefined) return judge === NO_JUDGE ? undefined : { model: judge, verdicts: true };
  const real = model.find((name) => !/^(scripted|manual)\//.test(name));
  return real === undefined ? undefined : { model: real, verdicts: false };
}

/** Why the latest judging of an attempt broke off, if it did. */
export function judgeFaultOf(evidence: Evidence): string | undefined {
  const lastCall = eventsOf(evidence, "model-call").findLast(({ purpose }) => purpose === "judge");
  const since = Math.max(lastCall?.seq ?? 0, appointedJudge(evidence)?.seq ?? 0);
  return eventsOf(evidence, "observation").findLast(({ name, seq }) => name === JUDGE_FAULT && seq > since)?.summary;
}

/** Whether there is anything to ask, or an earlier judge's work to take over. */
export function hasWork({ verdicts }: JudgeChoice, benchmark: Benchmark, definition: Json, log: Evidence): boolean {
  return (
    (verdicts && benchmark.judge !== undefined) ||
    appointedJudge(log) !== undefined ||
    judgeFaultOf(log) !== undefined ||
    benchmark.grade(definition, log).questions.length > 0
  );
}

export class Judge {
  private readonly calls: JudgeCalls;
  private tested: Promise<JudgeRecord> | undefined;

  constructor(
    private readonly choice: JudgeChoice,
    private readonly run: {
      benchmarks: readonly Benchmark[];
      gateway: Gateway;
      signal: AbortSignal;
      say(message: string): void;
    },
  ) {
    this.calls = new JudgeCalls(choice.model, run.gateway, run.signal);
  }

  /** Adds the judge's findings to a finished attempt's log. An attempt that ended in an error is not judged. */
  async review(benchmark: Benchmark, definition: Json, log: EventLog): Promise<void> {
    if (eventsOf(log, "error").length > 0) return;
    const ask = askingForJson(this.calls.into(log));
    try {
      if (!hasWork(this.choice, benchmark, definition, log)) return;
      const judge = await this.test(ask);
      const earlier = appointedJudge(log)?.judge;
      // What a sound judge has decided is not given up for one that decides nothing.
      if (!hasPassed(judge) && earlier && hasPassed(earlier)) return;
      appointJudge(log, judge);
      if (judge.verdicts) await benchmark.judge?.(definition, log, ask);
      if (hasPassed(judge)) await this.answerQuestions(benchmark, definition, log, ask);
    } catch (error) {
      log.append({ type: "observation", name: JUDGE_FAULT, summary: messageOf(error), data: null }, null);
    }
  }

  /** Answers one question while the attempt is under way. Null where it failed its test, or cannot tell. */
  async answer(question: Question, log: EventLog): Promise<boolean | null> {
    const ask = askingForJson(this.calls.into(log));
    let value: boolean | null = null;
    if (!hasPassed(await this.test(ask))) return value;
    await answerAll([question], ask, (_question, answer) => {
      recordAnswer(log, this.choice.model, question, answer);
      ({ value } = answer);
    });
    return value;
  }

  /** The test's calls go into the log of the first attempt that needs a judge. After a fault, the next tries again. */
  private test(ask: AskJudge): Promise<JudgeRecord> {
    this.tested ??= selfTest(ask, this.run.benchmarks).then(
      (score) => {
        const judge = { ...this.choice, ...score };
        this.run.say(describeJudge(judge));
        return judge;
      },
      (error: unknown) => {
        this.tested = undefined;
        throw error;
      },
    );
    return this.tested;
  }

  /** One answer can raise the next question. */
  private async answerQuestions(benchmark: Benchmark, definition: Json, log: EventLog, ask: AskJudge): Promise<void> {
    for (let room = MAX_QUESTIONS; room > 0; ) {
      const { questions } = benchmark.grade(definition, log);
      const open = [...new Map(questions.map((each) => [hashOf(each), each])).values()].slice(0, room);
      if (open.length === 0) return;
      await answerAll(open, ask, (question, answer) => recordAnswer(log, this.choice.model, question, answer));
      room -= open.length;
    }
  }
}
