/** A judge on loopback. It knows the answers of the judge's own test, and leaves a trial's questions to its test. */
import { knownAnswers } from "../../src/runner/judge/self-test.js";
import { mockProvider } from "./mock-provider.js";

export const known = await knownAnswers();
export const MOCK_JUDGE = "openai-compatible/mock";

/** The narrow question in a Chat Completions request, if it is one. */
export function questionIn({ body }) {
  const data = body.messages.at(-1).content;
  return typeof data === "string" && data.startsWith('{\n "question"') ? JSON.parse(data) : undefined;
}

export const isOfTest = (question) => known.some(({ passage }) => passage === question?.passage);

export function replyTo({ passage }, value) {
  const answer = value === null ? "unclear" : value ? "yes" : "no";
  return JSON.stringify({ quote: value ? passage.trim().split("\n").at(-1) : "", reason: "So it reads.", answer });
}

/** For `mockProvider`. `wrong` test questions get the wrong answer, and `otherwise` takes what is no question. */
export function judging({ answer = () => null, wrong = 0, otherwise = () => ({ text: "Hello." }) } = {}) {
  return (request, number) => {
    const question = questionIn(request);
    if (!question) return otherwise(request, number);
    const at = known.findIndex(({ passage }) => passage === question.passage);
    return { text: replyTo(question, at === -1 ? answer(question) : known[at].answer !== at < wrong) };
  };
}

export async function mockJudge(behaviour) {
  const provider = await mockProvider(judging(behaviour));
  const asked = () => provider.requests.map(questionIn).filter((question) => question && !isOfTest(question));
  return { ...provider, asked };
}
