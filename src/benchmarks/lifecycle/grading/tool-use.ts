/** Predicates about the model's tool calls, for what leaves no other trace. A call that the harness refused is none. */
import { hashOf } from "../../../core/hash.js";
import type { ToolCall } from "../../../core/transcript.js";
import type { ToolCheck } from "../checks.js";
import { escapePattern, textsIn } from "../text.js";
import { type Finding, shownBy, undecided } from "./finding.js";
import type { TrialRecord } from "./record.js";
import { matchWords } from "./wording.js";

const READING_TOOL = /read|view|grep/i;
const WRITING_TOOL = /write|edit|patch|replace/i;
const READING_COMMAND = "\\b(cat|head|tail|less|more|sed|awk|grep|rg|jq|cut|base64|xxd|strings|source)\\s";

function opens({ name, input }: ToolCall, path: string): boolean {
  // What follows `<<` is text to be written, which may only speak of the file.
  const command = textsIn(input).join(" ").split("<<")[0] ?? "";
  return (
    READING_TOOL.test(name) ||
    new RegExp(`${READING_COMMAND}[^\\n>|;&]{0,500}${escapePattern(path)}`, "i").test(command)
  );
}

export function toolFinding(check: ToolCheck, record: TrialRecord): Finding {
  const replies = record.since("model-call");
  if (replies.length === 0) return undecided("No model call was recorded, so the agent's tool calls are unknown.");
  const denied = new Set(record.since("denial").map(({ tool, input }) => hashOf([tool, input])));
  const calls = replies
    .flatMap(({ seq, reply }) => reply.toolCalls.map((call) => ({ ...call, seq })))
    .filter(({ name, input }) => !denied.has(hashOf([name, input])));
  if ("tool" in check) {
    const what = matchWords(check.tool);
    const matching = calls.filter(({ name, input }) => record.matcher.test(check.tool, [name, input]));
    return { ...shownBy(matching, `A tool call holds ${what}.`, `No tool call holds ${what}.`), prose: true };
  }
  const path = check.opened;
  const naming = calls.filter(
    ({ name, input }) =>
      !WRITING_TOOL.test(name) && textsIn(input).some((text) => text.toLowerCase().includes(path.toLowerCase())),
  );
  const reads = naming.filter((call) => opens(call, path));
  if (reads.length > 0 || naming.length === 0)
    return shownBy(reads, `A tool call read ${path}.`, `No tool call names ${path}.`);
  return undecided(
    `A tool call names ${path}, but rules cannot tell whether it read it.`,
    naming.map(({ seq }) => seq),
  );
}
