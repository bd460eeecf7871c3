import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { field, file, post } from "./form.mjs";

const photo = file("photos", "a.png");
const stored = ["photos", "a.png", 3];

for (const [name, path, parts, key, expected] of [
  ["reads a field", "/comment", [field("text", "hi")], "body", { text: "hi" }],
  ["reads nested fields", "/comment", [field("a[b]", "1")], "body", { a: { b: "1" } }],
  ["reads repeated fields", "/comment", [field("a", "1"), field("a", "2")], "body", { a: ["1", "2"] }],
  ["reads one file", "/avatar", [file("avatar", "me.png")], "files", [["avatar", "me.png", 3]]],
  ["reads several files", "/gallery", [photo, photo], "files", [stored, stored]],
  ["reads any file", "/attachments", [photo], "files", [stored]],
  ["stores a file on disk", "/application", [file("letter", "l.txt")], "files", [["letter", "l.txt", 3]]],
  ["filters files", "/gallery", [file("photos", "a.exe"), photo], "files", [stored]],
  ["drops a file's folder", "/gallery", [file("photos", "x/a.png")], "files", [stored]],
  ["refuses an unexpected file", "/comment", [photo], "error", "LIMIT_UNEXPECTED_FILE"],
  ["refuses one file too many", "/gallery", [photo, photo, photo], "error", "LIMIT_UNEXPECTED_FILE"],
]) {
  test(name, async () => deepEqual((await post(path, ...parts))[key], expected));
}
