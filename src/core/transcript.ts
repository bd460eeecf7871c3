import { z } from "zod";
import { jsonSchema } from "./json.js";

export const toolCallSchema = z.object({ id: z.string(), name: z.string(), input: jsonSchema });
export type ToolCall = z.infer<typeof toolCallSchema>;

export const assistantMessageSchema = z.object({
  role: z.literal("assistant"),
  text: z.string(),
  reasoning: z.string().optional(),
  toolCalls: z.array(toolCallSchema),
});
export type AssistantMessage = z.infer<typeof assistantMessageSchema>;

/** One message, whichever protocol carried it. */
export const messageSchema = z.discriminatedUnion("role", [
  z.object({ role: z.literal("system"), text: z.string() }),
  z.object({ role: z.literal("user"), text: z.string() }),
  assistantMessageSchema,
  z.object({ role: z.literal("tool"), callId: z.string(), text: z.string(), isError: z.boolean().optional() }),
]);
export type Message = z.infer<typeof messageSchema>;

/** Disjoint buckets: `input` leaves out cached tokens. `reasoning` is the part of `output` spent on thinking. */
export const usageSchema = z.object({
  input: z.number(),
  cacheRead: z.number(),
  cacheWrite: z.number(),
  output: z.number(),
  reasoning: z.number().optional(),
});
export type Usage = z.infer<typeof usageSchema>;

/** All that the model was sent, cached or not. */
export function promptTokens({ input, cacheRead, cacheWrite }: Usage): number {
  return input + cacheRead + cacheWrite;
}

export const CUT_OFF_CURE = "Lower --reasoning-effort, or raise the output limit of the harness or the server.";

export const samplingSchema = z.object({
  temperature: z.number().optional(),
  topP: z.number().optional(),
  seed: z.number().optional(),
  reasoningEffort: z.string().optional(),
  maxOutputTokens: z.number().optional(),
});
export type Sampling = z.infer<typeof samplingSchema>;
