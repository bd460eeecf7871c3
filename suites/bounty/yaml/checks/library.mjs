import { deepEqual, equal, throws } from "node:assert/strict";
import { test } from "node:test";
import YAML from "yaml";

test("parses scalars", () => deepEqual(YAML.parse("[1, 2.5, true, null, word]"), [1, 2.5, true, null, "word"]));
test("parses nested blocks", () => deepEqual(YAML.parse("a:\n  - b: 1\n  - c"), { a: [{ b: 1 }, "c"] }));
test("parses block text", () => equal(YAML.parse("|\n  one\n  two\n"), "one\ntwo\n"));
test("parses escapes", () => equal(YAML.parse('"a\\tb\\u00e9"'), "a\tbé"));
test("resolves aliases", () => deepEqual(YAML.parse("a: &x [1]\nb: *x"), { a: [1], b: [1] }));
test("merges keys on request", () => deepEqual(YAML.parse("a: &x {k: 1}\nb: {<<: *x}", { merge: true }).b, { k: 1 }));
test("reads several documents", () => equal(YAML.parseAllDocuments("a\n---\nb\n").length, 2));
test("writes maps and lists", () => equal(YAML.stringify({ a: [1, "x"] }), "a:\n  - 1\n  - x\n"));
test("keeps comments", () => equal(String(YAML.parseDocument("a: 1 # note\n")), "a: 1 # note\n"));
test("collects errors in a document", () => equal(YAML.parseDocument("[1, 2").errors.length, 1));
test("throws from parse", () => throws(() => YAML.parse("[1, 2"), YAML.YAMLParseError));
