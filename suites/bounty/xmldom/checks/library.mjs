import { equal } from "node:assert/strict";
import { test } from "node:test";
import { DOMImplementation, DOMParser, XMLSerializer } from "@xmldom/xmldom";

const parse = (xml) => new DOMParser().parseFromString(xml, "text/xml");
const write = (node) => new XMLSerializer().serializeToString(node);

const documents = {
  elements: "<a><b/><c>tea</c></a>",
  attributes: '<a b="1" c="&quot;&lt;"/>',
  entities: "<a>&lt;&amp;&gt;</a>",
  namespaces: '<s:a xmlns:s="urn:shop"><b xmlns="urn:other"/></s:a>',
  comments: "<a><!-- tea --></a>",
  sections: "<a><![CDATA[tea]]></a>",
  instructions: "<?page size?><a/>",
  doctypes: '<!DOCTYPE a SYSTEM "a.dtd"><a/>',
};
for (const [name, xml] of Object.entries(documents)) test(`keeps ${name}`, () => equal(write(parse(xml)), xml));

test("finds elements", () => equal(parse("<a><b/><c><b/></c></a>").getElementsByTagName("b").length, 2));
test("joins text", () => equal(parse("<a>green <b>tea</b></a>").documentElement.textContent, "green tea"));
test("clones", () => equal(write(parse("<a><b/></a>").documentElement.cloneNode(true)), "<a><b/></a>"));
test("builds and edits", () => {
  const document = new DOMImplementation().createDocument(null, "a");
  document.documentElement.appendChild(document.createTextNode("red tea")).replaceData(0, 3, "green");
  equal(write(document), "<a>green tea</a>");
});
