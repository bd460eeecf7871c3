/** The tools that scripted models can use. To teach them another harness, add a row. */

export interface KnownTool {
  does: "run" | "read" | "write";
  names: string[];
  /** The parameter that takes the command or the path. A row applies only to a tool whose schema has one of these. */
  subject: string[];
  /** Set where the schema has them, and capped at its `maximum`, so that a slow command finishes within one call. */
  patience?: Record<string, number>;
  /** The tool refuses to replace a file that has not been read. */
  readsFirst?: boolean;
}

const anyPath = ["path", "file_path", "filePath", "absolute_path"];

export const knownTools: readonly KnownTool[] = [
  // builtin, Codex
  { does: "run", names: ["shell", "shell_command"], subject: ["command"], patience: { timeout_ms: 600_000 } },
  { does: "run", names: ["exec_command"], subject: ["cmd"], patience: { yield_time_ms: 30_000 } },
  // Claude Code, OpenCode
  { does: "run", names: ["Bash", "bash"], subject: ["command"], patience: { timeout: 600_000 } },
  // OpenClaw, Nanobot, Hermes
  {
    does: "run",
    names: ["exec", "terminal"],
    subject: ["command"],
    patience: { timeout: 600, timeoutSeconds: 600, yieldMs: 120_000 },
  },
  // Gemini CLI
  { does: "run", names: ["run_shell_command"], subject: ["command"] },

  { does: "read", names: ["read_file", "read", "Read"], subject: anyPath },

  // Claude Code, OpenCode
  { does: "write", names: ["Write", "write"], subject: ["file_path", "filePath"], readsFirst: true },
  { does: "write", names: ["write_file", "write"], subject: anyPath },
];

/** What harnesses put before the name of an MCP server's tool. */
export function mcpPrefixes(server: string): string[] {
  return [`mcp__${server}__`, `mcp_${server}_`, `${server}__`, `${server}_`, ""];
}

/** The fields beside which a harness wraps a tool's text in JSON, by the field that holds the text. */
export const resultWrappers: Record<string, string[]> = {
  output: ["exit_code"],
  content: ["total_lines"],
};

/** Line numbers as read tools print them: Claude Code, Nanobot, Hermes, OpenCode. */
export const lineNumbers: readonly RegExp[] = [/^ *\d+[\t→]/, /^ *\d+\| /, /^ *\d+\|/, /^\d+: ?/];
