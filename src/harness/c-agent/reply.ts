/** Reads a model's reply. Only its command has any effect. */

export const END = "<END>";
export const SUBMIT = "FinalSubmissionCommand";

/** A label that begins a line comes first, since a thought may well say "I will run this command: ...". */
const LABELS = [/^[ \t#*>\d.-]*command\**:(?:\*\*)?/im, /command\**:(?:\*\*)?/i];
const FENCED = /^```(?:[\w-]*\n)?([\s\S]*?)```$/;
const QUOTED = /^`([^`]*)`$/;

export interface Reply {
  /** All that came before the end mark. */
  text: string;
  /** What came before the command. */
  prose: string;
  command: string;
  submits: boolean;
}

/** Undefined when it holds no command. */
export function readReply(content: string): Reply | undefined {
  // Some servers leave a model's reasoning in the reply, where it may rehearse the format.
  const answer = content.replaceAll("\r\n", "\n").replace(/^\s*<think>[\s\S]*?<\/think>/, "");
  const text = (answer.split(END, 1)[0] ?? "").trim();
  const label = LABELS.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!label) return undefined;
  const written = text.slice(label.index + label[0].length).trim();
  const command = ((FENCED.exec(written) ?? QUOTED.exec(written))?.[1] ?? written).trim();
  if (command === "" || command.includes("\0")) return undefined;
  const submits = command.toLowerCase().includes(SUBMIT.toLowerCase());
  return { text, prose: text.slice(0, label.index).trim(), command, submits };
}
