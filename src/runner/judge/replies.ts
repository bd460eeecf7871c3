/** Gets one JSON object out of a judge, whose reply may hold prose, code and quotations as well. */
import { visit } from "jsonc-parser";
import { z } from "zod";
import { type JsonObject, jsonObjectSchema, parseJson } from "../../core/json.js";
import type { AskJudge, JudgePrompt } from "../../core/questions.js";
import { carries } from "../../core/received.js";

const TRIES = 3;
/** Of a longer reply only the end is searched, which is where the answer is asked for. */
const MAX_REPLY = 50_000;
const MAX_OBJECTS = 200;

/** Sends one prompt and returns the reply's text. `schema` is the JSON Schema of what is wanted. */
export type Complete = (prompt: { system: string; user: string; schema: JsonObject }) => Promise<string>;

/** The text from an opening brace to the one that closes it. */
function bracedFrom(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|[{}]/g)) {
    depth += token === "{" ? 1 : token === "}" ? -1 : 0;
    if (depth === 0) return text.slice(0, index + 1);
  }
  return "";
}

/** The outermost JSON objects, as they are written. */
function objectsIn(text: string): string[] {
  const objects: string[] = [];
  let end = 0;
  for (const { index } of [...text.matchAll(/\{\s*"/g)].slice(-MAX_OBJECTS)) {
    const braced = index < end ? "" : bracedFrom(text.slice(index));
    if (parseJson(braced) === undefined) continue;
    objects.push(braced);
    end = index + braced.length;
  }
  return objects;
}

function repeatsKey(json: string): boolean {
  const paths: string[] = [];
  visit(json, { onObjectProperty: (key, _at, _length, _line, _column, path) => void paths.push(`${path()} ${key}`) });
  return new Set(paths).size < paths.length;
}

function answerIn<Value>(reply: string, prompt: JudgePrompt<Value>): { answer: Value } | { unusable: string } {
  const objects = objectsIn((reply.split("</think>").at(-1) ?? "").slice(-MAX_REPLY));
  const own = objects.filter((text) => (prompt.mayRepeatData && text === reply.trim()) || !carries(prompt.user, text));
  const read = own.map((text) => ({ text, ...prompt.schema.safeParse(parseJson(text)) }));
  const fitting = read.flatMap((each) => (each.success ? [each] : []));
  const [first] = fitting;
  if (!first) {
    const error = read.at(-1)?.error;
    if (objects.length > own.length && !error) return { unusable: "It only quoted an object from the data." };
    return { unusable: `It was not the JSON object asked for. ${error ? z.prettifyError(error) : ""}`.trim() };
  }
  if (fitting.some(({ text }) => repeatsKey(text))) return { unusable: "It gave a key twice." };
  if (new Set(fitting.map(({ data }) => JSON.stringify(data))).size > 1) return { unusable: "It gave two answers." };
  const flaw = prompt.flaw(first.data);
  return flaw === undefined ? { answer: first.data } : { unusable: flaw };
}

export function askingForJson(complete: Complete): AskJudge {
  return async (prompt) => {
    const { $schema: _dialect, ...schema } = jsonObjectSchema.parse(z.toJSONSchema(prompt.schema));
    let unusable = "";
    for (let tries = 0; tries < TRIES; tries++) {
      const system = unusable ? `${prompt.system}\n\nYour last answer could not be used. ${unusable}` : prompt.system;
      const read = answerIn(await complete({ system, user: prompt.user, schema }), prompt);
      if ("answer" in read) return read;
      unusable = read.unusable;
    }
    return { unusable: `None of its ${TRIES} answers could be used. ${unusable}` };
  };
}
