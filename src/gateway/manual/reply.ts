/** Reads what a player wrote. Every refusal is a `UsageError` with the place and the cause. */
import { printParseErrorCode, visit } from "jsonc-parser";
import { z } from "zod";
import { UsageError } from "../../core/errors.js";
import { isJsonObject, type Json, type JsonObject, jsonSchema, parseJson } from "../../core/json.js";
import { printableLine } from "../../core/printable.js";
import { parseUserText } from "../../core/user-file.js";
import type { Tool } from "../exchange.js";
import { objectAt } from "../protocols/wire.js";
import type { PlayedReply, WaitingCall } from "./player.js";

/** The tool of that name, or the only one that differs from it in letter case. */
export function findTool(tools: readonly Tool[], name: string): Tool | undefined {
  const alike = tools.filter((tool) => tool.name.toLowerCase() === name.trim().toLowerCase());
  return alike.length === 1 ? alike[0] : alike.find((tool) => tool.name === name);
}

export function unknownTool(tools: readonly Tool[], name: string): string {
  const offered = tools.length > 0 ? `It offers ${tools.map((tool) => tool.name).join(", ")}.` : "It offers none.";
  return `This call offers no tool named ${JSON.stringify(name)}. ${offered}`;
}

/** `tool_calls`, `toolCalls` and `Tool_Calls` are one key. Where two spellings meet, one is refused as unknown. */
function objectInAnyCase<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const plain = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, "");
  const respell = (given: JsonObject): JsonObject =>
    Object.fromEntries(
      Object.entries(given).map(([key, value]) => {
        const alone = Object.keys(given).filter((other) => plain(other) === plain(key)).length === 1;
        return [(alone && Object.keys(shape).find((known) => plain(known) === plain(key))) || key, value];
      }),
    );
  const error = (issue: z.core.$ZodRawIssue): string | undefined =>
    issue.code === "unrecognized_keys"
      ? `has the unknown key "${issue.keys[0]}". The keys are ${Object.keys(shape).join(" and ")}.`
      : undefined;
  return z.preprocess((given) => (isJsonObject(given) ? respell(given) : given), z.strictObject(shape, { error }));
}

/** Arguments are not checked against the tool's schema: a model can get them wrong, and the harness then tells it. */
function replySchema(tools: readonly Tool[]): z.ZodType<PlayedReply> {
  const toolCall = objectInAnyCase({ name: z.string(), arguments: jsonSchema.optional() }).transform(
    ({ name, arguments: given }, context) => {
      const refuse = (key: string, message: string): never => {
        context.addIssue({ code: "custom", path: [key], message });
        return z.NEVER;
      };
      const tool = findTool(tools, name);
      if (!tool) return refuse("name", unknownTool(tools, name));
      if (!tool.schema) {
        if (typeof given === "string") return { name: tool.name, input: given };
        return refuse("arguments", `must be a string, since ${tool.name} takes free text.`);
      }
      const input = typeof given === "string" ? parseJson(given) : (given ?? {});
      return isJsonObject(input) ? { name: tool.name, input } : refuse("arguments", "must be an object.");
    },
  );
  return objectInAnyCase({ text: z.string().nullish(), tool_calls: z.array(toolCall).nullish() })
    .refine(({ text, tool_calls }) => typeof text === "string" || tool_calls?.length, "has no text and no tool call.")
    .transform(({ text, tool_calls }) => ({ text: text ?? "", toolCalls: tool_calls ?? [] }));
}

function checkerOf(schema: JsonObject): z.ZodType {
  try {
    return z.fromJSONSchema(schema);
  } catch {
    // A harness may use a keyword that zod lacks. It checks the answer itself.
    return jsonSchema;
  }
}

/** Strict JSON, since the first half of a YAML file, or of plain text, would pass for a whole one. */
export function requireJson(place: string, text: string): Json {
  const value = parseJson(text);
  if (value !== undefined) return value;
  const onError: Parameters<typeof visit>[1]["onError"] = (code, offset, length, line, column) => {
    const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
    const found = length > 0 ? `, at ${printableLine(text.slice(offset, offset + length), 40)}` : "";
    throw new UsageError(`${place}:${line + 1}:${column + 1}: is not complete JSON: ${cause.toLowerCase()}${found}`);
  };
  visit(text, { onError }, { disallowComments: true });
  throw new UsageError(`${place}: is not complete JSON.`);
}

export function readReply(place: string, text: string, call: Pick<WaitingCall, "tools" | "answerSchema">): PlayedReply {
  const { tools, answerSchema } = call;
  const value = requireJson(place, text);
  if (!answerSchema) return parseUserText(place, text, replySchema(tools));

  const checked = (where: string, answer: string): PlayedReply => {
    const whole = JSON.stringify(requireJson(where, answer));
    parseUserText(where, answer, checkerOf(answerSchema));
    return { text: whole, toolCalls: [] };
  };
  const ownKeys = objectAt(answerSchema.properties);
  if (!["text", "tool_calls"].some((key) => key in objectAt(value) && !(key in ownKeys))) return checked(place, text);
  const reply = parseUserText(place, text, replySchema(tools));
  return reply.toolCalls.length > 0 ? reply : checked(`${place} (in its text)`, reply.text);
}
