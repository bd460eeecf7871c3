/** Reads the files that users write. Every refusal is a `UsageError` with the file, the place and the cause. */

import { readFile, stat } from "node:fs/promises";
import { Composer, type CST, type Document, isNode, isScalar, Lexer, LineCounter, Parser, visit } from "yaml";
import { z } from "zod";
import { messageOf, UsageError } from "./errors.js";
import { nestsPast } from "./json.js";

export const MAX_FILE_BYTES = 4 * 1024 * 1024;
export const MAX_NESTING = 64;
const MAX_PROBLEMS = 50;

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
  return new UserDocument(path, text).parse(schema);
}

export interface Problem {
  path: readonly PropertyKey[];
  message: string;
  /** The keys whose line is named, where they are not `path`. */
  place?: readonly PropertyKey[];
}

/** A YAML or JSON file whose syntax is sound. */
export class UserDocument {
  private readonly lineCounter = new LineCounter();
  private readonly document: Document;

  constructor(
    readonly path: string,
    text: string,
  ) {
    const [document, second] = new Composer({ merge: true, uniqueKeys: false, logLevel: "error" }).compose(
      this.tokensOf(text),
      true,
      text.length,
    );
    if (second) throw new UsageError(`${this.at(second.range[0])}: a second document begins here. A file holds one.`);
    this.document = document as Document;
    const [syntax] = [...this.document.errors, ...this.document.warnings];
    if (!syntax) {
      this.requireUniqueKeys();
      return;
    }
    const line = text.split("\n")[this.lineCounter.linePos(syntax.pos[0]).line - 1];
    const unseen = line?.includes("\u00a0") ? ". This line has a no-break space: type a plain one." : "";
    throw new UsageError(`${this.at(syntax.pos[0])}: ${syntax.message}${unseen}`);
  }

  parse<Schema extends z.ZodType>(schema: Schema): z.output<Schema> {
    const result = schema.safeParse(plainValue(this.path, this.document), { error: wording });
    const problems = result.error?.issues.map((issue) =>
      issue.code === "unrecognized_keys" ? { ...issue, place: [...issue.path, ...issue.keys.slice(0, 1)] } : issue,
    );
    this.refuse(problems ?? []);
    return result.data as z.output<Schema>;
  }

  /** Throws if there are any. */
  refuse(problems: readonly Problem[]): void {
    if (problems.length === 0) return;
    const lines = problems.slice(0, MAX_PROBLEMS).map((problem) => this.describe(problem));
    if (problems.length > MAX_PROBLEMS)
      lines.push(`${this.path}: ${problems.length - MAX_PROBLEMS} more problems follow.`);
    throw new UsageError([...new Set(lines), ...this.cutSentences().slice(0, MAX_PROBLEMS)].join("\n"));
  }

  /** The problem with its file, line and column. */
  describe({ path, message, place = path }: Problem): string {
    return `${this.at(offsetOf(this.document, place))}: ${path.join(".") || "top level"}: ${message}`;
  }

  /** Between braces an unquoted comma ends a value, and the rest of the sentence becomes a key with no value. */
  cutSentences(): string[] {
    const found: string[] = [];
    visit(this.document, {
      Pair: (_place, { key, value }) => {
        if (value !== null || !isScalar(key) || !key.range) return;
        const cure =
          "If it is the rest of a sentence, put the whole sentence in quotes, since a comma ends a value here.";
        found.push(`${this.at(key.range[0])}: ${JSON.stringify(key.source)} is read as a key with no value. ${cure}`);
      },
    });
    return found;
  }

  /** Stops where the nesting passes its limit, since the rest would take far more memory than the file. */
  private *tokensOf(text: string): Generator<CST.Token> {
    const parser = new Parser(this.lineCounter.addNewLine);
    this.lineCounter.addNewLine(0);
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      // The stack also holds the document and the scalar that is being read.
      if (parser.stack.length > MAX_NESTING + 2) throw tooDeep(this.at(parser.offset));
    }
    yield* parser.end();
  }

  /** The parser's own check takes quadratic time. */
  private requireUniqueKeys(): void {
    visit(this.document, {
      Map: (_place, { items }) => {
        const seen = new Set<unknown>();
        for (const { key } of items) {
          if (!isScalar(key) || key.source === "<<") continue;
          if (seen.has(key.value)) throw new UsageError(`${this.at(key.range?.[0] ?? 0)}: Map keys must be unique`);
          seen.add(key.value);
        }
      },
    });
  }

  private at(offset: number): string {
    const { line, col } = this.lineCounter.linePos(offset);
    return `${this.path}:${line}:${col}`;
  }
}

function tooDeep(place: string): UsageError {
  return new UsageError(`${place}: is nested more than ${MAX_NESTING} levels deep.`);
}

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  const { code, input, inst } = issue;
  if (issue.code === "unrecognized_keys" && inst instanceof z.ZodObject) {
    const given = issue.keys.map((key) => JSON.stringify(key)).join(", ");
    const known = Object.keys(inst.shape).join(", ") || "none";
    return `Unrecognized key${issue.keys.length > 1 ? "s" : ""}: ${given}. The keys here are: ${known}.`;
  }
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
  if (nestsPast(value, MAX_NESTING)) throw tooDeep(path);
  return value;
}

/** Where the node at these keys begins, or its nearest parent when it is missing. */
function offsetOf(document: Document, keys: readonly PropertyKey[]): number {
  for (let length = keys.length; length >= 0; length--) {
    const node = document.getIn(keys.slice(0, length), true);
    if (isNode(node) && node.range) return node.range[0];
  }
  return 0;
}
