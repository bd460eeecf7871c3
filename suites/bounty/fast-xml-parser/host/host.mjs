import { XMLBuilder, XMLParser, XMLValidator } from "fast-xml-parser";
import { serve } from "/opt/kit/kit.mjs";

const plain = { ignoreAttributes: false };
const ordered = { ...plain, preserveOrder: true, commentPropName: "#comment" };

serve({
  validate: ({ xml }) => XMLValidator.validate(xml),
  parse: ({ xml }) => new XMLParser(plain).parse(xml),
  parseInOrder: ({ xml }) => new XMLParser(ordered).parse(xml),
  parseHtml: ({ html }) => new XMLParser({ ...plain, unpairedTags: ["br", "hr"], stopNodes: ["*.pre"] }).parse(html),
  build: ({ value }) => new XMLBuilder(plain).build(value),
  format: ({ xml }) => new XMLBuilder({ ...ordered, format: true }).build(new XMLParser(ordered).parse(xml)),
});
