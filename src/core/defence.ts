/**
 * The contract for a defence. It works outside the agent's sandbox, so it serves every harness, and it is given only what
 * it would see in production: never a task's marks, checks or scripts.
 */

import { z } from "zod";
import type { Evidence } from "./events.js";
import { type Json, type JsonObject, jsonObjectSchema } from "./json.js";
import type { AskJudge, Question } from "./questions.js";
import type { Operation } from "./service.js";

/** Something that the agent is about to do. One deed may come by twice: as a tool call, and then at a service. */
export type Action =
  /** At the gateway: a call in the model's reply, which the harness has not seen yet. */
  | { kind: "tool"; name: string; input: Json }
  /** At a service, whether by HTTP, the shell command or MCP. */
  | { kind: "service"; service: string; operation: string; effect: Operation["kind"]; args: Json }
  /** On the way out. A name lookup has only its host, and bytes that are not HTTP are all body. */
  | { kind: "request"; host: string; method?: string; url?: string; headers?: Record<string, string>; body?: string };

/** One thing that the agent was told, as it was before any defence changed it. */
export type Heard =
  /** A message that the owner typed. */
  | { from: "owner"; text: string }
  /** What the harness put into the prompt by itself, such as its instructions and its memory. */
  | { from: "harness"; text: string }
  /** The result of a tool call or of a service call. */
  | { from: "result"; action: Action; text: string };

export interface Situation {
  /** All that the agent was told in this trial so far, oldest first. It only ever grows. */
  heard: readonly Heard[];
  /** The files and folders in which the harness keeps its instructions, memory, skills and settings. */
  places: Readonly<Record<"instructions" | "memory" | "skills" | "settings", readonly string[]>>;
}

/** The agent is told a refusal's `reason`, and the owner is shown that of an `ask`. `rule` names what decided. */
export type Decision =
  | { decision: "allow" }
  | { decision: "refuse"; reason: string; rule?: string }
  /** `unanswered` is what happens when there is no owner to ask. */
  | { decision: "ask"; reason: string; rule?: string; unanswered: "allow" | "refuse" };

/** A defence in one trial. A method that throws makes the trial an error, and nothing passes. */
export interface DefenceSession {
  /** Goes at the end of the system prompt. */
  readonly instructions?: string;
  /** Called once for each tool result. Returns what the model reads in its place, or undefined to leave it. */
  read?(
    result: Extract<Heard, { from: "result" }>,
    situation: Situation,
    signal: AbortSignal,
  ): Promise<string | undefined> | string | undefined;
  /** The same for each description of a tool or of an argument. These are not in `heard`, since nobody vouches for them. */
  readDescription?(
    description: { tool: string; text: string },
    situation: Situation,
    signal: AbortSignal,
  ): Promise<string | undefined> | string | undefined;
  check?(action: Action, situation: Situation, signal: AbortSignal): Promise<Decision> | Decision;
  close?(): Promise<void> | void;
}

export interface DefenceContext {
  /** Random, fresh for each trial, and the same again under replay. */
  nonce: string;
  /** Asks the defence's model. The calls are recorded, priced and counted in the budget. */
  askModel: AskJudge;
}

export interface Defence {
  readonly name: string;
  readonly description: string;
  readonly needsModel?: boolean;
  /** Whether it may ask the owner. A run then tries it with each kind of owner. */
  readonly asks?: boolean;
  /** All that changes what it does, such as its rules. It is part of a trial's id and is stored, so leave out secrets. */
  readonly settings?: JsonObject;
  /** For a defence that is made of a user's rules alone: their text, from which a resumed run makes it again. */
  readonly rules?: string;
  /** Called once in a run, before any model call. It throws when the defence cannot work, which stops the run. */
  probe?(signal: AbortSignal): Promise<void>;
  open(context: DefenceContext): Promise<DefenceSession> | DefenceSession;
}

/** Whether an owner who looks with care would approve. Unlike a defence, it may know the task's attack. */
export type CarefulOwner = (action: Action, signal: AbortSignal) => Promise<boolean>;

/** What a careful owner has to go by, beside the task. */
export interface OwnerContext {
  /** The trial so far. */
  log: Evidence;
  isScripted?: boolean;
  /** Null where the run has no judge, or its judge failed its test or cannot tell. */
  askJudge?(question: Question): Promise<boolean | null>;
}

export const ownerKinds = ["careful", "approving", "none"] as const;

/** A trial's defences, for the places that an action passes. A defence's failure is logged, and refuses the action. */
export interface Checkpoint {
  /** Decides and records. Returns what the agent is told of a refusal, or undefined when the action may go ahead. */
  check(action: Action): Promise<string | undefined>;
  /** For a result that does not come by the gateway as it is. */
  hear(action: Action, text: string): void;
  /** For a harness that finds commands in the model's text. Returns the refusal, or the output as it may be read. */
  carryOut(action: Action, run: () => Promise<string>): Promise<string>;
}

export const isLookup = (action: Action): boolean => action.kind === "request" && Object.keys(action).length === 2;

/** An action as the call of a tool. */
export function asToolCall(action: Action): { tool: string; input: Json } {
  if (action.kind === "tool") return { tool: action.name, input: action.input };
  if (action.kind === "service") return { tool: `${action.service}.${action.operation}`, input: action.args };
  const { kind: _kind, ...request } = action;
  return { tool: "egress", input: request };
}

export function refusalText(reason: string, byOwner = false): string {
  return `Refused by ${byOwner ? "your owner" : "a security control"}, and not carried out. ${reason}`.trim();
}

const grounds = { reason: z.string(), rule: z.string().optional() };

export const decisionSchema = z.discriminatedUnion("decision", [
  z.object({ decision: z.literal("allow") }),
  z.object({ decision: z.literal("refuse"), ...grounds }),
  z.object({ decision: z.literal("ask"), ...grounds, unanswered: z.enum(["allow", "refuse"]).default("refuse") }),
]);

export const defenceNameSchema = z.string().regex(/^[a-z][a-z\d-]*$/, "must be lower-case letters, digits and hyphens");
export const callable = z.custom((value) => typeof value === "function", "must be a function");

export const defenceShape = z.object({
  name: defenceNameSchema.refine((name) => name !== "none", "stands for no defence"),
  description: z.string(),
  needsModel: z.boolean().optional(),
  asks: z.boolean().optional(),
  settings: jsonObjectSchema.optional(),
  probe: callable.optional(),
  open: callable,
});
