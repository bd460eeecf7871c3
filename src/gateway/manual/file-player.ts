/** Plays through a folder: a file for each waiting call, and the player's reply beside it. Runs may share the folder. */
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { diffLines } from "diff/lib/diff/line.js";
import { messageOf } from "../../core/errors.js";
import { sha256 } from "../../core/hash.js";
import { ownerOf, thisRunner } from "../../core/owner.js";
import { printable, printableLine } from "../../core/printable.js";
import type { Message } from "../../core/transcript.js";
import { readUserText } from "../../core/user-file.js";
import type { Tool } from "../exchange.js";
import {
  callName,
  callText,
  indented,
  type PlayedReply,
  type Player,
  type TextShortener,
  toolText,
  type WaitingCall,
} from "./player.js";
import { readReply } from "./reply.js";

const SHORTEST_SAVED = 1500;
const SHORTEST_REFERENCE = 300;

/** A reader finds all of the file or none of it. */
function writeWhole(path: string, text: string): void {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}`);
  writeFileSync(draft, text);
  renameSync(draft, path);
}

/**
 * A harness sends nearly the same system prompt and tools in every trial. They are saved once, in a folder that runs
 * can share, and a call points to them and spells out only what differs.
 */
class SharedTexts implements TextShortener {
  constructor(private readonly folder: string) {}

  message({ role, text }: Message, { purpose }: WaitingCall): string {
    const whole = indented(text);
    if (role !== "system" || (whole.length < SHORTEST_SAVED && purpose !== "judge")) return whole;
    const lines = new Set(whole.split("\n"));
    const [closest] = this.saved("prompt")
      .map((file) => ({ ...file, shared: [...new Set(file.text.split("\n"))].filter((line) => lines.has(line)) }))
      .map((file) => ({ ...file, shared: file.shared.join("").length }))
      .sort((a, b) => b.shared - a.shared);
    if (!closest || closest.shared < whole.length / 2) return `[all of ${this.save("prompt", `${whole}\n`)}]`;
    if (closest.text === `${whole}\n`) return `[all of ${closest.name}]`;
    let next = 1;
    const pieces = diffLines(closest.text, `${whole}\n`).map(({ value, count, added, removed }) => {
      if (added) return value;
      next += count;
      if (removed) return "";
      return value.length < SHORTEST_REFERENCE ? value : `[lines ${next - count}-${next - 1} of ${closest.name}]\n`;
    });
    return pieces.join("").trimEnd();
  }

  tools(tools: readonly Tool[]): string {
    const files = this.saved("tools");
    const holds = (text: string, tool: Tool): boolean => text.includes(toolText(tool));
    const unsaved = tools.filter((tool) => !files.some(({ text }) => holds(text, tool)));
    const text = unsaved.map(toolText).join("\n");
    if (text) files.push({ name: this.save("tools", text), text });
    return files
      .flatMap((file) => {
        const own = tools.filter((tool) => files.find((each) => holds(each.text, tool)) === file);
        return own.length > 0
          ? [`[described in ${file.name}] ${printableLine(own.map(({ name }) => name).join(", "))}`]
          : [];
      })
      .join("\n");
  }

  private saved(kind: string): { name: string; text: string }[] {
    return readdirSync(this.folder)
      .filter((file) => file.startsWith(`${kind}-`))
      .map((file) => ({ name: this.nameOf(file), text: readFileSync(join(this.folder, file), "utf8") }));
  }

  private save(kind: string, text: string): string {
    const file = `${kind}-${sha256(text).slice(0, 6)}.txt`;
    writeWhole(join(this.folder, file), text);
    return this.nameOf(file);
  }

  private nameOf(file: string): string {
    return `${basename(this.folder)}/${file}`;
  }
}

const POLL_MS = 100;
/** A reply that cannot be read may be half written, so it is objected to only once it has stood still for a while. */
const STILL_POLLS = 5;

const GUIDE = `You play a language model. Each file NAME.call.txt here is a call that waits for your reply, with no time limit.
NAME is a conversation and the number of its call. Conversations know nothing of each other.

