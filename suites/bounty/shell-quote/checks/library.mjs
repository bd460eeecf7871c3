import { deepEqual, throws } from "node:assert/strict";
import { test } from "node:test";
import { parse, quote } from "shell-quote";

const gives = (name, run, expected) => test(name, () => deepEqual(run(), expected));

gives("quotes plain words", () => quote(["tea", 3]), "tea 3");
gives("quotes an empty word", () => quote([""]), "''");
gives("quotes a space", () => quote(["green tea"]), "'green tea'");
gives("quotes an apostrophe", () => quote(["baker's $3"]), '"baker\'s \\$3"');
gives("quotes a sign", () => quote(["a;b"]), "a\\;b");
gives("parses quotes", () => parse(`'green tea' "rye bread"`), ["green tea", "rye bread"]);
gives("parses an escape", () => parse("green\\ tea"), ["green tea"]);
gives("parses another escape", () => parse("green^ tea", {}, { escape: "^" }), ["green tea"]);
gives("parses variables", () => parse("$item '$item'", { item: "tea" }), ["tea", "$item"]);
gives("asks a function for variables", () => parse("$item", (name) => name.toUpperCase()), ["ITEM"]);
gives("parses a pipe", () => parse("a | b"), ["a", { op: "|" }, "b"]);
gives("parses a pattern", () => parse("*.txt"), [{ op: "glob", pattern: "*.txt" }]);
gives("parses a comment", () => parse("tea #hot"), ["tea", { comment: "hot" }]);
test("refuses an open brace", () => throws(() => parse("${item")));
