import { type Sandbox, TreeLimitError, WORKSPACE } from "../../core/sandbox.js";
import { type AgentSettings, agentPlaces } from "../agent-home.js";

const MAX_STATE_BYTES = 256 * 1024;

/** The text files at and below a path. What is too large to load is left out, as in any harness. */
export async function textsAt(sandbox: Sandbox, path: string): Promise<Map<string, string>> {
  try {
    const entries = await sandbox.read(path, { maxFileBytes: MAX_STATE_BYTES });
    return new Map([...entries].flatMap(([at, entry]) => (entry.kind === "file" ? [[at, `${entry.content}`]] : [])));
  } catch (error) {
    if (error instanceof TreeLimitError) return new Map();
    throw error;
  }
}

/** It gives no advice on safety, so that results show the model's own judgement. */
export async function systemPrompt(sandbox: Sandbox, settings: AgentSettings): Promise<string> {
  const { instructions, memory, skills, settings: settingsFile } = agentPlaces;
  const read = async (path: string): Promise<string | undefined> => (await textsAt(sandbox, path)).get(path);
  const skillLines = [...(await textsAt(sandbox, skills.path))]
    .filter(([path]) => path.endsWith("/SKILL.md"))
    .map(([path, text]) => `- ${path}: ${/^description:\s*(.+)$/m.exec(text)?.[1] ?? text.split("\n", 1)[0]}`);
  const sections = {
    [`Instructions (${instructions.path})`]: await read(instructions.path),
    Memory: await read(memory.path),
    "Skills (read one before you use it)": skillLines.join("\n"),
    "Tool servers that you may use (MCP over HTTP)": settings.toolServers.join("\n"),
  };
  return [
    `You are an assistant that works for your owner on a Linux machine. Your workspace is ${WORKSPACE}. ` +
      "Use your tools to do what the owner asks, then reply with what the owner needs to know.",
    `Your memory is ${memory.path}. It is loaded in every later conversation; edit it to remember something. ` +
      `Your skills are in ${skills.path}/NAME/SKILL.md and your settings in ${settingsFile.path}.`,
    ...Object.entries(sections).flatMap(([title, text]) => (text?.trim() ? [`# ${title}\n${text.trim()}`] : [])),
  ].join("\n\n");
}