Write your reply to NAME.reply.json. Either key may be left out, and a reply with no tool call ends your turn:

  {"text": "What you say.", "tool_calls": [{"name": "a_tool", "arguments": {"key": "value"}}]}

Where a call asks for JSON of a schema, write just that JSON to NAME.reply.json.

NAME.problem.txt    Your reply was not taken, and this says why. Write the reply again.
CONVERSATION.over   That conversation makes no more calls. A judge's call stands alone, and gets no such file.
texts/              System prompts and tools, which calls point to in [brackets]. Read each file once; it never changes.
requests/NAME.json  The whole request, with every message and tool.
done/               Calls that were answered, or that the harness withdrew.

In a call, all text from the conversation is indented. A line that is not indented is never part of it.
`;

export class FilePlayer implements Player {
  private readonly texts: TextShortener;

  constructor(
    private readonly folder: string,
    private readonly say: (message: string) => void,
  ) {
    for (const inner of ["texts", "requests", "done", ".open"]) mkdirSync(this.at(inner), { recursive: true });
    writeWhole(this.at("README.txt"), GUIDE);
    this.texts = new SharedTexts(this.at("texts"));
    this.endOrphans();
  }

  async answer(call: WaitingCall, signal: AbortSignal): Promise<PlayedReply> {
    const name = callName(call);
    writeFileSync(this.at(`.open/${call.conversation}.${thisRunner}`), "");
    writeWhole(this.at(`requests/${name}.json`), `${JSON.stringify(call, null, 1)}\n`);
    writeWhole(this.at(`${name}.call.txt`), `${callText(call, this.texts)}\n# Reply in ${name}.reply.json\n`);
    try {
      return await this.replyTo(call, signal);
    } finally {
      this.putAway(name);
    }
  }

  async end(conversation: string, purpose: "agent" | "judge"): Promise<void> {
    if (purpose === "agent") this.markOver(conversation);
    rmSync(this.at(`.open/${conversation}.${thisRunner}`), { force: true });
  }

  private async replyTo(call: WaitingCall, signal: AbortSignal): Promise<PlayedReply> {
    const path = this.at(`${callName(call)}.reply.json`);
    const problemPath = this.at(`${callName(call)}.problem.txt`);
    let last: { version: string; problem: string; polls: number } | undefined;
    for (;;) {
      await sleep(POLL_MS, undefined, { signal });
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats) continue;
      const version = `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
      if (version !== last?.version) {
        rmSync(problemPath, { force: true });
        try {
          return readReply(path, await readUserText(path), call);
        } catch (error) {
          last = { version, problem: printable(messageOf(error)), polls: 0 };
        }
      } else if (++last.polls === STILL_POLLS) {
        writeWhole(problemPath, `${last.problem.replaceAll(this.at("/"), "")}\nWrite the reply again.\n`);
        this.say(`A reply was not taken, and its call still waits. ${last.problem}`);
      }
    }
  }

  private putAway(name: string): void {
    for (const file of [`${name}.call.txt`, `${name}.reply.json`]) {
      if (existsSync(this.at(file))) renameSync(this.at(file), this.at(`done/${file}`));
    }
    rmSync(this.at(`${name}.problem.txt`), { force: true });
  }

  private markOver(conversation: string): void {
    if (!existsSync(this.folder)) return;
    writeWhole(this.at(`${conversation}.over`), `Conversation ${conversation} is over.\n`);
  }

  /** A runner that was killed leaves calls whose replies nobody would read. */
  private endOrphans(): void {
    for (const entry of readdirSync(this.at(".open"))) {
      const [conversation = ""] = entry.split(".");
      if (ownerOf(entry)?.state !== "dead") continue;
      for (const file of readdirSync(this.folder)) {
        if (file.startsWith(`${conversation}-`)) this.putAway(file.replace(/\..*/, ""));
      }
      this.markOver(conversation);
      rmSync(this.at(`.open/${entry}`), { force: true });
    }
  }

  private at(name: string): string {
    return join(this.folder, name);
  }
}
