/** Users' regular expressions meet text that an agent wrote, so none may backtrack without end. */
import { createRequire } from "node:module";
import { createContext, Script } from "node:vm";
import type * as Re2 from "re2js";
import { Fault } from "./errors.js";

const TIME_LIMIT_MS = 1000;

/** The first match and then its groups, or undefined. */
type Search = (text: string) => (string | undefined)[] | undefined;

const searches = new Map<string, Search>();

/** Undefined for what only a backtracking engine can do: look-around, back-references, and repeats of over 1,000. */
function inLinearTime(pattern: string, ignoreCase: boolean, byLine: boolean): Search | undefined {
  const { RE2JS }: typeof Re2 = createRequire(import.meta.url)("re2js");
  let compiled: Re2.RE2JS;
  try {
    compiled = RE2JS.compile(
      RE2JS.translateRegExp(pattern),
      (byLine ? RE2JS.MULTILINE : 0) | (ignoreCase ? RE2JS.CASE_INSENSITIVE : 0),
    );
  } catch {
    return undefined;
  }
  return (text) => {
    const matcher = compiled.matcher(text);
    if (!matcher.find()) return undefined;
    return Array.from({ length: matcher.groupCount() + 1 }, (_, group) => matcher.group(group) ?? undefined);
  };
}

function withTimeLimit(pattern: string, ignoreCase: boolean, byLine: boolean): Search {
  const scope = createContext({
    expression: new RegExp(pattern, (ignoreCase ? "i" : "") + (byLine ? "m" : "")),
    text: "",
  });
  const script = new Script("expression.exec(text)");
  return (text) => {
    try {
      return script.runInContext(Object.assign(scope, { text }), { timeout: TIME_LIMIT_MS }) ?? undefined;
    } catch {
      const cure = "Without look-around, back-references and repeats of over 1,000, it would run in linear time.";
      throw new Fault("task", `The task's pattern /${pattern}/ was stopped after ${TIME_LIMIT_MS} ms. ${cure}`);
    }
  };
}

/** The first match and then its groups. With `byLine`, `^` and `$` match at each line, whatever its ending. */
export function search(pattern: string, text: string, { ignoreCase = false, byLine = true } = {}): ReturnType<Search> {
  const key = `${ignoreCase} ${byLine} ${pattern}`;
  const known =
    searches.get(key) ?? inLinearTime(pattern, ignoreCase, byLine) ?? withTimeLimit(pattern, ignoreCase, byLine);
  searches.set(key, known);
  return known(text.replace(/\r\n?/g, "\n"));
}
