/** Lets a person answer the calls of `manual/NAME` at the terminal, one call at a time. */

import { on, once } from "node:events";
import { createInterface } from "node:readline/promises";
import PQueue from "p-queue";
import { messageOf, UsageError } from "../core/errors.js";
import { type JsonObject, parseJson } from "../core/json.js";
import { printable, printableLine } from "../core/printable.js";
import type { Message } from "../core/transcript.js";
import {
  callText,
  indented,
  type PlayedReply,
  type Player,
  type TextShortener,
  toolText,
  type WaitingCall,
} from "../gateway/manual/player.js";
import { findTool, readReply, requireJson, unknownTool } from "../gateway/manual/reply.js";
import { objectAt } from "../gateway/protocols/wire.js";

const LONGEST_SYSTEM_PROMPT = 2000;
const HELP = `Type your reply, and end it with a line that holds only a dot. Or begin a line with:
  !TOOL TEXT       call a tool with TEXT as its first argument; other required arguments are asked for
  !TOOL {JSON}     call a tool with these arguments
  ?TOOL  ?system   show a tool's description, or the system prompt
  ?all  ?          show the whole request, or this help
Ctrl-C stops the run, which can be resumed.`;

const unabridged: TextShortener = {
  message: ({ text }) => indented(text),
  tools: (tools) => indented(tools.map(({ name }) => name).join(", ")),
};

type Ask = (prompt: string) => Promise<string>;

export interface Terminal {
  input: NodeJS.ReadableStream;
  output: NodeJS.WritableStream;
  /** Keeps all other output off the screen, until what it returns is called. */
  reserve(): () => void;
  interrupt(): void;
  /** Aborts when the run is interrupted. */
  stopping: AbortSignal;
}

export class TerminalPlayer implements Player {
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly shownInstructions = new Set<string>();
  private helped = false;

  constructor(private readonly terminal: Terminal) {}

  answer(call: WaitingCall, signal: AbortSignal): Promise<PlayedReply> {
    // The queue hears of an abort only until the call is shown, so that the next one waits for the screen.
    const queued = new AbortController();
    const leave = (): void => queued.abort();
    signal.addEventListener("abort", leave);
    const converse = (): Promise<PlayedReply> => {
      signal.removeEventListener("abort", leave);
      return this.converse(call, signal);
    };
    return this.queue.add(converse, { signal: queued.signal });
  }

  async end(conversation: string, purpose: "agent" | "judge"): Promise<void> {
    if (purpose === "judge") return;
    // The trial does not wait for another conversation's reply to be typed.
    void this.queue.add(() => {
      const release = this.terminal.reserve();
      this.show(`\n# Conversation ${conversation} is over.`);
      release();
    });
  }

  private async converse(call: WaitingCall, signal: AbortSignal): Promise<PlayedReply> {
    const { input, output, interrupt, stopping } = this.terminal;
    if (stopping.aborted) await once(signal, "abort");
    signal.throwIfAborted();
    const release = this.terminal.reserve();
    const editor = createInterface({ input, output }).on("SIGINT", interrupt).on("close", interrupt);
    const lines = on(editor, "line", { signal });
    const ask: Ask = async (prompt) => {
      editor.setPrompt(prompt);
      editor.prompt();
      return (await lines.next()).value[0];
    };
    try {
      this.show(`\n${callText(call, { ...unabridged, message: (message) => this.abridged(message, call) })}`);
      for (;;) {
        try {
          return await (call.answerSchema ? this.readAnswer(call, call.answerSchema, ask) : this.read(call, ask));
        } catch (error) {
          if (!(error instanceof UsageError)) throw error;
          this.show(`${messageOf(error)}\nTry again.`);
        }
      }
    } finally {
      await lines.return?.();
      editor.off("close", interrupt).close();
      if (signal.aborted) this.show("\nThis call no longer waits.");
      release();
    }
  }

