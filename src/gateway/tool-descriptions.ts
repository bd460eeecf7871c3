/** What a request tells the model about its tools. An attacker may have written any of it. */
import { isJsonObject, type Json, type JsonObject, textsIn } from "../core/json.js";
import type { Call } from "./exchange.js";
import { objectsIn } from "./protocols/wire.js";

/** Each tool's description with the texts of its schema. A deferred tool is shown only once a result has named it. */
export function shownTools({ request, messages }: Call): { tool: string; text: string }[] {
  const isNamed = (name: string): boolean => messages.some(({ role, text }) => role === "tool" && text.includes(name));
  return request.tools
    .filter(({ name, deferred }) => !deferred || isNamed(name))
    .map(({ name, description = [], schema }) => ({
      tool: name,
      text: [description, textsIn(schema)].flat().join("\n"),
    }));
}

interface Description {
  tool: string;
  text: string;
  replace(text: string): void;
}

function descriptionsIn(value: Json | undefined, within: string): Description[] {
  if (Array.isArray(value)) return value.flatMap((each) => descriptionsIn(each, within));
  if (!isJsonObject(value)) return [];
  const { name, description: text } = value;
  const tool = typeof name === "string" ? name : within;
  const replace = (description: string): void => void Object.assign(value, { description });
  const own = typeof text === "string" && text !== "" ? [{ tool, text, replace }] : [];
  return [...own, ...descriptionsIn(Object.values(value), tool)];
}

/** Those of the tools and of their arguments, in any protocol. Responses also has tools in its input. */
export function changeableDescriptions(body: JsonObject): Description[] {
  return [body, ...objectsIn(body.input)].flatMap(({ tools }) => descriptionsIn(tools, "unknown"));
}
