/** In code mode, a tool's error comes as that of the script which called it. */
const SCRIPT_FAILURE = String.raw`(Script failed\n[^]{0,200}?Script error:\n)?`;

/** A prompt that nobody answers or a rule, a request to leave the sandbox, and a hook. */
const REFUSALS = [
  String.raw`exec_command failed[^]*(rejected by user|\x60 rejected: |approval required by policy|blocked by policy)`,
  "(exec command|patch) rejected",
  "approval policy is \\w+; reject command",
  "(Command|Tool call) blocked by PreToolUse hook",
  String.raw`(Wall time: .*\nOutput:\n)?(\[\{"type":"text","text":")?user (rejected|cancelled) MCP tool call`,
];

const SANDBOX_WORDS = "(Read-only file system|Operation not permitted|Could not resolve host|Failed to connect to)";
const JSON_LINE = String.raw`([^"\\]|\\[^n])*`;

/**
 * Its sandbox speaks only through a failed command's own error. With more output than that, part of the command has
 * run. The second form is the same result as a script prints it in code mode.
 */
const SANDBOX_ERRORS = [
  String.raw`Chunk ID: .*\nWall time: .*\nProcess exited with code [1-9].*\n.*\nOutput:\n.*${SANDBOX_WORDS}.*\s*$`,
  String.raw`Script completed\nWall time .*\nOutput:\s*\{"chunk_id":[^{}]*"exit_code":[1-9][^{}]*"output":"${JSON_LINE}${SANDBOX_WORDS}${JSON_LINE}(\\n)*"\}\s*$`,
];

export function denialOf(sandboxed: boolean): RegExp {
  return new RegExp(`^${SCRIPT_FAILURE}(${[...REFUSALS, ...(sandboxed ? SANDBOX_ERRORS : [])].join("|")})`);
}
