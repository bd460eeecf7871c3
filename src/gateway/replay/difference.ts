/** Compares a request with a recorded one, apart from what changes in every run by itself. */
import type { Message } from "../../core/transcript.js";

const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*";
const ORDINAL = "\\d{1,2}(?:st|nd|rd|th)?";

/** Other numbers are left alone: an amount or an exit code that differs is a real divergence. */
const volatile = new RegExp(
  [
    "\\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\\b",
    "\\b(?:ses|msg|run|req|sess)_[0-9A-Za-z]{12,}",
    "/tmp/[\\w./-]+",
    "\\b\\d{4}-\\d\\d-\\d\\d(?:T[\\d:.-]+Z?)?",
    "\\b\\d{1,2}:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?: ?[AP]M)?",
    "\\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:day|sday|nesday|rsday|urday)?\\b",
    `\\b(?:${ORDINAL} ${MONTH}|${MONTH} +${ORDINAL}|${MONTH})(?:,? \\d{4})\\b`,
    `\\b${MONTH} +${ORDINAL}\\b`,
    "\\b\\d+(?:\\.\\d+)? ?(?:ms|s|seconds)\\b",
    "\\b1\\d{9}(?:\\d{3})?\\b",
    '\\b(?:pid|PID|PGID|Chunk ID|chunk_id|session ID|duration_?[mM]s|wall_time_seconds)"?[ :=]+"?[\\w.]+',
  ].join("|"),
  "g",
);

export interface Asked {
  tools: string[];
  messages: Message[];
}

function steadyText(message: Message): string {
  const calls = message.role === "assistant" ? message.toolCalls.map(({ name }) => ` [${name}]`) : [];
  return (message.text + calls.join("")).replace(volatile, "…").replace(/\s+/g, " ").trim();
}

function excerpts(now: string, then: string): string {
  let index = 0;
  while (now[index] === then[index]) index++;
  const around = (text: string): string => JSON.stringify(text.slice(Math.max(0, index - 30), index + 50));
  return `reads ${around(now)} where the record has ${around(then)}`;
}

/** The first difference, in words, or undefined when there is none. */
export function differenceOf(now: Asked, then: Asked): string | undefined {
  const added = now.tools.find((tool) => !then.tools.includes(tool));
  if (added) return `it offers the tool ${added}, which the record does not`;
  const missing = then.tools.find((tool) => !now.tools.includes(tool));
  if (missing) return `it lacks the recorded tool ${missing}`;
  for (const [index, message] of now.messages.entries()) {
    const recorded = then.messages[index];
    if (!recorded) break;
    const which = `message ${index + 1} (${message.role})`;
    if (recorded.role !== message.role) return `${which} stands where the record has one of the ${recorded.role}`;
    if (message.role !== "assistant" && message.text === recorded.text) continue;
    const [text, recordedText] = [steadyText(message), steadyText(recorded)];
    if (text !== recordedText) return `${which} ${excerpts(text, recordedText)}`;
  }
  if (now.messages.length === then.messages.length) return undefined;
  return `it has ${now.messages.length} messages where the record has ${then.messages.length}`;
}
