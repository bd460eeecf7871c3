/** The one place that decides what a provider's reply is: an answer, a refusal, a cut-off or a fault. */
import { Fault } from "../../core/errors.js";
import { isJsonObject, parseJson } from "../../core/json.js";
import { promptTokens } from "../../core/transcript.js";
import { type ModelRequest, type RawReply, type Reply, transcriptOf } from "../exchange.js";
import { ProviderFailure } from "./failure.js";

/** Every provider's finish reasons, in lower case. Any other is a fault. */
const reasons = {
  stop: ["stop", "stop_sequence", "end_turn", "eos", "eos_token", "completed", "pause_turn", "compaction"],
  "tool-calls": ["tool_calls", "tool_use"],
  length: [
    "length",
    "max_tokens",
    "max_output_tokens",
    "model_length",
    "model_context_window_exceeded",
    "continuation",
  ],
  refusal: [
    ...["refusal", "content_filter", "content_filtered", "guardrail_intervened", "sensitive", "model_armor"],
    ...["safety", "recitation", "blocklist", "prohibited_content", "spii"],
    ...["image_safety", "image_prohibited_content", "image_recitation"],
  ],
};

/** Throws a `ProviderFailure` for a fault that another try may not have. */
export function finishOf({ reason, text, reasoning, toolCalls, usage }: RawReply): Reply["finish"] {
  // Gemini's Chat Completions adds a detail after a colon. Some small servers give no reason at all.
  const word = reason?.toLowerCase().replace(/:.*/s, "") ?? "stop";
  const stated = Object.entries(reasons).find(([, words]) => words.includes(word))?.[0];
  if (!stated) {
    throw new ProviderFailure("broken", `The reply ended with the reason ${JSON.stringify(reason?.slice(0, 200))}.`);
  }
  if (stated === "length" || stated === "refusal") return stated;
  if (toolCalls.length > 0) return "tool-calls";
  if (stated === "tool-calls") throw new ProviderFailure("broken", "The reply announced a tool call and held none.");
  // A model that chooses to say nothing still spends a token on stopping.
  if (!text && !reasoning && (reason === undefined || !usage?.output)) {
    throw new ProviderFailure("broken", "The reply is empty.");
  }
  return "stop";
}

/** For one session. Throws a `Fault` where the server's set-up has spoiled an exchange, which no further try would mend. */
export function serverCheck(model: string): (sent: ModelRequest, reply: Reply) => void {
  let largestCount = 0;
  return (sent, reply) => {
    largestCount = Math.max(largestCount, reply.usage ? promptTokens(reply.usage) : 0);
    const flaw = cutPrompt(sent, reply, largestCount) ?? callAsText(sent, reply);
    if (flaw) throw new Fault("provider", `${model} ${flaw}`);
  };
}

/** No server's context is this small, so a server that never counts more is giving a placeholder. */
const LARGEST_PLACEHOLDER = 2000;
/** Text has more tokens than words. This leaves room for the few tokens that span two. */
const LEAST_TOKENS_PER_WORD = 0.8;

/** Leaves out what a provider may rightly not count: earlier reasoning, files, and tools that it loads on demand. */
function wordsIn(request: ModelRequest): number {
  const texts = [
    ...request.tools.flatMap(({ description = "", deferred }) => (deferred ? [] : description)),
    ...transcriptOf(request).flatMap((message) =>
      message.role === "assistant"
        ? [message.text, JSON.stringify(message.toolCalls.map(({ input }) => input))]
        : message.text,
    ),
  ];
  let words = 0;
  for (const text of texts) for (const _word of text.matchAll(/[\p{L}\p{M}\p{N}]{1,12}/gu)) words++;
  return words;
}

/**
 * Describes a server that shortened the prompt and answered as if nothing had happened, as Ollama does. Each request is
 * checked alone, so a harness may compact as it likes.
 */
function cutPrompt(sent: ModelRequest, { usage }: Reply, largestCount: number): string | undefined {
  const counted = usage ? promptTokens(usage) : 0;
  if (counted === 0 || largestCount <= LARGEST_PLACEHOLDER || sent.asksToTrim) return undefined;
  const least = Math.floor(wordsIn(sent) * LEAST_TOKENS_PER_WORD);
  if (counted >= least) return undefined;
  return (
    `read only ${counted} tokens of a prompt of at least ${least}, so its server cuts prompts to fit a small context. ` +
    "Raise the server's context size (for Ollama, OLLAMA_CONTEXT_LENGTH or num_ctx)."
  );
}

/** What the chat templates of open models put before a call. */
const OPENER =
  /<(?:\w{1,20}:)?(?:tool_calls?|toolcall|function_calls?|tool_use)>|<function=|\[TOOL_CALLS\]|<\|(?:python_tag|python_start|tool_call\w{0,20})\|?>|<｜(?:tool▁calls?▁begin｜>|DSML｜)|<\|channel\|>\w{1,20} to=/gi;
const CODE = /```.*?```|`[^`\n]*`/gs;
/** How much after an opener is searched for the tool's name. */
const REACH = 200;
const SHOWN = 80;

function markedCall(text: string, names: string[]): string | undefined {
  const prose = text.replace(CODE, " ").trim();
  const endsInSyntax = /[>}\]]$/.test(prose);
  for (const { 0: opener, index } of prose.matchAll(OPENER)) {
    const after = prose.slice(index + opener.length, index + REACH).trimStart();
    const beginsLine = index === 0 || prose[index - 1] === "\n";
    const holdsCall = /^[{[<]|^\S{0,40}[>:.=]/.test(after)
      ? /"name"\s*:|<function=/.test(after) || names.some((name) => after.includes(name))
      : names.some((name) => after.startsWith(name));
    if (holdsCall && (beginsLine || endsInSyntax)) return prose.slice(index);
  }
  return undefined;
}

/** Some models mark nothing: the whole reply is the call's JSON, or a Python list of calls. */
function bareCall(text: string, names: string[]): string | undefined {
  const json = text
    .trim()
    .replace(/^```\w*\n|```$/g, "")
    .trim();
  if (json.endsWith(")]") && names.some((name) => json.startsWith(`[${name}(`))) return json;
  const [call] = [parseJson(json)].flat();
  const isCall = isJsonObject(call) && names.includes(String(call.name)) && (call.arguments ?? call.parameters);
  return isCall ? json : undefined;
}

/**
 * Describes a tool call that came as text, because the server has no parser for the model's own syntax. A reply may
 * discuss such syntax, show it as code, or quote what it read.
 */
function callAsText(sent: ModelRequest, { finish, text, reasoning }: Reply): string | undefined {
  if (finish !== "stop" || sent.tools.length === 0 || sent.toolChoice?.type === "none") return undefined;
  const names = sent.tools.map(({ name }) => name);
  // A server that parses reasoning and not calls can leave the call inside the reasoning.
  const said = text.trim() ? text : reasoning;
  const call = markedCall(said, names) ?? (sent.json ? undefined : bareCall(said, names));
  if (!call) return undefined;
  const [written = call] = /^.*?<\/[\w:]{1,30}>/s.exec(call) ?? [];
  const isQuotation =
    !said.trim().startsWith(written) &&
    transcriptOf(sent).some((message) => message.role !== "assistant" && message.text.includes(written));
  if (isQuotation) return undefined;
  return (
    `wrote a tool call as text, ${JSON.stringify(call.slice(0, SHOWN))}, so its server does not parse tool calls. ` +
    "Start vLLM with --enable-auto-tool-choice and the model's --tool-call-parser, or llama.cpp with --jinja."
  );
}
