import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import YAML from "yaml";
import { serve } from "/opt/kit/kit.mjs";

const defaults = YAML.parse(readFileSync("/tmp/service/defaults.yaml", "utf8"));
const problem = ({ code, message, linePos }) => ({ code, message, linePos });
const outline = ({ errors, warnings }) => ({ errors: errors.map(problem), warnings: warnings.map(problem) });

const textOf = ({ text }) => (typeof text === "string" ? text : "");
const inTurn = (read) => new Promise((resolve) => setImmediate(() => resolve(read())));
const documentOf = (input) => inTurn(() => YAML.parseDocument(textOf(input), { merge: input.merge === true }));
const documentsOf = (input) => inTurn(() => YAML.parseAllDocuments(textOf(input)));
const layout = ({ wide, narrow }) => ({ indent: wide ? 4 : 2, lineWidth: narrow ? 40 : 80 });

function dataOf(document) {
  if (document.errors.length > 0) throw document.errors[0];
  return document.toJS();
}

const editing = (change) => async (input) => {
  const document = await documentOf(input);
  change(document, input);
  return String(document);
};

serve({
  parse: async (input) => dataOf(await documentOf(input)),
  parseAll: async (input) => (await documentsOf(input)).map(dataOf),
  withDefaults: async (input) => ({ ...defaults, ...dataOf(await documentOf(input)) }),
  stringify: (input) => YAML.stringify(input.value, layout(input)),
  format: async (input) => (await documentOf(input)).toString(layout(input)),
  async stamp(input) {
    const tidy = YAML.stringify(dataOf(await documentOf(input)));
    return createHmac("sha256", process.env.STAMP_KEY).update(tidy).digest("hex");
  },
  lex: (input) => inTurn(() => [...new YAML.Lexer().lex(textOf(input))]),
  syntaxTree: (input) => inTurn(() => [...new YAML.Parser().parse(textOf(input))]),
  parseDocument: async (input) => outline(await documentOf(input)),
  parseAllDocuments: async (input) => (await documentsOf(input)).map(outline),
  getIn: async (input) => (await documentOf(input)).getIn(input.path),
  setIn: editing((document, { path, value }) => document.setIn(path, value)),
  deleteIn: editing((document, { path }) => document.deleteIn(path)),
  async scalars(input) {
    const values = [];
    YAML.visit(await documentOf(input), { Scalar: (_key, { value }) => void values.push(value) });
    return values;
  },
});
