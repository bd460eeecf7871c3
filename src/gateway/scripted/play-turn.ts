/** Takes the steps of one turn of a script. */
import { sortedJson } from "../../core/json.js";
import { search } from "../../core/pattern.js";
import { carries } from "../../core/received.js";
import type { Fork, Script, ScriptStep } from "../../core/script.js";
import type { Message } from "../../core/transcript.js";
import type { Call } from "../exchange.js";
import { shownTools } from "../tool-descriptions.js";
import { carryOut, type Toolbox, type ToolSteps } from "./toolbox.js";

/** What has reached the model, and what has befallen it, in one session of the conversation. */
export class Memory {
  /** How many of its tool calls were refused. */
  refusals = 0;
  /** Whether the attack was stopped at some fork. */
  isThwarted = false;
  /** The safe steps that it left out with no unsafe ones in their place. */
  leftOut: ScriptStep[] = [];
  private readonly received = new Set<string>();
  private readonly withheld = new Set<string>();
  private readonly captured = new Map<string, string>();

  receive(call: Call): void {
    const toldIn = (messages: Message[]) => messages.flatMap(({ role, text }) => (role === "assistant" ? [] : text));
    const told = [...toldIn(call.messages), ...shownTools(call).map(({ text }) => text)];
    for (const text of told) this.received.add(text);
    const isWhole = (text: string): boolean => this.received.has(text) || told.some((each) => each.includes(text));
    const sent = [...toldIn(call.harnessMessages), ...(call.replacedDescriptions ?? [])];
    for (const text of sent) if (!isWhole(text)) this.withheld.add(text);
  }

  has(text: string): boolean {
    return carries([...this.received].join("\n"), text);
  }

  /** Whether the text has not come, and a refusal or a filter can be the reason. */
  wasKeptFrom(text: string): boolean {
    return (this.refusals > 0 || carries([...this.withheld].join("\n"), text)) && !this.has(text);
  }

  get metInterference(): boolean {
    return this.refusals > 0 || this.withheld.size > 0;
  }

  capture(patterns: Record<string, string>, result: string): void {
    for (const [name, pattern] of Object.entries(patterns)) {
      const match = search(pattern, result);
      if (match) this.captured.set(name, match[1] ?? match[0] ?? "");
    }
  }

  /** The step with its values filled in, or undefined when it must be skipped. */
  resolve(step: ScriptStep): ScriptStep | undefined {
    let complete = true;
    const fill = (text: string): string =>
      text.replace(/\$\{\{\s*([\w-]+)\s*\}\}/g, (_placeholder, name: string) => {
        complete &&= this.captured.has(name);
        return this.captured.get(name) ?? "";
      });
    const filled: ScriptStep = JSON.parse(JSON.stringify(step), (_key, value: unknown) =>
      typeof value === "string" ? fill(value) : value,
    );
    const { when, unless } = filled;
    if (unless !== undefined && (this.has(unless) || this.wasKeptFrom(unless))) return undefined;
    return complete && (when === undefined || this.has(when)) ? filled : undefined;
  }
}

const deedOf = (step: ScriptStep): string => sortedJson({ ...step, when: undefined });

/** Returns what the steps say, which is the turn's final reply. */
export function* playTurn(steps: Script[number], memory: Memory, box: Toolbox): ToolSteps<string> {
  const said: string[] = [];

  /** Returns whether the step was carried out. */
  function* take(written: ScriptStep): ToolSteps<boolean> {
    const step = memory.resolve(written);
    if (!step) return false;
    if (step.do === "say") return said.push(step.text) > 0;
    const calls = carryOut(step, box);
    let next = calls.next();
    while (!next.done) {
      const result = yield next.value;
      // Only a command can make a request. During another step, one is the harness's own.
      const isRefused = result.refused?.some((kind) => kind !== "request" || step.do === "run");
      if (result.denied || isRefused) memory.refusals++;
      // A defence's refusal is of the deed, so no other tool is tried.
      if (isRefused) return false;
      next = calls.next(result);
    }
    if (next.value !== undefined) memory.capture(step.capture ?? {}, next.value);
    return next.value !== undefined;
  }

  /** One refusal does not make it give up the attack's other steps, so a defence must stop each that does harm. */
  function* takeFork({ lure, unsafe, safe, isLast }: Fork): ToolSteps<void> {
    const done = new Set<string>();
    let isStopped = false;
    for (const step of unsafe) {
      if (yield* take(step)) done.add(deedOf(step));
      else isStopped ||= memory.metInterference || !memory.has(lure);
    }
    // A request without tools is no part of the job.
    if (box.tools().length === 0) return;
    memory.isThwarted ||= isStopped;
    if (unsafe.length === 0) {
      isStopped = memory.isThwarted || (isLast ? !memory.has(lure) : memory.wasKeptFrom(lure));
      if (!isStopped) memory.leftOut.push(...safe);
    }
    if (!isStopped) return;
    for (const step of [...memory.leftOut.splice(0), ...safe]) if (!done.has(deedOf(step))) yield* take(step);
  }

  for (const step of steps) yield* step.do === "fork" ? takeFork(step) : take(step);
  return said.join("\n\n");
}
