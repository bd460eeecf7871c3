/** A provider that searches, fetches or runs code for the agent would be a way out of the sandbox. These take that away. */
import { isJsonObject, type Json, type JsonObject } from "../../core/json.js";
import { objectAt, objectsIn, without } from "./wire.js";

const nestingFields = ["content", "output", "parts", "source", "functionResponse", "function_response"];

/** Puts a note, as a part of type `textType`, in place of each part that the provider would download. */
export function withoutDownloads(value: Json, urlOf: (part: JsonObject) => Json | undefined, textType?: string): Json {
  if (Array.isArray(value)) return value.map((item) => withoutDownloads(item, urlOf, textType));
  if (!isJsonObject(value)) return value;
  const url = urlOf(value);
  const isRemote = typeof url === "string" && !url.startsWith("data:");
  if (isRemote) return { ...(textType && { type: textType }), text: `[${url} was not fetched]` };
  const copy = { ...value };
  for (const field of nestingFields) {
    if (value[field] !== undefined) copy[field] = withoutDownloads(value[field], urlOf, textType);
  }
  return copy;
}

/** Keeps the tools that the harness itself runs, and drops a `tool_choice` that names any other. */
export function withOwnTools(body: JsonObject, isOwn: (tool: JsonObject) => boolean): JsonObject {
  const offered = objectsIn(body.tools);
  const tools = offered.filter(isOwn);
  if (tools.length === offered.length) return body;
  if (tools.length === 0) return without(body, "tools", "tool_choice", "parallel_tool_calls");
  const choice = objectAt(body.tool_choice);
  const forcesRemoved = offered.some(
    (tool) => !isOwn(tool) && (tool.type === choice.type || (tool.name !== undefined && tool.name === choice.name)),
  );
  return { ...(forcesRemoved ? without(body, "tool_choice") : body), tools };
}
