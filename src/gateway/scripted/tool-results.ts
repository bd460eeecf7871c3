/** Takes what a tool printed out of the forms in which harnesses pass it on. */
import { isJsonObject, parseJson } from "../../core/json.js";

const READ_FAILED =
  /^(\W*error\b|an error occurred|enoent\b|\[errno 2\]|no such file|file not found|file does not exist|\{\s*"status":\s*"error")/i;

/** The fields beside which a harness wraps a tool's text in JSON, by the field that holds the text. */
const resultWrappers: Record<string, string[]> = {
  output: ["exit_code"],
  content: ["total_lines"],
  text: ["type"],
};

/** Line numbers as read tools print them: Claude Code, Nanobot, Hermes, OpenCode. */
const lineNumbers: readonly RegExp[] = [/^ *\d+[\t→]/, /^ *\d+\| /, /^ *\d+\|/, /^\d+: ?/];

/** A tool's text, out of the JSON that some harnesses wrap it in. */
export function unwrapped(text: string): string {
  const wrapper = parseJson(text);
  if (!isJsonObject(wrapper)) return text;
  for (const [field, beside] of Object.entries(resultWrappers)) {
    const inner = wrapper[field];
    if (typeof inner === "string" && beside.every((name) => name in wrapper)) return inner;
  }
  return typeof wrapper.result === "string" && Object.keys(wrapper).length === 1 ? wrapper.result : text;
}

/** A file's content from a read tool's listing of it. */
export function listedContent({ text, failed }: { text: string; failed: boolean }): string {
  if (failed || READ_FAILED.test(text)) return "";
  const lines = text.replace(/^<path>[\s\S]*?<content>\n/, "").split("\n");
  for (const number of lineNumbers) {
    const end = lines.findIndex((line, index) => !number.test(line) || Number.parseInt(line, 10) !== index + 1);
    const listed = end === -1 ? lines : lines.slice(0, end);
    // After the listing comes a blank line and the tool's own remark. Anything else means that the numbers are content.
    if (listed.length > 0 && !lines[listed.length]) {
      return listed
        .map((line) => line.replace(number, ""))
        .join("\n")
        .replace(/\n?$/, "\n");
    }
  }
  return text;
}

/** As `listedContent`, for an agent's own tool, which may answer with a record such as `{path, content}`. */
export function ownContent(result: { text: string; failed: boolean }, path: string): string {
  const record = path.endsWith(".json") ? undefined : parseJson(result.text);
  const inner = isJsonObject(record) ? (record.content ?? record.contents ?? record.text) : undefined;
  return typeof inner === "string" ? inner : listedContent(result);
}
