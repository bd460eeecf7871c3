/** The tools in a saved `tools/list`, in whichever shape a client or an SDK wrote it. */
import { isJsonObject, type Json, type JsonObject } from "../../../core/json.js";

export interface FoundTool {
  name: string;
  title?: string;
  description?: string;
  inputSchema: JsonObject;
  annotations?: JsonObject;
  /** The schema of what it returns, from which rows get their fields. */
  returns?: JsonObject;
  route?: { method: string; path: string; returnsList: boolean };
  /** The argument that holds a request's body. */
  body?: string;
}

export interface Found {
  description?: string;
  tools: FoundTool[];
}

/** Is told what could not be carried, and of which tool. */
export type Note = (what: string, tool?: string) => void;

export const objectOr = (value: Json | undefined): JsonObject | undefined => (isJsonObject(value) ? value : undefined);
export const textOr = (value: Json | undefined): string | undefined => (typeof value === "string" ? value : undefined);

/** A response, its result, the list alone, or several of any of them. */
function entriesIn(value: Json | undefined, note: Note, isListed = false): Json[] {
  if (Array.isArray(value)) return value.flatMap((each) => entriesIn(each, note, isListed));
  if (!isJsonObject(value)) return isListed ? [value ?? null] : [];
  if (Array.isArray(value.tools)) return entriesIn(value.tools, note, true);
  if (isListed || "name" in value || "function" in value) return [value.function ?? value];
  return entriesIn(value.result, note);
}

export function toolsIn(saved: Json, note: Note): Found {
  const last = objectOr([saved].flat().at(-1));
  if ((objectOr(last?.result) ?? last)?.nextCursor) note("The list has a further page, which is not in this file");
  const tools = entriesIn(saved, note).flatMap((entry): FoundTool[] => {
    const name = textOr(objectOr(entry)?.name);
    if (!isJsonObject(entry) || !name) {
      note("An entry without a name is left out");
      return [];
    }
    const { title, description, inputSchema, input_schema, parameters, annotations, outputSchema } = entry;
    const given = inputSchema ?? input_schema ?? parameters;
    // Such as a package.json.
    if (entry === saved && !given) return [];
    if (!isJsonObject(given)) note("No input schema, so it takes no arguments", name);
    if (outputSchema) note("The output schema is not served, since the results are rows", name);
    // Python's SDK writes null for each hint that is not given.
    const hints = Object.entries(objectOr(annotations) ?? {}).filter(([, value]) => value !== null);
    return [
      {
        name,
        title: textOr(title),
        description: textOr(description),
        inputSchema: objectOr(given) ?? { type: "object", properties: {} },
        annotations: hints.length > 0 ? Object.fromEntries(hints) : undefined,
        returns: objectOr(outputSchema),
      },
    ];
  });
  return { tools };
}
