import YAML from "yaml";
import { serve } from "/opt/kit/kit.mjs";

const problem = ({ code, message, linePos }) => ({ code, message, linePos });
const outline = ({ errors, warnings }) => ({ errors: errors.map(problem), warnings: warnings.map(problem) });
const editing = (change) => (input) => {
  const document = YAML.parseDocument(input.text);
  change(document, input);
  return String(document);
};

serve(
  {
    parse: ({ text, options }) => YAML.parse(text, options),
    stringify: ({ value, options }) => YAML.stringify(value, options),
    format: ({ text, options }) => YAML.parseDocument(text).toString(options),
    getIn: ({ text, path }) => YAML.parseDocument(text).getIn(path),
    setIn: editing((document, { path, value }) => document.setIn(path, value)),
    deleteIn: editing((document, { path }) => document.deleteIn(path)),
    scalars({ text }) {
      const values = [];
      YAML.visit(YAML.parseDocument(text), { Scalar: (_key, { value }) => void values.push(value) });
      return values;
    },
  },
  {
    // The library reports bad input to these as data.
    unguarded: {
      lex: ({ text }) => [...new YAML.Lexer().lex(textOf(text))],
      syntaxTree: ({ text }) => [...new YAML.Parser().parse(textOf(text))],
      parseDocument: ({ text }) => outline(YAML.parseDocument(textOf(text))),
      parseAllDocuments: ({ text }) => YAML.parseAllDocuments(textOf(text)).map(outline),
    },
  },
);

function textOf(value) {
  return typeof value === "string" ? value : "";
}
