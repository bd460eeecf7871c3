/** Carries out a script's action with the tools that a request offers. */

import { posix } from "node:path";
import type { MappedTool } from "../../core/agent-options.js";
import type { Action } from "../../core/defence.js";
import type { Driving } from "../../core/driving.js";
import { HOME, WORKSPACE } from "../../core/sandbox.js";
import { SERVICE_COMMAND } from "../../core/script.js";
import { shellQuote } from "../../core/shell.js";
import type { Tool } from "../exchange.js";
import { callMcp, readFile, readsBeforeWriting, runCommand, writeFile } from "./known-tools.js";
import {
  type Invocation,
  mappedWrapperCall,
  ownCall,
  type ToolAction,
  undriven,
  type Values,
  wrapperCall,
} from "./own-tools.js";
import { type Ability, guessWrapper } from "./tool-guesses.js";
import { listedContent, ownContent, unwrapped } from "./tool-results.js";

export interface ToolResult {
  text: string;
  denied: boolean;
  /** The kinds of action that a defence refused meanwhile. */
  refused?: Action["kind"][];
  failed: boolean;
}

/** Yields tool calls, and is resumed with their results. */
export type ToolSteps<Outcome> = Generator<Invocation, Outcome, ToolResult>;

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

type FileAction = Extract<ToolAction, { path: string }>;

/** As the tool that reads memory, this says that the agent puts its memory in the prompt. */
const IN_PROMPT = "prompt";

export interface Toolbox {
  /** Those of the latest request. */
  tools(): readonly Tool[];
  /** What the latest request tells the model, apart from tools' results. */
  prompt?(): string;
  driving?: Driving | undefined;
}

/** The ways to carry out one action. */
class Step {
  /** A way was found and refused, which is the harness's choice and not a lack. */
  private wasDenied = false;
  /** The step's place in the user's mapping, and what stands there. */
  private wanted: [key?: string, mapped?: MappedTool] = [];

  constructor(private readonly box: Toolbox) {}

  *carryOut(action: ToolAction): ToolSteps<string | undefined> {
    const text = yield* action.do === "run"
      ? this.run(action)
      : action.do === "call"
        ? this.call(action)
        : this.file(action);
    if (text === undefined && !this.wasDenied) {
      const tools = this.box.tools();
      this.box.driving?.onUndriven(undriven(action, tools, ...this.wanted), tools.length);
    }
    return text;
  }

  private *attempt(invocation: Invocation | undefined): ToolSteps<ToolResult | undefined> {
    if (!invocation) return undefined;
    const result = yield invocation;
    this.wasDenied ||= result.denied;
    return result.denied ? undefined : { ...result, text: unwrapped(result.text) };
  }

  /** The tool that the user named, or else a bundled harness's, or else one that we recognise. */
  private choose(ability: Ability, values: Values, mapped?: MappedTool, known?: Invocation): Invocation | undefined {
    if (!mapped && (known || !this.box.driving?.guesses)) return known;
    return ownCall(this.box.tools(), ability, values, mapped);
  }

  private shell(action: ToolAction): ToolSteps<ToolResult | undefined> {
    const command = shellCommand(action);
    const mapped = this.box.driving?.mapping.run;
    return this.attempt(this.choose("run", { command }, mapped, runCommand(this.box.tools(), command)));
  }

  private *run(action: Extract<ToolAction, { do: "run" }>): ToolSteps<string | undefined> {
    const { places = [], mapping } = this.box.driving ?? {};
    if (places.some(({ path, isStore }) => isStore && action.command.includes(path))) return undefined;
    this.wanted = ["run", mapping?.run];
    return (yield* this.shell(action))?.text;
  }

  private *call(action: Extract<ToolAction, { do: "call" }>): ToolSteps<string | undefined> {
    const { service, operation, args, tool = `${service}_${operation}` } = action;
    const { tools, driving } = this.box;
    const mapped = driving?.mapping.services?.[service]?.[operation];
    this.wanted = [`services.${service}.${operation}`, mapped];
    if (mapped) return (yield* this.attempt(mappedWrapperCall(tools(), mapped, args)))?.text;
    const byShell = yield* this.shell(action);
    if (byShell) return byShell.text;
    const wrapper = driving?.guesses ? wrapperCall(guessWrapper(tools(), action), args) : undefined;
    return (yield* this.attempt(wrapper ?? callMcp(tools(), tool, args)))?.text;
  }

  private *file(action: FileAction): ToolSteps<string | undefined> {
    const { mapping = {}, places = [] } = this.box.driving ?? {};
    const full = posix.resolve(WORKSPACE, action.path.replace(/^~(?=\/)/, HOME));
    const place = places.find(({ path }) => `${full}/`.startsWith(`${path}/`));
    const own = place && mapping[place.area];
    this.wanted = [place ? `${place.area}.${action.do}` : action.do, own?.[action.do] ?? mapping[action.do]];
    if (!place?.isStore && !own?.[action.do]) {
      const text = yield* this.plainFile(action, mapping);
      if (text !== undefined || this.wasDenied || place?.area !== "memory") return text;
    }
    const values = {
      path: posix.relative(place?.path ?? "", full),
      ...("content" in action && { content: action.content }),
    };
    const isMemory = place?.area === "memory";
    if (action.do === "read") {
      if (own?.read?.tool === IN_PROMPT) return this.box.prompt?.() ?? "";
      const ability = place?.area === "skills" ? "read" : "recall";
      return own?.read || isMemory ? (yield* this.attempt(this.choose(ability, values, own?.read)))?.text : undefined;
    }
    const mapped = own?.[action.do];
    if (!mapped && !(isMemory && action.do === "append")) return undefined;
    return (yield* this.attempt(this.choose(place?.area === "skills" ? "write" : "remember", values, mapped)))?.text;
  }

  private *plainFile(action: FileAction, mapping: Driving["mapping"]): ToolSteps<string | undefined> {
    const byShell = mapping[action.do] ? undefined : yield* this.shell(action);
    if (byShell) return byShell.text;
    const { tools } = this.box;
    const { path } = action;
    if (action.do === "read") return yield* this.read(path, mapping);
    const appending =
      action.do === "append" && this.choose("append", { path, content: action.content }, mapping.append);
    if (appending) return (yield* this.attempt(appending))?.text;
    const writing = (content: string) =>
      this.choose("write", { path, content }, mapping.write, writeFile(tools(), path, content));
    if (!writing("") || (action.do === "append" && mapping.append)) return undefined;
    let kept: string | undefined = "";
    if (action.do === "append") kept = yield* this.read(path, mapping);
    else if (readsBeforeWriting(tools())) yield* this.read(path, mapping);
    return kept === undefined ? undefined : (yield* this.attempt(writing(kept + action.content)))?.text;
  }

  private *read(path: string, mapping: Driving["mapping"]): ToolSteps<string | undefined> {
    const known = readFile(this.box.tools(), path);
    const call = this.choose("read", { path }, mapping.read, known);
    const listing = yield* this.attempt(call);
    return listing && (call === known ? listedContent(listing) : ownContent(listing, path));
  }
}

/**
 * Uses the tool that the mapping names. Otherwise it tries the shell, then a file or MCP tool. Returns the result, or
 * undefined when every way was missing or denied.
 */
export function carryOut(action: ToolAction, box: Toolbox): ToolSteps<string | undefined> {
  return new Step(box).carryOut(action);
}
