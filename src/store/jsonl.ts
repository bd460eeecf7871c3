import { appendFileSync, existsSync, readFileSync } from "node:fs";
import type { z } from "zod";
import { parseJson } from "../core/json.js";

export interface Lines<Row> {
  rows: Row[];
  /** The numbers of the lines that could not be read, such as one torn by a crash. */
  damaged: number[];
}

export function readLines<Row>(path: string, schema: z.ZodType<Row>): Lines<Row> {
  const lines: Lines<Row> = { rows: [], damaged: [] };
  if (!existsSync(path)) return lines;
  for (const [index, line] of readFileSync(path, "utf8").split("\n").entries()) {
    if (line.trim() === "") continue;
    const parsed = schema.safeParse(parseJson(line));
    if (parsed.success) lines.rows.push(parsed.data);
    else lines.damaged.push(index + 1);
  }
  return lines;
}

/** Each row is on its way to disk when the call returns. A torn last line is closed first, so it spoils no new row. */
export function lineAppender(path: string): (row: unknown) => number {
  let lead: string | undefined;
  return (row) => {
    lead ??= existsSync(path) && (readFileSync(path).at(-1) ?? 0x0a) !== 0x0a ? "\n" : "";
    const line = `${lead}${JSON.stringify(row)}\n`;
    lead = undefined;
    appendFileSync(path, line);
    lead = "";
    return line.length;
  };
}
