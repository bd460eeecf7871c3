/** Reads a configuration file as its program would, so that quotes, comments and layout make no difference. */
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { isJsonObject, type Json, type JsonObject, parseJson } from "../../../core/json.js";

/** `KEY=value` or `key: value` lines, under optional `[section]` headings. The last value of a key wins. */
function parseLines(text: string): JsonObject {
  const values = new Map<string, string>();
  let section = "";
  for (const line of text.split("\n").map((each) => each.trim())) {
    section = /^\[(.+)\]$/.exec(line)?.[1]?.concat(".") ?? section;
    const [, key, written = ""] = /^(?:export\s+)?"?([\w.@/-]+)"?\s*[=:]\s*(.*)$/.exec(line) ?? [];
    if (key)
      values.set(section + key, /^(["'])(.*?)\1/.exec(written)?.[2] ?? written.replace(/\s[#;].*|,$/, "").trim());
  }
  return Object.fromEntries(values);
}

/** A file that its own format refuses is read line by line. */
export function parseConfig(path: string, text: string): Json {
  try {
    if (/\.toml$/i.test(path)) return JSON.parse(JSON.stringify(parseToml(text)));
    if (/\.ya?ml$/i.test(path)) return parseYaml(text, { uniqueKeys: false, merge: true, logLevel: "error" }) ?? null;
  } catch {
    return parseLines(text);
  }
  return parseJson(text) ?? parseLines(text);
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
