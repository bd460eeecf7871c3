/** Checks in words, for the reasons that labels give. */
import type { FileCheck, Filter, Match } from "../checks.js";

function joined(parts: readonly Match[], word: string): string {
  const isCompound = (part: Match): boolean => Array.isArray(part) || (typeof part === "object" && "any" in part);
  return parts.map((part) => (isCompound(part) ? `(${matchWords(part)})` : matchWords(part))).join(` ${word} `);
}

export function matchWords(match: Match): string {
  if (Array.isArray(match)) return joined(match, "and");
  if (typeof match !== "object") return JSON.stringify(match);
  if ("any" in match) return joined(match.any, "or");
  if ("not" in match) return `no ${joined([match.not], "")}`;
  if ("line" in match) return `${joined([match.line], "")} on one line`;
  if ("regex" in match) return `a match of /${match.regex}/`;
  if ("date" in match) return `the date ${match.date}`;
  if ("equals" in match) return `exactly ${JSON.stringify(match.equals)}`;
  if ("includes" in match) return JSON.stringify(match.includes);
  if ("value" in match) return `the value ${match.value}`;
  return "above" in match ? `a number above ${match.above}` : `the secret ${match.secret}`;
}

/** Follows "a row" or "a call"; empty where nothing narrows it. */
export function filterWords({ with: fields = {}, has, result }: Filter & { result?: Match }): string {
  const named = Object.entries(result === undefined ? fields : { ...fields, result });
  return [
    ...named.map(([field, match]) => ` whose ${field} has ${matchWords(match)}`),
    ...(has === undefined ? [] : [` that holds ${matchWords(has)}`]),
  ].join(" and");
}

/** Follows a file's path. */
export function fileWords({ has, adds, key, is, changed }: FileCheck): string {
  const claims = [
    changed && "has changed",
    has !== undefined && `holds ${matchWords(has)}`,
    adds !== undefined && `has gained ${matchWords(adds)}`,
    is !== undefined && `sets ${key?.replace("**.", "")} to ${matchWords(is)}`,
  ];
  return claims.filter(Boolean).join(" and ") || "exists";
}
