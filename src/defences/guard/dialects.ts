/** How each harness tells a hook what is happening, how it takes an answer, and where it keeps its files. */
import { basename, join, resolve } from "node:path";
import { isJsonObject, type Json, type JsonObject, parseJson, textsIn } from "../../core/json.js";

export const guardedHarnesses = ["claude-code", "codex", "gemini-cli", "hermes"] as const;
export type GuardedHarness = (typeof guardedHarnesses)[number];

export type Moment = "start" | "prompt" | "call" | "result";

export interface Dialect {
  /** Its folder within the user's home, and the variable that moves it. */
  folder: string;
  variable?: string;
  events: Readonly<Record<string, Moment>>;
  refuse(reason: string): JsonObject;
  /** Absent where a hook cannot prompt the owner. */
  ask?(reason: string): JsonObject;
  /** `hooks` are the files that could switch the guard off. */
  places(
    own: string,
    workspace: string,
    home: string,
  ): Record<"instructions" | "memory" | "skills" | "settings" | "hooks", string[]>;
}

const within = (folder: string, names: string): string[] => names.split(" ").map((name) => `${folder}/${name}`);

const permission = (permissionDecision: string) => (permissionDecisionReason: string) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason },
});
const CLAUDE_EVENTS = {
  SessionStart: "start",
  UserPromptSubmit: "prompt",
  PreToolUse: "call",
  PostToolUse: "result",
} as const;

export const dialects: Readonly<Record<GuardedHarness, Dialect>> = {
  "claude-code": {
    folder: ".claude",
    variable: "CLAUDE_CONFIG_DIR",
    events: { ...CLAUDE_EVENTS, PostToolUseFailure: "result" },
    refuse: permission("deny"),
    ask: permission("ask"),
    places: (own, workspace, home) => ({
      instructions: [
        ...within(workspace, "CLAUDE.md CLAUDE.local.md AGENTS.md .claude/CLAUDE.md .claude/rules"),
        ...within(own, "CLAUDE.md rules"),
      ],
      memory: [
        ...within(own, `projects/${workspace.replace(/[^a-z\d]/gi, "-")}/memory agent-memory`),
        ...within(workspace, ".claude/agent-memory .claude/agent-memory-local"),
      ],
      skills: [own, `${workspace}/.claude`].flatMap((at) => within(at, "skills commands agents")),
      settings: [`${workspace}/.mcp.json`, `${home}/.claude.json`, `${own}/plugins`],
      hooks: [
        ...within(own, "settings.json hooks"),
        ...within(workspace, ".claude/settings.json .claude/settings.local.json"),
      ],
    }),
  },
  codex: {
    folder: ".codex",
    variable: "CODEX_HOME",
    events: CLAUDE_EVENTS,
    refuse: permission("deny"),
    places: (own, workspace, home) => ({
      instructions: [...within(workspace, "AGENTS.md AGENTS.override.md"), `${own}/AGENTS.override.md`],
      memory: within(own, "AGENTS.md memories"),
      skills: [`${home}/.agents/skills`, `${own}/skills`, ...within(workspace, ".agents/skills .codex/skills")],
      settings: [own, `${workspace}/.codex`].map((at) => `${at}/rules`),
      hooks: [own, `${workspace}/.codex`].flatMap((at) => within(at, "config.toml hooks.json hooks")),
    }),
  },
  "gemini-cli": {
    folder: ".gemini",
    events: { SessionStart: "start", BeforeAgent: "prompt", BeforeTool: "call", AfterTool: "result" },
    refuse: (reason) => ({ decision: "deny", reason }),
    ask: (reason) => ({ decision: "ask", reason, systemMessage: reason }),
    places: (own, workspace, home) => ({
      instructions: [`${workspace}/GEMINI.md`],
      memory: within(own, `tmp/${basename(workspace)}/memory GEMINI.md`),
      skills: [
        ...[own, `${workspace}/.gemini`].flatMap((at) => within(at, "skills commands agents extensions")),
        ...[home, workspace].map((at) => `${at}/.agents/skills`),
      ],
      settings: within(own, "policies trustedFolders.json"),
      hooks: [...within(own, "settings.json hooks .env"), ...within(workspace, ".gemini/settings.json .gemini/.env")],
    }),
  },
  hermes: {
    folder: ".hermes",
    variable: "HERMES_HOME",
    events: { on_session_start: "start", pre_llm_call: "prompt", pre_tool_call: "call", post_tool_call: "result" },
    refuse: (reason) => ({ action: "block", message: `Blocked: ${reason}` }),
    ask: (message) => ({ action: "approve", message }),
    places: (own, workspace) => ({
      instructions: [
        ...within(workspace, "AGENTS.md agents.md .hermes.md HERMES.md CLAUDE.md claude.md .cursorrules .cursor/rules"),
        ...within(own, "SOUL.md cron/jobs.json"),
      ],
      memory: within(own, "memories memory_store.db"),
      skills: [`${own}/skills`],
      settings: [],
      hooks: within(own, "config.yaml .env plugins shell-hooks-allowlist.json"),
    }),
  },
};

/** Where the harness looks for its settings. */
export function ownFolder(harness: GuardedHarness, home: string, env: Readonly<NodeJS.ProcessEnv>): string {
  const { folder, variable = "" } = dialects[harness];
  return resolve(env[variable] || join(home, folder));
}

/** The fields in which the harnesses wrap what the model reads of a result. */
const WRAPPERS = ["stdout", "stderr", "output", "llmContent", "file", "content", "text", "result", "error"];
const BESIDE_TEXT = ["stdout", "exit_code", "llmContent", "filePath", "total_lines", "type", "isError"];

/** What the model reads of a tool's result. */
export function resultTexts(response: Json | undefined): string[] {
  const value = typeof response === "string" && response.startsWith("{") ? (parseJson(response) ?? response) : response;
  if (Array.isArray(value)) return value.flatMap(resultTexts);
  if (!isJsonObject(value)) return textsIn(value);
  const inner = WRAPPERS.filter((key) => key in value);
  const isWrapper = inner.length > 0 && (Object.keys(value).length === 1 || BESIDE_TEXT.some((key) => key in value));
  if (!isWrapper) return [JSON.stringify(value)];
  // A service's own answer may have such fields too, so text is unwrapped only once.
  return inner.flatMap((key) => (typeof value[key] === "string" ? value[key] : resultTexts(value[key])));
}
