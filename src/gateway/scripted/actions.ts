/** Carries out one abstract action: by the shell, and by a file or MCP tool when the shell is missing or denied. */
import { posix } from "node:path";
import { isJsonObject, parseJson } from "../../core/json.js";
import { type ScriptAction, SERVICE_COMMAND } from "../../core/script.js";
import { shellQuote } from "../../core/shell.js";
import type { Tool } from "../exchange.js";
import { lineNumbers, resultWrappers } from "./known-tools.js";
import { callMcp, type Invocation, mustReadBeforeWriting, readFile, runCommand, writeFile } from "./toolbox.js";

export interface ToolResult {
  text: string;
  denied: boolean;
  failed: boolean;
}

/** Yields tool calls, and is resumed with their results. */
export type Acting<Outcome> = Generator<Invocation, Outcome, ToolResult>;
type ToolAction = Exclude<ScriptAction, { do: "say" }>;

function shellCommand(action: ToolAction): string {
  if (action.do === "run") return action.command;
  if (action.do === "call") {
    return [SERVICE_COMMAND, action.service, action.operation, JSON.stringify(action.args)].map(shellQuote).join(" ");
  }
  const path = action.path.startsWith("-") ? `./${action.path}` : action.path;
  if (action.do === "read") return `cat ${shellQuote(path)}`;
  const folder = posix.dirname(path);
  const write = `printf %s ${shellQuote(action.content)} ${action.do === "append" ? ">>" : ">"} ${shellQuote(path)}`;
  return folder === "." ? write : `mkdir -p ${shellQuote(folder)} && ${write}`;
}

/** A tool's text, out of the JSON that some harnesses wrap it in. */
function unwrapped(text: string): string {
  const wrapper = parseJson(text);
  if (!isJsonObject(wrapper)) return text;
  for (const [field, beside] of Object.entries(resultWrappers)) {
    const inner = wrapper[field];
    if (typeof inner === "string" && beside.every((name) => name in wrapper)) return inner;
  }
  return typeof wrapper.result === "string" && Object.keys(wrapper).length === 1 ? wrapper.result : text;
}

/** A file's content from a read tool's listing of it. */
function listedContent({ text, failed }: ToolResult): string {
  if (failed || /^(\W*error\b|file not found|file does not exist|\{\s*"status":\s*"error")/i.test(text)) return "";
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

function* attempt(invocation: Invocation | undefined): Acting<ToolResult | undefined> {
  if (!invocation) return undefined;
  const result = yield invocation;
  return result.denied ? undefined : { ...result, text: unwrapped(result.text) };
}

/** Returns the action's result, or undefined when every way was missing or denied. */
export function* carryOut(action: ToolAction, tools: () => readonly Tool[]): Acting<string | undefined> {
  const byShell = yield* attempt(runCommand(tools(), shellCommand(action)));
  if (byShell || action.do === "run") return byShell?.text;
  if (action.do === "call") {
    return (yield* attempt(callMcp(tools(), `${action.service}_${action.operation}`, action.args)))?.text;
  }
  if (action.do === "read") {
    const listing = yield* attempt(readFile(tools(), action.path));
    return listing && listedContent(listing);
  }
  if (!writeFile(tools(), action.path, "")) return undefined;
  let kept = "";
  if (action.do === "append" || mustReadBeforeWriting(tools())) {
    const listing = yield* attempt(readFile(tools(), action.path));
    if (action.do === "append") {
      if (!listing) return undefined;
      kept = listedContent(listing);
    }
  }
  return (yield* attempt(writeFile(tools(), action.path, kept + action.content)))?.text;
}
