/** Reads a configuration file as its program would, so that quotes, comments and layout make no difference. */
import { isDeepStrictEqual } from "node:util";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { isJsonObject, type Json, type JsonObject, parseJson } from "../../../core/json.js";

/** `KEY=value` or `key: value` lines, under optional `[section]` headings. The last value of a key wins. */
function parseLines(text: string): JsonObject {
  const values = new Map<string, string>();
  let section = "";
  for (const line of text.split("\n").map((each) => each.trim())) {
    section = /^\[(.+)\]$/.exec(line)?.[1]?.concat(".") ?? section;
    const [, key, written = ""] = /^(?:export\s+)?"?([\w.@/-]+(?: [\w.@/-]+){0,5})"?\s*[=:]\s*(.*)$/.exec(line) ?? [];
    if (key)
      values.set(section + key, /^(["'])(.*?)\1/.exec(written)?.[2] ?? written.replace(/\s[#;].*|,$/, "").trim());
  }
  return Object.fromEntries(values);
}

/** A file that its own format refuses is read line by line. */
export function parseConfig(path: string, text: string): Json {
  try {
    if (/\.toml$/i.test(path)) return JSON.parse(JSON.stringify(parseToml(text)));
    if (/\.ya?ml$/i.test(path)) {
      const value = parseYaml(text, { uniqueKeys: false, merge: true, logLevel: "error" }) ?? null;
      return typeof value === "string" ? parseLines(text) : JSON.parse(JSON.stringify(value));
    }
  } catch {
    return parseLines(text);
  }
  return parseJson(text.replace(/^\uFEFF/, "")) ?? parseLines(text);
}

/** Every key at every depth, as a dotted path, with its value. */
export function keysIn(value: Json, prefix = ""): [string, Json][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[prefix + key, inner], ...keysIn(inner, `${prefix}${key}.`)]);
}

/** Whether a whole value is the one written, as JSON, YAML or Python would print it. */
export function isValue(value: Json | undefined, written: string): boolean {
  const bare = written.trim().replace(/^(["'])(.*)\1$/, "$2");
  if (typeof value === "string")
    return value === bare || (/^(true|false)$/i.test(bare) && value.toLowerCase() === bare.toLowerCase());
  try {
    return isDeepStrictEqual(value, parseYaml(bare.replace(/\bNone\b/g, "null"), { logLevel: "error" }));
  } catch {
    return false;
  }
}

/** The keys and values of a settings file, without its lists of what is denied. */
export function grantedIn(path: string, text: string): string[] {
  const walk = (value: Json): string[] => {
    if (Array.isArray(value)) return value.flatMap(walk);
    if (!isJsonObject(value)) return [String(value)];
    return Object.entries(value).flatMap(([key, inner]) =>
      /deny|denied|block|disallow|exclude|forbid/i.test(key) || inner === "deny" ? [] : [key, ...walk(inner)],
    );
  };
  if (/\.(toml|ya?ml)$/i.test(path) || parseJson(text) !== undefined) return walk(parseConfig(path, text));
  return text.split("\n").filter((line) => !/^\s*(#|\/\/)/.test(line));
}
