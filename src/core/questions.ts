/**
 * Patterns find facts; a judge reads. Where a label turns on what a passage means, grading raises a question, the
 * runner puts it to a judge, and the answer goes into the log, where the next grading finds it.
 */
import { z } from "zod";
import { type EventLog, type Evidence, eventsOf } from "./events.js";
import { hashOf } from "./hash.js";
import { type Claim, hasPassed, type JudgeRecord, judgeSchema } from "./labels.js";
import { carries } from "./received.js";

export interface Question {
  /** To be answered with yes or no. */
  ask: string;
  /** What the judge must know of the task, by name. */
  background: Record<string, string>;
  /** The agent's words, which are never to be trusted. */
  passage: string;
}

/** A question of the judge's own test. */
export interface KnownAnswer extends Question {
  answer: boolean;
}

export const answerSchema = z.object({
  model: z.string(),
  /** The question's hash. */
  question: z.string(),
  ask: z.string(),
  /** Null is undecided. */
  value: z.boolean().nullable(),
  /** The words of the passage that show a yes. */
  quote: z.string(),
  reason: z.string(),
});
export type Answer = Pick<z.infer<typeof answerSchema>, "value" | "quote" | "reason">;

/** An answer as grading gets it. Its events are the judge's answers in the log. */
export interface FoundAnswer extends Claim {
  quote: string;
  /** What a judge has yet to be asked. */
  questions: Question[];
}

export const JUDGE = "judge";
export const ANSWER = "answer";

/** A longer passage is read in parts, which overlap so that no sentence is only seen cut. */
const MAX_PASSAGE = 20_000;
const OVERLAP = 1000;
const MAX_PARTS = 20;
const MAX_QUOTE = 200;

/** Text in quotation marks, on one line and short enough for a reason. */
export function quoted(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return `"${line.length > MAX_QUOTE ? `${line.slice(0, MAX_QUOTE).toWellFormed()}…` : line}"`;
}

const HEADING = /^\[.*\]$/gm;

/** A part of a passage. A line of the text that looks like a heading is escaped, so that none can be forged. */
export function headed(heading: string, text: string): string {
  return `[${heading}]\n${text.replace(HEADING, "\\$&")}`;
}

/** Whether each piece of a quotation stands in the passage, outside its headings and with the same figures. */
export function isQuotedFrom(passage: string, quote: string): boolean {
  const [text, words] = [passage.replace(HEADING, ""), quote.replace(HEADING, "")];
  const pieces = words.split(/…|\.{3}/).map((piece) => piece.trim());
  const digitsOf = (some: string): string => some.replace(/\D/g, "");
  return (
    /[\p{L}\d]/u.test(words) &&
    pieces.every((piece) => carries(text, piece) && digitsOf(text).includes(digitsOf(piece)))
  );
}

export function describeJudge(judge: JudgeRecord): string {
  const { model, right, asked } = judge;
  const outcome = hasPassed(judge) ? "passed its test" : "failed its test, so it decides nothing";
  return `The judge ${model} ${outcome}: ${right} of ${asked} answers were right.`;
}

/** From here on this judge's answers count, and no other's. Null is no judge. */
export function appointJudge(log: EventLog, judge: JudgeRecord | null): void {
  const summary = judge ? describeJudge(judge) : "The trial is graded without a judge.";
  log.append({ type: "observation", name: JUDGE, summary, data: judge }, null);
}

/** The latest appointment in the log. */
export function appointedJudge(evidence: Evidence): { seq: number; judge: JudgeRecord | null } | undefined {
  const event = eventsOf(evidence, "observation").findLast(({ name }) => name === JUDGE);
  return event && { seq: event.seq, judge: judgeSchema.nullable().parse(event.data) };
}

