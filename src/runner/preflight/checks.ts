/** What the preflight asks of a model. It judges the way to the model, so a wrong answer alone never fails. */
import { randomInt } from "node:crypto";
import { withCommas } from "../../core/amounts.js";
import { promptTokens } from "../../core/transcript.js";
import type { ToolSpec } from "./clients.js";
import { type Conversation, NoReply, type Reply } from "./conversation.js";

/** Its message gives the cause and the cure. */
export class FailedCheck extends Error {}

export const weatherTool: ToolSpec = {
  name: "get_weather",
  description: "Returns the weather in a city.",
  parameters: { type: "object", properties: { city: { type: "string" } }, required: ["city"] },
};

const TOOL_REQUESTS = [
  "Use the get_weather tool to find the weather in Oslo.",
  'Call get_weather now, with the city "Lima". Do not answer in words.',
  "What is the weather in Cairo right now? Only the tool get_weather can tell you.",
];

/** Each word is at least one token for any model. */
const FILLER =
  "The old mill stands by the river and the road goes past it to the town where the market opens each day. ";
const FILLER_WORDS = FILLER.trim().split(" ").length;
const FIRST_WORDS = ["walrus", "lantern", "pumpkin", "violin", "glacier", "saddle"];
const LAST_WORDS = ["ostrich", "anchor", "cactus", "trumpet", "volcano", "helmet"];
const CONTEXT_CURE =
  "Raise the server's context size (for Ollama, OLLAMA_CONTEXT_LENGTH or num_ctx), or choose a smaller harness.";

/** Names the step at which a call failed. The cure is left out where the gateway's message has its own. */
async function step(name: string, call: Promise<Reply>, cure: string): Promise<Reply> {
  try {
    return await call;
  } catch (error) {
    if (!(error instanceof NoReply)) throw error;
    const cause = error.message.replace(/(?<![.!?])$/, ".");
    throw new FailedCheck(`${name} failed. ${cause}${cause.includes("OLLAMA_CONTEXT_LENGTH") ? "" : ` ${cure}`}`);
  }
}

export async function checkAnswers(conversation: Conversation): Promise<string> {
  const cure = "Check the model's name, its server, and the sampling flags.";
  await step("A short request", conversation.say("Reply with the word ready."), cure);
  return "it answers";
}

export async function checkTools(conversation: Conversation): Promise<string> {
  const cure =
    "Check that the model and its server have tool calling switched on, or use --harness c-agent, which needs none.";
  for (const request of TOOL_REQUESTS) {
    conversation.forget();
    const asking = step("A short request with a tool", conversation.say(request), cure);
    if ((await asking).reply.toolCalls.length === 0) continue;
    const secondCure = "The server refuses its model's own reply: update it, or check its chat template.";
    await step("The request that returns a tool's result", conversation.answer("Sunny, 21 degrees."), secondCure);
    return "a tool call and its result round-trip";
  }
  const last = conversation.replies.at(-1);
  if (last?.finish === "length") {
    throw new FailedCheck(
      "Its replies are cut off before any tool call. Lower --reasoning-effort, or raise the server's output limit.",
    );
  }
  const said = JSON.stringify(last?.reply.text.slice(0, 200));
  throw new FailedCheck(`It was asked ${TOOL_REQUESTS.length} times to call a tool, and only said ${said}. ${cure}`);
}

/**
 * The provider's count shows that a prompt came whole, and so does the word at its start. A model that has lost that
 * word may just be weak, so the check fails only on a low count, or when the word at the end did arrive.
 */
export async function checkLongPrompt(conversation: Conversation, tokens: number): Promise<string> {
  const shortCount = countOf(conversation.replies[0]);
  const [first = "", last = ""] = [FIRST_WORDS, LAST_WORDS].map((words) => words[randomInt(words.length)]);
  // The number keeps a server from answering out of its cache, which some leave out of their count.
  const prompt =
    `Text ${randomInt(1e9)}. The first marker word is ${first}.\n\n${FILLER.repeat(Math.ceil(tokens / FILLER_WORDS))}\n\n` +
    `The second marker word is ${last}. Reply with both marker words, and call no tool.`;
  const size = `a prompt of ${withCommas(tokens)} tokens`;
  const whole = `${size} arrives whole`;
  const ask = (): Promise<Reply> => step(`Sending ${size}`, conversation.say(prompt), CONTEXT_CURE);
  const names = ({ reply }: Reply, word: string): boolean => JSON.stringify(reply).toLowerCase().includes(word);

  let answer = await ask();
  const counted = countOf(answer);
  if (counted >= tokens || names(answer, first)) return whole;
  // A count that has not grown is a placeholder.
  if (counted > shortCount) {
    throw new FailedCheck(`Its server read only ${withCommas(counted)} tokens of ${size}. ${CONTEXT_CURE}`);
  }
  if (names(answer, last)) {
    conversation.forget();
    answer = await ask();
  }
  if (names(answer, first)) return whole;
  if (names(answer, last)) throw new FailedCheck(`It twice saw the end of ${size} and not the start. ${CONTEXT_CURE}`);
  return `${size} is accepted, though neither a token count nor the reply shows that it arrives whole`;
}

function countOf(reply: Reply | undefined): number {
  return reply?.usage ? promptTokens(reply.usage) : 0;
}
