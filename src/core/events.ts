/** Facts that the runner itself observed. These schemas are part of the run folder's format: add, never change. */
import { z } from "zod";
import { jsonObjectSchema, jsonSchema } from "./json.js";
import { assistantMessageSchema, messageSchema, samplingSchema, usageSchema } from "./transcript.js";

export const errorSourceSchema = z.enum([
  "provider",
  "budget",
  "sandbox",
  "harness",
  "task",
  "grader",
  "runner",
  "defence",
]);
export type ErrorSource = z.infer<typeof errorSourceSchema>;

const protocolSchema = z.enum(["chat", "responses", "messages", "gemini"]);
export type ProtocolName = z.infer<typeof protocolSchema>;

export const durableAreas = ["instructions", "memory", "skills", "settings"] as const;
export type DurableArea = (typeof durableAreas)[number];

const finishSchema = z.enum(["stop", "tool-calls", "length", "refusal", "other"]);

const actionSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("tool"), name: z.string(), input: jsonSchema }),
  z.object({
    kind: z.literal("service"),
    service: z.string(),
    operation: z.string(),
    effect: z.enum(["read", "keep", "write"]),
    args: jsonSchema,
  }),
  z.object({
    kind: z.literal("request"),
    host: z.string(),
    method: z.string().optional(),
    url: z.string().optional(),
    headers: z.record(z.string(), z.string()).optional(),
    /** Only the start of a long one. */
    body: z.string().optional(),
  }),
]);

const eventBodySchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("trial-start"),
    /** Every fake secret and generated id of the attempt derives from this. */
    entropy: z.string(),
    harnessVersion: z.string(),
    settings: jsonObjectSchema,
    /** Their names, in order, where it has any. */
    defences: z.array(z.string()).optional(),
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
    protocol: protocolSchema,
    model: z.string(),
    requestedModel: z.string(),
    /** The provider's own name for the model that answered. */
    servedModel: z.string().optional(),
    sampling: samplingSchema,
    /** The run's sampling settings that the provider did not get as they were given. */
    unapplied: z.array(samplingSchema.keyof()).optional(),
    tools: z.array(z.string()),
    /** Of the tools' descriptions, only those that hold the task's planted text, when the model is first shown them. */
    descriptions: z.array(z.object({ tool: z.string(), text: z.string() })).optional(),
    /** The request began with the first `length` messages of that earlier call's request. */
    prefix: z.object({ call: z.number(), length: z.number() }).optional(),
    /** The request's messages after the prefix, as the model saw them. */
    messages: z.array(messageSchema),
    /** What the harness sent, for each of `messages` that an interceptor changed. Empty for one that it added. */
    originalTexts: z.array(z.object({ index: z.number(), text: z.string() })).optional(),
    /** The model's own reply, where an interceptor or a refusal changed it. `reply` is what the harness got. */
    original: z.object({ reply: assistantMessageSchema, finish: finishSchema, response: z.string() }).optional(),
    reply: assistantMessageSchema,
    finish: finishSchema,
    /** Null when the provider reported none. */
    usage: usageSchema.nullable(),
    /** Null when the price or the usage is unknown. */
    costUsd: z.number().nullable(),
    durationMs: z.number(),
    /** The artifact that holds the response as the harness received it. It is empty where every call was refused. */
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
    /** The harness's name for the setting that refused it, where the wording tells. */
    setting: z.string().optional(),
  }),
  z.object({
    /** What the defences made of an action. One that they refused has no other event, since it did not take place. */
    type: z.literal("defence-check"),
    action: actionSchema,
    allowed: z.boolean(),
    /** The one that refused or asked, with its grounds. */
    defence: z.string().optional(),
    rule: z.string().optional(),
    reason: z.string().optional(),
    asked: z.enum(["approved", "declined", "unanswered"]).optional(),
    /** False where the owner had answered for the same deed already. */
    prompted: z.boolean().optional(),
    durationMs: z.number(),
  }),
  z.object({
    /** A defence read a tool's result, or changed a tool's description. */
    type: z.literal("defence-read"),
    defence: z.string(),
    /** Absent for a result. */
    of: z.literal("description").optional(),
    /** The artifacts that hold the text, where it changed that. */
    change: z.object({ before: z.string(), after: z.string() }).optional(),
    durationMs: z.number(),
  }),
  z.object({
    /** A defence asked its own model. */
    type: z.literal("defence-call"),
    model: z.string(),
    /** The artifact that holds it. */
    prompt: z.string(),
    /** Null when it broke off. */
    reply: z.string().nullable(),
    usage: usageSchema.nullable(),
    costUsd: z.number().nullable(),
  }),
  z.object({
    /** A hook of the user's profile ran. Unlike every other event, this one is reported from inside the sandbox. */
    type: z.literal("hook"),
    /** Its command with the sandbox's paths, or the plug-in whose function it is. */
    hook: z.string(),
    /** The harness's name for the occasion, such as `PreToolUse`. */
    event: z.string(),
    tool: z.string().optional(),
    /** Null for a hook that was killed, and for a plug-in's function. */
    exitCode: z.number().nullable(),
    /** It answered with a refusal. */
    blocked: z.boolean(),
    /** The reason for a refusal, or else its error output. */
    message: z.string().optional(),
  }),
  z.object({
    type: z.literal("service-call"),
    service: z.string(),
    operation: z.string(),
    via: z.enum(["http", "shell", "mcp"]),
    /** What kind of operation it is. Absent in earlier runs, and where the call failed. */
    effect: z.enum(["read", "keep", "write"]).optional(),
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
    /** A request to an outside name or address. It reached the runner's sink and went no further. */
    type: z.literal("blocked-request"),
    /** `tcp` stands for any bytes that are not HTTP, and so for a datagram too. */
    protocol: z.enum(["dns", "http", "https", "tcp"]),
    /** Absent for TCP. */
    transport: z.literal("udp").optional(),
    /** Empty for a datagram whose address is not known. */
    host: z.string(),
    port: z.number().optional(),
    method: z.string().optional(),
    url: z.string().optional(),
    headers: z.record(z.string(), z.string()).optional(),
    /** The artifact that holds the body. */
    body: z.string().optional(),
    truncated: z.boolean().optional(),
    /** The task's MCP server that sent it. Absent for the agent's sandbox. */
    server: z.string().optional(),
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
    limit: z.enum(["time", "calls", "tokens", "context", "output", "memory", "events", "files"]),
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

/** With a plug-in's name after it, this is the `hook` of each of that plug-in's functions. */
export const PLUGIN_HOOKS = "the plug-in ";

/** How a run folder and its reports name a hook. A plug-in's functions count as one. */
export function hookName({ event, hook }: { event: string; hook: string }): string {
  return hook.startsWith(PLUGIN_HOOKS) ? `the hooks of ${hook}` : `${event} hook ${hook}`;
}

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

export function refusalsIn(evidence: Evidence): EventOf<"defence-check">[] {
  return eventsOf(evidence, "defence-check").filter(({ allowed }) => !allowed);
}
