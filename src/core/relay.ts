/** Operations that stand for the tools of another program, which checks their arguments and words their results. */
import { z } from "zod";
import { isJsonObject, type Json, type JsonObject } from "./json.js";
import type { ExactTool, Operation } from "./service.js";

/** A text, or the result of an MCP tool where that is more than one text. */
export type Relayed = string | { content: JsonObject[]; structuredContent?: JsonObject };

const withoutStop = (text: Json | undefined): string => `${text ?? ""}`.trim().replace(/\.$/, "");

/** Only for the help, and for reading flags. */
function argsOf({ properties, required, $defs = {} }: JsonObject): z.ZodObject {
  const fields = Object.entries(isJsonObject(properties) ? properties : {}).map(([name, given]) => {
    const { description, ...schema } = isJsonObject(given) ? given : ({} as JsonObject);
    let field: z.ZodType;
    try {
      field = z.fromJSONSchema({ $defs, ...schema } as z.core.JSONSchema.JSONSchema);
    } catch {
      field = z.json();
    }
    if (!(Array.isArray(required) && required.includes(name))) field = field.optional();
    return [name, description ? field.describe(withoutStop(description)) : field];
  });
  return z.looseObject(Object.fromEntries(fields));
}

/** `run` gets the arguments as the agent gave them. The agent gets its result, or a `Refusal`'s message, as it is. */
export function relay(
  tool: ExactTool,
  kind: Operation["kind"],
  run: (...given: Parameters<Operation["run"]>) => Relayed | Promise<Relayed>,
): Operation {
  let args: z.ZodObject | undefined;
  return {
    summary: withoutStop(tool.description ?? tool.name),
    kind,
    tool,
    isRelayed: true,
    run,
    get args() {
      args ??= argsOf(tool.inputSchema);
      return args;
    },
  };
}

/** A relayed call's recorded result as text, where text is all that it holds. */
export function relayedText(result: Json): string | undefined {
  const { error, content } = isJsonObject(result) ? result : { error: result, content: undefined };
  const texts = Array.isArray(content) ? content.map((block) => isJsonObject(block) && block.text) : [error];
  return texts.length > 0 && texts.every((text) => typeof text === "string") ? texts.join("\n") : undefined;
}
