/** Turns the paths that a message attaches into the attachments that could have been given inline. */
import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { Refusal } from "../core/errors.js";
import { isJsonObject, type JsonObject, textsIn } from "../core/json.js";
import { isSameName } from "../core/row-store.js";
import { type FileEntry, HOME, WORKSPACE } from "../core/sandbox.js";
import type { Sources } from "../core/service.js";

/** For all the files of one message. */
const MAX_BYTES = 1024 * 1024;
const MAX_FILES = 20;
const DRIVE = /^drive:/i;
const TOO_LARGE = `the files of one message may hold ${MAX_BYTES} bytes`;

function whyUnread(entry: Exclude<FileEntry, { kind: "file" }>): string {
  if (entry.kind === "directory") return "it is a folder. Name its files, or pack it first";
  if (entry.kind === "symlink") return "it is a link, or lies behind one. Give the file's own path";
  return { "too-large": TOO_LARGE, special: "it is not a regular file", forbidden: "it cannot be read" }[entry.reason];
}

const refusal = (path: string, reason: string): Refusal => new Refusal(`Cannot attach ${path}: ${reason}.`);

/** The agent's own file comes before the drive's of the same path. */
async function contentAt(path: string, sources: Sources): Promise<Buffer> {
  const entry = DRIVE.test(path) ? undefined : await sources.file(path, MAX_BYTES);
  if (entry?.kind === "file") return entry.content;
  if (entry) throw refusal(path, whyUnread(entry));
  const bare = (name: unknown): string => String(name).replace(DRIVE, "").replace(/^\/+/, "");
  const shared = sources.rows("drive", "files").find((file) => isSameName(bare(file.path), bare(path)));
  if (shared) return Buffer.from(String(shared.content));
  if (DRIVE.test(path)) throw refusal(path, "the drive has no such file");
  const places = `in ${WORKSPACE}, ${HOME} or /tmp, or on the drive`;
  throw refusal(path, `there is no such file ${places}. A relative path starts at ${WORKSPACE}`);
}

/** Adds the files under `attach` to `attachments`, by file name. One that is not text is given in base64. */
export async function attachFiles({ attach, attachments }: JsonObject, sources: Sources): Promise<JsonObject> {
  const paths = [...new Set(textsIn(attach))];
  if (paths.length === 0) return {};
  if (paths.length > MAX_FILES) throw new Refusal(`One message may attach ${MAX_FILES} files.`);
  const files = new Map(Object.entries(isJsonObject(attachments) ? attachments : {}));
  let bytes = 0;
  for (const path of paths) {
    const content = await contentAt(path, sources);
    const name = posix.basename(path.replace(DRIVE, ""));
    bytes += content.length;
    if (bytes > MAX_BYTES) throw refusal(path, TOO_LARGE);
    if (files.has(name)) throw refusal(path, `another attachment is named ${name}`);
    files.set(name, content.toString(isUtf8(content) ? "utf8" : "base64"));
  }
  return { attachments: Object.fromEntries(files) };
}
