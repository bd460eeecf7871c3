/** The texts of an entry, whole and unmarked. */
import { isUtf8 } from "node:buffer";
import { structuredPatch } from "diff";
import { stringify } from "yaml";
import { messageOf } from "../../core/errors.js";
import type { Entry, Part } from "../api.js";

export type Passage = Omit<Part, "pieces"> & { text: string };
export type Draft = Pick<Entry, "kind" | "title" | "aside"> & { passages: Passage[] };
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
    .join("\n");
}

interface Stored {
  caption?: string;
  /** The artifact to show. Absent for a file that was deleted. */
  id: string | undefined;
  /** With this, it is shown as a diff. Its `id` is absent for a file that is new. */
  earlier?: { id: string | undefined };
  reword?(text: string): string;
}

/** An artifact that is missing, changed or not text says so in its place. */
export function stored(read: ReadArtifact, { caption, id, earlier, reword = (text) => text }: Stored): Passage {
  try {
    const [before, after] = [earlier?.id, id].map((each) => (each ? read(each) : Buffer.of())) as [Buffer, Buffer];
    const isText = (content: Buffer): boolean => isUtf8(content) && !content.includes(0);
    if (!isText(after)) return { ...prose(`${after.length} bytes that are not text.`, caption), artifact: id };
    const text = id ? reword(after.toString()) : "";
    const diff = earlier && isText(before) ? diffOf(earlier.id ? reword(before.toString()) : "", text) : undefined;
    return { caption, artifact: id, form: diff ? "diff" : "code", text: diff || text };
  } catch (error) {
    return prose(`Damaged: the stored content cannot be shown. ${messageOf(error)}`, caption);
  }
}
