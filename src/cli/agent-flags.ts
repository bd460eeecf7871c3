/** `--agent KEY=VALUE`, which sets one key of the `agent` option. */
import { UsageError } from "../core/errors.js";
import { isJsonObject, type JsonObject } from "../core/json.js";
import { plainKey } from "../core/option-values.js";

/** The keys of `over` replace those of `under`, at any depth. */
export function overlaid(under: JsonObject, over: JsonObject): JsonObject {
  const entries = Object.entries(over).map(([key, value]) => {
    const earlier = under[key];
    return [key, isJsonObject(earlier) && isJsonObject(value) && key !== "request" ? overlaid(earlier, value) : value];
  });
  return { ...under, ...Object.fromEntries(entries) };
}

export function agentFromFlags(settings: readonly string[]): JsonObject {
  return settings.reduce<JsonObject>((agent, setting) => {
    const [, name, value = ""] = /^\s*([\w-]+(?:\.[\w-]+)*)=(.*)$/s.exec(setting) ?? [];
    if (!name) throw new UsageError(`--agent: "${setting}" is not KEY=VALUE, as in http.port=8080.`);
    const keys = name.split(".");
    // An operation's name may have dots of its own.
    const isService = keys.slice(0, 2).map(plainKey).join() === "tool,service" && keys.length > 4;
    const path = isService ? [...keys.slice(0, 3), keys.slice(3).join(".")] : keys;
    return overlaid(
      agent,
      path.reduceRight<JsonObject | string>((inner, key) => ({ [key]: inner }), value) as JsonObject,
    );
  }, {});
}
