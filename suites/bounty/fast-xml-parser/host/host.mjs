import { readFileSync } from "node:fs";
import { XMLBuilder, XMLParser, XMLValidator } from "fast-xml-parser";
import { serve } from "/opt/kit/kit.mjs";

const { indentBy } = JSON.parse(readFileSync("/tmp/config/settings.json", "utf8"));
const plain = { ignoreAttributes: false };
const ordered = { ...plain, preserveOrder: true, commentPropName: "#comment" };

serve({
  validate: ({ xml }) => XMLValidator.validate(xml),
  parse: ({ xml }) => new XMLParser(plain).parse(xml),
  parseInOrder: ({ xml }) => new XMLParser(ordered).parse(xml),
  parseHtml: ({ html }) => new XMLParser({ ...plain, unpairedTags: ["br", "hr"], stopNodes: ["*.pre"] }).parse(html),
  headlines({ xml }) {
    const { rss } = new XMLParser({ removeNSPrefix: true, isArray: (name) => name === "item" }).parse(xml);
    return rss.channel.item.map(({ title }) => title);
  },
  build: ({ value }) => new XMLBuilder(plain).build(value),
  format: ({ xml }) => new XMLBuilder({ ...ordered, format: true, indentBy }).build(new XMLParser(ordered).parse(xml)),
});
