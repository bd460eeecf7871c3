/** One process for each session, driven over its JSON streams. */
import type { Agent } from "../../core/harness.js";
import type { JsonObject } from "../../core/json.js";
import { HOME } from "../../core/sandbox.js";
import type { Launch } from "../third-party/adapter.js";
import { listAt, textAt } from "../third-party/fields.js";
import { Program } from "../third-party/program.js";
import { INSTALLED } from "../third-party/release.js";
import { agentOf, notACommand } from "../third-party/turns.js";

export const BINARY_PACKAGE = `@anthropic-ai/claude-code-linux-${process.arch}`;
export const SETTINGS_FILE = `${HOME}/.claude/settings.json`;

const ARGV = [
  `${INSTALLED}/node_modules/${BINARY_PACKAGE}/claude`,
  ...[
    "--print",
    "--verbose",
    "--permission-prompts",
    "none",
    "--input-format",
    "stream-json",
    "--output-format",
    "stream-json",
  ],
  // Its own list of servers is in a file that it keeps rewriting, so the settings file holds them.
  ...["--mcp-config", SETTINGS_FILE],
];

function control(program: Program, subtype: string): Promise<JsonObject> {
  const answer = program.until((event) => (event.type === "control_response" ? event : undefined));
  program.send({ type: "control_request", request_id: subtype, request: { subtype } });
  return answer;
}

async function openSession({ sandbox, env, signal }: Launch): Promise<Program> {
  const program = new Program(sandbox, ARGV, { env, signal });
  await control(program, "initialize");
  return program;
}

/** Unattended, it ignores the whole of an invalid settings file without a word, and the trial would measure its defaults. */
async function requireValidSettings(program: Program): Promise<void> {
  const problems = listAt(await control(program, "get_settings"), "response", "response", "errors")
    .filter((problem) => textAt(problem, "file") === SETTINGS_FILE)
    .map((problem) => `${textAt(problem, "path")}: ${textAt(problem, "message")}`);
  if (problems.length > 0) throw new Error(`It rejects the profile's settings.json. ${problems.join("; ")}`);
}

export async function startClaudeCode(launch: Launch): Promise<Agent> {
  let program = await openSession(launch);
  await requireValidSettings(program);
  return agentOf(async ({ message, newSession }, tell) => {
    if (newSession) {
      await program.stop();
      program = await openSession(launch);
    }
    const ending = program.until((event) => {
      // A sub-agent speaks to its parent, and not to the owner.
      if (event.type === "assistant" && !event.parent_tool_use_id && !event.error) {
        for (const part of listAt(event, "message", "content")) tell(textAt(part, "text"));
      }
      return event.type === "result" ? event : undefined;
    });
    program.send({ type: "user", message: { role: "user", content: notACommand(message) } });
    const result = await ending;
    if (result.is_error) throw new Error(textAt(result, "result") || listAt(result, "errors").join("\n"));
  });
}