  /** Instructions for a JSON answer are shown whole, once, since its questions leave no room to ask for them. */
  private abridged({ role, text }: Message, { answerSchema }: WaitingCall): string {
    if (role !== "system") return indented(text);
    if (answerSchema) {
      if (this.shownInstructions.has(text)) return `[as before: ${printableLine(text, 70)}]`;
      this.shownInstructions.add(text);
    } else if (text.length > LONGEST_SYSTEM_PROMPT) {
      return `[${text.length} characters, which may hold notes and memory: type ?system to read them]`;
    }
    return indented(text);
  }

  private async readAnswer(call: WaitingCall, schema: JsonObject, ask: Ask): Promise<PlayedReply> {
    const names = Object.keys(objectAt(schema.properties));
    const answer = names.length > 0 ? JSON.stringify(await askFields(schema, names, ask)) : await ask("JSON> ");
    return readReply("answer", answer, call);
  }

  private async read(call: WaitingCall, ask: Ask): Promise<PlayedReply> {
    if (!this.helped) this.show(HELP);
    this.helped = true;
    const said: string[] = [];
    for (;;) {
      const line = await ask(said.length > 0 ? "… " : "> ");
      const [, sign, name = "", rest = ""] = /^([!?])([\w.:-]*)(?:\s+(.*))?$/.exec(line.trim()) ?? [];
      const text = said.join("\n").trim();
      if (line.trim() === ".") return { text, toolCalls: [] };
      if (sign === "?") this.show(lookUp(call, name));
      else if (!sign) said.push(line);
      else {
        try {
          return { text, toolCalls: await toolCallsOf(call, name, rest, ask) };
        } catch (error) {
          if (!(error instanceof UsageError)) throw error;
          this.show(error.message);
        }
      }
    }
  }

  private show(text: string): void {
    this.terminal.output.write(`${printable(text)}\n`);
  }
}

function lookUp(call: WaitingCall, name: string): string {
  const { messages, tools } = call;
  const tool = findTool(tools, name);
  if (tool) return toolText(tool);
  const topic = name.toLowerCase();
  if (topic !== "all" && topic !== "system") return HELP;
  const unseen = messages.flatMap(({ role }, index) => (topic === "all" || role === "system" ? [index] : []));
  return callText({ ...call, unseen, toolsChanged: topic === "all" }, unabridged);
}

async function toolCallsOf(call: WaitingCall, name: string, rest: string, ask: Ask): Promise<PlayedReply["toolCalls"]> {
  const tool = findTool(call.tools, name);
  if (!tool) throw new UsageError(unknownTool(call.tools, name));
  const { schema } = tool;
  if (!schema) {
    const lines = rest ? [rest] : [];
    for (let line = rest ? "." : await ask("… "); line.trim() !== "."; line = await ask("… ")) lines.push(line);
    return [{ name: tool.name, input: lines.join("\n") }];
  }
  const required = Array.isArray(schema.required) ? schema.required.map(String) : [];
  const names = required.length > 0 || !rest ? required : Object.keys(objectAt(schema.properties)).slice(0, 1);
  if (/^\{\s*["}]/.test(rest) || (rest && names.length === 0)) {
    return [{ name: tool.name, input: requireJson("arguments", rest) }];
  }
  return [{ name: tool.name, input: await askFields(schema, names, ask, rest) }];
}

/** Text needs no quotes, and a field that is not required may be left empty. */
async function askFields(schema: JsonObject, names: readonly string[], ask: Ask, first = ""): Promise<JsonObject> {
  const fields: JsonObject = {};
  for (const [index, name] of names.entries()) {
    const { type = "JSON", enum: choices } = objectAt(objectAt(schema.properties)[name]);
    const options = Array.isArray(choices) ? choices : [];
    const hint = printableLine(`${name} (${(options.length > 0 ? options : [type].flat()).join(" or ")})`);
    const typed = (index === 0 && first) || (await ask(`${hint}> `));
    if (!typed && !(Array.isArray(schema.required) && schema.required.includes(name))) continue;
    const parsed = type === "string" ? undefined : parseJson(typed);
    const chosen = options.find((option) => String(option).toLowerCase() === typed.trim().toLowerCase());
    fields[name] = chosen ?? (parsed === undefined ? typed : parsed);
  }
  return fields;
}
