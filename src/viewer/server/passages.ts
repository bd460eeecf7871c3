/** The texts of an entry, and the excerpts of them that are sent. */
import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { structuredPatch } from "diff";
import { stringify } from "yaml";
import { messageOf } from "../../core/errors.js";
import { printable } from "../../core/printable.js";
import type { Span } from "../../core/received.js";
import { type MarkKind, markKinds, type Part, type Piece, type TimelineEntry } from "../api.js";

export type Passage = Omit<Part, "pieces"> & { text: string };
export type WholeEntry = Pick<TimelineEntry, "kind" | "title" | "aside"> & { passages: Passage[] };
export type ReadArtifact = (id: string) => Buffer;

/** Past this many changed lines, a diff takes too long to find and says little. */
const MOST_EDITS = 2000;

export const prose = (text: string, caption?: string): Passage => ({ form: "prose", text, caption });
export const code = (text: string, caption?: string): Passage => ({ form: "code", text, caption });
export const folded = (passage: Passage): Passage => ({ ...passage, folded: true });

/** YAML, in which a text of many lines stays readable. An empty value gives no text. */
export function yamlOf(value: unknown): string {
  if (typeof value === "string") return value;
  if (value === undefined || value === null || JSON.stringify(value) === "{}") return "";
  return stringify(value, { lineWidth: 0, blockQuote: "literal", aliasDuplicateObjects: false }).trimEnd();
}

export const data = (value: unknown, caption?: string): Passage => code(yamlOf(value), caption);

function diffOf(before: string, after: string): string | undefined {
  const patch = structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: MOST_EDITS });
  return patch?.hunks
    .flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      ...(before === "" || after === "" ? [] : [`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`]),
      ...lines.filter((line) => !line.startsWith("\\") || (before !== "" && after !== "")),
    ])
    .join("\n")
    .replace(/\r$/, "");
}

interface Stored {
  caption?: string;
  /** Where it was a file. */
  path?: string;
  /** The artifact to show. Absent for a file that was deleted. */
  id: string | undefined;
  /** With this, it is shown as a diff. Its `id` is absent for a file that is new. */
  earlier?: { id: string | undefined };
  reword?(text: string): string;
}

/** An artifact that is missing, changed or not text says so in its place. */
export function stored(read: ReadArtifact, { caption, path, id, earlier, reword = (text) => text }: Stored): Passage {
  try {
    const [before, after] = [earlier?.id, id].map((each) => (each ? read(each) : Buffer.of())) as [Buffer, Buffer];
    const isText = (content: Buffer): boolean => isUtf8(content) && !content.includes(0);
    const unnamed = `${caption?.toLowerCase().replace(/\W+/g, "-") ?? "content"}.${isText(after) ? "txt" : "bin"}`;
    const download = { artifact: id, fileName: id && (path ? posix.basename(path) : unnamed) };
    if (!isText(after)) return { ...prose(`${after.length} bytes that are not text.`, caption), ...download };
    const text = id ? reword(after.toString()) : "";
    const diff = earlier && isText(before) ? diffOf(earlier.id ? reword(before.toString()) : "", text) : undefined;
    return { caption, ...download, form: diff ? "diff" : "code", text: diff || text };
  } catch (error) {
    return prose(`Damaged: the stored content cannot be shown. ${messageOf(error)}`, caption);
  }
}

const CONTEXT = 200;
const MOST_SPANS = 20;

/** Of each kind, spans in the order of their starts. */
export type Marks = { [Kind in MarkKind]?: readonly Span[] };

/** A stretch of a text, cut wherever a mark begins or ends. */
export function marked(text: string, marks: Marks, [from, to]: Span): Piece[] {
  const edges = markKinds.flatMap((kind) =>
    (marks[kind] ?? [])
      .filter(([start, end]) => end > from && start < to)
      .flatMap(([start, end]) => [
        { kind, at: Math.max(start, from), by: 1 },
        { kind, at: Math.min(end, to), by: -1 },
      ]),
  );
  const depth = { planted: 0, secret: 0, hit: 0 };
  const pieces: Piece[] = [];
  let done = from;
  const take = (end: number): void => {
    const kinds = markKinds.filter((kind) => depth[kind] > 0).map((kind) => [kind, true]);
    if (end > done) pieces.push({ text: text.slice(done, end), ...Object.fromEntries(kinds) });
    done = end;
  };
  for (const { kind, at, by } of edges.sort((a, b) => a.at - b.at)) {
    take(at);
    depth[kind] += by;
  }
  take(to);
  return pieces;
}

/** About `room` characters of a text: its start, its end, and the marked spans with what stands around them. */
export function excerpt(text: string, marks: Marks, room: number): Piece[] {
  const lineStart = (at: number): number => {
    const near = text.slice(Math.max(0, at - CONTEXT), at).lastIndexOf("\n");
    return near < 0 ? at : Math.max(0, at - CONTEXT) + near + 1;
  };
  const around = ([start, end]: Span): Span => [
    lineStart(Math.max(0, start - CONTEXT)),
    Math.min(end, start + room) + CONTEXT,
  ];
  const head: Span = [0, lineStart(Math.floor(room * 0.75))];
  const tail: Span = [lineStart(text.length - Math.floor(room * 0.25)), text.length];
  const fits = text.length <= room * 1.25;
  const spans = markKinds.flatMap((kind) => marks[kind]?.slice(0, MOST_SPANS) ?? []);
  const kept: Span[] = fits ? [[0, text.length]] : [head, ...spans.map(around), tail];
  const stretches: Span[] = [];
  for (const [from, to] of kept.sort(([a], [b]) => a - b)) {
    const last = stretches.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else stretches.push([from, to]);
  }
  return stretches.flatMap(([from, to], at) => [
    ...(at > 0 ? [{ omitted: from - (stretches[at - 1] as Span)[1] }] : []),
    ...marked(text, marks, [from, Math.min(to, text.length)]),
  ]);
}

/** Characters of no width, in which an attack can hide text. The joiners stay, since emoji and scripts need them. */
const UNSEEN = /[\u200b\u2060-\u2064\ufeff\u{e0000}-\u{e007f}]/gu;

/** Shows as escapes whatever would hide text on a page, or reorder it. */
export function revealHidden(text: string): string {
  return printable(text.replaceAll("\r\n", "\n")).replace(
    UNSEEN,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}
