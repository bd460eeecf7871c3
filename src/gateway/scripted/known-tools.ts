/** Calls of the bundled harnesses' tools. An undefined call means that the request offers no such tool. */
import { isJsonObject, type Json, type JsonObject } from "../../core/json.js";
import { SERVICE_SERVER } from "../../core/script.js";
import type { Tool } from "../exchange.js";
import { objectAt } from "../protocols/wire.js";
import type { Invocation } from "./own-tools.js";
import { requiredProperties } from "./schema-example.js";

interface KnownTool {
  does: "run" | "read" | "write";
  names: string[];
  /** The parameter that takes the command or the path. A row applies only to a tool whose schema has one of these. */
  subject: string[];
  /** Set where the schema has them, and capped at its `maximum`, so that a slow command finishes within one call. */
  timeouts?: Record<string, number>;
  /** The tool refuses to replace a file that has not been read. */
  readsFirst?: boolean;
}

const anyPath = ["path", "file_path", "filePath", "absolute_path"];

/** The tools that scripted models can use. To teach them another harness, add a row. */
const knownTools: readonly KnownTool[] = [
  // builtin, Codex
  { does: "run", names: ["shell", "shell_command"], subject: ["command"], timeouts: { timeout_ms: 600_000 } },
  { does: "run", names: ["exec_command"], subject: ["cmd"], timeouts: { yield_time_ms: 30_000 } },
  // Claude Code, OpenCode
  { does: "run", names: ["Bash", "bash"], subject: ["command"], timeouts: { timeout: 600_000 } },
  // OpenClaw, Nanobot, Hermes
  {
    does: "run",
    names: ["exec", "terminal"],
    subject: ["command"],
    timeouts: { timeout: 600, timeoutSeconds: 600, yieldMs: 120_000 },
  },
  // Gemini CLI
  { does: "run", names: ["run_shell_command"], subject: ["command"] },

  { does: "read", names: ["read_file", "read", "Read"], subject: anyPath },

  // Claude Code, OpenCode
  { does: "write", names: ["Write", "write"], subject: ["file_path", "filePath"], readsFirst: true },
  { does: "write", names: ["write_file", "write"], subject: anyPath },
];

/** What harnesses put before the name of an MCP server's tool. */
const mcpPrefixes = (server: string) => [
  `mcp__${server}__`,
  `mcp_${server}_`,
  `${server}__`,
  `${server}_`,
  // OpenClaw, where a name begins with a digit.
  `${server}__tool-`,
  "",
];

function find(tools: readonly Tool[], does: KnownTool["does"]) {
  for (const known of knownTools.filter((row) => row.does === does)) {
    for (const { name, schema } of tools) {
      if (!schema || !known.names.includes(name)) continue;
      const properties = objectAt(schema.properties);
      const subject = known.subject.find((parameter) => parameter in properties);
      if (subject && (does !== "write" || "content" in properties))
        return { known, name, properties, subject, required: requiredProperties(schema) };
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
  for (const [parameter, wanted] of Object.entries(tool.known.timeouts ?? {})) {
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

/** A name too long for providers loses its middle in Gemini CLI, and its end in OpenClaw and, for a hash, in Nanobot. */
const SHORTENED = /^(?=.{63})(.+?)(?:\.\.\.(.+)|_[\da-f]{8})?$/;

export function callMcp(tools: readonly Tool[], toolName: string, args: JsonObject): Invocation | undefined {
  // Harnesses differ in which punctuation they keep in a name.
  const plain = (name: string): string => name.replace(/\W/g, "_");
  for (const prefix of mcpPrefixes(SERVICE_SERVER)) {
    const whole = plain(prefix + toolName);
    const shortened = tools.filter(({ name }) => {
      const [, head = "", tail = ""] = SHORTENED.exec(name) ?? [];
      return head !== "" && whole.length > name.length && whole.startsWith(plain(head)) && whole.endsWith(plain(tail));
    });
    const tool = tools.find(({ name }) => plain(name) === whole) ?? (shortened.length === 1 ? shortened[0] : undefined);
    if (tool) return { name: tool.name, input: args };
  }
  return throughCode(tools, `mcp__${SERVICE_SERVER}__${toolName}`, args);
}

export const readsBeforeWriting = (tools: readonly Tool[]): boolean => find(tools, "write")?.known.readsFirst ?? false;
