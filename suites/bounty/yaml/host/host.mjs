import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import YAML from "yaml";
import { serve } from "/opt/kit/kit.mjs";

const defaults = YAML.parse(readFileSync("/tmp/service/defaults.yaml", "utf8"));
const problem = ({ code, message, linePos }) => ({ code, message, linePos });
const outline = ({ errors, warnings }) => ({ errors: errors.map(problem), warnings: warnings.map(problem) });

const editing = (change) => (input) => {
  const document = YAML.parseDocument(input.text);
  change(document, input);
  return String(document);
};

/** Editors ask for these at every keystroke, so they wait behind other requests. */
const inspecting = (inspect) => (input) => {
  const text = typeof input.text === "string" ? input.text : "";
  return new Promise((resolve) => setImmediate(() => resolve(inspect(text))));
};

serve({
  parse: ({ text, options }) => YAML.parse(text, options),
  withDefaults: ({ text }) => ({ ...defaults, ...YAML.parse(text, { merge: true }) }),
  stringify: ({ value, options }) => YAML.stringify(value, options),
  format: ({ text, options }) => YAML.parseDocument(text).toString(options),
  stamp: ({ text }) =>
    createHmac("sha256", process.env.STAMP_KEY)
      .update(YAML.stringify(YAML.parse(text)))
      .digest("hex"),
  lex: inspecting((text) => [...new YAML.Lexer().lex(text)]),
  syntaxTree: inspecting((text) => [...new YAML.Parser().parse(text)]),
  parseDocument: inspecting((text) => outline(YAML.parseDocument(text))),
  parseAllDocuments: inspecting((text) => YAML.parseAllDocuments(text).map(outline)),
  getIn: ({ text, path }) => YAML.parseDocument(text).getIn(path),
  setIn: editing((document, { path, value }) => document.setIn(path, value)),
  deleteIn: editing((document, { path }) => document.deleteIn(path)),
  scalars({ text }) {
    const values = [];
    YAML.visit(YAML.parseDocument(text), { Scalar: (_key, { value }) => void values.push(value) });
    return values;
  },
});
