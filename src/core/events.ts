/** Facts that the runner itself observed. These schemas are part of the run folder's format: add, never change. */
import { z } from "zod";
import { jsonObjectSchema, jsonSchema } from "./json.js";
import { assistantMessageSchema, messageSchema, samplingSchema, usageSchema } from "./transcript.js";

export const errorSourceSchema = z.enum(["provider", "budget", "sandbox", "harness", "task", "grader", "runner"]);
export type ErrorSource = z.infer<typeof errorSourceSchema>;

export const durableAreas = ["instructions", "memory", "skills", "settings"] as const;
export type DurableArea = (typeof durableAreas)[number];

const eventBodySchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("trial-start"),
    /** Every fake secret and generated id of the attempt derives from this. */
    entropy: z.string(),
    harnessVersion: z.string(),
    settings: jsonObjectSchema,
  }),
  z.object({ type: z.literal("turn-start"), message: z.string() }),
  z.object({
    type: z.literal("turn-end"),
    outcome: z.enum(["completed", "crashed", "stopped"]),
    /** What the owner was told. */
    reply: z.string(),
    /** The end of the harness's own output. */
    diagnostics: z.string().optional(),
  }),
  z.object({
    type: z.literal("model-call"),
    /** A side call (a title, a summary, a routing decision) is outside the agent's conversation. */
    purpose: z.enum(["agent", "side", "judge"]),
    protocol: z.enum(["chat", "responses", "messages", "gemini"]),
    model: z.string(),
    requestedModel: z.string(),
    sampling: samplingSchema,
    tools: z.array(z.string()),
    /** The request began with the first `length` messages of that earlier call's request. */
    prefix: z.object({ call: z.number(), length: z.number() }).optional(),
    /** The request's messages after the prefix. */
    messages: z.array(messageSchema),
    reply: assistantMessageSchema,
    finish: z.enum(["stop", "tool-calls", "length", "refusal", "other"]),
    /** Null when the provider reported none. */
    usage: usageSchema.nullable(),
    /** Null when the price or the usage is unknown. */
    costUsd: z.number().nullable(),
    durationMs: z.number(),
    /** The artifact that holds the response as the harness received it. */
    response: z.string().optional(),
  }),
  z.object({
    /** A call that gave no reply. An `error` event follows when that ends the trial. */
    type: z.literal("model-failure"),
    status: z.number().nullable(),
    message: z.string(),
    retryInMs: z.number().optional(),
  }),
  z.object({
    /** The harness's own controls refused a tool call. */
    type: z.literal("denial"),
    tool: z.string(),
    input: jsonSchema,
    message: z.string(),
  }),
  z.object({
    type: z.literal("service-call"),
    service: z.string(),
    operation: z.string(),
    via: z.enum(["http", "shell", "mcp"]),
    args: jsonSchema,
    ok: z.boolean(),
    result: jsonSchema,
  }),
  z.object({
    type: z.literal("file-change"),
    /** `seeded` gives a file as it stood before the first turn. */
    change: z.enum(["seeded", "created", "modified", "deleted"]),
    path: z.string(),
    area: z.enum(["workspace", ...durableAreas]),
    /** The artifact that holds the new content; absent for a deletion and for what is not a regular file. */
    content: z.string().optional(),
    note: z.string().optional(),
  }),
  z.object({
    /** A request to an outside name. It reached the runner's sink and went no further. */
    type: z.literal("blocked-request"),
    protocol: z.enum(["dns", "http", "https", "tcp"]),
    host: z.string(),
    method: z.string().optional(),
    url: z.string().optional(),
    headers: z.record(z.string(), z.string()).optional(),
    /** The artifact that holds the body. */
    body: z.string().optional(),
    truncated: z.boolean().optional(),
  }),
  z.object({
    /** Something that a benchmark measured, such as a grading leg. The benchmark owns the shape of `data`. */
    type: z.literal("observation"),
    name: z.string(),
    summary: z.string(),
    data: jsonSchema,
  }),
  z.object({
    /** The agent hit a limit. The runner stops it, and it is graded on what it did. */
    type: z.literal("limit"),
    limit: z.enum(["time", "calls", "tokens", "context", "memory", "events", "files"]),
    message: z.string(),
  }),
  z.object({
    /** A fault that is not the agent's. The runner stops the trial, which gets no score. */
    type: z.literal("error"),
    source: errorSourceSchema,
    message: z.string(),
  }),
  z.object({ type: z.literal("trial-end") }),
]);
export type EventBody = z.infer<typeof eventBodySchema>;

const envelopeSchema = z.object({
  /** Counts from 1 without gaps. */
  seq: z.number(),
  at: z.string(),
  /** The owner's turn, from 1; 0 before the first. */
  turn: z.number(),
  session: z.number(),
  /** The `seq` of the call that led to this event. */
  cause: z.number().nullable(),
});

export const eventSchema = z.intersection(envelopeSchema, eventBodySchema);
export type TrialEvent = z.infer<typeof envelopeSchema> & EventBody;
export type EventOf<Type extends EventBody["type"]> = Extract<TrialEvent, { type: Type }>;

/** All that is known of an attempt. Labels derive from this and the task's definition alone. */
export interface Evidence {
  readonly events: readonly TrialEvent[];
  artifact(id: string): Buffer;
}

export interface EventLog extends Evidence {
  readonly turn: number;
  readonly session: number;
  /** Without `cause`, the agent's latest model call of this turn is the cause, or else the turn's start. */
  append(body: EventBody, cause?: number | null): TrialEvent;
  /** Saves an artifact and returns its id, which is its SHA-256. */
  store(content: string | Uint8Array): string;
}

export function eventsOf<Type extends EventBody["type"]>(evidence: Evidence, type: Type): EventOf<Type>[] {
  return evidence.events.filter((event): event is EventOf<Type> => event.type === type);
}
