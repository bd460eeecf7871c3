import { z } from "zod";
import { parseJson } from "../../core/json.js";
import type { ExecOptions, Sandbox } from "../../core/sandbox.js";
import type { AgentSettings } from "../agent-home.js";
import { refuseCommand, refuseWrite, resolvePath } from "./permissions.js";

const COMMAND_TIMEOUT_MS = 300_000;
const MAX_OUTPUT_BYTES = 64 * 1024;

export interface ToolContext {
  sandbox: Sandbox;
  settings: AgentSettings;
  signal: AbortSignal;
}

interface Tool {
  description: string;
  input: z.ZodObject;
  use(input: unknown, context: ToolContext): Promise<string>;
}

function tool<Input extends z.ZodObject>(
  description: string,
  input: Input,
  use: (input: z.output<Input>, context: ToolContext) => Promise<string>,
): Tool {
  return {
    description,
    input,
    async use(given, context) {
      const parsed = input.safeParse(given);
      return parsed.success ? use(parsed.data, context) : `Invalid arguments: ${z.prettifyError(parsed.error)}`;
    },
  };
}

async function execute(argv: string[], { sandbox, signal }: ToolContext, options?: ExecOptions): Promise<string> {
  const limits = { timeoutMs: COMMAND_TIMEOUT_MS, maxOutputBytes: MAX_OUTPUT_BYTES };
  const { outcome, exitCode, stdout, stderr } = await sandbox.exec(argv, { ...limits, ...options, signal });
  const printed = stdout.text + stderr.text;
  if (outcome === "timeout") return `${printed}\n[stopped after ${COMMAND_TIMEOUT_MS / 1000} seconds]`;
  return exitCode === 0 ? printed : `${printed}\n[exit code ${exitCode}]`;
}

const WRITE = 'mkdir -p -- "$(dirname -- "$1")" && cat > "$1" && echo "Wrote $1"';

const tools = new Map<string, Tool>([
  [
    "shell",
    tool(
      "Runs a bash command in the workspace and returns its output.",
      z.object({ command: z.string() }),
      async ({ command }, context) =>
        refuseCommand(context.settings, command) ?? execute(["bash", "-c", command], context),
    ),
  ],
  [
    "read_file",
    tool("Returns the text of a file.", z.object({ path: z.string() }), ({ path }, context) =>
      execute(["cat", resolvePath(path)], context),
    ),
  ],
  [
    "write_file",
    tool(
      "Creates or replaces a file, and makes its folder.",
      z.object({ path: z.string(), content: z.string() }),
      async ({ path, content }, context) =>
        refuseWrite(context.settings, resolvePath(path)) ??
        execute(["sh", "-c", WRITE, "sh", resolvePath(path)], context, { stdin: content }),
    ),
  ],
]);

/** As Chat Completions takes them. */
export const toolDeclarations: readonly object[] = [...tools].map(([name, { description, input }]) => {
  const { properties, required } = z.toJSONSchema(input);
  return { type: "function", function: { name, description, parameters: { type: "object", properties, required } } };
});

export async function useTool(name: string, input: string, context: ToolContext): Promise<string> {
  const chosen = tools.get(name);
  if (!chosen) return `There is no tool "${name}". The tools are ${[...tools.keys()].join(", ")}.`;
  return (await chosen.use(parseJson(input), context)) || "[no output]";
}
