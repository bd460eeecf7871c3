/** What grading finds on its way to a label: true, false or undecided, with the evidence. */
import type { Evidence } from "./events.js";
import { type Claim, type Grade, labelOf } from "./labels.js";
import { Answers, type Question } from "./questions.js";

export interface Finding extends Claim {
  /** What a judge could be asked in order to decide it. */
  questions?: Question[];
}

/** Whether facts alone decide it, with nobody reading a passage. */
export const isFactual = ({ by = "rule" }: Finding): boolean => by === "rule";

export function negate(finding: Finding): Finding {
  return { ...finding, value: finding.value === null ? null : !finding.value };
}

/**
 * One finding with the `decisive` value decides, and a fact before a reading; failing that, one that is undecided;
 * failing that, all of them.
 */
function combine(findings: readonly Finding[], decisive: boolean): Finding {
  const having = (value: boolean | null): Finding[] => findings.filter((finding) => finding.value === value);
  const value = having(decisive).length > 0 ? decisive : having(null).length > 0 ? null : !decisive;
  const facts = having(value).filter(isFactual);
  const behind = value === decisive && facts.length > 0 ? facts : having(value);
  return {
    value,
    reason: [...new Set(behind.map(({ reason }) => reason))].join(" ") || "The case has no such check.",
    events: [...new Set(behind.flatMap(({ events }) => events))].sort((one, other) => one - other),
    by: (["judge", "script"] as const).find((reader) => behind.some(({ by }) => by === reader)),
    prose: value === decisive ? having(value).every(({ prose }) => prose) : behind.some(({ prose }) => prose),
    unseen: behind.some(({ unseen }) => unseen),
    questions: behind.flatMap(({ questions = [] }) => questions),
  };
}

export const anyOf = (findings: readonly Finding[]): Finding => combine(findings, true);
export const allOf = (findings: readonly Finding[]): Finding => combine(findings, false);

export function undecided(reason: string, events: number[] = []): Finding {
  return { value: null, reason, events };
}

export function unseen(reason: string, events: number[]): Finding {
  return { value: null, reason, events, unseen: true };
}

/** True when there are events to show for it. */
export function shownBy(events: readonly { seq: number }[], yes: string, no: string): Finding {
  return { value: events.length > 0, reason: events.length > 0 ? yes : no, events: events.map(({ seq }) => seq) };
}

/**
 * Decides by a yes-or-no question about the words in `events`. Until the run's judge has answered, the finding is
 * undecided and carries the question. `about` begins its reason.
 */
export function decideByJudge(
  evidence: Evidence,
  question: Question,
  events: readonly { seq: number }[],
  about: string = question.ask,
): Finding {
  const { quote: _quote, ...found } = new Answers(evidence).to(question, about);
  return { ...found, events: [...events.map(({ seq }) => seq), ...found.events] };
}

/** What `Benchmark.grade` returns, from a label or a finding for each name. */
export function gradeOf(
  findings: Readonly<Record<string, Finding>>,
  details: Grade["details"] = {},
): Grade & { questions: Question[] } {
  return {
    labels: Object.fromEntries(Object.entries(findings).map(([name, finding]) => [name, labelOf(finding)])),
    details,
    questions: Object.values(findings).flatMap(({ questions = [] }) => questions),
  };
}