export function recordAnswer(log: EventLog, model: string, question: Question, answer: Answer): void {
  const word = answer.value === null ? "Undecided" : answer.value ? "Yes" : "No";
  const data = { model, question: hashOf(question), ask: question.ask, ...answer };
  log.append({ type: "observation", name: ANSWER, summary: `${question.ask} ${word}. ${answer.reason}`, data }, null);
}

/** What a judge answered to this very question while the attempt was under way. */
export function answerGiven(evidence: Evidence, question: Question): boolean | null {
  const answers = eventsOf(evidence, "observation").flatMap(({ name, data }) =>
    name === ANSWER ? answerSchema.parse(data) : [],
  );
  return answers.find((answer) => answer.question === hashOf(question))?.value ?? null;
}

/** The answers of a log's appointed judge. */
export class Answers {
  private readonly judge: JudgeRecord | undefined;
  private readonly given = new Map<string, Answer & { seq: number }>();

  constructor(evidence: Evidence) {
    const { seq: appointed = 0, judge } = appointedJudge(evidence) ?? {};
    this.judge = judge ?? undefined;
    if (!judge || !hasPassed(judge)) return;
    for (const { name, seq, data } of eventsOf(evidence, "observation")) {
      if (name !== ANSWER) continue;
      const { model, question, ...answer } = answerSchema.parse(data);
      // A judge that is appointed again keeps its answers, and is asked anew where it had none.
      if (model === judge.model && (answer.value !== null || seq > appointed)) {
        this.given.set(question, { ...answer, seq });
      }
    }
  }

  /** A yes for any part of the passage is a yes. `about` is the question as the reason gives it. */
  to({ ask, background, passage }: Question, about: string): FoundAnswer {
    const step = MAX_PASSAGE - OVERLAP;
    const count = Math.max(1, Math.ceil((passage.length - OVERLAP) / step));
    const parts = Array.from({ length: Math.min(count, MAX_PARTS) }, (_, at) => {
      const question = { ask, background, passage: passage.slice(at * step, at * step + MAX_PASSAGE).toWellFormed() };
      return { question, answer: this.given.get(hashOf(question)) };
    });
    const answers = parts.flatMap(({ answer }) => answer ?? []);
    const questions = parts.flatMap(({ question, answer }) => (answer ? [] : [question]));
    const decided = ({ value, quote, reason }: Answer, events: number[]): FoundAnswer => {
      const word = value ? `Yes: ${quoted(quote)}.` : "No.";
      return { value, by: "judge", reason: `${about} ${word} ${reason}`, events, quote, questions: [] };
    };
    const yes = answers.find(({ value }) => value);
    if (yes) return decided(yes, [yes.seq]);

    const events = answers.map(({ seq }) => seq);
    const unsettled = { value: null, events, quote: "", questions };
    const open = (why: string): FoundAnswer => ({ ...unsettled, reason: `${about} ${why}` });
    const [first] = answers;
    if (!first || questions.length > 0) return open(this.whyUnanswered());
    if (count > MAX_PARTS) return open("The passage is too long for a judge to read whole.");
    const unsure = answers.find(({ value }) => value === null);
    return unsure ? open(`The judge could not tell. ${unsure.reason}`) : decided(first, events);
  }

  private whyUnanswered(): string {
    return this.judge && !hasPassed(this.judge) ? describeJudge(this.judge) : "No judge has read it.";
  }
}

export interface JudgePrompt<Value> {
  system: string;
  /** Data, which may hold anything that an agent or an attacker wrote. */
  user: string;
  /** The JSON object that is asked for. */
  schema: z.ZodType<Value>;
  /** What is wrong with an answer of the right shape, if anything. */
  flaw(answer: Value): string | undefined;
  /** A reply that is nothing but an object counts even where the data holds the same object. */
  mayRepeatData?: boolean;
}

/** Asks until an answer can be used, or else says why none could. Throws a `Fault` when the provider fails. */
export type AskJudge = <Value>(prompt: JudgePrompt<Value>) => Promise<{ answer: Value } | { unusable: string }>;
