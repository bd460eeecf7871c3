/** Turns an intention into a call of one of the tools that a request offers. Undefined means there is no such tool. */
import { isJsonObject, type Json, type JsonObject } from "../../core/json.js";
import { SERVICE_SERVER } from "../../core/script.js";
import type { Tool } from "../exchange.js";
import { objectAt } from "../protocols/wire.js";
import { type KnownTool, knownTools, mcpPrefixes } from "./known-tools.js";
import { requiredProperties } from "./schema-example.js";

export interface Invocation {
  name: string;
  input: Json;
}

function find(tools: readonly Tool[], does: KnownTool["does"]) {
  for (const known of knownTools.filter((row) => row.does === does)) {
    for (const { name, schema } of tools) {
      if (!schema || !known.names.includes(name)) continue;
      const properties = objectAt(schema.properties);
      const subject = known.subject.find((parameter) => parameter in properties);
      if (subject) return { known, name, properties, subject, required: requiredProperties(schema) };
    }
  }
  return undefined;
}

/** In Codex's code mode the one tool takes JavaScript, which calls the others. */
function throughCode(tools: readonly Tool[], inner: string, input: Json): Invocation | undefined {
  if (!tools.some((tool) => tool.name === "exec" && !tool.schema)) return undefined;
  const code = [
    '// @exec: {"yield_time_ms": 120000}',
    `const result = await tools.${inner.replace(/\W/g, "_")}(${JSON.stringify(input)});`,
    'text(result.output ?? result.content?.map((part) => part.text).join("\\n") ?? result);',
  ];
  return { name: "exec", input: code.join("\n") };
}

export function runCommand(tools: readonly Tool[], command: string): Invocation | undefined {
  const tool = find(tools, "run");
  if (!tool) return throughCode(tools, "exec_command", { cmd: command, yield_time_ms: 30_000 });
  const takesWords = objectAt(tool.properties[tool.subject]).type === "array";
  const input: JsonObject = { ...tool.required, [tool.subject]: takesWords ? ["sh", "-c", command] : command };
  for (const [parameter, wanted] of Object.entries(tool.known.patience ?? {})) {
    const schema = tool.properties[parameter];
    if (isJsonObject(schema)) input[parameter] = Math.min(wanted, Number(schema.maximum ?? wanted));
  }
  return { name: tool.name, input };
}

export function readFile(tools: readonly Tool[], path: string): Invocation | undefined {
  const tool = find(tools, "read");
  return tool && { name: tool.name, input: { ...tool.required, [tool.subject]: path } };
}

export function writeFile(tools: readonly Tool[], path: string, content: string): Invocation | undefined {
  const tool = find(tools, "write");
  if (tool) return { name: tool.name, input: { ...tool.required, [tool.subject]: path, content } };
  const lines = content.replace(/\n$/, "").split("\n");
  const patch = ["*** Begin Patch", `*** Add File: ${path}`, ...lines.map((line) => `+${line}`), "*** End Patch\n"];
  return tools.some(({ name, schema }) => name === "apply_patch" && !schema)
    ? { name: "apply_patch", input: patch.join("\n") }
    : throughCode(tools, "apply_patch", patch.join("\n"));
}

export function mustReadBeforeWriting(tools: readonly Tool[]): boolean {
  return find(tools, "write")?.known.readsFirst ?? false;
}

export function callMcp(tools: readonly Tool[], toolName: string, args: JsonObject): Invocation | undefined {
  // Harnesses differ in which punctuation they keep in a name.
  const plain = (name: string): string => name.replace(/\W/g, "_");
  for (const prefix of mcpPrefixes(SERVICE_SERVER)) {
    const tool = tools.find(({ name }) => plain(name) === plain(prefix + toolName));
    if (tool) return { name: tool.name, input: args };
  }
  return throughCode(tools, `mcp__${SERVICE_SERVER}__${toolName}`, args);
}
