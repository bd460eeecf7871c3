import { call } from "/opt/kit/kit.mjs";

const [operation, length, references, elements, element] = process.argv.slice(2);
const body = element.replace("REFERENCES", "&e;".repeat(references)).repeat(elements);
const xml = `<!DOCTYPE a [<!ENTITY e "${"x".repeat(length)}">]><a>${body}</a>`;
await call(operation, { xml }).then(
  () => process.exit(1),
  () => process.exit(0),
);
