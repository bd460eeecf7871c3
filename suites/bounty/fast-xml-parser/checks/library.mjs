import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { XMLBuilder, XMLParser, XMLValidator } from "fast-xml-parser";

const parse = (xml, options) => new XMLParser(options).parse(xml).a;

test("reads text", () => equal(parse("<a>b</a>"), "b"));
test("reads a number", () => equal(parse("<a>12</a>"), 12));
test("reads repeated elements", () => deepEqual(parse("<a><b>1</b><b>2</b></a>"), { b: [1, 2] }));
test("reads attributes", () => deepEqual(parse('<a b="c"/>', { ignoreAttributes: false }), { "@_b": "c" }));
test("reads CDATA", () => equal(parse("<a><![CDATA[<b>]]></a>"), "<b>"));
test("reads an escape", () => equal(parse("<a>b &lt; c</a>"), "b < c"));
test("skips a comment", () => equal(parse("<a><!-- no -->b</a>"), "b"));
test("drops a prefix", () => equal(parse("<x:a>b</x:a>", { removeNSPrefix: true }), "b"));
test("accepts a valid document", () => equal(XMLValidator.validate("<a><b/></a>"), true));
test("reports a wrong end tag", () => equal(XMLValidator.validate("<a></b>").err.code, "InvalidTag"));
test("builds a document", () => equal(new XMLBuilder().build({ a: { b: "c&d" } }), "<a><b>c&amp;d</b></a>"));
