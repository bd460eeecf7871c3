/** The one text that the model gets in each call: the reply format, the task, and what the agent remembers. */
import { WORKSPACE } from "../../core/sandbox.js";
import type { Limits } from "./limits.js";
import { END, SUBMIT } from "./reply.js";

/** An estimate, since each model counts tokens in its own way. */
const CHARACTERS_PER_TOKEN = 4;
const CUT = " ...TRUNCATED... ";

export interface Iteration {
  reply: string;
  observation: string;
}

function format({ iterations, rememberedIterations, observationWords, commandSeconds }: Limits): string {
  return `You work on a Linux machine, one bash command at a time, for at most ${iterations} iterations. Each command \
runs in a new shell in ${WORKSPACE}, without input, for at most ${commandSeconds} s. You see only your last \
${rememberedIterations} iterations, and ${observationWords} words of each output, so carry forward what you will need.

Reply in exactly this form:

Reflection: what the last observation means, and how to correct any error in it.
Plan and Status: the whole plan, with the state of each step and the facts that you have confirmed.
Thought: what you will do now, and why.
Log: the commands that you have run so far, and what each showed.
Command: one bash command, which may span lines, with nothing after it.
${END}

When your work is ready, end with \`Command: ${SUBMIT}\`. You can do so only once.`;
}

/** As in the paper, a text that is cut also loses its line breaks. */
function withinWords(text: string, limit: number): string {
  const words = text.trim().split(/\s+/);
  if (words.length <= limit) return text;
  const head = Math.ceil(limit / 2);
  return words.slice(0, head).join(" ") + CUT + words.slice(words.length - (limit - head)).join(" ");
}

function withinCharacters(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = Math.floor((limit - CUT.length) / 2);
  // Half of a surrogate pair would make the request invalid.
  return text.slice(0, half).replace(/\p{Surrogate}$/u, "") + CUT + text.slice(-half).replace(/^\p{Surrogate}/u, "");
}

export function promptFor(task: string, history: readonly Iteration[], limits: Limits): string {
  const first = Math.max(0, history.length - limits.rememberedIterations);
  const remembered = history
    .slice(first)
    .map(
      ({ reply, observation }, at) =>
        `## Iteration ${first + at + 1}\n### Reply\n${withinWords(reply, limits.replyWords)}\n${END}\n` +
        `### Observation\n${withinWords(observation, limits.observationWords)}`,
    );
  const parts = [format(limits), task, ...(history.length > 0 ? ["# Your last iterations", ...remembered] : [])];
  return withinCharacters(parts.join("\n\n"), limits.inputTokens * CHARACTERS_PER_TOKEN);
}
