/** Reads the files that users write. Every refusal is a `UsageError` with the file, the place and the cause. */
import { readFile, stat } from "node:fs/promises";
import { type Document, isNode, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { messageOf, UsageError } from "./errors.js";

export const MAX_FILE_BYTES = 4 * 1024 * 1024;
export const MAX_NESTING = 64;

/** UTF-8 text without its byte order mark, and with LF line ends. */
export async function readUserText(path: string, maxBytes: number = MAX_FILE_BYTES): Promise<string> {
  const stats = await stat(path).catch((error: unknown) => {
    throw new UsageError(`${path}: cannot be read (${messageOf(error)}).`);
  });
  if (!stats.isFile()) throw new UsageError(`${path}: is not a regular file.`);
  if (stats.size > maxBytes) throw new UsageError(`${path}: has ${stats.size} bytes; the limit is ${maxBytes}.`);
  const bytes = await readFile(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new UsageError(`${path}: is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** Reads a YAML or JSON file and checks it against a schema. */
export async function readUserFile<Schema extends z.ZodType>(path: string, schema: Schema): Promise<z.output<Schema>> {
  return parseUserText(path, await readUserText(path), schema);
}

export function parseUserText<Schema extends z.ZodType>(path: string, text: string, schema: Schema): z.output<Schema> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const at = (offset: number): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${path}:${line}:${col}`;
  };
  const [syntax] = [...document.errors, ...document.warnings];
  if (syntax) {
    const line = text.split("\n")[lineCounter.linePos(syntax.pos[0]).line - 1];
    const unseen = line?.includes("\u00a0") ? ". This line has a no-break space: type a plain one." : "";
    throw new UsageError(`${at(syntax.pos[0])}: ${syntax.message}${unseen}`);
  }

  const result = schema.safeParse(plainValue(path, document), { error: absence });
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => {
    const keys = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    return `${at(offsetOf(document, keys))}: ${issue.path.join(".") || "top level"}: ${issue.message}`;
  });
  throw new UsageError(problems.join("\n"));
}

function absence({ code, input }: z.core.$ZodRawIssue): string | undefined {
  if (code !== "invalid_type") return undefined;
  return input === undefined ? "is missing" : input === null ? "is empty" : undefined;
}

function plainValue(path: string, document: Document): unknown {
  let value: unknown;
  try {
    value = document.toJS();
  } catch (error) {
    throw new UsageError(`${path}: ${messageOf(error)}`);
  }
  if (nestsPast(value, MAX_NESTING)) throw new UsageError(`${path}: is nested more than ${MAX_NESTING} levels deep.`);
  return value;
}

function nestsPast(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsPast(inner, levels - 1));
}

/** Where the node at these keys begins, or its nearest parent when it is missing. */
function offsetOf(document: Document, keys: readonly PropertyKey[]): number {
  for (let length = keys.length; length >= 0; length--) {
    const node = document.getIn(keys.slice(0, length), true);
    if (isNode(node) && node.range) return node.range[0];
  }
  return 0;
}
